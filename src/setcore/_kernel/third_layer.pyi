from collections.abc import Sequence
from typing import Self, final

def planes(first: bytes, second: bytes, maps: bytes) -> list[tuple[bytes, bytes]]: ...

@final
class Fillings:
    def __new__(cls, size: int) -> Self: ...
    def tally(
        self, size: int, last_gains: bytes, starts: Sequence[tuple[bytes, int, int, bytes]]
    ) -> dict[int, int]: ...
