"""Feeds an array of tables to the kernel in chunks, and explains the rows that it refuses."""

from collections.abc import Callable, Iterator
from math import comb
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from .._core.pack import Pack
from .._game import Rules
from .._game.rules import resolve_rules
from .._support.arrays import Integers, place
from .._support.errors import DuplicateCardError, SetError
from .._support.workers import split, worker_count
from ._gaps import id_array

Kernel = Callable[[Integers, NDArray[Any]], int]

# A chunk is long enough to hide the cost of handing it to a thread, and a piece that must be
# rearranged is short enough to stay in the cache. Ctrl-C waits for a chunk, so its search is
# bounded too: a row takes at most a step for each way to choose all of a set but one card.
_CHUNK_IDS: Final = 3 << 20
_CHUNK_STEPS: Final = 1 << 26
_PIECE_BYTES: Final = 1 << 19
# A longer row stays on the caller's thread, since no other can notice Ctrl-C within it.
_THREAD_STEPS: Final = 1 << 28


def rules_of(rules: str | Rules | None) -> Rules:
    return resolve_rules("standard" if rules is None else rules)


def chunks_of(count: int, size: int, steps_for_a_row: int = 0) -> Iterator[range]:
    rows = min(_CHUNK_IDS // max(size, 12), _CHUNK_STEPS // (steps_for_a_row + 1))
    return split(range(count), max(rows, 1))


def bad_id(where: str, value: int, pack: Pack) -> SetError:
    highest = len(pack.cards) - 1
    return SetError(f"{where} is {value}; an id is 0 to {highest}, or -1 for an empty position")


class Rows:
    """An array that has the shape of tables. Its ids are checked as they are read."""

    def __init__(self, tables: object, rules: Rules) -> None:
        array = id_array("tables", tables, pack=rules.pack)
        if array.ndim != 2:
            hint = "; for one table, pass [table]" if array.ndim == 1 and array.size else ""
            raise SetError(
                f"tables must be 2-D, a row for each table, not of shape {array.shape}{hint}"
            )
        self.count, self.size = map(int, array.shape)
        limit = len(rules.pack.cards)
        if self.size > limit:
            raise SetError(f"tables has {self.size} positions in a row; the limit is {limit}")
        self._array, self._rules = array, rules
        self._steps_for_a_row = comb(self.size, rules.set_size - 1)

    def threads(self, workers: int) -> int:
        threads = worker_count(workers)
        return threads if self._steps_for_a_row <= _THREAD_STEPS else 1

    def chunks(self) -> Iterator[range]:
        return chunks_of(self.count, self.size, self._steps_for_a_row)

    def scan(self, chunk: range, kernel: Kernel, answers: NDArray[Any]) -> None:
        """Have the kernel write an answer for each row of the chunk."""
        for start, piece in self.pieces(chunk):
            offset = start - chunk.start
            done = kernel(piece, answers[offset : offset + len(piece)])
            if done < len(piece):
                raise self._fault(start + done)

    def pieces(self, chunk: range) -> Iterator[tuple[int, Integers]]:
        """The chunk as the kernel reads it, each piece with the number of its first row."""
        array = self._array
        if array.flags.c_contiguous and array.flags.aligned and array.dtype.isnative:
            yield chunk.start, array[chunk.start : chunk.stop]
            return
        native = array.dtype.newbyteorder("=")
        for rows in split(chunk, _PIECE_BYTES // (array.itemsize * max(self.size, 1))):
            yield rows.start, np.array(array[rows.start : rows.stop], native, order="C")

    def _fault(self, row: int) -> SetError:
        ids, pack = self._array[row].tolist(), self._rules.pack
        for position, id in enumerate(ids):
            if not -1 <= id < len(pack.cards):
                return bad_id(place("tables", (row, position)), id, pack)
            if id >= 0 and ids.index(id) < position:
                return DuplicateCardError(
                    f"tables, row {row} has id {id} ({pack.cards[id]}) at positions "
                    f"{ids.index(id)} and {position}; cards must be distinct"
                )
        return changed_meanwhile()


def changed_meanwhile() -> SetError:
    return SetError("tables changed during the call; do not write to it from another thread")
