"""The lanes of each match, against the plain rule. They take only whole blocks of rows."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from setcore import Rules, SetError, batch, packs

from support import oracle, seeds_port
from support.own_packs import own_pack

ROWS = 2 * 64 + 5
MATCHES = {
    **{name: Rules.named(name) for name in ("standard", "mega", "ultra", "quads", "big-quads")},
    "27 cards": packs.rules(own_pack(3, 3)),
    "16 cards": packs.rules(own_pack(4, 2)),
}
every_match = pytest.mark.parametrize("rules", MATCHES.values(), ids=MATCHES)
DTYPES = [f"{kind}{size}" for kind in "iu" for size in (1, 2, 4, 8)]


@cache
def sets_in(rules, row):
    is_set, shown = oracle.matcher(rules), [n for n, id in enumerate(row) if id >= 0]
    return [
        list(positions)
        for positions in combinations(shown, rules.set_size)
        if is_set(*(row[n] for n in positions))
    ]


def assert_agrees(rules, tables):
    expected = [sets_in(rules, tuple(row)) for row in tables.tolist()]
    assert batch.count_sets(tables, rules=rules).tolist() == list(map(len, expected))
    assert batch.has_set(tables, rules=rules).tolist() == list(map(bool, expected))
    firsts = [sets[0] if sets else [-1] * rules.set_size for sets in expected]
    assert batch.first_positions(tables, rules=rules).tolist() == firsts
    rows, positions = batch.find_positions(tables, rules=rules)
    assert rows.tolist() == [row for row, sets in enumerate(expected) for _ in sets]
    assert positions.tolist() == [each for sets in expected for each in sets]


def few_tables(random, cards, size, gaps=0.0):
    """A few different rows, which spares the oracle, in no pattern."""
    rows = np.array([random.permutation(cards)[:size] for _ in range(5)])
    rows[random.random(rows.shape) < gaps] = -1
    return rows[random.integers(5, size=ROWS)]


@every_match
@settings(max_examples=12)
@given(st.integers(1, 16), st.sampled_from([0, 0, 0.1, 0.6]), st.integers(0, 9), st.integers(0, 99))
def test_any_size_with_gaps_and_padding(backend, rules, size, gaps, padding, seed):
    cards = len(rules.pack.cards)
    tables = few_tables(np.random.default_rng(seed), cards, size, gaps)
    padding = min(padding, cards - size) if gaps else 0
    assert_agrees(rules, np.pad(tables, [(0, 0), (0, padding)], constant_values=-1))


@every_match
@pytest.mark.parametrize("dtype", DTYPES)
def test_any_dtype_at_the_usual_size(backend, rules, dtype):
    cards = min(len(rules.pack.cards), np.iinfo(dtype).max + 1)
    tables = few_tables(np.random.default_rng(1), cards, rules.table_size)
    tables[(tables != cards - 1).all(axis=1), 0] = cards - 1
    assert_agrees(rules, tables.astype(dtype))


@pytest.mark.parametrize(
    ("name", "size"),
    [
        *(("ultra", size) for size in (13, 14, 24, 25)),
        *(("quads", size) for size in (19, 20, 24, 25)),
        *(("mega", size) for size in (39, 40)),
    ],
)
def test_tables_with_the_most_sets_either_side_of_each_limit(backend, name, size):
    tables = few_tables(np.random.default_rng(2), size + 1, size)
    assert_agrees(MATCHES[name], tables)
    tables[::2, 3] = -1
    assert_agrees(MATCHES[name], tables)


@every_match
@pytest.mark.parametrize("dtype", DTYPES)
def test_a_bad_id_or_a_repeat_within_a_block(backend, rules, dtype):
    cards, limits = len(rules.pack.cards), np.iinfo(dtype)
    good = few_tables(np.random.default_rng(3), min(cards, 128), 7).astype(dtype)
    wrapping = [2**bits + more for bits in (8, 16, 32) for more in (-1, 0)]
    for id in [int(good[70, 0]), cards, -2, -256, limits.min, limits.max, *wrapping]:
        if limits.min <= id <= limits.max and (id == good[70, 0] or not -1 <= id < cards):
            tables = good.copy()
            tables[70, 5] = id
            with pytest.raises(SetError, match="row 70"):
                batch.count_sets(tables, rules=rules)


@pytest.mark.parametrize(
    "rules", [*MATCHES.values(), Rules(pack=packs.MEGA, cards=packs.MEGA.cards[5::2])], ids=str
)
def test_deals_are_the_specified_shuffles(backend, rules):
    ids = rules.cards.ids
    shuffles = [seeds_port.shuffled(7, index, ids) for index in range(3, 3 + ROWS)]
    for size, dtype in zip([1, 12, 15, len(ids)], ["u1", "i2", "i4", "i8"]):
        tables = batch.deal(ROWS, size, rules=rules, seed=7, start=3, dtype=dtype)
        assert tables.tolist() == [shuffle[:size] for shuffle in shuffles]
