"""What may stand around the cards of a table, and what is said when something else does."""

import csv
import io
import json

import pytest

from setcore import Card, Notation, ParseError, Table

from support import run_cli
from support.writing import CONTEST

TABLE = Table.parse("1RSW 2GEO 3PHD")
A, B, C = TABLE
GERMAN = Notation(
    order=("shape", "shading", "color", "number"),
    shape={"welle": "squiggle", "raute": "diamond", "oval": "oval"},
    shading={"voll": "solid", "gestreift": "striped", "leer": "open"},
    color={"rot": "red", "grün": "green", "lila": "purple"},
    number={"1": 1, "2": 2, "3": 3},
)
BRACKET_SYMBOLS = {
    "number": {"1": 1, "2": 2, "3": 3},
    "color": {"r": "red", "g": "green", "p": "purple"},
    "shading": {"@": "solid", "=": "striped", "o": "open"},
    "shape": {"~": "squiggle", "[": "diamond", "(": "oval"},
}
BRACKETS = Notation(order=tuple(BRACKET_SYMBOLS), **BRACKET_SYMBOLS)
ABC = Notation(
    order=tuple(BRACKET_SYMBOLS),
    **{name: dict(zip("abc", v.values(), strict=True)) for name, v in BRACKET_SYMBOLS.items()},
)
HEADER = "number,color,shading,shape"


def for_each(form, between="\n"):
    return between.join(
        form.format(card, *str(card).split(), code=card.code, name=str(card).replace(" ", "-"))
        for card in TABLE
    )


@pytest.mark.parametrize(
    "text",
    [
        *(for_each(form) for form in ("{code} ({})", "- {} [{code}]", "**{code}** ({}),")),
        for_each("{code} ({})", ", "),
        f"{A.code}, {B}\n({C})",
        *(f"{count}\n{TABLE}" for count in ("3", "3 4", "Sample input:\n3")),
        f"Row 1:\n{A}\n**Row 2**\n{B}\nBottom row:\n{C}",
        *map(for_each, ("crops/{name}.jpg", "/data/red/2/{name}.png", "C:\\My Files\\{code}.PNG")),
        for_each("./a/{name}.jpg", " "),
        json.dumps([f"crops/{card.code}.jpg" for card in TABLE]),
        *map(for_each, ("{name} 0.97", "{} (97%)", "{code}: .9", "{name},1.00", "0.5 {code}")),
        for_each("{} conf=0.9", "; "),
        "1-red-solid-wave 1.0\n2-green-open-pill 1.0\n3-blue-half-diamond 1.0",
        for_each("Number: {1}\nColor: {2}\nShading: {3}\nShape: {4}", "\n\n"),
        for_each("Card 1:\n- shape: {4}\n  count: {1}\n  fill: {3}\n  colour = {2}"),
        for_each("{1}\n{2}\n{3}\n{4}"),
        "cards = [\n" + for_each("  '{code}',  # a note") + "\n]",
        "[\n" + for_each('  "{code}",  # a "note"') + "\n]",
        *(
            f"{above}\n{json.dumps([card.to_dict() for card in TABLE], indent=1)}"
            for above in ("// from the camera", "/* from\n the camera */", "# a note", "Camera 2")
        ),
        f"Row A: {A}\nRow B:\n{B}\nRow C:\n{C}",
        f"Row 1: {A}\nRow 2:\n{B}\n{C}",
        *map(for_each, ("▪ {code}", "→ {}", "{}!")),
        "red_one_tilda_solid\n2GEO 3PHD",
        *(f"{above}\n{for_each('{code}')}" for above in ("label", "Cards:")),
        *map(for_each, ("({code}) {}", "[{}] {code}", "{code} {{{}}}", "{code} ({}, 0.9)")),
        *map(for_each, ("{code} 97% ({})",)),
        f"label,description\n{for_each('{code},{}')}",
        "1\nred\nsolid\nwave\n2\ngreen\nopen\noval\n3\nblue\nhalf\ndiamond",
        "[1] [1/red/solid/wave] [2] [2/green/open/ovals] [3] [3/blue/half/diamonds]",
        "Day 1\n\nRedOneWaveFully Filled\n2GEO 3PHD",
        f"1RSW{' ' * 30_000}2GEO 3PHD",
        for_each("label\n{code}"),
        "note,label\n" + for_each('"two\nlines","{1},{2},{3},{4}"'),
        f"[\n#1 {A}\n#2 {B}\n#3 {C}\n]",
        f"[Card #1: {A}; {B}; {C}]",
        f"(#1 {A}\n#2 {B}\n#3 {C})",
        json.dumps([{"name": card.code, "description": {}, "prediction": True} for card in TABLE]),
        "1/red/solid/wave\nrounded\xa0rectangle/2/green/open\n3PHD",
        "One: red solid wave\nTwo: green open ovals\n3PHD",
        "1.\n" + for_each("{1}\n{2}\n{3}\n{4}", "\n2.\n"),
        f"{HEADER},note\n" + for_each('{1},{2},{3},{4},"was\n3GSD"'),
        "#,label\n" + for_each("7,{code}"),
        *(f"{top}\n\n{TABLE}" for top in ("Mr. Ho", "1 P.E.", "Score: 90%", "3x4", "Missing: 0")),
        "1. <1 red solid wave>\n2. <2 green open ovals>\n3.<3 blue half diamonds>",
        "#1 1RSW\n\xa0#2 2GEO\n\u3000#3 \u2013 3PHD",
        "1RSW #WOW!!\n2GEO #WHY??\n3PHD",
        "# ids in [0, 81)\n[1RSW, 2GEO, 3PHD]",
        f"{HEADER},frame\n{for_each('{1},{2},{3},{4},7')}",
        "1redfully filledwave\nrounded rectangle2greenopen\n3PHD",
    ],
)  # fmt: skip
def test_form(text):
    assert Table.parse(text) == TABLE


@pytest.mark.parametrize(
    ("notation", "text"),
    [
        (GERMAN, "Karten:\nwelle voll rot 1\novalleergrün2, raute-gestreift-lila-3"),
        (GERMAN, "3\n1. welle voll rot 1\n2. oval leer grün 2\n3. raute gestreift lila 3"),
        (CONTEST, f"1SSR ({A})\n{B} (2OOG)\ncrops/3DTP.png 0.9"),
        (CONTEST, "1SSR 2OOG (Two Green Not-Filled Ovals) 3DTP"),
        (CONTEST, "3 4\n1 S S R\n2,O,O,G\n3DTP"),
        ("setwithfriends", "2 0 0 0\n1,1,1,1\n0222"),
        ("setwithfriends", "[[2, 0, 0, 0], [1, 1, 1, 1], [0, 2, 2, 2]]"),
        ("id", "0\n79 41"),
        ("id", '[["0", 79.0], ["41", 0.9]]'),
        *(("code", f"{top}\n1RSW 2GEO 3PHD") for top in ("Set 1:", "Round 1, 2\n", "Year 3\n")),
        (CONTEST, f"# {HEADER}\n1,R,S,S\n2,G,O,O\n3,P,T,D"),
        ("setwithfriends", f"# {HEADER}\n0,2,0,0\n1,1,1,1\n2,0,2,2"),
        (BRACKETS, "Cards\n1r@~ 2go( 3p=["),
        ("id", "pos,label\n1,0\n2,79\n3,41\n,"),
        ("id", "**Cards:**\n0 79 41"),
        ("id", "Name,id\n0,1\n79,2\n41,3"),
        ("id", "id,name\n0,first\n79,second\n41,third"),
        (BRACKETS, "Hand: 1r@~\nHand: 2go(\nHand: 3p=["),
        ("id", "crops/0.png\ncrops/79.png 0.97\n41.png"),
        *(("id", f"{top}\n\n0 79 41") for top in ("Puzzle of 2024-05-01", "Round at 10:30")),
        ("code", "1 R S W/2 G E O/3 P H D"),
        (GERMAN, "welle voll rot 1/oval leer grün 2/raute gestreift lila 3"),
    ],
)
def test_form_in_a_notation(notation, text):
    assert Table.parse(text, notation) == TABLE


@pytest.mark.parametrize(
    ("notation", "text", "words"),
    [
        (None, f"{A}\n1GEO ({B})", "line 2.*different cards"),
        *((None, f"{first}\n{B}", "line 1") for first in ("3P SD", "3 P S D", "1RSW3PSD", "3P SX")),
        *((GERMAN, f"{top}\novalleergrün2", "line 1") for top in ("raute voll", "Raute vol 3")),
        (None, f"label\ncard_back\n{A}", "line 2"),
        (None, f"x,class_id,name\n14,0,card\n15,2,{A}", "line 2"),
        (None, f"x,class,name\n15,2,{A}\n14,81,background", "line 3.*'background' is not"),
        (None, f"4\n{TABLE}", "line 1, '4'.*count.*3"),
        (None, f"{A}\nDeck:\n{B}", "line 2"),
        (None, f"{A}/blurred/{B.code}", "blurred"),
        (None, "2RHX crops/1RSW.jpg", "2rhx"),
        (None, f"{A} 0.9 0.8", "0.9|0.8"),
        (None, f"{A}\n0.9", "line 2"),
        (None, "3,oval,open,red,1,0.69", "number is given twice"),
        (None, "N/A red solid oval", "line 1"),
        (None, '["two red", "solid ovals"]', "item 1"),
        ("id", "1 76.png", "picture"),
        (None, "Number: 1\nColor: red\nShape: oval\nNumber: 2\nFill: open", "line 1.*shading"),
        (None, f"{HEADER},count\n3,red,open,oval,1", "'number'.*'count'"),
        (None, '{"name": "Evening game", "list": []}', "under 'cards'"),
        (None, "one red solid square", "'square'.*Notation"),
        *((None, text, "different") for text in (f"(1GEO) {B}", f"1GEO ({B}, 0.9)")),
        (None, f"label,description\n1GEO,{B}", "line 2.*'description'.*'label'"),
        (None, "card_back 0.9\n2RSW 0.8", "line 1, 'card_back 0.9'"),
        (None, f"onegreensoildoval\n{A}", "line 1"),
        (None, "green open diamond 0.9", "the number .* is missing"),
        (None, "cards/back.png\ncards/2RSW.png", "line 1"),
        (None, "one rde slid ovl\n2RSW", r"'rde' is not a known word \(did you mean 'red'\?\)$"),
        *((None, t, "(?m)like '2RHO'(; a note.*)?$") for t in ("1GEO\nTotal: 2", "2 3\n2RSW")),
        pytest.param(None, "1RSW" + ", x" * 7000, "at most 20,000 characters", id="long line"),
        pytest.param(None, "1RSW 0.9 2GEO " * 99 + "oops", "oops", id="confidences either side"),
        (None, "[['#N/A', 'red', 'solid', 'oval']]", "item 1"),
        (None, "#N/A|red|solid|oval\n1|red|solid|oval", "line 1"),
        (CONTEST, "label,note\n1SSR,\n,2OOG", "line 3.*missing under 'label'"),
        (CONTEST, "1230 1SSR", "'1230 1SSR' is not a card"),
        ("id", "class,name\n17,46.png", "'name'.*'class'"),
        (None, "2 1RSW\n3 green open ovals", "line 2.*number.*missing"),
        (None, "Number: 1\nColor: red\nFill: open\nShape: oval\nColor: red", "line 5"),
        (None, "Number: 1\nColor: red\nFill: open\nShape: oval\nthe end", "line 5"),
        (None, "pur sol dia\n2GEO", "line 1"),
        *((None, f"{top}\n{B}", "line 1") for top in ("A1 card_back", "(1RSW3PSD)", "{#N/A}")),
        *((CONTEST, f"{top}\n2OOG", "line 1") for top in ("a) **unknown**", "1S SGx.png")),
        *((None, f"{top}\n{B}", "line 1") for top in ("P3 SD", "1. red foo bar", "2RHX:")),
        ("id", "a) blurred\nb) 44", "line 1"),
        (None, "file,label\na.png,\nb.png,", "(?s)line 2.*line 3.*missing"),
        (None, "1\nred\nsolid\noval\n2\ngren\nsolid\noval", "line 6: 'gren'"),
        (None, "1RSW\n?", "stands where a card"),
        (None, '# a comment\n["1RSW", ""]', "item 2"),
        (CONTEST, "1,blurred card\n2,2OOG", "line 1"),
        (None, "(1) 1RSW\n(2) green open ovals", "line 2.*number.*missing"),
        (None, "3,red,open,oval,1\n1,red,open,wave,1\n2,red,solid,oval,2", "given twice"),
        *(("code", f"{first}\n2GEO", "line 1") for first in ("QPHW.", "**QPHW**")),
        *(("code", f"{first}\n2GEO", "line 1") for first in ("Hand: 2 R H X", "Top: 2 R")),
        *((GERMAN, f"{top}\novalleergrün2", "line 1") for top in ("raute?", "raute voll ???")),
        *((ABC, f"{first}\nb b c b", "line 1") for first in ("Left: a b c", "a,b,c,nan")),
        ("code", "1 R S X/2 G E O", "line 1"),
        ("id", "A: 146\nB: 3", "line 1"),
        ("id", "crops/0.png\ncrops/back.png\n41", "line 2"),
        *(("id", f"Set 1: {rest}\nSet 2: 48", "line 1") for rest in ("46 and 47", "46 blurred")),
        (BRACKETS, "Qg=(\n2go(", "line 1"),
        ("setwithfriends", "002\n0001\n1110", "line 1"),
        (None, "id,label,confidence\n1,,0.9", "line 2.*card is missing"),
        (None, "label\n1RSW\n红色椭圆", "is not a card"),
        ("id", "Puzzle: 3", "take no labels"),
        ("id", "number: 2\ncolor: red\nshading: open\nshape: oval\nx: 5", "take no labels"),
        ("setgame", "Monday\ntwo\nred\nopen\noval\n5 6", "line 2, 'two'"),
        ("setwithfriends", "shape = oval\nfill = open\nink = red\nn = 2\n2121", "line 1"),
        ("id", "id,label\n0,46\n1,146", "line 3.*'146' is not a card"),
        ("id", '[{"id": 0, "name": "4x"}, {"id": 1, "name": 46}]', "item 1.*'4x'"),
        ("id", "-1\n46", "'-1' is not a card"),
        ("id", "1GEO 2RSW", "'1GEO 2RSW' is not a card.*with no notation named"),
        ("setwithfriends", "2131\n0000", "line 1: '2131' is not a card in"),
        ("id", "1 - 46\n2 - 47", "row number"),
        ("id", "1,46,0.9", "confidence"),
        ("setwithfriends", "2 0 0 0 1", "line 1"),
        (CONTEST, "Name,Date\n1SSR,2OOG.\nx", "line 3"),
    ],
)  # fmt: skip
def test_refusal(notation, text, words):
    with pytest.raises(ParseError, match=words):
        Table.parse(text, notation)


@pytest.mark.parametrize("parse", [Card.parse, Table.parse])
@pytest.mark.parametrize("text", ["hello", "help", "what?", "red"])
def test_chatter_gets_a_short_message_without_advice(parse, text):
    with pytest.raises(ParseError) as refusal:
        parse(text)
    message = str(refusal.value)
    assert len(message) < (180 if text == "red" else 90)
    assert "notation" not in message
    assert "did you mean" not in message


@pytest.mark.parametrize(
    "cards",
    [
        str(TABLE),
        f"{HEADER}\n{for_each('{1},{2},{3},{4}')}",
        for_each("{1},{2},{3},{4}"),
        json.dumps([card.to_dict() for card in TABLE], indent=1),
        f"3\n{TABLE}",
    ],
)
def test_a_title_is_reported_or_refused(cards):
    text, skipped = f"\ufeffMonday's puzzle\r\n# a comment\n\n  Good luck \n---\n{cards}", []
    assert Table.parse(text, on_skip=lambda *line: skipped.append(line)) == TABLE
    assert skipped == [(1, "Monday's puzzle"), (4, "  Good luck ")]
    with pytest.raises(ParseError, match="line 1.*strict"):
        Table.read(io.BytesIO(text.encode()), strict=True)
    assert Table.parse(f"# a comment\n{cards}", strict=True) == TABLE


def test_nothing_is_reported_as_skipped_from_a_refused_text():
    skipped = []
    with pytest.raises(ParseError, match="count"):
        Table.parse(f"Monday\n4\n{TABLE}", on_skip=lambda *line: skipped.append(line))
    assert skipped == []


def test_a_line_may_have_several_numbers_with_a_sign():
    assert Table.parse(f"#1 {A}, #2 {B}\n#3 {C}") == TABLE


def test_a_code_may_open_like_json():
    notation = Notation(order=("shape", "shading", "color", "number"), **BRACKET_SYMBOLS)
    assert Table.parse("# a note\n[=p3 ~@r1", notation) == Table([C, A])


def test_long_cell_leaves_the_limit_as_it_was():
    limit = csv.field_size_limit()
    assert len(Table.parse(f"{HEADER},crop\n1,red,solid,oval,{'QUJD' * 200_000}")) == 1
    with pytest.raises(ParseError):
        Table.parse(f"{HEADER}\n1,red")
    assert csv.field_size_limit() == limit


def test_solve_names_the_lines_that_it_skips():
    text = f"Monday\x07\n\n{TABLE}".encode()
    status, output, errors = run_cli("solve", "-", stdin=text)
    assert (status, errors) == (0, "setcore: skipped line 1 as a title: 'Monday\\x07'\n")
    assert "Monday" not in output
    status, _, errors = run_cli("solve", "-", "--strict", stdin=text)
    assert (status, "line 1" in errors) == (2, True)


@pytest.mark.parametrize("text", ["#1 2GEX", "#1 2GEX\n#2 1RSX", "#1 two gren opn ovls"])
def test_spoilt_rows_are_not_taken_for_comments(text):
    with pytest.raises(ParseError, match="line 1"):
        Table.parse(text)
