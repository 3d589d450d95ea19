import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from setcore import Card, Color, Notation, ParseError, SetError, Table

from support import id_lists
from support.writing import CONTEST, spelled

CARD = Card(2, "red", "striped", "oval")


@given(
    st.integers(0, 80),
    st.randoms(use_true_random=True),
    st.sampled_from([" ", ", ", "-", "_", "/", "\t"]),
)
def test_any_synonyms_in_any_order_and_case(id, random, separator):
    for _ in range(10):
        words = random.sample(spelled(id, random), 4)
        assert Card.parse(separator.join(words)).id == id


@pytest.mark.parametrize(
    "text",
    [
        *("2rho", " 2RHO\n", "[2, red, half-shaded, pills]", "2 x red striped oval(s)"),
        *("TwoRedStripedOvals", "tWo ReD sTRiPed oVAls", "2red_striped_oval.png", repr(CARD)),
        "number: 2, colour: red, fill: hatched, shape: ellipse",
        "\uff12\u00a0red\u200b striped ovals",
    ],
)
def test_spelling(text):
    assert Card.parse(text) is CARD


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "number.*missing"),
        ("two red ovals", "shading.*missing"),
        ("two red red striped ovals", "color is given twice"),
        ("two red strped ovals", "did you mean 'striped'"),
        ("two rde striped ovals", "did you mean 'red'"),
        ("4 red solid ovals", "not '4'"),
        ("-1 red solid oval", "negative"),
        ("1.5 red solid ovals", "1.5"),
        ("1. two red solid ovals", "number is given twice"),
        ("Card 2: red solid oval", "row number"),
        ("two red none ovals", "'none' could mean"),
        ("two pink solid ovals", "red or purple"),
        ("two red solid ovals please", "please"),
        ("2RHO 1RSW", "2 cards, where one"),
        *((text, "'setwithfriends'") for text in ("46", "2", "1111", "1 2 3 1", "3DTG", "2P=0")),
    ],
)
def test_refusal_says_why(text, words):
    with pytest.raises(ParseError, match=words):
        Card.parse(text)


@pytest.mark.parametrize(
    ("notation", "text"),
    [
        ("id", "46"),
        ("setgame", "47"),
        ("setwithfriends", "2121"),
        ("code", "2rho"),
        (CONTEST, "2OTR"),
    ],
)
def test_named_notation(notation, text):
    assert Card.parse(text, notation) is CARD


@pytest.mark.parametrize(
    ("notation", "text"),
    [
        ("id", "81"),
        ("id", "-1"),
        ("setgame", "0"),
        ("words", "2RHO"),
        ("code", str(CARD)),
        (CONTEST, "2otr"),
    ],
)
def test_a_notation_reads_nothing_else(notation, text):
    for parse in Card.parse, Table.parse:
        with pytest.raises(ParseError):
            parse(text, notation)


def test_every_code_is_read_with_no_notation_named():
    deck = Table.from_ids(range(81))
    assert Table.parse(deck.format("code")) == Table.parse(deck.format("code").lower()) == deck
    for card in deck:
        assert Card.parse(card.code) is Table.parse(card.code)[0] is card
        assert Card.parse(str(card).replace(" ", "")) is card


def test_from_dict():
    assert all(Card.from_dict(card.to_dict()) is card for card in Table.from_ids(range(81)))
    loose = {"Count": np.int8(2), "colour": Color.RED, "Fill": "Shaded", "symbol": "pill", "id": 7}
    assert Card.from_dict(loose) is Card.from_dict(loose | {"Count": 2.0, 5: None}) is CARD


@pytest.mark.parametrize(
    "change",
    [{"number": True}, {"color": 0}, {"shading": None}, {"count": 3}, {"number": 10**5000}],
)
def test_from_dict_never_guesses(change):
    with pytest.raises(ParseError):
        Card.from_dict(CARD.to_dict() | change)


@given(
    id_lists(), st.sampled_from([None, "words", "code", "id", "setgame", "setwithfriends", CONTEST])
)
def test_format_reads_back(ids, notation):
    table = Table.from_ids(ids)
    assert Table.parse(table.format(notation), notation) == table


@given(
    st.lists(
        st.text("01aA[{(|-*.:)'é", min_size=1, max_size=2), min_size=12, max_size=12, unique=True
    ),
    id_lists(),
)
def test_a_notation_reads_back_or_is_refused(symbols, ids):
    values = {"number": (1, 2, 3), "color": Color, "shading": ("solid", "open", "striped")}
    values["shape"] = "oval", "diamond", "squiggle"
    mappings = {name: dict(zip(symbols[n::4], values[name])) for n, name in enumerate(values)}
    try:
        notation = Notation(order=list(values), **mappings)
    except SetError:
        return
    for table in Table.from_ids(ids), Table.from_ids(ids[:1]):
        assert Table.parse(table.format(notation), notation) == table


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"order": ("number", "color", "color", "shape")}, "must name each of"),
        ({"number": {"1": 1, "2": 2}}, "one symbol each"),
        ({"number": {"1": 1, "2": 2, "3": 2}}, "one symbol each"),
        ({"number": {"": 1, "2": 2, "3": 3}}, "printable"),
        ({"number": {"#": 1, "2": 2, "3": 3}}, "comment"),
        ({"color": {"R": "red", "G": "green", "P": "pink"}}, "pink"),
        (
            {
                "number": {"1": 1, "11": 2, "3": 3},
                "shape": {"1D": "oval", "D": "diamond", "S": "squiggle"},
            },
            "would be both",
        ),
    ],
)
def test_bad_notation(change, words):
    with pytest.raises(SetError, match=words):
        Notation(**CONTEST._arguments() | change)


@pytest.mark.parametrize(
    "symbols", [("count|", "color|", "fill|", "shape"), ("```", "a", "b", "c")]
)
def test_codes_that_look_like_another_format(symbols):
    fields = CONTEST._arguments()
    for name, symbol in zip(fields["order"], symbols):
        fields[name] = dict(zip([symbol, "y", "z"], fields[name].values()))
    notation, table = Notation(**fields), Table.from_ids([0])
    assert Table.parse(table.format(notation), notation) == table


def test_notation_is_a_value():
    assert {pickle.loads(pickle.dumps(CONTEST)), eval(repr(CONTEST))} == {CONTEST}
