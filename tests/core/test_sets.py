import random
from collections import Counter
from itertools import combinations, cycle, repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from setcore import (
    Card,
    Deck,
    DuplicateCardError,
    SetError,
    Table,
    find_positions,
    find_sets,
    is_set,
    third_card,
)

from support import CAP, cards, id_lists, oracle


def test_all_triples():
    triples = list(combinations(Deck(), 3))
    sets = [triple for triple in triples if is_set(*triple)]
    assert (len(triples), len(sets)) == (85_320, 1_080)
    assert {frozenset(card.id for card in found) for found in sets} == oracle.SETS
    assert set(Counter(card for found in sets for card in found).values()) == {40}
    assert find_sets(Deck()) == sets


def test_third_card_of_every_pair():
    for (a, b), c in oracle.THIRD.items():
        assert third_card(*cards([a, b])).id == c


def test_a_repeat_is_never_a_set():
    a, b = cards([5, 6])
    assert not any([is_set(a, a, a), is_set(a, a, b), is_set(a, b, a), is_set(b, a, a)])
    with pytest.raises(DuplicateCardError, match=str(a)):
        third_card(a, a)


def check_every_search(ids):
    table, expected = Table.from_ids(ids), oracle.positions(ids)
    sets = [tuple(table[i] for i in found) for found in expected]
    assert table.find_positions() == find_positions(list(table)) == expected
    assert find_positions(table) == expected
    assert table.find_sets() == find_sets(list(table)) == find_sets(iter(table)) == sets
    assert table.first_set() == (sets[0] if sets else None)
    assert (table.count_sets(), table.has_set()) == (len(sets), bool(sets))


@pytest.mark.parametrize("size", range(82))
def test_every_table_size(size):
    check_every_search(random.Random(size).sample(range(81), size))


@given(id_lists(0, 24) | id_lists(12, 12) | st.permutations(CAP))
def test_any_table(ids):
    check_every_search(ids)


def test_a_set_at_every_place_on_twelve_cards():
    for places in combinations(range(12), 3):
        ids = CAP[2:11]
        for place, id in zip(places, (CAP[0], CAP[1], oracle.THIRD[CAP[0], CAP[1]])):
            ids.insert(place, id)
        assert places in Table.from_ids(ids).find_positions()


@given(st.lists(st.none() | st.integers(0, 8) | st.integers(0, 80), max_size=30))
def test_gaps_and_repeats(ids):
    row = [None if id is None else Card.from_id(id) for id in ids]
    assert find_positions(row, allow_repeats=True) == oracle.positions(ids)


def test_a_repeat_names_both_positions():
    a, b = cards([0, 1])
    for search in find_sets, find_positions, Table, Deck:
        with pytest.raises(DuplicateCardError, match=f"{a}.* 0 and 2"):
            search([a, b, a])
        with pytest.raises(DuplicateCardError):
            search(cycle(Deck()))


def test_limit_on_positions():
    assert find_positions([None] * 9_997 + cards([0, 1, 2])) == [(9_997, 9_998, 9_999)]
    for row in [None] * 10_001, repeat(None):
        with pytest.raises(SetError, match="10,000"):
            find_positions(row)


def test_result_too_large_for_memory():
    with pytest.raises(MemoryError, match="sets"):
        find_positions(cards([0, 1, 2]) * 3_333, allow_repeats=True)


@pytest.mark.parametrize("bad", [None, 5, "2RHO", [1, 2, 3], [Card.from_id(0), None]])
def test_wrong_types(bad):
    with pytest.raises(TypeError, match="Card"):
        find_sets(bad)
    with pytest.raises(TypeError, match="c must be a Card"):
        is_set(*cards([0, 1]), bad)


def test_changing_a_result_does_not_change_the_next():
    table = Table.from_ids(range(12))
    table.find_sets().clear()
    assert len(table.find_sets()) == 13
