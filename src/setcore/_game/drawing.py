"""Hands a game's state to the drawing code, which is imported when first used."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import setcore

from .._core.card import Card
from .._core.checks import distinct_ids, highlighted_ids
from .._kernel.card_base import cards_of, scheme_of
from .._kernel.game_base import GameBase
from .._kernel.game_state import GameState
from .rules import Rules

if TYPE_CHECKING:
    from .._drawing import Picture


class DrawnGame(GameBase):
    __slots__ = ()

    def to_svg(
        self,
        palette: "str | setcore.Palette" = "classic",
        labels: bool | Iterable[str] = False,
        highlight: Iterable[Card] | None = (),
        *,
        columns: int | None = None,
    ) -> str:
        """Like :meth:`Table.to_svg`, with a chain's previous cards or a puzzle's found sets.

        The columns depend on the rules alone, so cards keep their places as the table grows.
        """
        rules, state = self._play.opening.rules, self._play.state
        return picture_of(rules, state, palette, labels, highlight, columns).to_svg()

    def to_png(
        self,
        palette: "str | setcore.Palette" = "classic",
        labels: bool | Iterable[str] = False,
        highlight: Iterable[Card] | None = (),
        *,
        columns: int | None = None,
        scale: float = 1.0,
    ) -> bytes:
        """What :meth:`to_svg` draws, rendered as by :meth:`Table.to_png`."""
        rules, state = self._play.opening.rules, self._play.state
        return picture_of(rules, state, palette, labels, highlight, columns).to_png(scale)

    def _repr_svg_(self) -> str:
        return self.to_svg()


def picture_of(
    rules: Rules,
    state: GameState,
    palette: "str | setcore.Palette",
    labels: bool | Iterable[str],
    highlight: Iterable[Card] | None,
    columns: int | None,
) -> "Picture":
    from .._drawing import GameScene, game_picture

    pack = rules.pack
    previous = distinct_ids(state.previous, pack) if rules.chain else None
    found = [distinct_ids(cards, pack) for cards in state.found] if rules.puzzle else None
    scene = GameScene(
        scheme_of(pack),
        state.table,
        rules.table_size,
        rules.max_table,
        rules.set_size,
        previous,
        found,
    )
    marked = highlighted_ids(highlight, cards_of(pack, state.table + (previous or b"")))
    return game_picture(scene, palette, labels, marked, columns)
