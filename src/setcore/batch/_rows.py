"""Feeds an array of tables to the kernel in chunks, and explains the rows that it refuses."""

from collections.abc import Callable, Iterator
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from .._packs.built_in import STANDARD
from .._support.arrays import Integers, first_outside, place
from .._support.errors import DuplicateCardError, SetError
from .._support.workers import split
from ._gaps import id_array

Kernel = Callable[[NDArray[np.int8], NDArray[Any]], int]

# A chunk is long enough to hide the cost of handing it to a thread, and a piece that must be
# narrowed to bytes is short enough to stay in the cache between its check and its copy.
_CHUNK_IDS: Final = 3 << 20
_PIECE_BYTES: Final = 1 << 19
_MOST_LANES: Final = 64


def chunks_of(count: int, size: int) -> Iterator[range]:
    return split(range(count), _CHUNK_IDS // max(size, 12))


def bad_id(where: str, value: int, highest: int = STANDARD.size - 1) -> SetError:
    return SetError(f"{where} is {value}; an id is 0 to {highest}, or -1 for an empty position")


class Rows:
    """An array that has the shape of tables. Its ids are checked as they are read."""

    def __init__(self, tables: object) -> None:
        array = id_array("tables", tables)
        if array.ndim != 2:
            hint = "; for one table, pass [table]" if array.ndim == 1 and array.size else ""
            raise SetError(
                f"tables must be 2-D, a row for each table, not of shape {array.shape}{hint}"
            )
        if array.shape[1] > STANDARD.size:
            raise SetError(f"tables has {array.shape[1]} positions in a row; the limit is 81")
        self._array = array
        self.count: int = array.shape[0]

    def chunks(self) -> Iterator[range]:
        return chunks_of(*self._array.shape)

    def scan(self, chunk: range, kernel: Kernel, answers: NDArray[Any]) -> None:
        """Have the kernel write an answer for each row of the chunk."""
        for start, piece in self.pieces(chunk):
            offset = start - chunk.start
            done = kernel(piece, answers[offset : offset + len(piece)])
            if done < len(piece):
                raise self.fault(range(start + done, start + done + _MOST_LANES))

    def pieces(self, chunk: range) -> Iterator[tuple[int, NDArray[np.int8]]]:
        """The chunk as contiguous bytes, each piece with the number of its first row."""
        array = self._array
        if array.dtype == np.int8 and array.flags.c_contiguous:
            yield chunk.start, array[chunk.start : chunk.stop].view(np.int8)
            return
        for rows in split(chunk, _PIECE_BYTES // (array.itemsize * max(array.shape[1], 1))):
            piece = array[rows.start : rows.stop]
            if array.dtype != np.int8 and first_outside(piece, -1, STANDARD.size - 1):
                raise self.fault(rows)
            yield rows.start, np.ascontiguousarray(piece, np.int8)

    def fault(self, rows: range) -> SetError:
        """The error for the first bad one of these rows."""
        suspects: Integers = self._array[rows.start : rows.stop]
        for row, ids in zip(rows, suspects.tolist()):
            for position, id in enumerate(ids):
                if not -1 <= id < STANDARD.size:
                    return bad_id(place("tables", (row, position)), id)
                if id >= 0 and ids.index(id) < position:
                    return DuplicateCardError(
                        f"tables, row {row} has id {id} ({STANDARD.words_of(id)}) at positions "
                        f"{ids.index(id)} and {position}; cards must be distinct"
                    )
        return changed_meanwhile()


def changed_meanwhile() -> SetError:
    return SetError("tables changed during the call; do not write to it from another thread")
