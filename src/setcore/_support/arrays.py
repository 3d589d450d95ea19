"""Turns what callers pass into integer arrays, and names the element that is wrong."""

import sys
from collections.abc import Iterable, Iterator, Sized
from itertools import chain
from math import prod
from typing import Any, Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .checks import require_memory
from .errors import SetError, shown, wrong_type

Integers: TypeAlias = NDArray[np.integer[Any]]

_ROWS_IN_A_PIECE: Final = 1 << 16


def pieces(rows: Sized) -> Iterator[slice]:
    """Slices to give NumPy one at a time, because it does not notice Ctrl-C within a call."""
    for start in range(0, len(rows), _ROWS_IN_A_PIECE):
        yield slice(start, min(start + _ROWS_IN_A_PIECE, len(rows)))


def as_array(name: str, value: object, dtype: type | None = None) -> NDArray[Any]:
    if _has_masked_elements(value):
        raise SetError(f"{name} has masked elements, which would be ignored; fill them first")
    try:
        return _converted(value, dtype)
    except ValueError:
        raise _ragged(name, value) from None


def integer_array(name: str, value: object, columns: str = "position") -> Integers:
    """The value as an array of any integer type. An array is never copied."""
    array = as_array(name, value)
    if array.size == 0 and array.dtype.kind in "iuf":
        return np.empty(array.shape, np.int8)
    from_lists = isinstance(value, list | tuple)
    # In a list, NumPy turns a stray bool into an int, and all the ints into floats for one float.
    if array.dtype.kind in "iu" and not (from_lists and _holds_bools(value, array.ndim)):
        return array
    return _from_objects(name, as_array(name, value, object) if from_lists else array, columns)


def place(name: str, index: tuple[int, ...], columns: str = "position") -> str:
    """Where an element stands, as a message says it."""
    if len(index) == 2:
        return f"{name}, row {index[0]}, {columns} {index[1]}"
    return f"{name}[{', '.join(map(str, index))}]" if index else name


def first_outside(array: Integers, lowest: int, highest: int) -> tuple[int, ...] | None:
    """The index of the first element that is out of range, if there is one."""
    if array.size == 0 or (lowest <= int(array.min()) and int(array.max()) <= highest):
        return None
    too_low = array < lowest if array.dtype.kind == "i" else False
    index = np.unravel_index(np.argmax(too_low | (array > highest)), array.shape)
    return tuple(map(int, index))


def allocate(shape: tuple[int, ...], dtype: type[np.generic]) -> NDArray[Any]:
    require_memory(np.dtype(dtype).itemsize * prod(shape), f"a result of shape {shown(shape)}")
    if np.dtype(dtype).itemsize * max(shape, default=0) > sys.maxsize:  # though it holds nothing
        raise SetError(f"an array cannot have the shape {shown(shape)}")
    return np.empty(shape, dtype)


def _has_masked_elements(value: object) -> bool:
    """NumPy drops the mask of an array, and of each row in a list."""
    rows: Any = value if isinstance(value, list | tuple) else [value]
    return any(
        isinstance(row, np.ma.MaskedArray) and np.ma.is_masked(row)
        for part in pieces(rows)
        if any(hasattr(each, "mask") for each in set(map(type, rows[part])))
        for row in rows[part]
    )


def _converted(value: object, dtype: type | None) -> NDArray[Any]:
    if not isinstance(value, list | tuple | range) or len(value) <= _ROWS_IN_A_PIECE:
        return np.asarray(value, dtype)
    parts = [np.asarray(value[rows], dtype) for rows in pieces(value)]
    types = {part.dtype for part in parts}
    if len(types) > 1 and any(each.kind not in "biuf" for each in types):
        return _converted(value, object)
    array = np.empty((len(value), *parts[0].shape[1:]), np.result_type(*types))
    for rows, part in zip(pieces(value), parts):
        if part.shape[1:] != array.shape[1:]:
            raise ValueError("the rows differ in shape")
        array[rows] = part
    return array


def _holds_bools(nested: Any, depth: int) -> bool:
    if all(hasattr(row, "__array__") for row in nested):
        return any(getattr(row, "dtype", None) == np.bool_ for row in nested)
    for rows in pieces(nested):
        items = nested[rows]
        for _ in range(depth - 1):
            items = chain.from_iterable(items)
        if not {bool, np.bool_}.isdisjoint(map(type, items)):
            return True
    return False


def _from_objects(name: str, array: NDArray[Any], columns: str) -> Integers:
    for index in _suspects(array):
        item = array[index]
        if array.dtype != object and isinstance(item, np.generic):
            item = item.item()
        is_int = isinstance(item, int | np.integer) and not isinstance(item, bool | np.timedelta64)
        if array.dtype != object or not is_int:
            raise wrong_type(place(name, index, columns), "an int", item)
        if abs(int(item)) >= 2**63:
            raise SetError(
                f"{place(name, index, columns)} is {shown(int(item))}, which is far out of range"
            )
    if array.dtype != object:
        raise TypeError(f"{name} must hold ints, not {array.dtype}")
    return array.astype(np.int64)


def _suspects(array: NDArray[Any]) -> Iterable[tuple[int, ...]]:
    """The indexes to look at. Among floats, one that is not whole is the likely cause."""
    if array.dtype.kind == "f" and array.size <= 2**24:
        broken = np.argwhere(array != np.floor(array))
        if len(broken):
            return [tuple(map(int, broken[0]))]
    return (
        tuple(map(int, np.unravel_index(i, array.shape)))
        for i, item in enumerate(array.flat)
        if type(item) is not int or abs(item) >= 2**63
    )


def _ragged(name: str, rows: Any) -> SetError:
    lengths = [len(row) if isinstance(row, Sized) else None for row in rows]
    for row, length in enumerate(lengths):
        if length != lengths[0]:
            return SetError(
                f"{name} is ragged: row {row} has length {length} and row 0 has {lengths[0]}; "
                "every row must have the same length"
            )
    return SetError(f"{name} is ragged: its elements must all be numbers, at the same depth")
