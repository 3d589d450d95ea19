from typing import Final, Self, TypeVar, final

from .game_state import EngineRules
from .tallies import Tallier

_Card = TypeVar("_Card")

POLICY_NAMES: Final[tuple[str, ...]]

@final
class Simulator:
    def __new__(cls, key: bytes, rules: EngineRules, cards: bytes) -> Self: ...
    @property
    def uses_lanes(self) -> bool: ...
    def play(
        self, tallier: Tallier, first: int, count: int, policy: str, stop: bytearray
    ) -> None: ...
    def follow(self, tallier: Tallier, index: int, script: bytes) -> None: ...
    def claims(
        self, index: int, policy: str, cards_by_id: tuple[_Card, ...]
    ) -> list[tuple[_Card, ...]]: ...
