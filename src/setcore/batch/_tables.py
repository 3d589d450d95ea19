"""Deals and searches arrays of tables."""

from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from .._core.pack_array import marked
from .._game import Rules
from .._kernel import table_rows
from .._kernel.streams import key_of
from .._kernel.table_base import ids_of
from .._support.arrays import Integers, allocate, pieces
from .._support.checks import integer, require_memory
from .._support.errors import NotEnoughCardsError, SetError, counted, shown
from .._support.seeds import Seed, checked_indexes, resolve_seed
from .._support.workers import results_of, run_all, worker_count
from ._rows import Kernel, Rows, changed_meanwhile, chunks_of, rules_of

_MOST_INT8_POSITIONS: Final = 127
_NO_POSITION: Final = 255


class FoundPositions(NamedTuple):
    """Every set in an array of tables, by row and then in the order of combinations.

    Attributes:
        rows: The row of each set, of shape ``(m,)``.
        positions: Its positions, of shape ``(m, set size)``.
    """

    rows: NDArray[np.int64]
    positions: Integers


def deal(
    count: int,
    size: int | None = None,
    *,
    rules: str | Rules = "standard",
    dtype: DTypeLike = np.int32,
    seed: Seed = None,
    start: int = 0,
    workers: int = 1,
) -> Integers:
    """Deal ``count`` tables, each from its own shuffle of the rules' cards.

    Row ``i`` holds the first ``size`` cards of ``Game(rules, seed=seed, index=start + i).deck``.
    By default, that is the rules' ``table_size``.

    >>> tables = batch.deal(1000, seed=1)
    >>> tables.shape, tables.dtype
    ((1000, 12), dtype('int32'))

    Raises:
        NotEnoughCardsError: The rules have fewer cards than the size.
        SetError: A number is negative, an index would reach ``2**64``, or an id would not fit the
            dtype.
        TypeError: The dtype is not one of this machine's integers.
        MemoryError: The result cannot fit.
    """
    count, rules = integer("count", count), rules_of(rules)
    cards = ids_of(rules.cards)
    size = min(rules.table_size, len(cards)) if size is None else integer("size", size)
    if size > len(cards):
        held = counted(len(cards), "card")
        raise NotEnoughCardsError(f"cannot deal tables of size {shown(size)} from {held}")
    threads = worker_count(workers)
    tables = allocate((count, size), _id_type(dtype, highest=cards[-1]))
    indexes = checked_indexes(start, count)
    key = key_of(resolve_seed(seed))

    def deal_chunk(rows: range) -> None:
        table_rows.deal(key, indexes.start + rows.start, cards, tables[rows.start : rows.stop])

    if size:
        run_all(deal_chunk, chunks_of(count, size), threads)
    return marked(tables, rules.pack)


def count_sets(
    tables: ArrayLike, *, rules: str | Rules | None = None, workers: int = 1
) -> NDArray[np.int32]:
    """How many sets each table holds: shape ``(count,)``.

    >>> batch.count_sets([[0, 1, 2, 3], [0, 1, -1, 3]]).tolist()
    [1, 0]
    """
    source, scanner = _source(tables, rules_of(rules))
    return _answers(source, scanner.count_sets, np.int32, (), workers)


def has_set(
    tables: ArrayLike, *, rules: str | Rules | None = None, workers: int = 1
) -> NDArray[np.bool_]:
    """Whether each table holds a set: shape ``(count,)``."""
    source, scanner = _source(tables, rules_of(rules))
    return _answers(source, scanner.has_set, np.uint8, (), workers).view(np.bool_)


def first_positions(
    tables: ArrayLike, *, rules: str | Rules | None = None, workers: int = 1
) -> Integers:
    """The positions of each table's first set, or a row of -1: shape ``(count, set size)``."""
    source, scanner = _source(tables, rules := rules_of(rules))
    positions = _answers(source, scanner.first_positions, np.uint8, (rules.set_size,), workers)
    return _signed(positions, source.size)


def find_positions(
    tables: ArrayLike, *, rules: str | Rules | None = None, workers: int = 1
) -> FoundPositions:
    """The row and the positions of every set.

    >>> rows, positions = batch.find_positions([[0, 1, 3, 4], [5, 0, 1, 2]])
    >>> rows.tolist(), positions.tolist()
    ([1], [[1, 2, 3]])
    """
    source, scanner = _source(tables, rules := rules_of(rules))
    threads = source.threads(workers)
    set_bytes = 8 + rules.set_size * (1 if source.size <= _MOST_INT8_POSITIONS else 3)

    def count_chunk(chunk: range) -> int:
        counts = np.empty(len(chunk), np.int32)
        source.scan(chunk, scanner.count_sets, counts)
        return int(counts.sum(dtype=np.int64))

    # Counting first lets the result be allocated once, at its exact size.
    ends = [0]
    with results_of(count_chunk, source.chunks(), threads) as counts:
        for count in counts:
            ends.append(ends[-1] + count)
            require_memory(ends[-1] * set_bytes, f"the positions of {ends[-1]:,} sets")
    rows = allocate((ends[-1],), np.int64)
    positions = allocate((ends[-1], rules.set_size), np.uint8)

    def fill_chunk(job: tuple[range, int, int]) -> None:
        chunk, written, end = job
        for first_row, piece in source.pieces(chunk):
            room = slice(written, end)
            count = scanner.find_positions(piece, first_row, rows[room], positions[room])
            if count < 0:
                raise changed_meanwhile()
            written += count
        if written != end:
            raise changed_meanwhile()

    run_all(fill_chunk, zip(source.chunks(), ends, ends[1:]), threads)
    return FoundPositions(rows, _signed(positions, source.size))


def _id_type(dtype: DTypeLike, highest: int) -> type[np.generic]:
    chosen: np.dtype[Any] = np.dtype(dtype)
    if chosen.kind not in "iu" or not chosen.isnative:
        raise TypeError(f"dtype must be a native integer type, such as numpy.int32, not {chosen}")
    if highest > np.iinfo(chosen).max:
        raise SetError(f"dtype {chosen} cannot hold these rules' ids, which reach {highest}")
    return chosen.type


def _source(tables: ArrayLike, rules: Rules) -> tuple[Rows, table_rows.Scanner]:
    return Rows(tables, rules), table_rows.Scanner(rules.pack, rules.match)


def _answers(
    source: Rows,
    kernel: Kernel,
    dtype: type[np.generic],
    answer_shape: tuple[int, ...],
    workers: int,
) -> NDArray[Any]:
    threads = source.threads(workers)
    answers = allocate((source.count, *answer_shape), dtype)

    def scan_chunk(chunk: range) -> None:
        source.scan(chunk, kernel, answers[chunk.start : chunk.stop])

    run_all(scan_chunk, source.chunks(), threads)
    return answers


def _signed(positions: NDArray[np.uint8], size: int) -> Integers:
    """The kernel's positions, with -1 for none. 255 can be a position too, but not a first one."""
    if size <= _MOST_INT8_POSITIONS:
        return positions.view(np.int8)
    wide = allocate(positions.shape, np.int16)
    for part in pieces(positions):
        wide[part] = positions[part]
        wide[part][positions[part, 0] == _NO_POSITION] = -1
    return wide
