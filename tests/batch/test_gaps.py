"""Every way to hold ids with gaps gives what the same ids give with -1."""

from collections import deque

import numpy as np
import pandas as pd
import pytest

from setcore import DuplicateCardError, SetError, Table, batch, geometry
from setcore._support import arrays

from support import library, oracle, run_python


class Optional:
    """A library whose absence skips only the cases that use it."""

    def __init__(self, name):
        self._name = name

    def __getattr__(self, attribute):
        if attribute.startswith(("_", "pytest")):  # pytest probes a module's globals for these
            raise AttributeError(attribute)
        return getattr(library(self._name), attribute)


pl, pa = Optional("polars"), Optional("pyarrow")

GAPPED = [[None, 0, 1, 2, 80], [3, 4, None, 5, None], [None] * 5, [0, 1, None, 3, 6]]
MIXED = [[0, 1, 2], [], [80, 40, 0, 1, 2, 7], [5], list(range(9))]


def masked(rows, dtype="i8"):
    """Under each mask lies a value that would be refused."""
    hidden = np.iinfo(dtype).max
    values = [[hidden if id is None else id for id in row] for row in rows]
    return np.ma.array(np.array(values, dtype), mask=[[id is None for id in row] for row in rows])


def marked(rows, gap):
    return [[gap if id is None else id for id in row] for row in rows]


def pandas_frame(rows, dtype):
    return pd.DataFrame({i: pd.array(list(ids), dtype) for i, ids in enumerate(zip(*rows))})


def polars_frame(rows, dtype):
    return pl.DataFrame(rows, dict.fromkeys("abcde"[: len(rows[0])], dtype), orient="row")


def arrow_lists(rows, dtype="int64"):
    return pa.array(rows, pa.list_(pa.type_for_alias(dtype)))


FRAMES = {
    "pandas Int16": lambda rows: pandas_frame(rows, "Int16"),
    "pandas UInt64": lambda rows: pandas_frame(rows, "UInt64"),
    "pandas of two types": lambda rows: pandas_frame(rows, "UInt64").astype({0: "Int8"}),
    "pandas on Arrow": lambda rows: pandas_frame(rows, pd.ArrowDtype(pa.uint16())),
    "pandas categories": lambda rows: pandas_frame(rows, "Int64").astype("category"),
    "pandas objects": lambda rows: pd.DataFrame(marked(rows, pd.NA), dtype=object),
    "Polars Int64": lambda rows: polars_frame(rows, pl.Int64),
    "Polars UInt16": lambda rows: polars_frame(rows, pl.UInt16),
    "Polars Int128": lambda rows: polars_frame(rows, pl.Int128),
    "Polars arrays": lambda rows: pl.Series(rows, dtype=pl.Array(pl.Int16, len(rows[0]))),
    "Arrow table": lambda rows: pa.table(dict(zip("abcde", map(list, zip(*rows))))),
    "objects": lambda rows: np.array(rows, object),
    "masked": masked,
    "masked uint64": lambda rows: masked(rows, "u8"),
}
LISTS = {
    "None": lambda rows: rows,
    "NA": lambda rows: marked(rows, pd.NA),
    "the masked constant": lambda rows: marked(rows, np.ma.masked),
    "masked rows": lambda rows: [masked([row], "u8")[0] for row in rows],
    "masked and plain rows": lambda rows: [rows[0], *(masked([row])[0] for row in rows[1:])],
    "pandas rows": lambda rows: [pd.Series(row, dtype="Int16") for row in rows],
    "pandas lists": pd.Series,
    "pandas lists on Arrow": lambda rows: pd.Series(
        pd.arrays.ArrowExtensionArray(arrow_lists(rows))
    ),
    "Polars lists": lambda rows: pl.Series(rows, dtype=pl.List(pl.UInt16)),
    "a slice of Polars lists": lambda rows: pl.Series([[9], *rows], dtype=pl.List(pl.Int16))[1:],
    "a slice of Arrow lists": lambda rows: arrow_lists([[9], *rows], "uint64")[1:],
    "Arrow chunks": lambda rows: pa.chunked_array([arrow_lists(rows[:1]), arrow_lists(rows[1:])]),
}
WITHOUT_GAPS = {
    "Tables": lambda rows: [Table.from_ids(row) for row in rows],
    "a column of Tables": lambda rows: pd.Series([Table.from_ids(row) for row in rows]),
    "arrays": lambda rows: [np.array(row, "u1") for row in rows],
    "arrays of any type": lambda rows: [np.array(rows[0], "u8"), *map(np.array, rows[1:])],
    "a column of arrays": lambda rows: arrow_lists(rows).to_pandas(),
}


def each_of(holders):
    return pytest.mark.parametrize("hold", holders.values(), ids=holders)


def check(tables, rows):
    width = max(map(len, rows))
    padded = [row + [-1] * (width - len(row)) for row in marked(rows, -1)]
    sets = [oracle.positions(row) for row in padded]
    assert batch.count_sets(tables).tolist() == list(map(len, sets))
    assert batch.find_positions(tables).positions.tolist() == [list(s) for r in sets for s in r]
    assert batch.from_vectors(batch.to_vectors(tables)).tolist() == padded
    thirds = [[oracle.THIRD.get((id, 7), -1) for id in row] for row in padded]
    assert batch.third_card(tables, 7).tolist() == thirds
    assert batch.is_set(7, thirds, tables).tolist() == (np.array(thirds) >= 0).tolist()


@each_of(FRAMES | LISTS)
def test_gaps(hold):
    tables = hold(GAPPED)
    before = repr(tables)
    check(tables, GAPPED)
    assert repr(tables) == before


@each_of(LISTS | WITHOUT_GAPS)
def test_mixed_sizes(hold):
    check(hold(MIXED), MIXED)


@pytest.mark.parametrize("hold", [list, pd.Series, lambda x: pl.Series(x), lambda x: pa.array(x)])
def test_a_missing_row_is_empty(hold):
    check(hold([[0, 1, 2], None, [3]]), [[0, 1, 2], [], [3]])
    assert batch.from_vectors(hold([None, [1, 2, 0, 1]])).tolist() == [-1, 46]


@pytest.mark.parametrize(
    "hold",
    [
        list,
        pd.array,
        lambda x: pl.Series(x),
        lambda x: pa.array(x),
        lambda ids: pd.Index(ids, dtype="UInt8"),
    ],
)
def test_single_columns(hold):
    assert batch.third_card(hold([1, None, 2]), 0).tolist() == [2, -1, 1]
    assert batch.third_card(hold([None, None]), 0).tolist() == [-1, -1]


def test_masks_survive_in_any_sequence():
    check(deque(masked(GAPPED)), GAPPED)


def test_single_values():
    assert batch.third_card(0, pd.NA) == batch.third_card(0, np.ma.masked) == -1
    assert batch.third_card(0, [batch.third_card(0, 1), None]).tolist() == [1, -1]


def test_lists_longer_than_a_piece(monkeypatch):
    monkeypatch.setattr(arrays, "_ROWS_IN_A_PIECE", 2)
    check(GAPPED + MIXED, GAPPED + MIXED)


@each_of(FRAMES | LISTS)
def test_bad_ids_are_named_and_do_not_wrap(hold):
    with pytest.raises(SetError, match="row 1, position 2 is 255"):
        batch.count_sets(hold([[0, None, None], [None, 1, 255]]))
    with pytest.raises(DuplicateCardError, match="row 1 .* positions 1 and 2"):
        batch.count_sets(hold([[0, None, None], [None, 1, 1]]))


HUGE = [[0, None], [1, 2**64 - 1]]


@pytest.mark.parametrize(
    "make",
    [
        lambda: HUGE,
        lambda: [[0], [1, np.uint64(2**64 - 1)]],
        lambda: [np.array([0], "i1"), np.array(HUGE[1], "u8")],
        lambda: masked(HUGE, "u8"),
        lambda: pandas_frame(HUGE, "UInt64"),
        lambda: polars_frame(HUGE, pl.UInt64),
        lambda: arrow_lists([[0], HUGE[1]], "uint64"),
    ],
)
def test_the_largest_uint64_is_not_a_gap(make):
    with pytest.raises(SetError, match=f"row 1, position 1 is {2**64 - 1}"):
        batch.count_sets(make())


@pytest.mark.parametrize("bad", [2.0, True, "2"])
@pytest.mark.parametrize(
    "hold",
    [
        lambda bad: [[0], [None, bad]],
        lambda bad: [np.array([0]), np.ma.array([bad, bad], mask=[1, 0])],
        lambda bad: pd.DataFrame({"a": pd.array([0, 1]), "b": pd.array([None, bad])}),
        lambda bad: pl.DataFrame({"a": [0, 1], "b": [None, bad]}),
        lambda bad: pl.Series([[], [None, bad]]),
        lambda bad: pa.array([[], [None, bad]]),
    ],
)
def test_other_types_are_named(hold, bad):
    with pytest.raises(TypeError, match=f"row 1, position 1 .* {type(bad).__name__}"):
        batch.count_sets(hold(bad))


@pytest.mark.parametrize(
    "make",
    [
        lambda: [[0, np.nan]],
        lambda: pd.DataFrame({"a": [0], "b": [np.nan]}),
        lambda: pd.DataFrame({"a": [0], "b": pd.array([1], "timedelta64[ns]")}),
        lambda: pl.DataFrame({"a": [0], "b": [True]}),
        lambda: pl.DataFrame({"a": [0], "b": [np.nan]}),
    ],
)
def test_a_stray_type_is_not_cast(make):
    with pytest.raises(TypeError, match="row 0, position 1"):
        batch.count_sets(make())


def test_vectors_are_not_padded():
    with pytest.raises(SetError, match="row 2 has length 3 and row 1 has 4"):
        batch.from_vectors([None, [0, 0, 0, 0], [0, 0, 0]])


# Polars cannot give NumPy 128-bit ints at all.
@each_of({name: hold for name, hold in (FRAMES | LISTS).items() if name != "Polars Int128"})
@pytest.mark.filterwarnings("ignore:.*masked element")
def test_geometry_has_no_gaps(hold):
    with pytest.raises((SetError, TypeError), match="masked|must be an int"):
        geometry.is_cap(hold([[0, 1], [2, None]]))


def test_no_frame_library_is_imported():
    done = run_python(
        "import sys; from setcore import batch\n"
        "assert batch.count_sets([[0, 1, None, 2], [3]]).tolist() == [1, 0]\n"
        "assert not {'pandas', 'polars', 'pyarrow'} & set(sys.modules)"
    )
    assert done.returncode == 0, done.stderr
