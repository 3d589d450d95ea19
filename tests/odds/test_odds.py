from collections import Counter
from fractions import Fraction
from functools import cache, reduce
from itertools import chain, combinations, product
from math import comb
from operator import or_

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from setcore import SetError, Table, odds
from setcore._kernel import canonical_form
from setcore.odds._classes import hand_classes

from support import (
    counted_sizes,
    id_lists,
    interrupted,
    measures_memory,
    memory_growth,
    oracle,
    posix_only,
)

# Donald Knuth, SETSET-ALL (2001), for 0 to 21 cards.
CAPS = [
    *(1, 81, 3240, 84240, 1579500, 22441536, 247615056, 2144076480, 14587567020, 77541824880),
    *(318294370368, 991227481920, 2284535476080, 3764369026080, 4217827554720, 2970003246912),
    *(1141342138404, 176310866160, 6482268000, 13646880, 682344, 0),
]
# Reuben Settergren, RubeRad/SET.
TWELVE_CARDS = [
    *(2284535476080, 10266579666720, 18459179294400, 19278240770880, 12746054337120),
    *(5650817178240, 1649199670560, 330527433600, 48500063820, 8323838640, 2091005280),
    *(160729920, 86346000, 21340800, 3032640),
]


def test_published_counts():
    assert [odds.set_free_hands(size) for size in range(22)] == CAPS
    assert odds.distribution(12) == dict(enumerate(TWELVE_CARDS))
    assert (odds.no_set(3), odds.no_set(81)) == (Fraction(78, 79), 0)
    # OEIS A182240
    assert [len(hand_classes(81, size)) for size in range(8, 12)] == [
        105,
        384,
        1658,
        8135,
    ]


def test_largest_cap():
    assert len(odds.largest_cap()) == 20
    assert oracle.positions(odds.largest_cap().ids) == []


@cache
def groups_of_sets(count):
    """How many choices of that many sets cover each number of cards."""
    if count == 0:
        return {0: 1}
    # Any set is like any other, so the choices that hold the first stand for all.
    first, *others = (sum(1 << id for id in ids) for ids in oracle.positions(range(81)))
    covers = Counter(
        reduce(or_, rest, first).bit_count() for rest in combinations(others, count - 1)
    )
    return {cards: choices * 1080 // count for cards, choices in covers.items()}


@pytest.mark.parametrize("size", counted_sizes(0))
def test_distribution_has_its_total_moments_and_caps(size):
    for n in size, 81 - size:
        hands = odds.distribution(n, workers=2)
        for k in range(4):
            covers = groups_of_sets(k).items()
            assert sum(comb(sets, k) * count for sets, count in hands.items()) == sum(
                choices * comb(81 - cards, n - cards) for cards, choices in covers if cards <= n
            )
        assert 0 not in hands.values()
        assert list(hands) == sorted(hands)
    assert odds.distribution(size).get(0, 0) == CAPS[size]


@pytest.mark.parametrize("size", range(6, 12))
def test_layers_agree_with_classes(size):
    hands = Counter()
    for ids, count in hand_classes(81, size).items():
        hands[Table.from_ids(ids).count_sets()] += count
    assert odds.distribution(size) == hands


def test_ultra_counts_are_marmosets():
    # Steve Sprang, Marmoset, for 4 to 10 cards.
    published = [1600560, 20925216, 169019136, 668697120, 750578400, 19712160, 0]
    assert [odds.set_free_hands(size, match="ultra") for size in range(4, 11)] == published
    assert odds.no_set(3, match="ultra") == 1
    assert odds.no_set(81, match="ultra") == 0


@pytest.mark.slow
def test_small_ghost_counts_equal_brute_force():
    digits = np.array([oracle.digits(id) for id in range(81)], np.int8)
    free = Counter()
    # Any three cards that are not a set are like 0, 1 and 3, and any set is like 0, 1 and 2.
    for start, triples in ((0, 1, 2), 1080), ((0, 1, 3), 84240):
        for size in 6, 7:
            rests = combinations(sorted({*range(81)} - {*start}), size - 3)
            rests = np.fromiter(chain.from_iterable(rests), np.int8).reshape(-1, size - 3)
            hands = digits[np.hstack([np.broadcast_to(np.int8(start), (len(rests), 3)), rests])]
            sums = hands.sum(axis=1, keepdims=True, dtype=np.int8)
            sixes = sums - hands if size == 7 else sums
            free[size] += triples * int((sixes % 3).any(axis=2).all(axis=1).sum())
    for size, hands in free.items():
        assert odds.set_free_hands(size, match="ghost") * comb(size, 3) == hands
    assert odds.no_set(5, match="ghost") == 1


@pytest.mark.parametrize("match", ["quad", "Ultra"])
def test_unknown_match(match):
    with pytest.raises(SetError, match="'set', 'ultra' or 'ghost'"):
        odds.no_set(5, match=match)


@pytest.mark.parametrize("size", [3, 4, 5])
def test_distribution_equals_brute_force(size):
    # Any pair of cards is like any other, so the hands that hold 0 and 1 stand for all.
    rests = combinations(range(2, 81), size - 2)
    counts = Counter(len(oracle.positions((0, 1, *rest))) for rest in rests)
    assert odds.distribution(size) == {
        n: c * comb(81, 2) // comb(size, 2) for n, c in counts.items()
    }


@given(id_lists(0, 10), st.randoms(use_true_random=True))
def test_first_member_is_the_same_for_any_affine_image(ids, random):
    images = []
    while len(set(images)) < 81:
        rows = [[random.randrange(3) for _ in range(5)] for _ in range(4)]
        vectors = [(*vector, 1) for vector in product(range(3), repeat=4)]
        images = [
            sum(3**n * (sum(map(int.__mul__, row, vector)) % 3) for n, row in enumerate(rows))
            for vector in vectors
        ]
    image = [images[id] for id in ids]
    first = canonical_form.first_member(bytes(ids))
    assert (
        first
        == canonical_form.first_member(bytes(image))
        <= min(bytes(sorted(ids)), bytes(sorted(image)))
    )
    assert (len(first), len(oracle.positions(first))) == (len(ids), len(oracle.positions(ids)))


def test_changing_a_result_does_not_change_the_next():
    odds.distribution(6).clear()
    assert odds.distribution(6)[3] == 84240


def test_past_the_limit():  # the exhaustive tests are just within it
    for size in 22, 59:
        with pytest.raises(SetError, match="21 cards and from 60.*batch"):
            odds.distribution(size)
    with pytest.raises(SetError, match="82"):
        odds.no_set(82)


@posix_only
def test_ctrl_c_does_not_spoil_the_cache():
    after = "print(sum(odds.distribution(13).values()), list(odds._layers._censuses))"
    printed = interrupted("from setcore import odds", "odds.distribution(21, progress=True)", after)
    assert printed == f"{comb(81, 13)} [13]\n"


@pytest.mark.exhaustive
@measures_memory
def test_memory():
    assert memory_growth("", "setcore.odds.distribution(21)") < 100_000_000
