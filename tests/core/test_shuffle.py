import copy
import json
import random
from collections import Counter
from datetime import date
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from setcore import Deck, Game, SetError, batch, packs
from setcore._kernel.streams import PUZZLE, Stream, key_of

from support import FIXTURES, cards, id_lists, seeds_port

SEEDS = st.integers(0, 2**200) | st.text()


def ids(deck):
    return [card.id for card in deck]


def first_cards(seed, size, count, index=0):
    return seeds_port.Stream(seed, index, 0).shuffled(range(size), count)


def pack_of(radix, attributes):
    values = "abcd"[:radix]
    return packs.Pack("made", {f"at{n}": [f"{v}{n}" for v in values] for n in range(attributes)})


def chi_square_is_ordinary(counts, freedom):
    counts = np.ravel(counts)
    statistic = ((counts - counts.mean()) ** 2).sum() / counts.mean()
    return abs(statistic - freedom) < 5 * (2 * freedom) ** 0.5


def test_the_port_is_chacha8():
    # The published key stream for a zero key and nonce.
    assert (
        seeds_port.chacha8(bytes(32), 0, 0, 0).hex().startswith("3e00ef2f895f40d67f5bb8e81f09a5a1")
    )


def test_released_deals_never_change(backend):
    for case in json.loads((FIXTURES / "deals.json").read_text("utf-8")):
        assert ids(Deck.shuffled(case["seed"], index=case["index"])) == case["ids"]
        assert ids(Deck.shuffled(case["seed"], index=case["index"]).deal(12)) == case["ids"][:12]


@given(SEEDS, st.integers(0, 2**64 - 1), id_lists())
def test_agrees_with_the_port(seed, index, held):
    deck = Deck(cards(held))
    deck.shuffle(seed, index=index)
    assert ids(deck) == seeds_port.shuffled(seed, index, held)


@given(SEEDS, st.lists(st.integers(1, 70_000) | st.integers(1, 2**70), max_size=40))
def test_draws_agree_with_the_port(seed, bounds):
    ours, port = Stream(seeds_port.key(seed), 9, PUZZLE), seeds_port.Stream(seed, 9, 2)
    assert [ours.below(bound) for bound in bounds] == [port.below(bound) for bound in bounds]


@pytest.mark.parametrize("start", [0, 2**31 - 70, 2**32 - 70, 2**64 - 300])
def test_vector_deals_agree_with_the_port_through_rejections(backend, start):
    streams = [seeds_port.Stream("lanes", start + row, 0) for row in range(300)]
    expected = [stream.shuffled(range(81)) for stream in streams]
    assert sum(stream.rejections for stream in streams) > 0
    for size in 1, 12, 16, 17, 33, 81:
        dealt = batch.deal(300, size, seed="lanes", start=start)
        assert dealt.tolist() == [row[:size] for row in expected]


@pytest.mark.parametrize("shape", [(3, 2), (3, 3), (3, 4), (3, 5), (4, 2), (4, 3), (4, 4)])
def test_first_deals_agree_with_the_port(backend, shape):
    pack = pack_of(*shape)
    size = len(pack.cards)
    for seed, index in product(range(40), (0, 2**32, 2**63 - 1, 2**63)):
        expected = first_cards(seed, size, min(size, 18), index)
        for count in range(len(expected) + 1):
            deck = Deck.shuffled(seed, index=index, pack=pack)
            assert ids(deck.deal(count)) + ids(deck.deal(len(expected) - count)) == expected


@pytest.mark.parametrize(
    ("shape", "seeds"),  # found by search, to spread the rejections over the first 16 draws
    [
        (
            (3, 4),
            [
                6773,
                4180,
                282,
                3590,
                12778,
                573,
                1094,
                868,
                2373,
                202,
                3925,
                2399,
                1396,
                3738,
                767,
                126,
            ],
        ),
        ((3, 5), [140, 301, 120, 3334, 2010, 108, 194, 81, 456, 73, 69, 171, 183, 113, 762, 76]),
        ((4, 3), [2873, 4375, 2602, 241, 972, 102, 13473, 1428, 1002, 440, 1590, 1065, 486]),
        ((4, 4), [1819, 827, 4202, 291, 4216, 50, 447, 929, 385, 199, 439, 608]),
    ],
)
def test_first_deals_agree_with_the_port_through_rejections(backend, shape, seeds):
    pack = pack_of(*shape)
    for seed in seeds:
        port = seeds_port.Stream(seed, 0, 0)
        expected = port.shuffled(range(len(pack.cards)), 16)
        assert port.rejections
        for count in range(1, 17):
            assert ids(Deck.shuffled(seed, pack=pack).deal(count)) == expected[:count]


@given(SEEDS, id_lists(), st.integers(0, 20), st.lists(st.integers(0, 8), max_size=5))
def test_a_part_of_a_deck_deals_as_the_port_shuffles_it(backend, seed, held, gone, counts):
    deck, gone = Deck(cards(held)), min(gone, len(held))
    deck.deal(gone)
    deck.shuffle(seed)
    dealt = [id for count in counts for id in ids(deck.deal(min(count, len(deck))))]
    assert dealt + ids(deck) == seeds_port.shuffled(seed, 0, held[gone:])


def test_every_card_is_equally_likely_at_every_position():
    decks = batch.deal(200_000, 81, seed=1)
    counts = np.array([np.bincount(column, minlength=81) for column in decks.T])
    assert chi_square_is_ordinary(counts, 80 * 81)


def test_neighbouring_cards_and_indexes_are_independent():
    first, second = batch.deal(1_000_000, 2, seed=2).astype(int).T
    pairs = np.bincount(81 * first + second, minlength=81 * 81).reshape(81, 81)
    assert chi_square_is_ordinary(pairs[~np.eye(81, dtype=bool)], 81 * 80 - 1)
    assert chi_square_is_ordinary(np.bincount(81 * first[::2] + first[1::2]), 81 * 81 - 1)


def test_every_order_of_five_cards_is_equally_likely():
    orders = Counter()
    for seed in range(12_000):
        deck = Deck(cards(range(5)))
        deck.shuffle(seed)
        orders[tuple(deck)] += 1
    assert len(orders) == 120
    assert chi_square_is_ordinary(list(orders.values()), 119)


def test_kinds_of_seed():
    assert Deck.shuffled(0) != Deck.shuffled("0")
    assert Deck.shuffled(np.uint8(7)) == Deck.shuffled(7)
    assert Deck.shuffled() != Deck.shuffled()
    assert Deck.shuffled(np.random.default_rng(1)) == Deck.shuffled(np.random.default_rng(1))
    for seed in 10**5000, "\ud800":
        assert ids(Deck.shuffled(seed)) == seeds_port.shuffled(seed)


@pytest.mark.parametrize(
    ("seed", "index", "error"),
    [
        (-1, 0, SetError),
        (1.0, 0, TypeError),
        (True, 0, TypeError),
        (b"1", 0, TypeError),
        (1, -1, SetError),
        (1, 2**64, SetError),
    ],
)
def test_a_bad_seed_or_index_changes_nothing(seed, index, error):
    deck = Deck()
    with pytest.raises(error, match="index" if index else "seed"):
        deck.shuffle(seed, index=index)
    assert deck == Deck()


@given(SEEDS, st.lists(st.integers(0, 30) | st.sampled_from(["shuffle", "look", "copy"])))
def test_a_deck_deals_the_same_in_every_order_of_calls(backend, seed, calls):
    deck, plain = Deck.shuffled(seed), seeds_port.shuffled(seed)
    for index, call in enumerate(calls):
        if call == "shuffle":
            deck.shuffle(seed, index=index)
            plain = seeds_port.shuffled(seed, index, plain)
        elif call == "look":
            assert ids(deck) == plain
        elif call == "copy":
            deck = copy.copy(deck)
        elif call <= len(plain):
            assert ids(deck.deal(call)) == plain[:call]
            plain = plain[call:]
        assert len(deck) == len(plain)
    assert ids(deck) == plain


def test_a_subclass_is_made_and_shuffled_by_its_own_methods():
    class Junior(Deck):
        def __init__(self, label="mine"):
            super().__init__(cards(range(27)))
            self.label = label

    deck = Junior.shuffled(1)
    assert (type(deck), deck.label) == (Junior, "mine")
    assert ids(deck.deal(count=np.int8(27))) == seeds_port.shuffled(1, 0, range(27))


def test_keys_are_sha256_at_every_length(backend):
    texts = [("seed of ten" * 20)[:length] for length in range(200)]
    numbers = [2**bits + step for bits in range(800) for step in (-1, 0)]
    for seed in [*texts, *("é" + text for text in texts), *numbers]:
        assert key_of(seed) == seeds_port.key(seed)
        assert ids(Deck.shuffled(seed).deal(3)) == first_cards(seed, 81, 3)


@pytest.mark.parametrize(
    ("seed", "advice"),
    [
        (random.Random(1), "getrandbits(64)"),
        (date(2000, 1, 1), "str(...) of it works"),
        (1.5, "str(...) of it works"),
        (-1, "str(...) of it works"),
    ],
)
def test_a_refused_seed_says_what_would_work(seed, advice):
    with pytest.raises((SetError, TypeError)) as refusal:
        Game(seed=seed)
    assert str(refusal.value).endswith(advice)


@pytest.mark.parametrize("seed", [random.Random(1), np.random.RandomState(1), object(), len])
def test_no_advice_would_seed_from_an_address(seed):
    with pytest.raises(TypeError) as refusal:
        Game(seed=seed)
    assert "str(" not in str(refusal.value)
