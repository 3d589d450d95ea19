"""The same rule with 1 to 32 attributes, for the search for large caps.

``points`` is anything that converts to an integer array of shape ``(n, attributes)``, whose
digits are 0, 1 and 2. Time grows as ``n ** 2``, and memory as ``n``.

The functions that take ``points`` raise:

- :class:`~setcore.SetError` for another digit, or an array that is ragged or of another shape;
- :class:`~setcore.DuplicateCardError` for a repeated point;
- :class:`TypeError` for floats, bools and other non-integers.
"""

import heapq
from collections.abc import Iterator, Set
from math import comb
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._kernel.greedy_search import Cap
from ._kernel.point_search import Points
from ._support.arrays import allocate, as_array, first_outside, integer_array, pieces, place
from ._support.checks import require_memory
from ._support.errors import DuplicateCardError, SetError, wrong_type

__all__ = ["count_sets", "find_positions", "greedy_cap", "is_cap"]

_MOST_ATTRIBUTES = 32
_MOST_GREEDY_ATTRIBUTES = 14
_FIRST_SAMPLE = 2048
_TELLING_SETS = 100_000
_ATTRIBUTES_BY_POINTS = {3**n: n for n in range(1, _MOST_GREEDY_ATTRIBUTES + 1)}


def count_sets(points: ArrayLike) -> int:
    """How many sets there are among the points.

    >>> geometry.count_sets([[0, 0], [1, 1], [2, 2], [0, 1]])
    1
    """
    return _distinct(_checked_digits(points)).count_sets()


def is_cap(points: ArrayLike) -> bool:
    """Whether there is no set among the points. The search stops at the first."""
    return not _distinct(_checked_digits(points)).has_set()


def find_positions(points: ArrayLike) -> NDArray[np.int64]:
    """The rows of every set, in the order of :func:`itertools.combinations`: shape ``(m, 3)``.

    Raises:
        MemoryError: The result cannot fit. That is judged from a sample, and the sets are counted
            first if they would take up to about twice the memory.
    """
    digits = _checked_digits(points)
    checked = _distinct(digits)
    _require_room(digits)
    positions = allocate((checked.count_sets(), 3), np.int64)
    checked.write_positions(positions)
    return positions


def greedy_cap(priorities: ArrayLike) -> NDArray[np.int8]:
    """Take each point that makes no set, by falling priority, and the lower id on a tie.

    >>> geometry.greedy_cap([0, 0, 0, 0, 0, 0, 0, 0, 1]).tolist()
    [[2, 2], [0, 0], [0, 1], [1, 2]]

    Args:
        priorities: A number for each of the ``3 ** attributes`` points, for 1 to 14 attributes.
            They are in id order, which is that of ``itertools.product(range(3), repeat=n)``.

    Returns:
        The points in the order that they were taken: shape ``(m, attributes)``.

    Raises:
        SetError: The length is not such a power of 3, or a priority is NaN.
        TypeError: A priority is not a real number.
    """
    values = _checked_priorities(priorities)
    cap = Cap(len(values))
    # Ctrl-C cannot stop a sort, so short runs are sorted and then merged. The merge is cheap,
    # since most points are blocked before they reach it.
    runs = [cap.unblocked(_by_falling_priority(values, rows)) for rows in pieces(values)]
    for id in heapq.merge(*runs, key=values.item, reverse=True):
        cap.offer(id)
    ids = np.array(cap.ids)
    places = 3 ** np.arange(_ATTRIBUTES_BY_POINTS[len(values)])[::-1]
    points: NDArray[np.int8] = (ids[:, None] // places % 3).astype(np.int8)
    return points


def _by_falling_priority(values: NDArray[Any], rows: slice) -> bytes:
    # Sorting the reverse, and reversing that, keeps ties in order and negates nothing.
    order = rows.stop - 1 - np.argsort(values[rows][::-1], kind="stable")[::-1]
    ids: NDArray[np.int64] = order.astype(np.int64, copy=False)
    return ids.tobytes()


def _require_room(digits: NDArray[np.int8]) -> None:
    """Refuse, from small samples, a result so large that even counting it would be slow."""
    rng, size = np.random.default_rng(0), _FIRST_SAMPLE
    while 8 * size <= len(digits):
        sets = Points(digits[rng.choice(len(digits), size, replace=False)]).count_sets()
        # From this many, the estimate is within a few tenths, so half of it is safely too low.
        if sets >= _TELLING_SETS:
            estimate = sets * comb(len(digits), 3) // comb(size, 3)
            require_memory(estimate // 2 * 3 * 8, f"the positions of about {estimate:.1e} sets")
            return
        size *= 2


def _checked_digits(points: ArrayLike) -> NDArray[np.int8]:
    if isinstance(points, Set | Iterator):
        raise TypeError(
            f"points must be a list or an array, not {type(points).__name__}; use list()"
        )
    array = integer_array("points", points, columns="attribute")
    if array.shape == (0,):
        array = array.reshape(0, 1)
    if array.ndim != 2 or not 1 <= array.shape[1] <= _MOST_ATTRIBUTES:
        raise SetError(
            f"points must have a row for each point, and 1 to {_MOST_ATTRIBUTES} attributes, "
            f"not the shape {array.shape}"
        )
    digits = allocate(array.shape, np.int8)
    for rows in pieces(array):
        if outside := first_outside(array[rows], 0, 2):
            index = rows.start + outside[0], outside[1]
            where = place("points", index, "attribute")
            raise SetError(f"{where} is {array[index]}; a digit is 0, 1 or 2")
        digits[rows] = array[rows]
    return digits


def _distinct(digits: NDArray[np.int8]) -> Points:
    checked = Points(digits)
    if checked.repeat:
        first, second = checked.repeat
        raise DuplicateCardError(
            f"points, row {second} repeats row {first}, {digits[first].tolist()}; "
            "points must be distinct"
        )
    return checked


def _checked_priorities(priorities: ArrayLike) -> NDArray[Any]:
    values = as_array("priorities", priorities)
    if values.ndim != 1 or len(values) not in _ATTRIBUTES_BY_POINTS:
        raise SetError(
            f"priorities must be 3 ** attributes numbers, for 1 to {_MOST_GREEDY_ATTRIBUTES} "
            f"attributes, not of shape {values.shape}"
        )
    if values.dtype.kind not in "biuf":
        for row, value in enumerate(as_array("priorities", priorities, object)):
            if not isinstance(value, Real):
                raise wrong_type(f"priorities, row {row}", "a real number", value)
    # NumPy turns a mix of large ints into floats, which could tie.
    may_be_rounded = values.dtype.kind == "f" and isinstance(priorities, list | tuple)
    if may_be_rounded and (np.abs(values) >= 2**53).any():
        values = as_array("priorities", priorities, object)
    for rows in pieces(values):
        is_nan = values[rows] != values[rows]
        if is_nan.any():
            row = rows.start + is_nan.argmax()
            raise SetError(f"priorities, row {row} is NaN, which has no place in an order")
    return values
