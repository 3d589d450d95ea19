import json
from collections import Counter
from functools import cache
from itertools import permutations, product
from math import comb, prod
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from setcore import Deck, DuplicateCardError, SetError, Table, packs, symmetry

from support import CAP, FIXTURES, cards, id_lists, oracle
from support.seeds_port import Stream

ALL = 1_965_150_720
DECK = cards(range(81))
SPAN_SIZES = 0, 1, 3, 9, 27


def where(test):
    return [id for id in range(81) if test(*oracle.digits(id))]


def others(ids):
    return [id for id in range(81) if id not in ids]


@cache
def moved(id, start, end):
    """By the step that takes one card to another."""
    columns = zip(*map(oracle.digits, (id, start, end)))
    return sum(place * ((x - a + b) % 3) for place, (x, a, b) in zip((27, 9, 3, 1), columns))


def extended(span, image):
    once = [moved(id, span[0], image) for id in span] or [image]
    return span + once + [moved(id, span[0], image) for id in once if span]


def plain_map(below):
    """The manual's steps."""
    span = []
    while outside := others(span):
        span = extended(span, outside[below(len(outside))])
    return span


def plain_ways(a, b):
    """How many symmetries take a to b: every image of a basis among a's cards is tried."""

    def ways(sources, images, depth):
        if any((source in a) != (image in b) for source, image in zip(sources, images)):
            return 0
        if not (left := set(a) - set(sources)):
            return prod(81 - size for size in SPAN_SIZES[depth:])
        sources = extended(sources, min(left))
        return sum(ways(sources, extended(images, id), depth + 1) for id in set(b) - set(images))

    return ways([], [], 0) if len(a) == len(b) else 0


def assert_is_symmetry(mapping):
    assert list(mapping) == sorted(mapping.values()) == DECK
    assert {frozenset(mapping[DECK[id]].id for id in ids) for ids in oracle.SETS} == oracle.SETS


def assert_recognised(ids, random):
    images = plain_map(random.randrange)
    hand, other = cards(ids), cards(images[id] for id in random.sample(ids, len(ids)))
    member = symmetry.canonical(hand)
    assert member == symmetry.canonical(other) == Table(sorted(member))
    assert symmetry.count(hand) == symmetry.count(other) == symmetry.count(cards(others(ids)))
    for target in other, member:
        found = symmetry.find(hand, target)
        assert_is_symmetry(found)
        assert {found[card] for card in hand} == set(target)


@st.composite
def symmetric_hands(draw):
    """Whole cycles of a power of some symmetry, since a large random hand has only the identity."""
    random = draw(st.randoms(use_true_random=True))
    images, ids = plain_map(random.randrange), set()
    for _ in range(draw(st.integers(0, 2))):
        images = [images[id] for id in images]
    for id in random.sample(range(81), draw(st.integers(1, 8))):
        while id not in ids:
            ids.add(id)
            id = images[id]
    return sorted(ids)


randoms = st.randoms(use_true_random=True)
small_hands = st.sampled_from([9, 27, 81]).flatmap(
    lambda span: st.lists(st.integers(0, span - 1), unique=True, max_size=7)
)


@given(id_lists() | symmetric_hands(), randoms)
def test_a_disguised_hand_is_recognised(ids, random):
    assert_recognised(ids, random)


@given(small_hands | symmetric_hands().filter(lambda ids: len(ids) <= 12))
def test_count_against_brute_force(ids):
    assert symmetry.count(cards(ids)) == plain_ways(ids, ids)


@given(small_hands, randoms)
def test_hands_are_told_apart_as_by_brute_force(a, random):
    b = random.sample(range(27), len(a))
    are_alike = plain_ways(a, b) > 0
    for one, other in (cards(a), cards(b)), (cards(others(a)), cards(others(b))):
        assert (symmetry.canonical(one) == symmetry.canonical(other)) == are_alike
        assert (symmetry.find(one, other) is not None) == are_alike


# Each with the number of hands like it, from the geometry.
SHAPES = {
    "nothing": ([], 1),
    "card": ([0], 81),
    "line": (range(3), 1080),
    "plane": (range(9), 1170),
    "hyperplane": (range(27), 120),
    "hyperplane and a card": (range(28), 120 * 54),
    "hyperplane less a card": (range(26), 120 * 27),
    "parallel planes": (range(18), 130 * comb(9, 2)),
    "crossing hyperplanes": (where(lambda a, b, c, d: a * b == 0), 120 * 117 // 2),
    "cap": (CAP, 682_344),
    "cap and its center": ([0, *CAP], 682_344),
    "hyperbolic quadric": (where(lambda a, b, c, d: (a * b + c * d) % 3 == 0), ALL // 2304),
    "cube": (where(lambda *digits: 2 not in digits), ALL // (2**4 * 24)),
}


@pytest.mark.parametrize(("ids", "hands"), SHAPES.values(), ids=SHAPES)
def test_the_most_symmetric_hands(ids, hands):
    assert symmetry.count(cards(ids)) * hands == ALL
    assert_recognised(list(ids), Random(1))
    assert_recognised(others(ids), Random(2))


def test_the_classes_share_out_all_the_hands():
    classes = {Table()}
    for size, known in enumerate([1, 1, 2, 3, 6, 15, 34, 105], 1):
        grown = ([*hand, card] for hand in classes for card in DECK if card not in hand)
        classes = set(map(symmetry.canonical, grown))
        assert len(classes) == known
        assert sum(ALL // symmetry.count(hand) for hand in classes) == comb(81, size)


def test_the_classes_share_out_large_and_symmetric_hands():
    """A union of parallel planes is a hand in a deck of nine, which has 14 classes."""
    unions = [
        cards(id for id in range(81) if chosen[id // 9]) for chosen in product((0, 1), repeat=9)
    ]
    classes = Counter(map(symmetry.canonical, unions))
    assert len(classes) == 14
    for member, hands in classes.items():
        # Only whole hyperplanes are made of parallel planes in more than one direction.
        directions = {0: 130, 81: 130}.get(len(member), 1)
        if len(member) in (27, 54) and hands == 12:
            directions = 13
        assert ALL // symmetry.count(member) * directions == 130 * hands


def test_the_order_of_a_hand_does_not_matter():
    a, b = cards([0, 1, 2, 40]), cards([5, 14, 23, 40])
    assert len({tuple(symmetry.find(each, b).items()) for each in permutations(a)}) == 1
    assert symmetry.find(a, reversed(a)) == dict(zip(DECK, DECK))


@pytest.mark.parametrize(("one", "other"), [(0, 1), (0, 81), (12, 13), (40, 41), (27, 54)])
def test_hands_of_different_sizes_are_never_alike(one, other):
    assert symmetry.find(DECK[:one], DECK[one:] if one + other == 81 else DECK[:other]) is None


CALLS = {
    "canonical": symmetry.canonical,
    "count": symmetry.count,
    "find a": lambda hand: symmetry.find(hand, DECK),
    "find b": lambda hand: symmetry.find(DECK, hand),
}


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_what_a_hand_can_be(call):
    deck = Deck()
    for hand in deck, Table(DECK), set(DECK), iter(DECK), symmetry.random(1):
        assert call(hand) == call(DECK)
    assert len(deck) == 81
    with pytest.raises(DuplicateCardError, match="positions 0 and 2"):
        call(cards([4, 5, 4]))
    for wrong, message in [
        ([DECK[0], 1], "Card.from_id"),
        (packs.QUADS.cards[:3], "must be a card of packs.STANDARD"),
        ("1RSO", "iterable of Card"),
        (None, "iterable of Card"),
    ]:
        with pytest.raises(TypeError, match=message):
            call(wrong)


@pytest.mark.parametrize(
    "case", json.loads((FIXTURES / "symmetries.json").read_text()), ids=lambda case: case["seed"]
)
def test_seeded_symmetries_never_change(case):
    assert [card.id for card in symmetry.random(case["seed"]).values()] == case["images"]


@given(st.integers(0) | st.sampled_from(["", "0", "room 7", "é"]))
def test_port_of_the_manual(seed):
    drawn = symmetry.random(seed)
    assert_is_symmetry(drawn)
    assert list(drawn.values()) == cards(plain_map(Stream(seed, 0, 3).below))


def test_random_sends_a_card_anywhere_alike():
    draws = [symmetry.random(seed) for seed in range(1620)]
    for card in cards([0, 1, 27, 80]):
        seen = Counter(drawn[card] for drawn in draws)
        assert sum((seen[image] - 20) ** 2 / 20 for image in DECK) < 130


def test_seeds():
    assert symmetry.random() != symmetry.random()
    assert symmetry.random(np.int8(7)) == symmetry.random(7) != symmetry.random("7")
    assert symmetry.random(np.random.default_rng(1)) == symmetry.random(np.random.default_rng(1))
    with pytest.raises(SetError, match="seed"):
        symmetry.random(-1)
    with pytest.raises(TypeError, match="seed"):
        symmetry.random(1.5)
