"""The functions of ids, under every match and pack."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from setcore import DuplicateCardError, Game, Rules, SetError, batch, kind, packs

from support import oracle
from support.model import any_rules, cards_of

MEGA_GHOST = Rules(pack=packs.MEGA, match="ghost")
seeds = st.integers(0, 999)


def is_set(rules, ids):
    return len({-1, *ids}) > len(ids) and oracle.matcher(rules)(*ids)


@settings(max_examples=40)
@given(any_rules, seeds, st.sampled_from(["u1", "i2", "i4", "u8"]))
def test_deals_are_the_games_decks(rules, seed, dtype):
    games = [Game(rules, seed=seed, index=7 + n) for n in range(3)]
    decks = batch.deal(3, len(rules.cards), rules=rules, dtype=dtype, seed=seed, start=7)
    assert (decks.dtype, decks.tolist()) == (dtype, [list(game.deck.ids) for game in games])
    tables = batch.deal(3, rules=rules, seed=seed, start=7)
    assert tables.tolist() == decks[:, : rules.table_size].tolist()


@settings(max_examples=40)
@given(any_rules, seeds, st.integers(0, 11))
def test_searches_agree_with_the_rule(rules, seed, size):
    size = min(size, len(rules.cards))
    tables = batch.deal(5, size, rules=rules, seed=seed)
    tables[np.random.default_rng(seed).random(tables.shape) < 0.1] = -1
    groups = list(map(list, combinations(range(size), rules.set_size)))
    expected = [[at for at in groups if is_set(rules, row[at].tolist())] for row in tables]
    assert batch.count_sets(tables, rules=rules).tolist() == list(map(len, expected))
    assert batch.has_set(tables, rules=rules).tolist() == list(map(bool, expected))
    first = [sets[0] if sets else [-1] * rules.set_size for sets in expected]
    assert batch.first_positions(tables, rules=rules).tolist() == first
    rows, positions = batch.find_positions(tables, rules=rules)
    found = [(row, at) for row, sets in enumerate(expected) for at in sets]
    assert list(zip(rows.tolist(), positions.tolist())) == found


@settings(max_examples=30)
@given(any_rules)
def test_the_tables_of_games_can_be_searched(rules):
    tables = batch.Games(2, rules, seed=1).tables
    expected = [len(rules.find_sets(cards_of(rules, row[row >= 0]))) for row in tables]
    assert batch.count_sets(tables, rules=rules).tolist() == expected


def test_a_ghost_row_may_be_as_long_as_its_pack():
    tables, places = np.full((2, 243), -1), [0, 50, 128, 200, 241, 242]
    tables[1, places] = range(6)
    found = batch.find_positions(tables, rules=MEGA_GHOST, workers=2)
    assert (found.rows.tolist(), found.positions.tolist()) == ([1], [places])


@pytest.mark.parametrize(("size", "dtype"), [(127, "i1"), (128, "i2"), (256, "i2")])
def test_positions_widen_with_the_rows(size, dtype):
    tables = np.full((2, size), -1)
    tables[1, -4:] = 252, 253, 254, 255
    last = list(range(size - 4, size))
    first = batch.first_positions(tables, rules="big-quads")
    assert (first.dtype, first.tolist()) == (dtype, [[-1] * 4, last])
    found = batch.find_positions(tables, rules="big-quads").positions
    assert (found.dtype, found.tolist()) == (dtype, [last])


@settings(max_examples=60)
@given(any_rules, seeds)
def test_is_set_and_kind_agree_with_the_rule(rules, seed):
    rng, size = np.random.default_rng(seed), rules.set_size
    sets = np.array(rules.find_sets(rules.pack.cards[:16]), object).reshape(-1, size)[:40]
    sets = rng.permuted(np.vectorize(lambda card: card.id, [int])(sets), axis=1)
    groups = np.vstack([sets, rng.integers(-1, len(rules.pack.cards), (200, size))])
    truths = [is_set(rules, ids) for ids in groups.tolist()]
    assert batch.is_set(*groups.T, rules=rules).tolist() == truths
    kinds = [kind(cards_of(rules, ids)) if len({-1, *ids}) > size else 0 for ids in groups.tolist()]
    assert batch.kind(*groups.T, rules=rules).tolist() == kinds
    assert batch.kind(*sets.T[1:], rules=rules).tolist() == kinds[: len(sets)]


def test_third_card_in_another_pack():
    a, b = np.triu_indices(243, 1)
    thirds = batch.third_card(a, b, rules="mega").tolist()
    matches = oracle.matcher(Rules.named("mega"))
    assert all(map(matches, a.tolist(), b.tolist(), thirds))


@settings(max_examples=30)
@given(any_rules)
def test_digits_and_attributes_are_the_cards(rules):
    cards = rules.pack.cards
    ids = [*range(len(cards)), -1]
    vectors = batch.to_vectors(ids, rules=rules)
    assert vectors[:-1].tolist() == [list(card.vector) for card in cards]
    assert batch.from_vectors(vectors, rules=rules).tolist() == ids
    columns = batch.attributes(ids[:-1], rules=rules)
    expected = {name: [card[name] for card in cards] for name in rules.pack.attributes}
    assert {name: column.tolist() for name, column in columns.items()} == expected


def test_attributes_of_any_values():
    pack = packs.Pack("coins", {"worth": (0, 128, 999_999), "rank": (7, "jack", "ace")})
    columns = batch.attributes([0, 4, 8, -1], rules=packs.rules(pack))
    assert columns["worth"].tolist() == [0, 128, 999_999, -1]
    assert columns["rank"].tolist() == [7, "jack", "ace", ""]


@pytest.mark.parametrize("shape", [(5,), (0, 4), (3, 0), (2, 3, 4), (7000, 11)])
@pytest.mark.parametrize(("rules", "cards"), [(None, 81), ("big-quads", 256)])
def test_one_hot(shape, rules, cards):
    ids = np.random.default_rng(0).integers(-1, cards, shape)
    ids[..., :1] = -1
    expected = (ids[..., None] == np.arange(cards)).any(axis=-2)
    np.testing.assert_array_equal(batch.one_hot(ids, rules=rules), expected, strict=True)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: batch.count_sets([[0, 64]], rules="quads"), SetError, "64; an id is 0 to 63"),
        (lambda: batch.has_set([[99, 99]], rules="mega"), DuplicateCardError, "framed"),
        (lambda: batch.has_set([[-1] * 65], rules="quads"), SetError, "limit is 64"),
        (lambda: batch.has_set([[-1] * 244], rules=MEGA_GHOST), SetError, "limit is 243"),
        (lambda: batch.has_set([[0]], rules=packs.QUADS), TypeError, "packs.rules"),
        (lambda: batch.is_set(0, 1, 2, rules="ultra"), SetError, "4 cards, not 3"),
        (lambda: batch.is_set(0, 1, 2, 3), SetError, "3 cards, not 4"),
        (lambda: batch.is_set(0, 1, 2, [64], rules="quads"), SetError, r"d\[0\] is 64"),
        (lambda: batch.kind(0, 1, rules="quads"), SetError, "3 or 4 cards, not 2"),
        (lambda: batch.third_card(0, 1, rules="quads"), SetError, "four cards"),
        (lambda: batch.from_vectors([0, 0, 4], rules="quads"), SetError, "0 to 3"),
        (lambda: batch.from_vectors([0] * 4, rules="mega"), SetError, "5 digits"),
        (lambda: batch.one_hot(3), SetError, "axis"),
        (lambda: batch.one_hot([[0, -2]]), SetError, "position 1 is -2"),
        (lambda: batch.one_hot(np.broadcast_to(0, (10**15, 1))), MemoryError, "shape"),
    ],
)
def test_bad_input(call, error, message):
    with pytest.raises(error, match=message):
        call()
