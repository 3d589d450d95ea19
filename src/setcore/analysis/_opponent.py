"""A player to race against."""

import sys
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from numbers import Real
from operator import itemgetter
from random import Random
from typing import Final, final

from .._core.card import Card
from .._core.sets import kind
from .._game import Game
from .._support.checks import one_of, text_of
from .._support.errors import SetError, shown, wrong_type
from .._support.pickles import pickled_by_name
from ._fitting import likeliest_times


@final
@pickled_by_name("seconds", "reaction")
@dataclass(frozen=True, slots=True, init=False)
class Opponent:
    """A player who looks for every set at once, and claims the first that it spots.

    So it is slower where sets are few or hard. It has no clock and no thread: the caller waits.

    >>> from random import Random
    >>> game = Game(seed=1)
    >>> delay, cards = analysis.Opponent.named("casual").next_claim(game, Random(1))
    >>> bool(game.claim(cards, "bot", at=delay))
    True

    Attributes:
        seconds: The mean of the exponential time to spot one set, for each :func:`~setcore.kind`
            from 1. The last serves any higher kind.
        reaction: The seconds from spotting a set to claiming it.

    Raises:
        SetError: There are no seconds, one is 0, or a time is negative or not finite.
        TypeError: ``seconds`` is not a sequence of numbers, or the reaction is not a number.
    """

    seconds: tuple[float, ...]
    reaction: float

    def __init__(self, seconds: Iterable[float], reaction: float = 1.0) -> None:
        object.__setattr__(self, "seconds", _checked_means(seconds))
        object.__setattr__(self, "reaction", _checked_seconds("reaction", reaction))

    @staticmethod
    def names() -> tuple[str, ...]:
        """The names of the five levels, slowest first."""
        return tuple(_LEVELS)

    @staticmethod
    def named(name: str) -> "Opponent":
        """One of the levels in :meth:`names`.

        Raises:
            SetError: There is none of that name.
        """
        return _LEVELS[one_of("name", name, _LEVELS)]

    @staticmethod
    def fit(games: Iterable[Game], player: str) -> "Opponent":
        """The opponent who plays most like a player, by maximum likelihood.

        A turn that ends in another player's set, or a request for cards, is time without a find.
        Wrong claims are ignored, as is a turn that lacks a time at either end or does not end
        after it began. So is a break: a turn over 20 times as long as the upper quartile. The
        reaction is the player's quickest find. A kind that was never taken counts as half a find,
        and is no quicker than any that was.

        Args:
            games: Games that the player was in, finished or not.
            player: The name on the player's claims.

        Raises:
            SetError: The player took fewer than 30 timed sets.
            TypeError: An item is not a :class:`~setcore.Game`, or the player is not a str.
        """
        return Opponent(*likeliest_times(games, text_of("player", player)))

    def next_claim(self, game: Game, rng: Random) -> tuple[float, tuple[Card, ...]] | None:
        """The seconds until it claims, and the cards; or ``None`` if no set shows.

        The game is unchanged. Ask again whenever a set is taken or cards are dealt.

        Raises:
            TypeError: The game is not a :class:`~setcore.Game`, or ``rng`` is not a
                :class:`random.Random`.
        """
        if not isinstance(game, Game):
            raise wrong_type("game", "a Game", game)
        if not isinstance(rng, Random):
            raise wrong_type("rng", "a random.Random", rng)
        claims = (
            (self.reaction + self._mean_to_spot(cards) * rng.expovariate(1.0), cards)
            for cards in game.find_sets()
        )
        return min(claims, key=itemgetter(0), default=None)

    def _mean_to_spot(self, cards: tuple[Card, ...]) -> float:
        return self.seconds[min(kind(cards), len(self.seconds)) - 1]


def _checked_means(seconds: object) -> tuple[float, ...]:
    if not isinstance(seconds, Iterable) or isinstance(seconds, str | bytes | Mapping | Set):
        raise wrong_type("seconds", "a sequence of numbers, one for each kind", seconds)
    means = tuple(_checked_seconds(f"seconds[{n}]", mean) for n, mean in enumerate(seconds))
    if not means:
        raise SetError("seconds must hold at least one number")
    if 0 in means:
        raise SetError(f"seconds[{means.index(0)}] must be more than 0")
    return means


def _checked_seconds(name: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, Real):
        raise wrong_type(name, "a number", value)
    if value < 0 or not value <= sys.float_info.max:  # NaN fails the second
        raise SetError(f"{name} must be finite and not negative, not {shown(value)}")
    return float(value)


# Our own figures, not measurements of people. The gap between the kinds narrows with skill.
_LEVELS: Final = {
    "beginner": Opponent((30, 50, 80, 120), reaction=3.0),
    "casual": Opponent((15, 24, 36, 50), reaction=2.0),
    "skilled": Opponent((8, 12, 16, 22), reaction=1.5),
    "expert": Opponent((4, 5, 7, 9), reaction=1.0),
    "champion": Opponent((1.2, 1.5, 1.8, 2.1), reaction=0.5),
}
