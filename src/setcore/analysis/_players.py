"""Each player's figures in a review."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final, final

from .._support.pickles import pickled_in_order
from ._choices import Choice, choices_in
from ._profile import Profile, profile_of
from ._times import mean
from ._traits import kinds_in
from ._turns import Step

_SLOWEST: Final = 3


@final
@pickled_in_order("taken", "shown", "expected", "wrong", "requests", "pace", "slowest")
@dataclass(frozen=True, slots=True)
class PlayerReview:
    """One player's figures. They are bare counts: :func:`profile` tells blind spots from chance.

    Attributes:
        taken: How many sets of each kind the player took.
        shown: How many of each kind showed on the turns when the player took one. A puzzle's
            sets count once.
        expected: How many of each kind a choice at random would have taken on those turns.
            Unlike a profile's, it takes no account of the tables that rivals won.
        wrong: How many claims were wrong.
        requests: How often the player asked for cards.
        pace: The mean seconds for a set taken, breaks and all, or ``None`` if none was timed.
        slowest: The numbers, from 1, of the three slowest turns that took a set, slowest first.
    """

    taken: dict[int, int]
    shown: dict[int, int]
    expected: dict[int, float]
    wrong: int
    requests: int
    pace: float | None
    slowest: tuple[int, ...]


def players_of(turns: Sequence[Step]) -> dict[str, PlayerReview]:
    by_player: defaultdict[str, list[Step]] = defaultdict(list)
    for turn in turns:
        if turn.move.player is not None:
            by_player[turn.move.player].append(turn)
    return {player: _figures(own) for player, own in by_player.items()}


def profiled_players(turns: Sequence[Step]) -> Iterator[tuple[PlayerReview, Profile]]:
    choices: defaultdict[str, list[Choice]] = defaultdict(list)
    for choice in choices_in(turns):
        choices[choice.player].append(choice)
    for player, figures in players_of(turns).items():
        yield figures, profile_of(player, [choices[player]], [turns[0].shown.pack])


def _figures(turns: list[Step]) -> PlayerReview:
    rules, finds = turns[0].game.rules, [turn for turn in turns if turn.outcome == "taken"]
    taken, shown = Counter(turn.kind for turn in finds), Counter[int]()
    for turn in finds[:1] if rules.puzzle else finds:
        shown.update(turn.shown.by_kind())
    expected = dict.fromkeys(kinds_in(rules.pack), 0.0)
    for turn in finds:
        for kind, count in turn.shown.by_kind().items():
            expected[kind] += count / turn.shown.count()
    times = {turn.number: turn.table_seconds for turn in finds if turn.table_seconds is not None}
    moves = Counter(turn.outcome for turn in turns)
    return PlayerReview(
        taken={kind: taken[kind] for kind in expected},
        shown={kind: shown[kind] for kind in expected},
        expected=expected,
        wrong=moves["wrong"],
        requests=moves["deal_more"],
        pace=mean(times.values()),
        slowest=tuple(sorted(times, key=times.__getitem__, reverse=True)[:_SLOWEST]),
    )
