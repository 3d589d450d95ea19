from typing import Final, Self, final

SHUFFLE: Final[int]
POLICY: Final[int]
PUZZLE: Final[int]
SYMMETRY: Final[int]

def key_of(seed: int | str) -> bytes: ...

@final
class Stream:
    def __new__(cls, key: bytes, index: int, purpose: int) -> Self: ...
    def below(self, bound: int) -> int: ...
    def shuffled(self, ids: bytes) -> bytes: ...
