"""Exact counts for fresh deals. Each is computed when it is first asked for, and then cached."""

from fractions import Fraction
from itertools import count, takewhile
from math import comb
from typing import Literal, TypeAlias, get_args

from .._core.table import Table
from .._kernel.card_base import standard_pack
from .._kernel.table_base import table_of
from .._packs.built_in import STANDARD
from .._support.checks import integer, one_of
from .._support.errors import SetError
from .._support.workers import worker_count
from ._classes import hand_classes
from ._layers import LARGEST_COUNTED, census, sets_with_complement

__all__ = ["distribution", "largest_cap", "no_set", "set_free_hands"]

_Match: TypeAlias = Literal["set", "ultra", "ghost"]


def set_free_hands(size: int, *, match: _Match = "set") -> int:
    """How many of the hands of a size hold no set of a match.

    >>> odds.set_free_hands(20), odds.set_free_hands(21)
    (682344, 0)
    >>> odds.set_free_hands(9, match="ultra")
    19712160

    Raises:
        SetError: The size is not from 0 to 81, or the standard pack has no such match.
    """
    size = integer("size", size, 0, STANDARD.size)
    one_of("match", match, get_args(_Match))
    return sum(hands for _, hands in hand_classes(size, free_of=match))


def no_set(size: int, *, match: _Match = "set") -> Fraction:
    """The chance that a fresh deal of this size holds no set of a match.

    >>> round(1 / odds.no_set(15))
    2742

    Raises:
        SetError: The size is not from 0 to 81, or the standard pack has no such match.
    """
    return Fraction(set_free_hands(size, match=match), comb(STANDARD.size, size))


def largest_cap() -> Table:
    """Twenty cards without a set. The search that finds them also shows that 21 always hold one."""
    *_, largest = takewhile(bool, (hand_classes(size, free_of="set") for size in count()))
    return table_of(standard_pack(), largest[0][0])


def distribution(size: int, *, workers: int = 1, progress: bool = False) -> dict[int, int]:
    """How many of the hands of a size hold each number of sets.

    >>> odds.distribution(6)
    {0: 247615056, 1: 71772480, 2: 5068440, 3: 84240}

    Args:
        size: Up to 21 cards, or from 60. 18 cards take about a second, and 21 ten times as long.
        workers: A number of threads, or -1 for every usable core.
        progress: Show a bar on standard error.

    Raises:
        SetError: The size is not from 0 to 21, or from 60 to 81.
    """
    size, workers = integer("size", size, 0, STANDARD.size), worker_count(workers)
    if size <= LARGEST_COUNTED:
        return dict(census(size, workers, progress).hands)
    if STANDARD.size - size > LARGEST_COUNTED:
        raise SetError(
            f"exact distributions go up to {LARGEST_COUNTED} cards and from "
            f"{STANDARD.size - LARGEST_COUNTED}, not {size}; "
            "in Python, sample other tables with batch.count_sets(batch.deal(count, size))"
        )
    left_out = census(STANDARD.size - size, workers, progress).hands
    return {sets_with_complement(size) - sets: left_out[sets] for sets in reversed(left_out)}
