"""Turns ids with gaps, or in rows of mixed sizes, into one array with -1 for each gap.

Nothing here judges an element. What is not an int is carried along unchanged, as an object, so that
``integer_array`` can name its row and position.
"""

from collections.abc import Sequence
from itertools import chain
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from .._core.checks import require_pack
from .._core.pack import Pack
from .._core.table import Table
from .._support.arrays import Integers, allocate, as_array, integer_array, pieces
from .._support.errors import SetError, shown
from ._columns import Frame, Lists, Nullable, gap_types, taken_apart

_DEEPEST: Final = 32
_READ_BY_NUMPY: Final = (str, bytes, bytearray, memoryview, range)
_NOT_IDS: Final = frozenset({bool, np.timedelta64})


def id_array(name: str, value: object, *, pack: Pack, whole_rows: bool = False) -> Integers:
    """The value as an array of any integer type, with -1 for a gap. The range is not checked.

    Short rows are padded. With ``whole_rows`` they are refused, unless they are empty or missing.
    """
    if type(value) is np.ndarray and value.dtype.kind in "iu":
        require_pack(name, value, pack, "rules")
        return value
    # A bare None is more likely a forgotten result than a gap.
    if value is not None and type(value) is not int:
        value = _Filler(name, pack, whole_rows).filled(value, 0)
    return integer_array(name, value)


class _Filler:
    def __init__(self, name: str, pack: Pack, whole_rows: bool) -> None:
        self._pack = pack
        self._name = name
        self._whole_rows = whole_rows
        self._gap_types = gap_types()

    def filled(self, value: object, depth: int) -> NDArray[Any]:
        if depth > _DEEPEST:
            raise self._uneven()
        if type(value) in self._gap_types:
            return np.array(-1, np.int8)
        if isinstance(value, Table):
            value = self._ids(value)
        self._require_pack(value)
        match taken_apart(value):
            case Frame(columns):
                return self._side_by_side([self.filled(each, depth + 1) for each in columns])
            case Nullable(values, missing):
                return self.filled(_with_gaps(values, missing), depth)
            case Lists(items, lengths):
                return self._padded(self.filled(items, depth + 1), lengths, depth)
            case list() | tuple() as items:
                return self._from_items(items, depth)
            case Sequence() as items if not isinstance(items, _READ_BY_NUMPY):
                return self._from_items(list(items), depth)
            case other:
                self._require_pack(array := as_array(self._name, other))
        if array.dtype != object or array.ndim == 0 or array.size == 0:
            return array
        flat = self._from_items(array.ravel().tolist(), depth + array.ndim - 1)
        return flat.reshape(*array.shape, *flat.shape[1:])

    def _from_items(self, items: Sequence[Any], depth: int) -> NDArray[Any]:
        types: set[type] = set()
        for part in pieces(items):
            types.update(map(type, items[part]))
        gaps = types & self._gap_types
        types -= gaps
        if all(issubclass(each, int | np.integer) for each in types) and not types & _NOT_IDS:
            if gaps:
                items = [-1 if type(item) in gaps else item for item in items]
            return _ints(items, plain=types <= {int})
        if all(issubclass(each, list | tuple | range | Table) for each in types):
            rows = [() if type(row) in gaps else row for row in items] if gaps else items
            return self._from_sequences(rows, depth)
        if all(issubclass(each, np.ndarray) for each in types):
            arrays = [row for row in items if type(row) not in gaps] if gaps else items
            for array in arrays:
                if array.dtype.metadata:
                    self._require_pack(array)
            if (joined := _joined(arrays)) is not None:
                lengths = [0 if type(row) in gaps else len(row) for row in items]
                return self._padded(joined, np.array(lengths), depth)
        return self._from_mixture(items, depth)

    def _from_sequences(self, rows: Sequence[Any], depth: int) -> NDArray[Any]:
        rows = [
            row if type(row) is list or not isinstance(row, Table) else self._ids(row)
            for row in rows
        ]
        items: list[object] = []
        for part in pieces(rows):
            items.extend(chain.from_iterable(rows[part]))
        lengths = np.fromiter(map(len, rows), np.intp, len(rows))
        return self._padded(self.filled(items, depth + 1), lengths, depth)

    def _from_mixture(self, items: Sequence[Any], depth: int) -> NDArray[Any]:
        plain = [self._plain(item, depth) for item in items]
        strays = [i for i, item in enumerate(plain) if not isinstance(item, list | None)]
        if not any(isinstance(item, list) for item in plain):
            return _objects([-1 if item is None else item for item in plain])
        if not strays:
            return self._from_sequences([row or () for row in plain], depth)
        if depth:
            raise self._uneven()
        raise SetError(
            f"{self._name} is ragged: row {strays[0]} is {shown(plain[strays[0]])}, not a row"
        )

    def _plain(self, item: object, depth: int) -> Any:
        """A list for a row, None for a gap, and a single value as it is."""
        if type(item) in self._gap_types:
            return None
        if isinstance(item, int | float | str | bytes | np.generic | list):
            return item
        if isinstance(item, Sequence) or hasattr(item, "__array__"):
            return _as_objects(self.filled(item, depth + 1)).tolist()
        return item

    def _padded(self, items: NDArray[Any], lengths: NDArray[Any], depth: int) -> NDArray[Any]:
        width = int(lengths.max(initial=0))
        shape = (len(lengths), width, *items.shape[1:])
        if len(items) == len(lengths) * width:
            return items.reshape(shape)
        if self._whole_rows:
            self._require_whole(lengths, depth)
        items = _signed(items)
        padded = allocate(shape, items.dtype.type)
        padded.fill(-1)
        padded[np.arange(width) < lengths[:, None]] = items
        return padded

    def _require_whole(self, lengths: NDArray[Any], depth: int) -> None:
        first = np.argmax(lengths > 0)
        others = np.flatnonzero((lengths > 0) & (lengths != lengths[first]))
        if len(others) and depth:
            raise self._uneven()
        if len(others):
            raise SetError(
                f"{self._name} is ragged: row {others[0]} has length {lengths[others[0]]} and "
                f"row {first} has {lengths[first]}; every row must have the same length"
            )

    def _side_by_side(self, columns: list[NDArray[Any]]) -> NDArray[Any]:
        if len({column.shape for column in columns}) > 1:
            raise self._uneven()
        if not _are_joinable({column.dtype for column in columns}):
            columns = [_signed(column) for column in columns]
        return np.array(columns).swapaxes(0, 1)

    def _ids(self, table: Table) -> tuple[int, ...]:
        if table.pack is not self._pack:
            raise TypeError(
                f"{self._name} must be cards of {self._pack}, not of {table.pack}; "
                "pass their rules="
            )
        return table.ids

    def _require_pack(self, value: object) -> None:
        require_pack(self._name, value, self._pack, "rules")

    def _uneven(self) -> SetError:
        return SetError(
            f"{self._name} is ragged: its elements must all be numbers, at the same depth"
        )


def _ints(items: Sequence[Any], plain: bool) -> NDArray[Any]:
    array = np.empty(len(items), np.int64)
    try:
        for part in pieces(items):
            # NumPy 1 would wrap a large uint64, where a Python int overflows.
            numbers = items[part] if plain else map(int, items[part])
            array[part] = np.fromiter(numbers, np.int64, part.stop - part.start)
    except OverflowError:
        return _objects(items)
    return array


def _objects(items: Sequence[object]) -> NDArray[Any]:
    return np.fromiter(items, object, len(items))


def _as_objects(array: NDArray[Any]) -> NDArray[Any]:
    if array.dtype.kind in "mM":
        # A cast would turn nanoseconds into ints.
        return _objects([str(each) for each in array.flat]).reshape(array.shape)
    return array.astype(object)


def _joined(rows: Sequence[NDArray[Any]]) -> NDArray[Any] | None:
    """Integer arrays end to end, or None if they need to be read one by one."""
    if not _are_joinable({row.dtype for row in rows}):
        return None
    try:
        values = np.asarray(np.concatenate(rows))
    except ValueError:
        return None
    if not any(hasattr(each, "mask") for each in set(map(type, rows))):
        return values
    return _with_gaps(values, np.concatenate([np.ma.getmaskarray(row) for row in rows]))


def _are_joinable(dtypes: set[np.dtype[Any]]) -> bool:
    """Whether they are ints and stay so together: int64 with uint64 would make floats."""
    return all(each.kind in "iu" for each in dtypes) and np.result_type(*dtypes).kind in "iu"


def _with_gaps(values: NDArray[Any], missing: NDArray[np.bool_]) -> NDArray[Any]:
    if not missing.any():
        return values
    if values.dtype.kind not in "iu":
        return np.where(missing, -1, _as_objects(values))
    # What lies under a gap may be anything, so it must not decide the type.
    signed = values if values.dtype.kind == "i" else _signed(np.asarray(values * ~missing))
    return np.asarray(signed | -missing.astype(np.int8))


def _signed(array: NDArray[Any]) -> NDArray[Any]:
    """The same values, in a type that can also hold -1."""
    if array.dtype.kind == "i":
        return array
    if array.dtype.kind == "u" and (largest := int(array.max(initial=0))) < 2**63:
        return array.astype(np.int8 if largest < 2**7 else np.int64)
    return _as_objects(array)
