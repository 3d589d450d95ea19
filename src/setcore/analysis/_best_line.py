"""The claims that leave the fewest cards."""

from dataclasses import dataclass
from typing import Final, final

from .._core.card import Card
from .._game import Game
from .._kernel.game_base import play_of
from .._kernel.game_state import GameState
from .._kernel.line_search import search_line
from .._support.checks import integer
from .._support.errors import wrong_type
from .._support.pickles import pickled_in_order

DEFAULT_LIMIT: Final = 1_000_000
LARGEST_LIMIT: Final = 100_000_000


@final
@pickled_in_order("claims", "leftover", "proved")
@dataclass(frozen=True, slots=True)
class Line:
    """What :func:`best_line` returns.

    Attributes:
        claims: The cards of each claim, to the end of the game. Where cards do not come by
            themselves, ask for them whenever no set shows.
        leftover: How many cards are left at the end.
        proved: Whether no line leaves fewer. It is false if the search reached its limit.
    """

    claims: tuple[tuple[Card, ...], ...]
    leftover: int
    proved: bool


def best_line(game: Game, *, limit: int = DEFAULT_LIMIT) -> Line:
    """Search, knowing the deck, for the claims that leave the fewest cards. The game is unchanged.

    >>> line = analysis.best_line(Game(seed=1))
    >>> len(line.claims), line.leftover, line.proved
    (27, 0, True)

    Args:
        game: The line starts from its present state.
        limit: How many states to visit before settling for the best so far. It always finishes one
            line.

    Raises:
        SetError: The limit is not from 1 to 100,000,000.
    """
    if not isinstance(game, Game):
        raise wrong_type("game", "a Game", game)
    return line_from(play_of(game).state, integer("limit", limit, 1, LARGEST_LIMIT))


def line_from(state: GameState, limit: int = DEFAULT_LIMIT) -> Line:
    return Line(*search_line(state, limit))
