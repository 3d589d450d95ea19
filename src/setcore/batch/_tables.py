"""Deals and searches arrays of tables."""

from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._kernel import table_rows
from .._kernel.streams import key_of
from .._packs.built_in import STANDARD
from .._support.arrays import allocate
from .._support.checks import integer, require_memory
from .._support.errors import NotEnoughCardsError, shown
from .._support.seeds import Seed, checked_indexes, resolve_seed
from .._support.workers import results_of, run_all, worker_count
from ._rows import Kernel, Rows, changed_meanwhile, chunks_of

_BYTES_FOR_A_SET: Final = 8 + 3


class FoundPositions(NamedTuple):
    """Every set in an array of tables, by row and then in the order of combinations.

    Attributes:
        rows: The row of each set, of shape ``(m,)``.
        positions: Its three positions, of shape ``(m, 3)``.
    """

    rows: NDArray[np.int64]
    positions: NDArray[np.int8]


def deal(
    count: int, size: int = 12, *, seed: Seed = None, start: int = 0, workers: int = 1
) -> NDArray[np.int8]:
    """Deal ``count`` tables, each from its own shuffle of the whole deck.

    Row ``i`` holds the first ``size`` cards of ``Deck.shuffled(seed, index=start + i)``.

    >>> tables = batch.deal(1000, seed=1)
    >>> tables.shape, tables.dtype
    ((1000, 12), dtype('int8'))

    Raises:
        NotEnoughCardsError: The size is above 81.
        SetError: A number is negative, or an index would reach ``2**64``.
        MemoryError: The result cannot fit.
    """
    count, size = integer("count", count), integer("size", size)
    if size > STANDARD.size:
        raise NotEnoughCardsError(f"cannot deal tables of size {shown(size)} from 81 cards")
    threads = worker_count(workers)
    tables = allocate((count, size), np.int8)
    indexes = checked_indexes(start, count)
    key = key_of(resolve_seed(seed))

    def deal_chunk(rows: range) -> None:
        table_rows.deal(key, indexes.start + rows.start, tables[rows.start : rows.stop])

    if size:
        run_all(deal_chunk, chunks_of(count, size), threads)
    return tables


def count_sets(tables: ArrayLike, *, workers: int = 1) -> NDArray[np.int32]:
    """How many sets each table holds: shape ``(count,)``.

    >>> batch.count_sets([[0, 1, 2, 3], [0, 1, -1, 3]]).tolist()
    [1, 0]
    """
    return _answers(tables, table_rows.count_sets, np.int32, (), workers)


def has_set(tables: ArrayLike, *, workers: int = 1) -> NDArray[np.bool_]:
    """Whether each table holds a set: shape ``(count,)``."""
    return _answers(tables, table_rows.has_set, np.uint8, (), workers).view(np.bool_)


def first_positions(tables: ArrayLike, *, workers: int = 1) -> NDArray[np.int8]:
    """The positions of each table's first set, or three -1s: shape ``(count, 3)``."""
    return _answers(tables, table_rows.first_positions, np.int8, (3,), workers)


def find_positions(tables: ArrayLike, *, workers: int = 1) -> FoundPositions:
    """The row and the positions of every set.

    >>> rows, positions = batch.find_positions([[0, 1, 3, 4], [5, 0, 1, 2]])
    >>> rows.tolist(), positions.tolist()
    ([1], [[1, 2, 3]])
    """
    source, threads = Rows(tables), worker_count(workers)

    def count_chunk(chunk: range) -> int:
        counts = np.empty(len(chunk), np.int32)
        source.scan(chunk, table_rows.count_sets, counts)
        return int(counts.sum())

    # Counting first lets the result be allocated once, at its exact size.
    ends = [0]
    with results_of(count_chunk, source.chunks(), threads) as counts:
        for count in counts:
            ends.append(ends[-1] + count)
            require_memory(ends[-1] * _BYTES_FOR_A_SET, f"the positions of {ends[-1]:,} sets")
    found = FoundPositions(allocate((ends[-1],), np.int64), allocate((ends[-1], 3), np.int8))

    def fill_chunk(job: tuple[range, int, int]) -> None:
        chunk, written, end = job
        for first_row, piece in source.pieces(chunk):
            rows, positions = found.rows[written:end], found.positions[written:end]
            count = table_rows.find_positions(piece, first_row, rows, positions)
            if count < 0:
                raise changed_meanwhile()
            written += count
        if written != end:
            raise changed_meanwhile()

    run_all(fill_chunk, zip(source.chunks(), ends, ends[1:]), threads)
    return found


def _answers(
    tables: ArrayLike,
    kernel: Kernel,
    dtype: type[np.generic],
    answer_shape: tuple[int, ...],
    workers: int,
) -> NDArray[Any]:
    source, threads = Rows(tables), worker_count(workers)
    answers = allocate((source.count, *answer_shape), dtype)

    def scan_chunk(chunk: range) -> None:
        source.scan(chunk, kernel, answers[chunk.start : chunk.stop])

    run_all(scan_chunk, source.chunks(), threads)
    return answers
