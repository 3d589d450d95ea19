"""Hands a game's state to the drawing code, which is imported when first used."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from .._core.kit import CardT
from .._core.row import highlighted_ids
from .._kernel.game_state import GameState
from .rules import Rules

if TYPE_CHECKING:
    from .._drawing import Palette
    from .._drawing.picture import Picture


def picture_of(
    rules: Rules[CardT, Any],
    state: "GameState[CardT]",
    palette: "str | Palette",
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
