import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from setcore import Deck, DuplicateCardError, NotEnoughCardsError, SetError, Table, batch, packs
from setcore._kernel import table_rows

from support import oracle

SEARCHES = [batch.count_sets, batch.has_set, batch.first_positions, batch.find_positions]
AROUND_VECTOR_WIDTHS = [0, 1, 15, 16, 17, 31, 32, 33, 63, 64, 65, 66, 127, 128, 129]


def random_tables(count, size, gaps=0.0, seed=0):
    rng = np.random.default_rng(seed)
    tables = rng.permuted(np.tile(np.arange(81, dtype=np.int8), (count, 1)), axis=1)[:, :size]
    return np.where(rng.random(tables.shape) < gaps, np.int8(-1), tables)


def check(tables):
    expected = [oracle.positions(row) for row in np.asarray(tables).tolist()]
    assert batch.count_sets(tables).tolist() == [len(sets) for sets in expected]
    assert batch.has_set(tables).tolist() == [bool(sets) for sets in expected]
    first = [list(sets[0]) if sets else [-1] * 3 for sets in expected]
    assert batch.first_positions(tables).tolist() == first
    rows, positions = batch.find_positions(tables)
    found = [(row, list(triple)) for row, sets in enumerate(expected) for triple in sets]
    assert list(zip(rows.tolist(), positions.tolist())) == found


@given(
    count=st.sampled_from(AROUND_VECTOR_WIDTHS),
    size=st.just(12) | st.integers(0, 18),
    gaps=st.sampled_from([0, 0.1, 0.7]),
    seed=st.integers(0, 999),
)
def test_agrees_with_the_rule(backend, count, size, gaps, seed):
    check(random_tables(count, size, gaps, seed))


@settings(max_examples=20)
@given(
    size=st.just(12) | st.integers(13, 41),
    kinds=st.lists(st.integers(0, 3), min_size=65, max_size=140),
    seed=st.integers(0, 999),
)
def test_lists_the_sets_of_dense_and_empty_rows_side_by_side(backend, size, kinds, seed):
    dense = np.random.default_rng(seed).permutation(size)
    sparse = random_tables(1, size, gaps=0.6, seed=seed)[0]
    choices = np.array([dense, sparse, [-1] * size, [-1] * (size - 3) + [0, 1, 2]], np.int8)
    expected = [oracle.positions(row) for row in choices.tolist()]
    rows, positions = batch.find_positions(choices[kinds])
    assert rows.tolist() == [row for row, kind in enumerate(kinds) for _ in expected[kind]]
    assert positions.tolist() == [list(found) for kind in kinds for found in expected[kind]]


@pytest.mark.parametrize("size", [12, 20, 50])
def test_listing_stays_within_its_room(backend, size):
    tables, scanner = random_tables(70, size), table_rows.Scanner(packs.STANDARD, "set")
    total = int(batch.count_sets(tables).sum())
    for room in 0, 1, total - 1, total:
        rows, positions = np.full(total + 9, -7, np.int64), np.full((total + 9, 3), 99, np.uint8)
        written = scanner.find_positions(tables, 0, rows[:room], positions[:room])
        assert written == (total if room == total else -1)
        assert (rows[room:] == -7).all()
        assert (positions[room:] == 99).all()


def test_every_size(backend):
    for size in range(82):
        check(np.vstack([random_tables(1, size), random_tables(1, size, gaps=0.4)]))


@pytest.mark.parametrize("size", [27, 39, 40])
def test_counts_do_not_overflow_on_dense_tables(backend, size):
    check(np.arange(size)[None])


def test_all_triples(backend):
    triples = np.array([t for t in np.ndindex(81, 81, 81) if len(set(t)) == 3], np.int8)
    sets = triples[batch.has_set(triples)]
    assert len(sets) == 6 * 1080
    assert set(map(frozenset, sets.tolist())) == oracle.SETS


@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", ">i2", "u4", "i8", ">u8"])
@pytest.mark.parametrize("layout", [np.asarray, np.asfortranarray, lambda a: a[::-2, ::2]])
def test_dtypes_and_strides(dtype, layout):
    tables = layout(random_tables(70, 14).astype(dtype))
    tables.flags.writeable = False
    check(tables)


def test_an_unaligned_array():
    tables = np.zeros(70 * 12 * 4 + 1, np.uint8)[1:].view(np.int32).reshape(70, 12)
    tables[:] = random_tables(70, 12)
    check(tables)


def test_lists_and_tables():
    check([[0, 1, 2], (3, 4, -1)])
    check([Table.from_ids([0, 1, 2]), Deck.shuffled(1).deal(3)])
    check([[], []])
    check(np.array([[0, 1, 2]], dtype=object))


def test_result_types():
    tables = batch.deal(5, seed=0)
    results = [search(tables) for search in SEARCHES[:3]] + list(batch.find_positions(tables))
    assert [result.dtype for result in results] == ["i4", "?", "i1", "i8", "i1"]
    ids = tables, batch.third_card(0, 1), batch.from_vectors([0] * 4), batch.Games(1).tables
    assert [each.dtype for each in ids] == ["i4"] * 4


def test_workers_and_chunks_change_nothing():
    tables = batch.deal(600_001, seed=1)
    assert (tables == batch.deal(600_001, seed=1, workers=3)).all()
    assert (tables[-5:] == batch.deal(5, seed=1, start=599_996)).all()
    for search in SEARCHES:
        np.testing.assert_equal(search(tables), search(tables.astype(int), workers=-1))
    rows, _ = batch.find_positions(tables, workers=2)
    assert (np.bincount(rows, minlength=len(tables)) == batch.count_sets(tables)).all()


@pytest.mark.parametrize("size", [3, 12, 17, 50])
def test_every_bad_byte_is_found_and_named(backend, size):
    clean = random_tables(150, size)
    for bad in [*range(-128, -1), *range(81, 128)]:
        tables, row, position = clean.copy(), bad % 150, bad % size
        tables[row, position] = bad
        with pytest.raises(SetError, match=f"row {row}, position {position} is {bad};"):
            batch.count_sets(tables)


@pytest.mark.parametrize("size", [12, 17, 41])
def test_every_repeat_is_found_and_named(backend, size):
    clean = random_tables(70, size)
    for first, second in zip(*np.triu_indices(size, 1)):
        tables, row = clean.copy(), first * second % 70
        tables[row, second] = tables[row, first]
        with pytest.raises(DuplicateCardError, match=f"row {row} .* {first} and {second};"):
            batch.has_set(tables)


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize(("dtype", "bad"), [("u1", 255), ("i2", 256), ("u8", 2**64 - 1)])
def test_range_is_checked_before_narrowing(search, dtype, bad):
    tables = batch.deal(600_000, 3, seed=0).astype(dtype)
    tables[[300_000, 599_999], 2] = bad
    with pytest.raises(SetError, match=f"row 300000, position 2 is {bad}"):
        search(tables, workers=2)


@pytest.mark.parametrize(
    ("tables", "error", "message"),
    [
        ([[0, 1, 2], 3], SetError, "ragged: row 1"),
        ([0, 1, 2], SetError, "2-D"),
        ([[[0]]], SetError, "2-D"),
        (np.full((1, 82), -1), SetError, "limit is 81"),
        ([[0, 1, 2.0]], TypeError, "row 0, position 2 .* float 2.0"),
        (np.array([[0, 1.5]]), TypeError, "position 1 .* 1.5"),
        ([[0, 2], [True, 5]], TypeError, "row 1, position 0 .* bool"),
        (np.ones((1, 1), bool), TypeError, "bool"),
        ([[0, 2**70]], SetError, "position 1"),
        ([["0"]], TypeError, "str"),
        (None, TypeError, "None"),
    ],
)
def test_bad_tables(tables, error, message):
    with pytest.raises(error, match=message):
        batch.count_sets(tables)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"count": -1}, SetError, "count"),
        ({"count": 1e3}, TypeError, "count"),
        ({"size": 82}, NotEnoughCardsError, "82"),
        ({"size": 28, "rules": "junior"}, NotEnoughCardsError, "from 27 cards"),
        ({"rules": "mega", "dtype": "i1"}, SetError, "int8 .* 242"),
        ({"dtype": float}, TypeError, "dtype"),
        ({"dtype": np.dtype(int).newbyteorder()}, TypeError, "native"),
        ({"start": 2**64 - 1}, SetError, "2\\*\\*64"),
        ({"workers": 0}, SetError, "workers"),
        ({"workers": -2}, SetError, "workers"),
        ({"count": 10**18}, MemoryError, "1000000000000000000"),
    ],
)
def test_bad_deals(arguments, error, message):
    with pytest.raises(error, match=message):
        batch.deal(**{"count": 2} | arguments)
