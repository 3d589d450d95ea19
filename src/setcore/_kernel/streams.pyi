from typing import Final, Self, final

SHUFFLE: Final[int]
POLICY: Final[int]
PUZZLE: Final[int]

@final
class Stream:
    def __new__(cls, key: bytes, index: int, purpose: int) -> Self: ...
    def below(self, bound: int) -> int: ...
    def shuffled(self, ids: bytes) -> bytes: ...
