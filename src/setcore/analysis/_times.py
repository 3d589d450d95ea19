"""Averages of turns' times, and which of them were breaks."""

import statistics
from collections.abc import Collection, Iterable
from math import inf
from typing import Final

# An `Opponent` of any level has a turn this long less than once in 10,000.
_BREAK_IN_QUARTILES: Final = 20
# A few quick finds do not make a break of an ordinary search.
_SHORTEST_BREAK: Final = 60.0


def longest_search(times: Iterable[float]) -> float:
    """A turn that took longer, among turns of these times, was a break."""
    ordered = sorted(filter(None, times))
    quartile = ordered[3 * (len(ordered) - 1) // 4] if ordered else inf
    return max(_SHORTEST_BREAK, _BREAK_IN_QUARTILES * quartile)


def mean(times: Collection[float]) -> float | None:
    return statistics.mean(times) if times else None  # exact, where a sum could overflow
