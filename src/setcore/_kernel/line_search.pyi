from typing import TypeVar

from .game_state import GameState

_Card = TypeVar("_Card")

def search_line(
    start: GameState[_Card], limit: int
) -> tuple[tuple[tuple[_Card, ...], ...], int, bool]: ...
