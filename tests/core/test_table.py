import copy
import pickle
from collections.abc import Sequence

import numpy as np
import pytest

from setcore import Card, Deck, DuplicateCardError, NotEnoughCardsError, SetError, Table

from support import cards


def test_table_is_a_sequence():
    table = Table.from_ids([5, 0, 80])
    assert isinstance(table, Sequence)
    assert list(table) == cards([5, 0, 80]) == list(reversed(table))[::-1]
    assert (table[-1].id, table[1:].ids, table.index(Card.from_id(0))) == (80, (0, 80), 1)
    assert (Card.from_id(5) in table, Card.from_id(6) in table, 5 in table) == (True, False, False)
    with pytest.raises(IndexError, match="position 3"):
        table[3]
    with pytest.raises(TypeError, match="position"):
        table[1.0]


def test_equality_respects_order():
    table = Table.from_ids([1, 2])
    assert {table: 1}[Table(cards([1, 2]))] == 1
    assert table != table[::-1]
    assert table != tuple(table)
    assert eval(repr(table)) == table


def test_table_is_immutable():
    with pytest.raises(AttributeError):
        Table([])._ids = b"\0"


def test_arrays():
    table = Table.from_ids(np.array([3, 80], ">u2"))
    assert np.asarray(table).tolist() == [3, 80]
    assert np.asarray([table, table], dtype=float).shape == (2, 2)


@pytest.mark.parametrize(
    ("ids", "error", "message"),
    [
        ([0, 81], SetError, "position 1 .* 81"),
        ([-1], SetError, "-1"),
        ([256], SetError, "256"),
        ([0, 1.0], TypeError, "position 1 .* float"),
        ([True], TypeError, "bool"),
        ([4, 4], DuplicateCardError, "id 4"),
        (7, TypeError, "iterable"),
    ],
)
def test_bad_ids(ids, error, message):
    with pytest.raises(error, match=message):
        Table.from_ids(ids)


def test_dealing_takes_from_the_top():
    deck = Deck()
    assert (deck.deal().ids, deck.deal(0).ids, deck.deal(1).ids) == (tuple(range(12)), (), (12,))
    assert list(deck) == cards(range(13, 81))
    assert len(deck.deal(68)) == 68


@pytest.mark.parametrize(
    ("count", "error"), [(82, NotEnoughCardsError), (-1, SetError), (3.0, TypeError)]
)
def test_a_failed_deal_changes_nothing(count, error):
    deck = Deck()
    with pytest.raises(error, match=str(count)):
        deck.deal(count)
    assert deck == Deck()


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_copies_are_equal_and_independent(clone):
    deck = Deck.shuffled(3)
    twin = clone(deck)
    assert twin == deck
    table = twin.deal()
    assert (len(deck), clone(table)) == (81, table)


def test_deck_is_unhashable():
    with pytest.raises(TypeError):
        hash(Deck())
