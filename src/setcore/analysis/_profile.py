"""A player over many games."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from statistics import median_high
from typing import Any, final

from .._core.pack import Pack
from .._game import Game
from .._support.checks import text_of
from .._support.errors import wrong_type
from .._support.pickles import pickled_by_name
from . import _profile_page, _profile_text
from ._choices import Choice, choices_in
from ._comparison import Comparison, compared
from ._html import page_of
from ._times import longest_search, mean
from ._traits import kind_name, kinds_in
from ._turns import steps_of


@final
@pickled_by_name("player", "sets", "pace", "paces", "comparisons")
@dataclass(frozen=True, slots=True)
class Profile:
    """What :func:`profile` returns. It prints as a report, and a notebook draws it.

    Attributes:
        player: The name on the claims.
        sets: How many sets the player took. In a timed game, a claim with no time is left out.
        pace: The mean seconds for a set taken, without breaks, or ``None`` if none was timed.
        paces: The same for each game, in the order given.
        comparisons: One for each kind, and then each attribute, that was ever on offer.
    """

    player: str
    sets: int
    pace: float | None
    paces: tuple[float | None, ...]
    comparisons: tuple[Comparison, ...]

    @property
    def blind_spots(self) -> tuple[str, ...]:
        """The :func:`traits` that were taken too seldom for chance, such as ``"kind 4"``.

        A player who picks at random gets any at most one time in twenty.
        """
        return tuple(each.trait for each in self.comparisons if each.is_blind_spot)

    @property
    def more_games(self) -> int | None:
        """About how many more games would be enough for most of the :attr:`comparisons`.

        It is 0 if these are, and ``None`` if no set was taken where there was a choice.
        """
        counts = [each.more_games for each in self.comparisons if each.more_games is not None]
        return median_high(counts) if counts else None

    @property
    def verdict(self) -> str:
        """The blind spots in a sentence or two, and how many more games it would take."""
        return _profile_text.verdict_of(self)

    def to_records(self) -> list[dict[str, Any]]:
        """A flat row for each :class:`Comparison`: its fields, and ``is_blind_spot``."""
        return [asdict(each) | {"is_blind_spot": each.is_blind_spot} for each in self.comparisons]

    def to_svg(self) -> str:
        """The chart, to put in a page. It fills the width, and takes the color of the text."""
        return _profile_page.chart_of(self)

    def to_html(self) -> str:
        """A page with the verdict and the chart."""
        return page_of("Profile of a player", self._repr_html_())

    def _repr_html_(self) -> str:
        return _profile_page.fragment_of(self)

    def __str__(self) -> str:
        return _profile_text.text_of(self)


def profile(games: Iterable[Game], player: str) -> Profile:
    """A player's pace and blind spots.

    >>> game = Game(seed=1)
    >>> claim = game.claim(game.first_set(), "north", at=7.5)
    >>> north = analysis.profile([game], "north")
    >>> north.sets, north.pace, north.blind_spots
    (1, 7.5, ())

    Args:
        games: Each once, oldest first. They may have any rules and packs, and need not be finished
            or timed.
        player: The name on the player's claims.

    Raises:
        TypeError: An item is not a :class:`~setcore.Game`, or the player is not a str.
    """
    player, by_game, packs = text_of("player", player), [], {}
    for game in checked_games(games):
        by_game.append([each for each in choices_in(steps_of(game)) if each.player == player])
        packs[game.rules.pack] = True
    return profile_of(player, by_game, list(packs))


def profile_of(player: str, by_game: Sequence[list[Choice]], packs: Sequence[Pack]) -> Profile:
    choices = [each for game in by_game for each in game]
    longest = longest_search(each.seconds or 0.0 for each in choices)

    def pace(own: list[Choice]) -> float | None:
        return mean([c.seconds for c in own if c.seconds is not None and c.seconds <= longest])

    traits = [kind_name(kind) for pack in packs for kind in kinds_in(pack)]
    traits += [name for pack in packs for name in pack.attributes]
    rows = compared(choices, list(dict.fromkeys(traits)), games=sum(map(bool, by_game)))
    return Profile(player, len(choices), pace(choices), tuple(map(pace, by_game)), tuple(rows))


def checked_games(games: Iterable[Game]) -> Iterator[Game]:
    if not isinstance(games, Iterable):
        raise wrong_type("games", "an iterable of games", games)
    for position, game in enumerate(games):
        if not isinstance(game, Game):
            raise wrong_type(f"games[{position}]", "a Game", game)
        yield game
