"""A game, turn by turn."""

from collections.abc import Iterator, Sequence
from typing import Any, final, overload

import setcore

from .._game import Game
from .._support.checks import flag, integer
from .._support.errors import wrong_type
from ._best_line import DEFAULT_LIMIT, LARGEST_LIMIT
from ._clearing import Clearing, clearing_of
from ._html import page_of
from ._players import PlayerReview, players_of
from ._review_page import fragment_of
from ._review_records import record_of
from ._review_text import summary_of, text_of
from ._turns import Step, Turn, steps_of, turn_of


@final
class Review(Sequence[Turn]):
    """What :func:`review` returns: a :class:`Turn` for each move of the history.

    It prints as a report, and a notebook draws it.
    """

    __slots__ = ("_clearing", "_game", "_steps")
    _clearing: Clearing | None
    _game: Game
    _steps: tuple[Step, ...]

    @property
    def players(self) -> dict[str, PlayerReview]:
        """Each player's figures, in the order of their first moves."""
        return players_of(self._steps)

    @property
    def clearing(self) -> Clearing | None:
        """When the deck could no longer be cleared, if :func:`review` was asked for that."""
        return self._clearing

    def to_records(self) -> list[dict[str, Any]]:
        """A flat row for each turn, for ``pandas.DataFrame`` or ``json.dumps``.

        The keys are ``rules`` (their name), ``turn`` (from 1), ``player``, ``outcome`` (``taken``,
        ``wrong`` or ``deal_more``), ``at``, ``seconds``, ``cards`` (as codes), ``kind``, ``table``
        (as codes), ``table_size``, ``undealt``, ``shown`` (how many sets), and ``shown_1`` and so
        on for each kind. Another built-in pack's cards are written as ids, and your own in words.

        A name is as its player gave it, and a spreadsheet runs ``=1+1`` in a CSV file as a formula.
        To write one, first put an apostrophe before each ``player``.
        """
        name = self._game.rules.name
        return [record_of(step, name) for step in self._steps]

    def to_html(self, palette: "str | setcore.Palette" = "classic") -> str:
        """A page that draws the first 300 turns, each with up to 12 of its missed sets."""
        return page_of(
            "Review of a game", fragment_of(self._game, self._steps, self._clearing, palette)
        )

    def _repr_html_(self) -> str:
        return fragment_of(self._game, self._steps, self._clearing, "classic")

    @overload
    def __getitem__(self, index: int) -> Turn: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Turn, ...]: ...
    def __getitem__(self, index: int | slice) -> object:
        chosen = self._steps[index]
        if isinstance(chosen, Step):
            return turn_of(self, chosen)
        return tuple(turn_of(self, step) for step in chosen)

    def __iter__(self) -> Iterator[Turn]:
        return (turn_of(self, step) for step in self._steps)

    def __len__(self) -> int:
        return len(self._steps)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Review):
            return NotImplemented
        return self._game == other._game and self._clearing == other._clearing

    def __str__(self) -> str:
        return text_of(self._game, self._steps, self._clearing)

    def __repr__(self) -> str:
        return f"<Review of {summary_of(self._game, len(self))}>"

    def __getstate__(self) -> dict[str, Any]:
        return {"game": self._game, "clearing": self._clearing}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._game, self._clearing = state["game"], state["clearing"]
        self._steps = steps_of(self._game)


def review(game: Game, *, clearing: bool = False, limit: int = DEFAULT_LIMIT) -> Review:
    """Go over a game, finished or not. Later moves do not change the review.

    >>> game = Game(seed=1)
    >>> claim = game.claim(game.first_set(), at=7.5)
    >>> [(turn.undealt, turn.seconds) for turn in analysis.review(game)]
    [(69, 7.5)]

    Args:
        game: It may have any rules and pack, and need not be timed.
        clearing: Also search for the turn after which the deck could no longer be cleared.
        limit: As for :func:`best_line`, for the search from each turn.

    Raises:
        SetError: The limit is not from 1 to 100,000,000.
    """
    if not isinstance(game, Game):
        raise wrong_type("game", "a Game", game)
    game, limit = game.copy(), integer("limit", limit, 1, LARGEST_LIMIT)
    result = Review()
    result._game, result._steps = game, steps_of(game)
    result._clearing = clearing_of(game, limit) if flag("clearing", clearing) else None
    return result
