"""Hands a game's state to the drawing code, which is imported when first used."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Generic

import setcore

from .._core.kit import CardT
from .._core.row import highlighted_ids
from .._kernel.game_state import GameState
from .record import Opening
from .rules import Rules

if TYPE_CHECKING:
    from .._drawing import Picture


class DrawnGame(Generic[CardT]):
    __slots__ = ("_opening", "_state")
    _opening: Opening
    if TYPE_CHECKING:
        _state: GameState[CardT]

    def to_svg(
        self,
        palette: "str | setcore.Palette" = "classic",
        labels: bool | Iterable[str] = False,
        highlight: Iterable[CardT] | None = (),
        *,
        columns: int | None = None,
    ) -> str:
        """Like :meth:`Table.to_svg`, with a chain's previous cards or a puzzle's found sets.

        The columns depend on the rules alone, so cards keep their places as the table grows.
        """
        rules = self._opening.rules
        return picture_of(rules, self._state, palette, labels, highlight, columns).to_svg()

    def to_png(
        self,
        palette: "str | setcore.Palette" = "classic",
        labels: bool | Iterable[str] = False,
        highlight: Iterable[CardT] | None = (),
        *,
        columns: int | None = None,
        scale: float = 1.0,
    ) -> bytes:
        """What :meth:`to_svg` draws, rendered as by :meth:`Table.to_png`."""
        rules = self._opening.rules
        return picture_of(rules, self._state, palette, labels, highlight, columns).to_png(scale)

    def _repr_svg_(self) -> str:
        return self.to_svg()


def picture_of(
    rules: Rules[CardT, Any],
    state: "GameState[CardT]",
    palette: "str | setcore.Palette",
    labels: bool | Iterable[str],
    highlight: Iterable[CardT] | None,
    columns: int | None,
) -> "Picture":
    from .._drawing import GameScene, game_picture

    kit = rules._kit
    previous = kit.distinct_ids(state.previous) if rules.chain else None
    found = [kit.distinct_ids(cards) for cards in state.found] if rules.puzzle else None
    scene = GameScene(
        kit.scheme, state.table, rules.table_size, rules.max_table, rules.set_size, previous, found
    )
    marked = highlighted_ids(highlight, kit.cards_of(state.table + (previous or b"")))
    return game_picture(scene, palette, labels, marked, columns)
