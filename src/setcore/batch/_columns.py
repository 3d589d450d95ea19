"""Takes apart the frames and columns of pandas, Polars and Arrow, without importing them.

Their own conversions to NumPy turn ints with gaps into floats or objects, and bools into ints.
"""

import sys
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray


class Frame(NamedTuple):
    columns: list[Any]


class Nullable(NamedTuple):
    values: NDArray[Any]
    missing: NDArray[np.bool_]


class Lists(NamedTuple):
    """Rows laid end to end. A missing row has the length 0."""

    items: Any
    lengths: NDArray[Any]


def taken_apart(value: Any) -> object:
    """One of the three forms above, or else a list, or what NumPy can read as it is."""
    if type(value) in (list, tuple, np.ndarray):
        return value
    if _is(value, "numpy.ma", "MaskedArray") and value.dtype.names is None:
        return Nullable(np.asarray(value), np.ma.getmaskarray(value))
    if _is(value, "pandas", "DataFrame"):
        dtypes = list(value.dtypes)
        is_plain = all(isinstance(dtype, np.dtype) and not dtype.metadata for dtype in dtypes)
        if is_plain and len(set(dtypes)) < 2:
            return np.asarray(value)
        return Frame([column for _, column in value.items()])
    if _is(value, "pandas", "Series", "Index"):
        return np.asarray(value) if isinstance(value.dtype, np.dtype) else _pandas(value.array)
    if _is(value, "pandas.api.extensions", "ExtensionArray"):
        return _pandas(value)
    if _is(value, "polars", "DataFrame") and value.width:
        return Frame(value.get_columns())
    if _is(value, "polars", "Series"):
        return _polars(value)
    if _is(value, "pyarrow", "Table", "RecordBatch") and value.num_columns:
        return Frame(value.columns)
    if _is(value, "pyarrow", "ChunkedArray"):
        return _arrow(value.combine_chunks())
    if _is(value, "pyarrow", "Array"):
        return _arrow(value)
    return value


def gap_types() -> set[type]:
    """The types of the single values that stand for a gap."""
    markers = ("pandas", "NA"), ("numpy.ma", "masked")
    return {type(None)} | {type(getattr(sys.modules.get(m), name, None)) for m, name in markers}


def _is(value: object, module: str, *classes: str) -> bool:
    """A library that nobody has imported cannot have made the value."""
    library = sys.modules.get(module)
    return library is not None and any(isinstance(value, getattr(library, c, ())) for c in classes)


def _pandas(column: Any) -> object:
    if hasattr(column.dtype, "pyarrow_dtype"):
        return taken_apart(column.__arrow_array__())
    if column.dtype.kind == "i" and hasattr(column.dtype, "numpy_dtype"):
        return column.to_numpy(column.dtype.numpy_dtype, na_value=-1)
    missing = np.asarray(column.isna())
    if column.dtype.kind == "u" and hasattr(column.dtype, "numpy_dtype"):
        return Nullable(column.to_numpy(column.dtype.numpy_dtype, na_value=0), missing)
    present = np.asarray(column[~missing])
    values = np.zeros(len(column), present.dtype)
    values[~missing] = present
    return Nullable(values, missing)


def _polars(column: Any) -> object:
    kind = column.dtype.base_type().__name__
    if kind in ("List", "Array"):
        lists = column.arr.to_list() if kind == "Array" else column
        lengths = lists.list.len().fill_null(0)
        # Versions differ on whether an empty list explodes into a null or into nothing.
        return Lists(lists.filter(lengths > 0).explode(), lengths.to_numpy())
    if not column.dtype.is_integer() or kind.endswith("128"):
        return column.to_list()
    if not column.null_count():
        return column.to_numpy()
    if column.dtype.is_signed_integer():
        return column.fill_null(-1).to_numpy()
    return Nullable(column.fill_null(0).to_numpy(), column.is_null().to_numpy())


def _arrow(column: Any) -> object:
    if hasattr(column, "value_lengths") and not hasattr(column, "keys"):
        return Lists(column.flatten(), np.asarray(column.value_lengths().fill_null(0)))
    types = sys.modules["pyarrow"].types
    if not types.is_integer(column.type):
        return column.to_pylist()
    if not column.null_count:
        return np.asarray(column)
    if types.is_signed_integer(column.type):
        return np.asarray(column.fill_null(-1))
    return Nullable(np.asarray(column.fill_null(0)), np.asarray(column.is_null()))
