"""Exact counts for fresh deals. Each is computed when it is first asked for, and then cached."""

from collections import Counter
from fractions import Fraction
from itertools import count, takewhile
from math import comb

from .._core.table import Table
from .._kernel import added_triples
from .._kernel.table_base import table_of
from .._support.attributes import DECK_SIZE
from .._support.checks import integer
from .._support.errors import SetError, shown
from .._support.workers import progress_bar, results_of, split, worker_count
from ._classes import hand_classes

__all__ = ["distribution", "largest_cap", "no_set", "set_free_hands"]

_LARGEST_DISTRIBUTION = 15
_CLASSES_IN_A_CHUNK = 128

_distributions: dict[int, dict[int, int]] = {}


def set_free_hands(size: int) -> int:
    """How many of the hands of a size hold no set.

    >>> odds.set_free_hands(20), odds.set_free_hands(21)
    (682344, 0)

    Raises:
        SetError: The size is not from 0 to 81.
    """
    return sum(
        hands for _, hands in hand_classes(integer("size", size, 0, DECK_SIZE), caps_only=True)
    )


def no_set(size: int) -> Fraction:
    """The chance that a fresh deal of this size holds no set.

    >>> round(1 / odds.no_set(15))
    2742

    Raises:
        SetError: The size is not from 0 to 81.
    """
    return Fraction(set_free_hands(size), comb(DECK_SIZE, size))


def largest_cap() -> Table:
    """Twenty cards without a set. The search that finds them also shows that 21 always hold one."""
    *_, largest = takewhile(bool, (hand_classes(size, caps_only=True) for size in count()))
    return table_of(largest[0][0])


def distribution(size: int, *, workers: int = 1, progress: bool = False) -> dict[int, int]:
    """How many of the hands of a size hold each number of sets.

    >>> odds.distribution(6)
    {0: 247615056, 1: 71772480, 2: 5068440, 3: 84240}

    Args:
        size: Up to 15 cards, which takes a few seconds.
        workers: A number of threads, or -1 for every usable core.
        progress: Show a bar on standard error.

    Raises:
        SetError: The size is negative or above 15.
    """
    size, workers = integer("size", size, 0, DECK_SIZE), worker_count(workers)
    if size > _LARGEST_DISTRIBUTION:
        raise SetError(
            f"exact distributions go up to {_LARGEST_DISTRIBUTION} cards, not {shown(size)}; "
            "sample larger tables with batch.count_sets(batch.deal(count, size))"
        )
    if size not in _distributions:
        _distributions[size] = _count_hands(size, workers, progress)
    return dict(_distributions[size])


def _count_hands(size: int, workers: int, progress: bool) -> dict[int, int]:
    """Add three cards to each class in every way. That makes each hand once for each triple."""
    if size < 3:
        return {0: comb(DECK_SIZE, size)}
    parents = hand_classes(size - 3, caps_only=False)

    def count_chunk(chunk: range) -> tuple[int, dict[int, int]]:
        return len(chunk), added_triples.count_by_sets(list(parents[chunk.start : chunk.stop]))

    totals: Counter[int] = Counter()
    with (
        progress_bar(progress, len(parents), "classes") as advance,
        results_of(
            count_chunk, split(range(len(parents)), _CLASSES_IN_A_CHUNK), workers
        ) as results,
    ):
        for done, counts in results:
            totals.update(counts)
            advance(done)
    return {sets: totals[sets] // comb(size, 3) for sets in sorted(totals)}
