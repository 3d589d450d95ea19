"""Averages of turns' times, and which of them were breaks."""

from collections.abc import Collection, Iterable
from math import inf
from typing import Final

# An `Opponent` of any level has a turn this long less than once in 10,000.
_BREAK_IN_QUARTILES: Final = 20


def longest_search(times: Iterable[float]) -> float:
    """A turn that took longer, among turns of these times, was a break."""
    ordered = sorted(filter(None, times))
    return _BREAK_IN_QUARTILES * ordered[3 * (len(ordered) - 1) // 4] if ordered else inf


def mean(times: Collection[float]) -> float | None:
    # Dividing first keeps the largest times from overflowing.
    return sum(seconds / len(times) for seconds in times) if times else None
