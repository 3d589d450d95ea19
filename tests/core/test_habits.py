"""Cards, tables and decks do what Python's own types do."""

import random
from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from setcore import Card, Deck, DuplicateCardError, Notation, Rules, SetError, Table, kind

from support import cards, id_lists, oracle

TABLE = Table.from_ids([5, 0, 80, 7])


def test_adding_and_taking_away():
    assert Table() + TABLE + iter(cards([9])) - cards([80, 5]) == Table.from_ids([0, 7, 9])
    with pytest.raises(DuplicateCardError, match="positions 1 and 4"):
        TABLE + cards([0])
    with pytest.raises(DuplicateCardError):
        TABLE - cards([0, 0])
    with pytest.raises(SetError, match="not on the table"):
        TABLE - cards([0, 1])
    with pytest.raises(TypeError, match="iterable of Card"):
        TABLE + TABLE[0]


def test_lists_and_arrays_keep_their_own_arithmetic():
    held = cards([1])
    held += TABLE
    assert held == cards([1, 5, 0, 80, 7])
    assert (TABLE + np.ones(4, int)).tolist() == [6, 1, 81, 8]
    assert (TABLE - np.int8(1)).tolist() == [4, -1, 79, 6]


@pytest.mark.parametrize("form", [list, tuple, np.array])
def test_several_positions(form):
    assert TABLE[form([2, -1, 0])].ids == (80, 7, 5)
    for positions, error in (
        ([0, 4], IndexError),
        ([0, -4], DuplicateCardError),
        ([True], TypeError),
    ):
        with pytest.raises(error):
            TABLE[form(positions)]


@pytest.mark.parametrize("sequence", [TABLE, Deck(TABLE)])
def test_both_are_sequences(sequence):
    plain = list(TABLE)
    assert isinstance(sequence, Sequence)
    assert (sequence[-1], sequence[1:3], sequence[[]]) == (plain[-1], Table(plain[1:3]), Table())
    assert list(reversed(sequence)) == plain[::-1]
    assert random.Random(1).sample(sequence, 3) == random.Random(1).sample(plain, 3)
    assert (sequence.index(plain[2]), sequence.count(plain[2]), sequence.count(80)) == (2, 1, 0)
    with pytest.raises(ValueError, match=str(plain[2])):
        sequence.index(plain[2], 0, 2)
    with pytest.raises(ValueError, match="80 is not among"):
        sequence.index(80)
    match sequence:
        case [first, *_]:
            assert first is plain[0]
        case _:
            pytest.fail("it is not matched as a sequence")


def test_a_copy_of_a_deck_is_independent():
    deck = Deck.shuffled(1)
    assert deck.copy().deal(12) == deck[:12] == deck.deal(12)


def test_cards_are_matched_formatted_and_made_from_vectors():
    for card in Deck():
        assert Card.from_vector(np.array(card.vector)) is card
        assert all(Card.parse(card.format(name), name) is card for name in Notation.names())
        match card:
            case Card(number, color, shading, shape):
                assert Card(number, color, shading, shape) is card
    for digits in [0, 0, 0], [0, 0, 0, 3], [0] * 5:
        with pytest.raises(SetError, match="digit"):
            Card.from_vector(digits)
    assert TABLE.to_records() == [card.to_dict() for card in TABLE]


def test_kinds():
    assert Counter(map(kind, Table(Deck()).find_sets())) == {1: 108, 2: 324, 3: 432, 4: 216}


@given(st.sampled_from(["set", "ultra", "ghost"]), id_lists(0, 10))
def test_rules_search_any_cards(match, ids):
    rules = Rules(match=match, cards=27, chain=1)
    subsets = list(combinations(ids, rules.set_size))
    expected = [tuple(cards(each)) for each in subsets if oracle.MATCHES[match](*each)]
    assert rules.find_sets(iter(cards(ids))) == expected
    assert [
        each for each in map(tuple, map(cards, subsets)) if rules.is_set(each[::-1])
    ] == expected
    assert not any(rules.is_set(each) for each in (cards([0] * rules.set_size), Deck(), []))


@pytest.mark.parametrize("seed", [-1001, date(2030, 1, 31)])
def test_a_refused_seed_says_what_works(seed):
    with pytest.raises((SetError, TypeError), match=r"str\(\.\.\.\) of it works"):
        Deck.shuffled(seed)
