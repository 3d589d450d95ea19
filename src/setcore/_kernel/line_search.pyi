from .._core.card import Card
from .game_state import GameState

def search_line(start: GameState, limit: int) -> tuple[tuple[tuple[Card, ...], ...], int, bool]: ...
