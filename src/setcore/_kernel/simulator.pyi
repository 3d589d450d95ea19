from typing import Final, Self, final

from .._core.card import Card
from .._game import Rules
from .tallies import Tallier

POLICY_NAMES: Final[tuple[str, ...]]

@final
class Simulator:
    def __new__(cls, key: bytes, rules: Rules) -> Self: ...
    @property
    def uses_lanes(self) -> bool: ...
    def play(
        self, tallier: Tallier, first: int, count: int, policy: str, stop: bytearray
    ) -> None: ...
    def follow(self, tallier: Tallier, index: int, script: bytes) -> None: ...
    def claims(self, index: int, policy: str) -> list[tuple[Card, ...]]: ...
