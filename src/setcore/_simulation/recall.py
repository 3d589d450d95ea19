"""Plays a user's policy again, and makes sure that it gives the games that were tallied."""

from collections.abc import Iterable
from typing import Final

from .._support.errors import SetError
from .plan import Plan
from .policies import policy_name
from .tally import GAMES_PER_FINGERPRINT, Tally

_MOST_UNMARKED_GAMES: Final = 1000


def scripts_near(
    index: int, plan: Plan, tally: Tally, held: tuple[range, ...], marked: tuple[range, ...]
) -> dict[int, bytes]:
    """The claims of this game, and of the others that must be played to vouch for it.

    Of the games that are `held`, the tally has fingerprints for those `marked`. The others were
    saved by setcore 1, and only the counts of the whole run speak for them.
    """
    if any(index in run for run in marked):
        group = index // GAMES_PER_FINGERPRINT
        indexes = range(group * GAMES_PER_FINGERPRINT, (group + 1) * GAMES_PER_FINGERPRINT)
        scripts, again = _played(plan, (n for n in indexes if any(n in run for run in marked)))
        is_same = again.fingerprints[group] == tally.fingerprints[group]
    elif tally.leftover.total() <= _MOST_UNMARKED_GAMES:
        scripts, again = _played(plan, (n for run in held for n in run))
        is_same = again.counts == tally.counts
    else:
        raise SetError(
            f"game {index} was saved by setcore 1, so a replay with your own policy can be checked "
            f"only in a run of up to {_MOST_UNMARKED_GAMES:,} games; simulate it again"
        )
    if not is_same:
        raise SetError(
            f"game {index} cannot be replayed: the policy {policy_name(plan.policy)} no longer "
            "plays as it did. It has changed, or depends on more than its game, sets and rng"
        )
    return scripts


def _played(plan: Plan, indexes: Iterable[int]) -> tuple[dict[int, bytes], Tally]:
    scripts = {index: plan.script(index) for index in indexes}
    return scripts, plan.tally_of(scripts.items())
