import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from setcore import DuplicateCardError, Game, ParseError, SetError, Table

from support import id_lists
from support.writing import CONTEST, spelled

TABLE = Table.parse("1RSW 2GEO 3PHD")
A, B, C = TABLE
randoms = st.randoms(use_true_random=True)
TITLES = [
    *("", "Hand:", "== my 12 cards ==", "Table one", "Puzzle 3", "Red team, round 2", "2030-01-31"),
    *("# two red solid ovals", "Find all six sets", "SET, 3rd May 2030\n---------", "Übung"),
    *("Can you find the one set here?", "Week 1", "Open house puzzle", "Room 12B, 10:30", "show"*2),
]  # fmt: skip


@given(
    id_lists(1, 30),
    randoms,
    st.sampled_from(TITLES),
    st.sampled_from(
        ["", "- ", "* ", "• ", "{}. ", "{}) ", "{}: ", "{} ", "[{}] ", "Row {}: ", "a) "]
    ),
    st.sampled_from(["{}", "[{}]", "({})", '"{}"']),
    st.sampled_from([(" ", ", "), (" ", " "), ("-", " "), (", ", "; "), (" ", "\t"), ("/", " | ")]),
    st.integers(1, 4),
)
def test_any_layout(ids, random, title, prefix, brackets, separators, across):
    order = random.sample(range(4), 4)
    within, between = separators
    spellings = (spelled(id, random) for id in ids)
    cards = [brackets.format(within.join(words[n] for n in order)) for words in spellings]
    lines = [title, ""]
    for row, start in enumerate(range(0, len(ids), across), 1):
        line = prefix.format(row) + between.join(cards[start : start + across])
        lines += [line + random.choice(["", " ", "  # a note", "\n"])]
    assert list(Table.parse("\n".join(lines)).ids) == ids


@given(
    id_lists(2, 30),
    randoms,
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.booleans(),
)
def test_any_sheet(ids, random, delimiter, encoding, line_end, has_header):
    header = ["Count", random.choice(["Colour", "card_color"]), "FILL", "Symbol ", "Note", "x"]
    others = ["café; red pen,\nsecond line", 0.5] if has_header else ["", ""]
    rows = [header] * has_header + [[*spelled(id, random), *others] for id in ids] + [[""] * 6]
    order, text = random.sample(range(6), 6), io.StringIO()
    quoting = random.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    writer = csv.writer(text, delimiter=delimiter, lineterminator="\r\n", quoting=quoting)
    writer.writerows([["Table one", *[""] * 5], [], *([row[n] for n in order] for row in rows)])
    data = text.getvalue().replace("\r\n", line_end).encode(encoding)
    assert list(Table.read(io.BytesIO(data)).ids) == ids


@pytest.mark.parametrize(
    "text",
    [
        f"1. {A} 2. {B} 3. {C}",
        f"Hand: {A}, {B} and {C}.",
        f"Card #1: {A}\nCard #2: {B}\nCard #3: {C}",
        f"#1 {A}\n#2 {B}\n#3 {C}",
        f"[1] {A}\n[2] {B}\n[3] {C}",
        "1 1RSW\n2 2geo\n3 3PHD",
        "1 red solid squiggle\n2 green open oval\n3 purple striped diamond",
        "| count | color | fill | shape |\n|---|---|---|---|\n"
        "|1|red|full|wave|\n|2|green|open|pill|\n|3|blue|half|diamond|",
        "sep=;\n#;Number of shapes;Colors;Shading;Shape\n"
        "7;1,0;red;full;wave\n8;2;green;open;pill\n9;3.0;blue;half;diamond",
        ",n,color,look,shape\n0,1,red,full,wave\n1,2,green,open,pill # ok\n2,3,blue,half,diamond",
        "file,label,confidence\na.jpg,1RSW,0.9\nb.jpg,2-green-empty-oval,0.8\nc.jpg,3PHD,1",
        f"# card, color, shading, shape, number\n{TABLE}",
        f"\x1b[31m● {A}\x1b[0m\n{B}\n{C}",
        f"### Hand\n```json\n{json.dumps([card.code for card in TABLE])}\n```",
        "n,color,fill,shape\n1E+00,red,full,wave\n2.00E+00,green,open,pill\n3,blue,half,diamond",
        f"Card #1: {A.code}   Card #2: {B}, Card #3: {C}",
        f"Puzzle #12: {A.code} {B.code}\n{C.code}",
        f"Puzzle\n#1 {A}\n#2 {B}\n#3 {C}",
        f"Top row: {A}\nRow two: {B}\nRow 3, column 1: {C}",
        f"(A) {A}\nB. {B}\nC1) {C}",
        "1redsolidsquiggle\ntwo greens in open ovals\nThreeBlueStripedDiamonds.svg",
        "pos,label\n#100,1RSW\n#2,2GEO\n#3,3PHD",
        "x,class,name\n10,17,1RSW\n20,3,2-green-open-oval\n30,4,3PHD",
        json.dumps({"predictions": [{"class": 1, "name": card.code} for card in TABLE]}),
        f"cards = {[tuple(str(card).split()) for card in TABLE]}",
        "1 red    one   solid   squiggle green  two   open    oval\n2 purple three striped diamond",
        "\n".join('{"' + '", "'.join(str(card).split()) + '"}' for card in TABLE),
        repr(list(TABLE)),
        repr([card.to_dict() for card in TABLE]),
        json.dumps([str(card) for card in TABLE], indent=2),
        json.dumps({"Cards": [[A.code, B.code], [C.code]], "seed": 5}),
        json.dumps([[c.number, c.color, c.shading, c.shape] for c in TABLE]),
        json.dumps([{"label": card.code, "box": [1, 2]} for card in TABLE]),
        json.dumps(Game(deck=TABLE).view()),
        "\n".join(json.dumps(card.to_dict()) for card in TABLE),
        "\n".join(json.dumps(str(card)) for card in TABLE),
    ],
)  # fmt: skip
def test_form(text):
    assert Table.parse(text) == TABLE


@pytest.mark.parametrize(
    ("notation", "text"),
    [
        ("setgame", "Daily puzzle, 19 September\n\n01, 80,\n42"),
        ("setgame", "Cards:\n1 80\n42"),
        ("id", "1. 0\n2. 79\n3. 41"),
        ("id", "[0, 79, 41]"),
        ("setgame", "1) 1  2) 80  3) 42"),
        ("setwithfriends", json.dumps([card.to_dict() for card in TABLE])),
        ("id", "x,id\n5,0\n6,79\n7,41"),
        (CONTEST, "Sample:\n1 1SSR 2OOG\n2 3DTP"),
        ("code", "number,color,shading,shape\n1,R,S,W\n2,G,E,O\n3,p,h,d"),
    ],
)
def test_form_in_a_notation(notation, text):
    assert Table.parse(text, notation) == TABLE


@pytest.mark.parametrize("line", [1, 2, 4])
@pytest.mark.parametrize(
    "near",
    [
        *("2 red sollid ovals", "two red ovals", "red ovals", "too rde sollid ovls", "2RHX"),
        *("3DTG", "2RH", "RHO", "46", "1 2 3 1", "2 orange dotted stars"),
        *("two red none ovals", "red"),
        *("4 red solid ovals", "1 red solid oval, 2"),
        "2 red ovals, solid 1 green open diamond",
        *("2RHO 1GS", "Set 1: two red ovals", "two red solid ovals, please"),
        *("#N/A,purple,solid,oval", "####;purple;solid;oval", "unknown", "???"),
        *("2RHO ? 1GSD", "Card 1: unknown", "grn 2 str dia", "2redsolid"),
        "1. one red solid oval   2. green open diamond",
    ],
)  # fmt: skip
def test_what_is_nearly_a_card_is_never_dropped(near, line):
    lines = [str(card) for card in TABLE]
    lines.insert(line - 1, near)
    with pytest.raises(ParseError, match=rf"^line {line}\b"):
        Table.parse("\n".join(lines))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("hello", "no line below holds one"),
        (f"1. unknown\n2. {A}", "line 1"),
        (f"{A}\nThanks!", "line 2.*start with #"),
        ("label,confidence\n2RHO,0.9\n,0.2", "line 3"),
        ("count,color,fill,shape\n1,red,solid,oval\n?,?,?,?", "line 3"),
        ("color,fill,shape,confidence\nred,striped,oval,1.0", "nothing gives the number"),
        ("count,color,fill,shape,color.1\n1,red,solid,oval,green", "color is given twice"),
        ('[{"label": "2RHO", "color": "green"}]', "'color' disagrees with the card under 'label'"),
        ("count,color,fill,shape\n#VALUE!,red,solid,oval", "line 2.*number"),
        ("count,color,fill,shape\n####,red,solid,oval", "line 2.*number"),
        ("id,label\n0,blurred\n1,1RSW", "line 2.*blurred"),
        (f"{A}\nthe end\n{B}", "line 2"),
        (f"{A}\n???\n{B}", "line 2"),
        (f"1. {A}\n2. green open ovals", "line 2.*number"),
        (f"1. red solid oval\n2. {B}", "line 1.*number"),
        ("id,color,shading,shape\n1,red,solid,oval\n2,red,open,oval", "line 2.*number"),
        ("count,color,fill,shape\n1,red,solid\n", "line 2.*shape is missing"),
        ("count,color,fill,shape\n1,0,0,0\n", "line 2.*notation"),
        ("count,color,fill,shape\n1,red,solid,oval,2,red,open,oval", "column 6"),
        ("count,color,fill,shape,note\n,,,,two red solid ovals", "line 2.*missing"),
        ('count,color,fill,shape,note\n1,red,solid,oval,"a\n2,red,open,oval,b', "quotation"),
        ("1,red,solid,oval,x\n2,red,open,oval,green", "line 2.*color is given twice"),
        ('["1RSW", "2GEO"', "JSON is damaged"),
        ('["1RSW", null]', "item 2"),
        ("[1, 2, 3]", "notation"),
        ('{"hand": ["1RSW"]}', "cards"),
        ('{"cards": ["1RSW"]}\n{"cards": ["2GEO"]}', "line 1.*only one"),
        (f"{json.dumps(A.to_dict())}\n{{", "line 2"),
        pytest.param("[" * 100_000, "deeply", id="deep"),
    ],
)
def test_refusal_says_where_and_why(text, words):
    with pytest.raises(ParseError, match=words):
        Table.parse(text)


def test_repeat_names_both_places():
    with pytest.raises(DuplicateCardError, match="line 1 and again at line 3, card 2"):
        Table.parse(f"{A}\n\n{B}, {A.code}")


@pytest.mark.parametrize(
    ("start", "words"),
    [
        (b"PK\3\4", "CSV"),
        (b"\xd0\xcf\x11\xe0", "CSV"),
        (b"\x89PNG\r\n", "setcore.vision"),
        (b"<svg", "image"),
    ],
)
def test_other_formats_are_told_what_to_bring(start, words, tmp_path):
    (tmp_path / "file").write_bytes(start + bytes(2_000_000))
    with pytest.raises(ParseError, match=words):
        Table.read(tmp_path / "file")


def test_limit():
    text = str(TABLE).ljust(1_000_000)
    assert Table.parse(text) == Table.read(io.BytesIO(text.encode())) == TABLE

    class Endless(io.RawIOBase):
        def readinto(self, buffer):
            buffer[:1] = b" "
            return min(len(buffer), 4096)

    with pytest.raises(ParseError, match="1 MB"):
        Table.read(Endless())
    with pytest.raises(ParseError, match="1 MB"):
        Table.parse(text[:-1] + "é")


PIECES = [
    *'{}[]",;:\t\n #-.1',
    "2",
    "red",
    "solid",
    "oval",
    "2RHO",
    "color",
    "shape",
    "fill",
    "card",
]


@given(
    st.lists(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), min_size=20, max_size=20)
)
def test_only_documented_errors_come_out(texts):
    for text in texts:
        for notation in None, "id", CONTEST:
            try:
                table = Table.parse(text, notation)
            except SetError:
                continue
            assert Table.parse(table.format(notation), notation) == table
