import copy
import pickle

import numpy as np
import pytest

import setcore
from setcore import Card, Color, Deck, SetError, Shading, Shape


def test_id_is_made_of_the_digits():
    for card in Deck():
        shading = ["solid", "striped", "open"].index(card.shading)
        shape = ["squiggle", "diamond", "oval"].index(card.shape)
        color = ["red", "purple", "green"].index(card.color)
        assert card.id == 27 * shading + 9 * shape + 3 * color + card.number - 1
        assert card.vector == (shading, shape, color, card.number - 1)
        assert card.code == f"{card.number}{'RPG'[color]}{'SHE'[shading]}{'WDO'[shape]}"


def test_there_are_81_shared_instances():
    for card in Deck():
        assert card is Card(card.number, card.color, card.shading, card.shape)
        assert card is eval(repr(card), vars(setcore)) is Card.from_id(np.uint8(card.id))
        assert card is copy.copy(card) is copy.deepcopy(card) is pickle.loads(pickle.dumps(card))


def test_words_and_enums():
    card = Card(number=1, color=Color.GREEN, shading=Shading.OPEN, shape=Shape.DIAMOND)
    assert f"{card:>24}" == "  one green open diamond"
    assert str(Card.from_id(46)) == "two red striped ovals"
    assert card.color is Color.GREEN


def test_order_and_hash_follow_the_id():
    low, high = Card.from_id(0), Card.from_id(80)
    assert (low < high, low <= high, low > high, low >= high) == (True, True, False, False)
    assert (low < low, low <= low, low == low, low != low) == (False, True, True, False)
    assert sorted(Deck.shuffled(1)) == list(Deck())
    assert hash(high) == 80


def test_a_card_is_not_an_int():
    card = Card.from_id(0)
    assert card
    assert card != 0
    for misuse in int, lambda card: card < 1, lambda card: [1][card]:
        with pytest.raises(TypeError):
            misuse(card)


def test_is_immutable_and_final():
    for name in "id", "color", "other":
        with pytest.raises(AttributeError):
            setattr(Card.from_id(0), name, 1)
    with pytest.raises(TypeError, match="subclassed"):
        type("Joker", (Card,), {})


@pytest.mark.parametrize(
    ("values", "error", "message"),
    [
        ((4, "red", "solid", "oval"), SetError, "number must be 1, 2 or 3, not 4"),
        ((True, "red", "solid", "oval"), TypeError, "number .* bool"),
        ((1, "blue", "solid", "oval"), SetError, "'red', 'purple' or 'green', not 'blue'"),
        ((1, "red", "oval", "solid"), SetError, "shading .* 'oval'"),
        ((1, "red", "solid", 2), TypeError, "shape"),
    ],
)
def test_bad_values(values, error, message):
    with pytest.raises(error, match=message):
        Card(*values)


@pytest.mark.parametrize("id", [-1, 81, 256, 2**64, pytest.param(10**5000, id="huge")])
def test_id_out_of_range(id):
    with pytest.raises(SetError, match="from 0 to 80"):
        Card.from_id(id)


@pytest.mark.parametrize("id", [1.0, True, np.True_, np.float64(1), "1", None])
def test_id_of_another_type(id):
    with pytest.raises(TypeError, match="id must be an int"):
        Card.from_id(id)
