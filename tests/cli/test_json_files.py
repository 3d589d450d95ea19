"""`--rules FILE.json` and `--notation FILE.json`."""

import json
import re
from math import comb
from pathlib import Path

import pytest

import setcore
from setcore import Game, Rules, SetError, explain, simulate

from support import ROOT, library

PAGE = (ROOT / "docs" / "command-line.md").read_text("utf-8")
ZOO, CODES = map(json.loads, re.findall(r"(?s)```json\n(.*?)```", PAGE))


def own(name="mine", **attributes):
    return {"pack": {"name": name, "attributes": attributes}}


RULES = {
    "zoo": ZOO,
    "fours": own(suit=["swords", "cups", "coins", "wands"], rank=["J", "Q", "K", "A"]),
    "numbers": own(row=[1, 2, 3], column=[4, 5, 6]),
    "one number": own(rank=[1, 2, 3]),
    "scripts": own("<b>$é$", **{"# größe": ["klein", "groß", "été"], "=獣": ["猫", "犬", "बिल्ली"]}),
    "ultra zoo": ZOO | {"match": "ultra"},
    "few cards": {"pack": "quads", "cards": [0, 1, 2, 3, 9, 63]},
    "standard": {},
}
each_file = pytest.mark.parametrize("fields", RULES.values(), ids=RULES)


def saved(fields, name="rules.json", encoding="utf-8"):
    Path(name).write_text(json.dumps(fields, ensure_ascii=False), encoding)


@each_file
@pytest.mark.parametrize("options", ["", "--notation id"])
@pytest.mark.parametrize("form", ["", "--json"])
def test_solve_reads_what_deal_and_solve_print(run, fields, options, form):
    saved(fields)
    rules = Rules.from_dict(fields)
    table = Game(rules, seed=3).deck[: rules.table_size]
    dealt = run(f"deal --rules rules.json --seed 3 {options} {form}")
    solved = run(f"solve - --rules rules.json {options} {form}", stdin=dealt)
    again = json.loads(run("solve - --rules rules.json --json", stdin=solved))
    assert again["cards"] == table.to_records()
    assert again["sets"] == [[card.to_dict() for card in each] for each in rules.find_sets(table)]


@each_file
def test_check(run, fields):
    saved(fields)
    rules = Rules.from_dict(fields)
    *others, last = cards = rules.find_sets(rules.cards[:9])[0]
    why = "" if "match" in fields else f"{explain(*cards)}\n"
    assert run("check --rules rules.json", *map(str, cards)) == f"a set\n{why}"
    assert str(last) in run("check --rules rules.json", *map(str, others)).splitlines()
    assert "repeated" in run("check --rules rules.json", *map(str, [*others, others[0]]), status=1)


@each_file
def test_simulate_gives_the_rules_in_full(run, fields):
    saved(fields)
    rules = Rules.from_dict(fields)
    result = json.loads(run("simulate 20 --seed 1 --json --rules rules.json"))
    assert result["rules"] == rules.to_dict()
    assert result["tables"] == simulate(20, seed=1, rules=rules).to_records()


def test_simulate_gives_a_name_as_it_is(run):
    assert json.loads(run("simulate 1 --json --rules quads"))["rules"] == "quads"


@pytest.mark.parametrize("size", [0, 9])
def test_drawing_keeps_words_as_text(run, size):
    saved(RULES["scripts"])
    text = run(f"deal --rules rules.json --sort --size {size} --svg a.svg")
    table = Rules.from_dict(RULES["scripts"]).pack.parse(text)
    drawn = Path("a.svg").read_text("utf-8")
    assert (table.ids, "<b>" in drawn) == (tuple(range(size)), False)
    assert drawn == table.to_svg("classic", True, table.first_set())


def test_play_serves_the_rules(run, monkeypatch):
    def create_app(rules, **_):
        assert rules == Rules.from_dict(ZOO)
        raise SetError("far enough")

    library("uvicorn")
    monkeypatch.setattr(setcore.play, "create_app", create_app)
    saved(ZOO)
    assert "far enough" in run("play --rules rules.json --port 0 --no-browser", status=2)


def test_odds_of_any_whole_pack_of_81(run):
    saved(own(**{name: [name + value for value in "xyz"] for name in "abcd"}))
    assert run("odds 4 --rules rules.json") == run("odds 4")


@each_file
def test_odds(run, fields):
    saved(fields)
    rules = Rules.from_dict(fields)
    first = json.loads(run("odds --rules rules.json --seed 1 --json"))["sizes"][0]
    chance = len(rules.find_sets(rules.cards)) / comb(len(rules.cards), rules.set_size)
    assert first["no_set"] == pytest.approx(1 - chance, abs=0.002 if "interval" in first else 1e-9)


@each_file
def test_puzzle_and_cards(run, fields):
    saved(fields)
    rules = Rules.from_dict(fields)
    text = run(f"puzzle --rules rules.json --size {rules.set_size} --sets 1 --html sheet.html")
    assert rules.is_set(rules.parse(text))
    run("cards --rules rules.json --html deck.html")
    sheet, deck = (Path(name).read_text("utf-8") for name in ("sheet.html", "deck.html"))
    assert re.findall("<li>(.*?)</li>", deck) == [card.to_svg() for card in rules.cards]
    assert (sheet.count("<svg"), "<b>" in sheet + deck) == (2, False)


def test_notation_is_for_the_rules_pack(run):
    saved(ZOO)
    saved(CODES, "codes.json")
    options = "--rules rules.json --notation codes.json"
    assert run(f"check {options} C1p D2p") == "large plain fox\n"
    dealt = run(f"deal {options} --size 27 --sort")
    assert " 1. C1p\n 2. D1p\n" in dealt
    assert "27. large shaggy fox\n" in run(f"solve - {options}", stdin=dealt)
    refusal = run("deal --rules quads --notation codes.json", status=2)
    assert "codes.json cannot be read as a notation of the quads pack" in refusal


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32-be", "cp1252"])
def test_any_encoding(run, encoding):
    saved(own(season=["été", "hiver", "automne"]), "RULES.JSON", encoding)
    symbols = {"é": "été", "h": "hiver", "a": "automne"}
    saved({"order": ["season"], "season": symbols}, "codes.json", encoding)
    assert run("check --rules RULES.JSON --notation codes.json h a") == "été\n"
    assert " 1. é\n" in run("deal --rules RULES.JSON --notation codes.json --sort")


@pytest.mark.parametrize("option", ["--rules", "--notation"])
@pytest.mark.parametrize(
    ("data", "words"),
    [
        pytest.param(b"", "line 1, column 1", id="empty"),
        pytest.param(b"{\n,", "damaged at line 2", id="damaged"),
        pytest.param(b"\x81", "line 1, column 1", id="binary"),
        pytest.param(b"[" * 99_999, "too deeply", id="deep"),
        pytest.param(b"{}".ljust(100_001), "over 100,000 bytes", id="large"),
        pytest.param(b"[]", "not list", id="list"),
        pytest.param(b'{"a": 1, "a": 2}', "the key 'a' twice", id="repeated"),
        pytest.param(b'{"a\\u001b": 1}', "unknown key 'a\\x1b'", id="unknown"),
    ],
)
def test_bad_file_is_named_with_the_cause(run, option, data, words):
    Path("own.json").write_bytes(data)
    [line] = run(f"deal {option} own.json", status=2).splitlines()
    assert line.startswith("setcore: own.json ")
    assert words in line


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"table_size": "12"}, "table_size must be an int"),
        ({"match": "quad"}, "match must be"),
        ({"cards": [0, 1, 81]}, "81"),
        ({"pack": "zoo"}, "name and attributes"),
        (own(size=["a", "b", "A"]), "used twice"),
        (own("\x1b[2J", size=["a", "b", "c"]), "printable"),
    ],
)
def test_rules_that_cannot_be_played(run, fields, words):
    saved(fields)
    [line] = run("deal --rules rules.json", status=2).splitlines()
    assert line.startswith("setcore: rules.json cannot be read as rules: ")
    assert (words in line, line.isprintable()) == (True, True)
