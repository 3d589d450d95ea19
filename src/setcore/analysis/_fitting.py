"""The times under which a player's games are likeliest.

A turn of `t` seconds leaves `t - reaction` to look at each set that shows. So a kind's mean is the
time spent looking at such sets over the number found. The likelihood rises with the reaction until
that would rule out a find, so the reaction is the quickest find.
"""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

from .._core.sets import kind
from .._game import Claim, Game
from .._kernel.game_base import play_of
from .._support.errors import SetError, counted, shown
from ._profile import checked_games
from ._times import longest_search

_FEWEST_FINDS: Final = 30
# Finds that all took equally long would give a mean of 0.
_SHORTEST_MEAN: Final = 0.001


class _TimedTurn(NamedTuple):
    seconds: float
    kinds_showing: Counter[int]
    kind_found: int | None  # None if the player was still looking when it ended


def likeliest_times(games: Iterable[Game], player: str) -> tuple[tuple[float, ...], float]:
    """The mean seconds for each kind, and the reaction."""
    turns: list[_TimedTurn] = []
    highest_kind = 0
    for game in checked_games(games):
        turns += _timed_turns(game, player)
        highest_kind = max(highest_kind, len(game.rules.pack.attributes))
    longest = longest_search(turn.seconds for turn in turns)
    turns = [turn for turn in turns if turn.seconds <= longest]

    finds = Counter(turn.kind_found for turn in turns if turn.kind_found)
    if finds.total() < _FEWEST_FINDS:
        raise SetError(
            f"too few timed games: they have {counted(finds.total(), 'timed set')} taken by "
            f"{shown(player)}, and a fit needs {_FEWEST_FINDS}"
        )
    reaction = min(turn.seconds for turn in turns if turn.kind_found)
    looking = dict.fromkeys(range(1, highest_kind + 1), 0.0)
    for turn in turns:
        for each, count in turn.kinds_showing.items():
            looking[each] += count * max(0.0, turn.seconds - reaction)

    slowest = max(looking[each] / count for each, count in finds.items())
    # A kind never found would take for ever. Grant it half a find, but do not let a kind that
    # hardly showed pass for an easy one.
    means = (
        seconds / finds[each] if finds[each] else max(2 * seconds, slowest)
        for each, seconds in looking.items()
    )
    return tuple(min(max(mean, _SHORTEST_MEAN), sys.float_info.max) for mean in means), reaction


def _timed_turns(game: Game, player: str) -> Iterator[_TimedTurn]:
    latest, start_is_known = 0.0, True
    for move, before in play_of(game).moves():
        if isinstance(move, Claim) and not move:
            continue  # a wrong claim leaves the table as it was, so the search goes on
        if move.at is not None and move.at > latest:
            if start_is_known:
                found = isinstance(move, Claim) and move.player == player and kind(move.cards)
                yield _TimedTurn(move.at - latest, Counter(map(kind, before.sets())), found or None)
            latest = move.at
        start_is_known = move.at is not None
