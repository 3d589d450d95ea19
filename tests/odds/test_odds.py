from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from setcore import SetError, odds
from setcore._kernel import canonical_form
from setcore.odds._classes import hand_classes

from support import id_lists, interrupted, measures_memory, memory_growth, oracle, posix_only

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
    assert [len(hand_classes(size, caps_only=False)) for size in range(8, 12)] == [
        105,
        384,
        1658,
        8135,
    ]


def test_largest_cap():
    assert len(odds.largest_cap()) == 20
    assert oracle.positions(odds.largest_cap().ids) == []


@pytest.mark.parametrize(
    "size", [*range(14), *(pytest.param(n, marks=pytest.mark.slow) for n in (14, 15))]
)
def test_distribution_has_its_total_moments_and_caps(size):
    def hands_holding(cards):
        return comb(81 - cards, size - cards) if size >= cards else 0

    hands = odds.distribution(size, workers=2)
    meeting = 81 * comb(40, 2)
    assert [sum(comb(sets, k) * count for sets, count in hands.items()) for k in range(3)] == [
        hands_holding(0),
        1080 * hands_holding(3),
        meeting * hands_holding(5) + (comb(1080, 2) - meeting) * hands_holding(6),
    ]
    assert hands[0] == CAPS[size]
    assert 0 not in hands.values()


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


def test_past_the_limit():
    with pytest.raises(SetError, match="batch"):
        odds.distribution(16)
    with pytest.raises(SetError, match="82"):
        odds.no_set(82)


@posix_only
def test_ctrl_c_does_not_spoil_the_cache():
    after = "print(sum(odds.distribution(13).values()), list(odds._distributions))"
    printed = interrupted("from setcore import odds", "odds.distribution(15, progress=True)", after)
    assert printed == f"{comb(81, 13)} [13]\n"


@pytest.mark.slow
@measures_memory
def test_memory():
    assert memory_growth("", "setcore.odds.distribution(15)") < 100_000_000
