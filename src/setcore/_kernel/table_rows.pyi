from typing import Any, Self, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

from .._core.pack import Pack

_Ids: TypeAlias = NDArray[np.integer[Any]]

def deal(key: bytes, start: int, cards: bytes, tables: _Ids) -> None: ...

@final
class Scanner:
    def __new__(cls, pack: Pack, match: str) -> Self: ...
    def count_sets(self, tables: _Ids, counts: NDArray[np.int32]) -> int: ...
    def has_set(self, tables: _Ids, truths: NDArray[np.uint8]) -> int: ...
    def first_positions(self, tables: _Ids, positions: NDArray[np.uint8]) -> int: ...
    def find_positions(
        self, tables: _Ids, first_row: int, rows: NDArray[np.int64], positions: NDArray[np.uint8]
    ) -> int: ...
