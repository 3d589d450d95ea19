"""Exact counts and puzzles under every match and pack."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations
from math import comb

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from setcore import Rules, SetError, batch, make_puzzle, odds, packs
from setcore._kernel import canonical_form
from setcore.odds._classes import hand_classes

from support import oracle
from support.own_packs import EVERY_MATCH, name_of, own_pack

JUNIOR, QUADS = Rules.named("junior"), Rules.named("quads")
FARM = packs.rules(own_pack(4, 2))
COUNTED = [rules for rules in EVERY_MATCH if len(rules.cards) <= 81]


def plain_count(rules, ids):
    return sum(oracle.matcher(rules)(*each) for each in combinations(ids, rules.set_size))


def enumerated(rules, size):
    return Counter(plain_count(rules, hand) for hand in combinations(rules.cards.ids, size))


@pytest.mark.parametrize(
    ("rules", "sizes"),
    [
        (JUNIOR, [0, 3, 4, 26, 27]),
        (replace(JUNIOR, match="ultra"), [4]),
        (FARM, [3, 4, 5, 6, 14, 16]),
        (packs.rules(own_pack(4, 1)), range(5)),
        *(
            (replace(packs.rules(own_pack(3, 2)), match=each, table_size=6), range(10))
            for each in oracle.MATCHES
        ),
        (replace(QUADS, cards=packs.QUADS.cards[2::4]), [5]),
        (Rules(pack=packs.MEGA, cards=packs.MEGA.cards[1::9]), [4]),
    ],
)
def test_small_sizes_equal_plain_enumeration(rules, sizes):
    for size in sizes:
        hands = enumerated(rules, size)
        assert odds.distribution(size, rules=rules) == hands
        assert odds.set_free_hands(size, rules=rules) == hands[0]


@cache
def pairs_of_sets_by_overlap(rules):
    """For each j, the sum over ordered pairs of sets of comb(their common cards, j)."""
    cards = len(rules.cards)
    sets = batch.find_positions([rules.cards.ids], rules=rules).positions
    holds = [(sets == id).any(axis=1) for id in range(cards)]

    def sets_with(ids):
        return int(np.logical_and.reduce([holds[id] for id in ids]).sum()) if ids else len(sets)

    return [
        sum(hands * sets_with(ids) ** 2 for ids, hands in hand_classes(cards, j).items())
        for j in range(rules.set_size + 1)
    ]


def exact_moments(rules, size):
    cards, n, sums = len(rules.cards), rules.set_size, pairs_of_sets_by_overlap(rules)

    def hands_with(given):
        return comb(cards - given, size - given) if given <= size else 0

    def pairs_sharing(k):
        return sum((-1) ** (j - k) * comb(j, k) * sums[j] for j in range(k, n + 1))

    squares = sum(pairs_sharing(k) * hands_with(2 * n - k) for k in range(n + 1))
    return comb(cards, size), pairs_sharing(n) * hands_with(n), squares


@pytest.mark.parametrize(
    ("rules", "sizes"),
    [
        (QUADS, [*range(22), 50, 63, 64]),
        (Rules.named("ultra"), range(13)),
        pytest.param(Rules.named("ghost"), range(13), marks=pytest.mark.slow),
        *((replace(JUNIOR, match=match), range(28)) for match in oracle.MATCHES),
        (replace(QUADS, cards=32), range(33)),
    ],
)
def test_total_and_first_two_moments(rules, sizes):
    for size in sizes:
        hands = odds.distribution(size, rules=rules)
        moments = (sum(sets**power * count for sets, count in hands.items()) for power in range(3))
        assert tuple(moments) == exact_moments(rules, size)
        assert odds.no_set(size, rules=rules) * comb(len(rules.cards), size) == hands.get(0, 0)


@given(st.lists(st.integers(0, 63), unique=True, max_size=32), st.randoms())
def test_quads_hands_that_a_symmetry_joins_have_one_class(ids, random):
    images = [random.randrange(64)]
    while outside := sorted(set(range(64)) - set(images)):
        step = random.choice(outside) ^ images[0]
        images += [id ^ step for id in images]
    member, hands, _ = canonical_form.classify(bytes(ids), 64)
    assert canonical_form.classify(bytes(images[id] for id in ids), 64)[:2] == (member, hands)
    assert len(ids) > 12 or plain_count(QUADS, member) == plain_count(QUADS, ids)


def test_a_users_pack_has_the_counts_of_its_shape():
    for own, name in (
        (own_pack(4, 3), "quads"),
        (own_pack(3, 3), "junior"),
        (own_pack(3, 4), "standard"),
    ):
        assert odds.distribution(9, rules=packs.rules(own)) == odds.distribution(9, rules=name)


def test_a_match_replaces_the_rules_own():
    assert odds.no_set(8, rules="ultra-chain", match="set") == odds.no_set(8)
    assert odds.no_set(8, rules="ultra-chain") == odds.no_set(8, match="ultra")
    with pytest.raises(SetError, match="'quad'"):
        odds.no_set(8, rules="quads", match="set")


@pytest.mark.parametrize(
    ("rules", "size"),
    [
        ("mega", 5),
        ("big-quads", 5),
        (Rules(cards=30), 5),
        ("quads", 22),
        ("ultra", 13),
        ("ghost", 70),
    ],
)
def test_what_cannot_be_counted_is_pointed_to_batch(rules, size):
    with pytest.raises(SetError, match="batch"):
        odds.distribution(size, rules=rules)


def test_the_first_ids_hold_the_most_quads():
    for size in range(22):
        assert plain_count(QUADS, range(size)) == max(odds.distribution(size, rules=QUADS))


def test_progress(capsys):
    odds.distribution(9, rules="quads", progress=True)
    assert "100%" in capsys.readouterr().err


def assert_is_a_puzzle(rules, size, sets):
    table = make_puzzle(size, sets, rules=rules, seed=size)
    assert set(table) <= set(rules.cards)
    assert (len(table), plain_count(rules, table.ids)) == (size, sets)
    assert table == make_puzzle(size, sets, rules=rules, seed=size)


@pytest.mark.parametrize("rules", COUNTED, ids=name_of)
def test_every_possible_request_succeeds_and_no_other(rules):
    size = min(len(rules.cards), 10)
    possible = odds.distribution(size, rules=rules)
    for sets in range(max(possible) + 2):
        if sets in possible:
            assert_is_a_puzzle(rules, size, sets)
        else:
            with pytest.raises(SetError, match="impossible"):
                make_puzzle(size, sets, rules=rules)


@pytest.mark.parametrize(
    ("rules", "size"),
    [
        (QUADS, 21),
        (JUNIOR, 20),
        (FARM, 11),
        (Rules(pack=packs.MEGA, cards=packs.MEGA.cards[1::3]), 14),
    ],
)
def test_the_rarest_tables(rules, size):
    possible = odds.distribution(size, rules=rules)
    for sets in min(possible), max(possible):
        assert_is_a_puzzle(rules, size, sets)


@pytest.mark.parametrize(
    ("rules", "size", "sets"),
    [
        ("mega", 16, 26),
        ("mega", 30, 0),
        ("mega", 0, 0),
        ("mega", 4, 1),
        ("big-quads", 15, 105),
        ("big-quads", 17, 0),
        ("ultra", 13, 18),
        ("ghost", 13, 9),
        (Rules(cards=40), 9, 12),
    ],
)
def test_the_search_finds_rare_tables(rules, size, sets):
    assert_is_a_puzzle(Rules.named(rules) if isinstance(rules, str) else rules, size, sets)


@pytest.mark.parametrize(
    ("rules", "size", "sets", "words"),
    [
        ("mega", 16, 41, "more than 40"),
        ("big-quads", 15, 10**30, "more than 113"),
        ("ghost", 13, 0, "always hold a set"),
        ("mega", 46, 0, "always hold a set"),
        ("big-quads", 19, 0, "always hold a set"),
        (Rules(cards=40), 21, 0, "always hold a set"),
        ("quads", 11, 17, "can hold only"),
    ],
)
def test_impossible_without_a_search(rules, size, sets, words):
    with pytest.raises(SetError, match=f"impossible.*{words}"):
        make_puzzle(size, sets, rules=rules)


def test_a_refusal_says_where_six_came_from():
    with pytest.raises(SetError, match=r"6 sets \(the default\) is impossible.*only 9 to"):
        make_puzzle(rules="ultra")


def test_the_size_is_the_rules_table():
    assert [len(make_puzzle(rules=name)) for name in ("junior", "quads", "mega")] == [9, 11, 16]
