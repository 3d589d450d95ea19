"""Each player's figures in a review."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, final

from .._support.pickles import pickled_in_order
from ._shown_sets import kinds_in
from ._turns import Step

_SLOWEST: Final = 3


@final
@pickled_in_order("taken", "shown", "expected", "wrong", "requests", "pace", "slowest")
@dataclass(frozen=True, slots=True)
class PlayerReview:
    """One player's figures. A kind that is taken less than expected is a blind spot.

    Attributes:
        taken: How many sets of each kind the player took.
        shown: How many of each kind showed on the turns when the player took one.
        expected: How many of each kind a choice at random would have taken on those turns.
        wrong: How many claims were wrong.
        requests: How often the player asked for cards.
        pace: The mean seconds for a set taken, or ``None`` if none was timed.
        slowest: The numbers, from 1, of the three slowest turns that took a set, slowest first.
    """

    taken: dict[int, int]
    shown: dict[int, int]
    expected: dict[int, float]
    wrong: int
    requests: int
    pace: float | None
    slowest: tuple[int, ...]


def players_of(turns: Iterable[Step]) -> dict[str, PlayerReview]:
    by_player: dict[str, list[Step]] = {}
    for turn in turns:
        if turn.move.player is not None:
            by_player.setdefault(turn.move.player, []).append(turn)
    return {player: _figures(own) for player, own in by_player.items()}


def _figures(turns: list[Step]) -> PlayerReview:
    kinds = kinds_in(turns[0].shown.pack)
    taken, shown = dict.fromkeys(kinds, 0), dict.fromkeys(kinds, 0)
    expected = dict.fromkeys(kinds, 0.0)
    times: dict[int, float] = {}
    for turn in turns:
        if (found := turn.kind) is None:
            continue
        taken[found] += 1
        total = turn.shown.count()
        for kind, count in turn.shown.by_kind().items():
            shown[kind] += count
            expected[kind] += count / total
        if turn.seconds is not None:
            times[turn.number] = turn.seconds
    # Dividing first keeps the largest times from overflowing.
    pace = sum(seconds / len(times) for seconds in times.values()) if times else None
    slowest = tuple(sorted(times, key=times.__getitem__, reverse=True)[:_SLOWEST])
    moves = Counter(turn.outcome for turn in turns)
    return PlayerReview(taken, shown, expected, moves["wrong"], moves["deal_more"], pace, slowest)
