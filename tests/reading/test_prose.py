import pytest
from hypothesis import given
from hypothesis import strategies as st

from setcore import Card, ParseError, Table, find_cards

from support.writing import CONTEST, spelled


def codes(text, notation=None):
    return " ".join(card.code for card in find_cards(text, notation))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("!set 3pso 1reo 1reo", "3PSO 1REO 1REO"),
        ("The set is a red open oval, 2GHO and an empty purple wave.", "1REO 2GHO 1PEW"),
        ("a red open oval, two green striped ovals", "1REO 2GHO"),
        ("a red open oval and two green striped ovals", "1REO 2GHO"),
        ("A red open oval, 2 of which", "1REO"),
        ("two red ovals with a striped fill", "2RHO"),
        ("I see 3 sets: <b>two red, solid ovals</b>; `1GSD`; \\boxed{3PEW}", "2RSO 1GSD 3PEW"),
        ("so take two red\nstriped ovals, one green\nopen oval", "2RHO 1GEO"),
        ("1. red striped oval 2\n2. 3 green open ovals\nRow 3: 1 red solid oval", "2RHO 3GEO 1RSO"),
        ("2,red,solid,oval\n3,green,open,oval", "2RSO 3GEO"),
        ("Number: 2\nColor: red\nShading: solid\nShape: oval", "2RSO"),
        ('[[1, "red", "solid", "wave"], [2, "green", "open", ""]]', "1RSW"),
        ("take two red solid ovals 3 times", "2RSO"),
        ("1GEO (one green open oval), one red solid oval [1RSO]", "1GEO 1RSO"),
        ("**1GEO** (a green open oval)", "1GEO"),
        ("1GEO (two green open ovals)", "1GEO 2GEO"),
        ("[1GEO] [one green open oval]", "1GEO 1GEO"),
        ("2RED, 2red solid ovals, one red solid oval 2RED", "2RED 2RSO 1RSO 2RED"),
        ("two red ovals, one green solid diamond", "1GSD"),
        ("red oval 1 half\nempty green diamond 2", "1RHO 2GED"),
    ],
)  # fmt: skip
def test_finds(text, expected):
    assert codes(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        *("", "hello, are three of them red?", "someone bored solid ovals", "x1RSW 1RSWs 21RSW"),
        *("I have two. Red solid ovals are rare.", "12 red solid ovals", "1.5 red solid ovals"),
        *("2. red solid ovals", "Card 2: red solid ovals", "Set 2: red solid ovals"),
        *("red solid oval\n2. green", "two red green solid ovals", "a red solid ovals card"),
        "Number: 1, 2, 3\nColor: red\nShading: solid\nShape: oval",
    ],
)
def test_finds_nothing(text):
    assert find_cards(text) == []


@pytest.mark.parametrize(
    ("notation", "text", "expected"),
    [
        (CONTEST, "Try 1SSR, 2OOG. Not 2RHO, 2oog or one red solid oval", "1RSW 2GEO"),
        (CONTEST, "2 O O G (two green open ovals)", "2GEO"),
        ("id", "Take 0, 79 and 41. At 10:30 on 2030-01-31, 0.5 or 81 or -3", "1RSW 2GEO 3PHD"),
        ("setgame", "1. 80\n2. 42", "2GEO 3PHD"),
        ("words", "1RSW and two green open ovals", "2GEO"),
        ("code", "1RSW and two green open ovals", "1RSW"),
    ],
)
def test_finds_in_a_notation(notation, text, expected):
    assert codes(text, notation) == expected


@given(st.lists(st.integers(0, 80), max_size=9), st.randoms(use_true_random=True))
def test_any_cards_among_any_words(ids, random):
    asides = [", ", " and ", ". Then ", " is not red; but ", "\n- ", " or maybe ", "** vs **"]
    text = "Well, "
    for id in ids:
        words = " ".join(random.sample(spelled(id, random), 4))
        text += random.choice([words, Card.from_id(id).code]) + random.choice(asides)
    assert [card.id for card in find_cards(text)] == ids
    if len(set(ids)) == len(ids):
        assert find_cards(str(Table.from_ids(ids))) == list(Table.from_ids(ids))


def test_limit_and_type():
    assert codes("2RHO".rjust(1_000_000)) == "2RHO"
    with pytest.raises(ParseError, match="1 MB"):
        find_cards("2RHO".rjust(1_000_001))
    with pytest.raises(TypeError, match="text"):
        find_cards(b"2RHO")
