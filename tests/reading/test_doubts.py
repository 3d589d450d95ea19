"""Whatever could lose a card or invent one is refused, with every faulty line at once."""

import json

import pytest

from setcore import ParseError, Rules, Table, packs

from support.own_packs import ZOO

TABLE = Table.parse("1RSW 2GEO 3PHD")
A, B, C = TABLE
HEADER = "number,color,shading,shape"
ROWS = "1,red,solid,squiggle{}\n2,green,open,oval{}\n3,purple,striped,diamond{}"


def sheet(more="", cells=("", "", "")):
    return f"{HEADER}{more}\n" + ROWS.format(*cells)


@pytest.mark.parametrize(
    "title", ["Monday\n", "Monday:", "Monday\n---", "**My hand:**", "cards = [", "Week 2\nMonday\n"]
)
def test_a_title_that_the_layout_proves(title):
    assert Table.parse(f"{title}\n{TABLE}") == TABLE


@pytest.mark.parametrize(
    "below", [sheet(), f"1. {A}\n2. {B}\n3. {C}", json.dumps([card.code for card in TABLE])]
)
def test_a_title_above_a_header_or_a_list_from_its_start(below):
    assert Table.parse(f"Monday\n{below}") == TABLE


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"blurred\n{A.code}\n{B.code}", "line 1.*empty line below a title"),
        (f"blurred\n2. {A}\n3. {B}", "line 1"),
        (f"two red ovals\n\n{A}", "line 1.*shading"),
        *((f"Card 1: {each}\n\nCard 2: {A}", "line 1") for each in ("blurred", "?", "-", "")),
        (f"{A}\n# 2 {B.code} x\n#2GEO", "line 3.*comment"),
        (f"{HEADER}\n1,red,solid,oval\n#2,green,open,oval", "line 3.*'#2'"),
        ("1,?,red,solid,oval\n2,3,green,open,oval", "line 1"),
        ("1,red,solid,oval,x\n2,green,open,oval,y", "line 1"),
        (sheet(",qty", (",2", ",1", ",1")), "'number'.*'qty'"),
        ("num,qty,color,fill,shape\n1,2,red,solid,oval", "'num'.*'qty'"),
        ("no,color,fill,shape\n1,red,solid,oval\n2,red,open,oval", "nothing gives the number"),
        (sheet(",Border", (",bare", ",framed", ",dotted")), "has a border"),
        (sheet(",extra", (",", ",framed", ",")), "line 3.*'extra'"),
        (sheet(",next", (",", ",", ",1GSD")), "line 4.*'1GSD' under 'next'"),
        ("left,label\n1GSD,1RSW", "'left'"),
        ("file,label\na.png,1RSW\nb.png,", "line 3.*missing"),
        (f"label,{HEADER}\n3GEO,2,green,open,oval", "disagrees"),
        ("2-3 red solid ovals", "line 1"),
        ("uno = one\nrojo = red\nlleno = solid\nrombo = diamond", "line 1"),
        (json.dumps({"game": {"cards": [A.code]}}), "find_cards"),
        ("#<struct Card number=1, color=:red, shading=:solid, shape=:oval>", "find_cards"),
        (f"Name: Ann\n{A}", "find_cards"),
        (json.dumps([{"card": A.to_dict()}]), "find_cards"),
        ("number,color,shading\n1,red,solid,oval\n2,red,solid", "nothing gives the shape"),
        *(
            (f"1. {A}\n{hidden}\n3. {C}", "line 2.*comment")
            for hidden in ("# Card 2: 2GEO", "# b) 2GEO", "# 2,green,open,oval", "# 2 2GEO # left")
        ),
        (f"{HEADER},note\n1,red,solid,oval,x\n# 2,green,open", "line 3"),
        (f"1. {A}\n2. -\nRow 2:\n3. {C}", "line 2.*missing"),
        ("no,color,fill,shape\n1.0,red,solid,oval\n2.0,red,open,oval", "nothing gives the number"),
        ("no,color,fill,shape\n1.,red,solid,oval\n2.,red,open,oval", "nothing gives the number"),
        ('file,label\n"a.png,1RSW\n"b.png,2GEO', "quotation mark"),
        (sheet(",label", (",green", ",", ",")), "line 2.*'green' under 'label'"),
        (f"2RHX\n{sheet()}", "^line 1, '2RHX'[^\\n]*above the header[^\\n]*$"),
        (f"{A}\nx", "'x' is not a card"),
        ("1RSW or 2GEO", "'or' is not a known word(?! .did)"),
        ("a title\n" * 101 + f"\n{A}", "limit is 100 lines"),
    ],
)
def test_a_doubt_is_refused(text, words):
    with pytest.raises(ParseError, match=f"(?s){words}"):
        Table.parse(text)


@pytest.mark.parametrize(
    "text",
    [
        "A: 0\nB: 79",
        "Card 1: 0",
        "Slot 2: 0\nSlot 5: 79",
        "1 - 46",
        "1: 46 2: 47",
        "2. 46",
        "a/12.jpg\n\n4",
        *(f"{first}\n47" for first in ("46.", "[46]", "(46)", "#46", "Card 46")),
    ],
)
def test_bare_numbers_take_no_labels(text):
    with pytest.raises(ParseError, match="line 1"):
        Table.parse(text, "id")


@pytest.mark.parametrize("header", ["card,card2", "card,Card 2", "card,", "id"])
def test_bare_numbers_in_a_second_column_are_not_lost(header):
    with pytest.raises(ParseError, match="line 2.*'47'"):
        Table.parse(f"{header}\n46,47", "id")


def test_bare_numbers_beside_an_index_or_under_a_heading():
    assert Table.parse(",id\n0,46\n1,47", "id").ids == (46, 47)
    assert Table.parse("Row 1:\n46\nRow 2:\n47", "id").ids == (46, 47)


def test_numbers_past_three_beside_labels_are_the_rows():
    assert Table.parse("number,card\n3,1RSW\n4,2GEO\n5,3PHD") == TABLE


def test_a_grids_places_are_labels():
    assert Table.parse(f"A1: {A}\nA2: {B}\nB1: {C}") == TABLE


def test_bare_numbers_take_no_count():
    assert Table.parse("2\n46 47", "id").ids == (2, 46, 47)


@pytest.mark.parametrize(
    "cells", [(",7", ",2", ",0.5"), (",the red pen", ",checked", ",one more try")]
)
def test_a_column_of_figures_or_of_text_is_ignored(cells):
    assert Table.parse(sheet(",note", cells)) == TABLE


def test_keys_beside_the_cards_are_ignored():
    assert Table.parse(json.dumps({"cards": [A.code], "best": B.code, "team": "red"})) == TABLE[:1]


@pytest.mark.parametrize("layout", ["{}\n{}", '["{}", "{}"]', "label\n{}\n{}"])
@pytest.mark.parametrize(
    ("doubtful", "other", "card"),
    [
        ("blue", "purple", "{} {} solid ovals"),
        ("blue", "violet", "{} {} solid ovals"),
        ("shaded", "striped", "{} red {} ovals"),
        ("circle", "oval", "{} red solid {}"),
    ],
)
def test_a_doubtful_word_stands_alone(layout, doubtful, other, card):
    def read(first, second):
        return Table.parse(layout.format(card.format(2, first), card.format(3, second)))

    assert read(doubtful, doubtful) == read(other, other)
    with pytest.raises(ParseError, match=f"'{doubtful}'.*'{other}'"):
        read(other, doubtful)


def test_harmless_synonyms_mix_unless_strict():
    text = "one red solid curve\none red open squiggle\none red hollow diamond"
    assert Table.parse(text) == Table.parse("1RSW 1REW 1RED")
    with pytest.raises(ParseError, match="'curve'.*'squiggle'"):
        Table.parse(text, strict=True)


@pytest.mark.parametrize(
    ("top", "good", "bad"), [("label", "1RSW", "2 red ovals"), (HEADER, "1,red,open,oval", "?,,,")]
)
def test_every_faulty_line_is_reported_up_to_ten(top, good, bad):
    with pytest.raises(ParseError) as few:
        Table.parse("\n".join([top, bad, good, bad]))
    assert [line[:6] for line in str(few.value).splitlines()] == ["line 2", "line 4"]
    with pytest.raises(ParseError) as many:
        Table.parse("\n".join([top, *[bad] * 50]))
    assert str(many.value).splitlines()[10:] == ["there are more faults below"]


@pytest.mark.parametrize(
    "text",
    [
        "one red oval\ntwo green solid diamonds",
        "a red oval\ntwo green diamonds",
        "number,color,shape\n1,red,oval\n2,green,diamond",
        '[{"number": 1, "color": "red", "shape": "oval"}, "2GSD"]',
    ],
)
def test_a_value_that_the_rules_cards_share_may_be_left_out(text):
    assert Rules.named("junior").parse(text) == Table.parse("1RSO 2GSD")
    with pytest.raises(ParseError, match="shading"):
        Rules.named("standard").parse(text)


def test_a_card_that_the_rules_lack_is_refused():
    with pytest.raises(ParseError, match="line 2.*one red open oval"):
        Rules.named("junior").parse("1RSO\n1REO")


def test_a_users_pack_has_only_its_own_words():
    assert ZOO.parse("Coat,Animal,Size\nplain,fox,small")[0] is ZOO.parse("FOX small plain")[0]
    with pytest.raises(ParseError, match="'red' under 'tag'"):
        ZOO.parse("coat,animal,size,tag\nplain,fox,small,red")
    with pytest.raises(ParseError, match="'solid'"):
        packs.QUADS.parse("two red solid ovals")
