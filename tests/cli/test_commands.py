import csv
import json
import os
import re
import sys

import pytest

from setcore import Deck, Rules, Table, __version__, make_puzzle, simulate, third_card

from support import library, run_cli

TABLE = Deck.shuffled(100).deal(12)
CODES = {
    "order": ["number", "shape", "shading", "color"],
    "number": {"1": 1, "2": 2, "3": 3},
    "shape": {"D": "diamond", "S": "squiggle", "O": "oval"},
    "shading": {"S": "solid", "T": "striped", "O": "open"},
    "color": {"R": "red", "G": "green", "P": "purple"},
}


def test_deal_prints_the_table_and_its_sets(run):
    text = run("deal --seed 100")
    assert Table.parse(text) == TABLE
    listed = re.findall(r"^# (\d+), (\d+), (\d+)", text, re.MULTILINE)
    assert [tuple(int(n) - 1 for n in each) for each in listed] == TABLE.find_positions()
    assert Table.parse(run("deal --seed 100 --sort")) == Table(sorted(TABLE))


def test_chosen_seed_deals_the_same_again(run):
    text = run("deal")
    assert run("deal --seed", text.split()[2]) == text


@pytest.mark.parametrize(
    ("text", "seed"), [("007", 7), ("\u0667", "\u0667"), ("7 ", "7 "), ("x\n1RSW", "x\n1RSW")]
)
def test_only_ascii_digits_are_an_int(run, text, seed):
    assert Table.parse(run("deal --seed", text)) == Deck.shuffled(seed).deal(12)


def test_seed_of_more_digits_than_python_reads():
    status, output, _ = run_cli("deal", "--seed", "1" + "0" * 5000)
    assert (status, Table.parse(output)) == (0, Deck.shuffled(10**5000).deal(12))


def test_json(run):
    assert json.loads(run("deal --seed 100 --json")) == {
        "seed": 100,
        "cards": [card.to_dict() for card in TABLE],
        "sets": [[card.to_dict() for card in found] for found in TABLE.find_sets()],
        "positions": list(map(list, TABLE.find_positions())),
    }


@pytest.mark.parametrize("size", [0, 2, 81])
@pytest.mark.parametrize("options", ["", "--json", "--notation id", "--notation own.json"])
def test_solve_reads_what_deal_prints(run, size, options, tmp_path):
    (tmp_path / "own.json").write_text(json.dumps(CODES), "utf-8-sig")
    dealt = run(f"deal --seed 1 --size {size} {options}")
    assert Table.parse(run(f"solve - {options}", stdin=dealt)) == Deck.shuffled(1).deal(size)


def test_solve_says_when_there_is_no_set(run):
    assert run("solve -", stdin="1RSW 2RSW 1GSW").endswith("# no set\n")


def test_check(run):
    assert run("check 1RSW 2RSW 3RSW").startswith("a set")
    assert "color: two are red and one is green" in run("check 1RSW 2RSW 3GSW", status=1)
    assert run("check --notation id 0 1") == "three red solid squiggles\n"


def test_puzzle_keeps_its_answers_until_asked(run):
    hidden, shown = run("puzzle --seed 2030-01-31"), run("puzzle --seed 2030-01-31 --answers")
    assert Table.parse(hidden) == Table.parse(shown) == make_puzzle(seed="2030-01-31")
    assert (hidden.count("|"), shown.count("|")) == (0, 12)
    assert "sets" not in json.loads(run("puzzle --json"))


@pytest.mark.parametrize("name", Rules.names())
def test_puzzle_needs_only_the_rules(run, name):
    found = json.loads(run(f"puzzle --rules {name} --seed 1 --answers --json"))
    size, sets = Rules.named(name).table_size, 9 if name in ("ultra", "ultra-chain") else 6
    assert (len(found["cards"]), len(found["sets"])) == (size, sets)


def test_worksheet(run, tmp_path):
    run("puzzle --count 3 --html sheet.html --seed <b>")
    puzzles, answers = (tmp_path / "sheet.html").read_text().split('<div class="answers">')
    assert make_puzzle(seed="<b>/3").to_svg(labels=True) in puzzles
    assert (puzzles.count("<svg"), answers.count("<svg")) == (3, 18)
    assert "<b>" not in answers


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("standard", "three cards whose number, color, shading and shape are each"),
        ("junior", "three cards whose number, color and shape are each"),
        ("mega", "shading, border and shape"),
        ("quads", "four cards whose number, color and shape are each all alike, all different or"),
        ("ultra9", "four cards that split into two pairs"),
        ("ghost", "six cards in three pairs"),
    ],
)
def test_worksheet_follows_the_rules(run, name, words, tmp_path):
    rules, table = Rules.named(name), make_puzzle(sets=3, rules=name, seed=1)
    assert rules.parse(run(f"puzzle --rules {name} --sets 3 --seed 1 --html sheet.html")) == table
    puzzles, answers = (tmp_path / "sheet.html").read_text().split('<div class="answers">')
    assert words in puzzles
    assert puzzles.count('<li class="blank">') == 3
    labels = re.findall(r"</svg>([^<]+)</li>", answers)
    found = [[table[int(n) - 1] for n in re.findall(r"\d+", each)] for each in labels]
    assert list(map(set, found)) == list(map(set, rules.find_sets(table)))
    if rules.match == "ultra":
        assert all(third_card(a, b) == third_card(c, d) for a, b, c, d in found)


@pytest.mark.parametrize("command", ["deal --seed 100", "solve -", "puzzle --seed 1"])
def test_pictures(run, command, tmp_path):
    text = run(f"{command} --png a.png --svg a.svg --palette print", stdin=TABLE.format())
    table = Table.parse(text)
    marked = None if "puzzle" in command else table.first_set()
    assert (tmp_path / "a.png").read_bytes() == table.to_png("print", True, marked)
    assert (tmp_path / "a.svg").read_text() == table.to_svg("print", True, marked)


def test_png_without_the_extra_writes_nothing(run, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    [line] = run("puzzle --html a.html --svg a.svg --png a.png", status=2).splitlines()
    assert "setcore[image]" in line
    assert not list(tmp_path.iterdir())


def test_simulate(run, tmp_path):
    sim = simulate(1000, seed=1, rules="junior", policy="first")
    command = "simulate 1e3 --seed 1 --rules junior --policy first --workers 2"
    assert run(f"{command} --csv out.csv") == f"{sim}\n"
    rows = csv.DictReader((tmp_path / "out.csv").read_text().splitlines())
    assert [{key: int(n) for key, n in row.items()} for row in rows] == sim.to_records()
    assert json.loads(run(f"{command} --json"))["tables"] == sim.to_records()
    library("matplotlib")
    assert run(f"{command} --csv out.csv --plot out.png") == f"{sim}\n"
    assert (tmp_path / "out.png").read_bytes().startswith(b"\x89PNG")


def test_version(run):
    assert run("--version") == f"setcore {__version__}\n"


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("deal --size 82 --svg old.svg", "82"),
        ("deal --notation morse --svg old.svg", "'setgame'"),
        ("deal --rules quads --notation code", "for the quads pack"),
        ("deal --rules old.svg", "must end in .json"),
        ("play --rules none.json", "none.json"),
        ("deal --notation none.json", "none.json"),
        ("deal --svg nowhere/new.svg", "cannot write"),
        ("deal --svg out.PNG", "use --png"),
        ("deal --png old.svg", "use --svg"),
        ("deal --svg old.svg --png nowhere/new.png", "cannot write"),
        ("deal --svg both --png both", "twice"),
        ("solve a.png --png a.png", "twice"),
        ("puzzle --html a.png --png a.png", "twice"),
        ("puzzle --count 2 --html old.svg --png a.png", "one puzzle"),
        ("cards --html nowhere/deck.html", "cannot write"),
        ("deal --svg .", "directory"),
        ("solve missing.txt --svg old.svg", "missing.txt"),
        ("solve - --svg old.svg", "standard input: line 1"),
        ("solve old.svg --svg old.svg", "twice"),
        (f"solve {os.devnull}", "is empty"),
        ("check two red solid ovals", "quotes"),
        ("check 1RSW 1RSW", "distinct"),
        ("puzzle --size 9 --sets 7 --html old.svg", "impossible"),
        ("puzzle --count 2", "--html"),
        ("puzzle --count 1001 --html old.svg", "1000"),
        ("puzzle --rules quads --sets 17 --html old.svg", "impossible"),
        ("puzzle --rules ghost --size 81 --sets 4007016 --html old.svg", "2000"),
        ("cards --rules none.json --html old.svg", "none.json"),
        ("odds 82", "81 cards"),
        ("odds 28 --rules junior", "27 cards"),
        ("simulate 1e15 --csv old.svg --plot nowhere/new.png", "cannot write"),
        ("simulate 1e15 --plot old.txt", ".png"),
        ("simulate 9 --policy best --csv old.svg", "most-alike"),
        ("play --port 65536", "65535"),
    ],
)
def test_bad_input_is_one_line_and_changes_no_file(run, command, words, tmp_path):
    (tmp_path / "old.svg").write_text("old")
    [line] = run(command, stdin="two red ovals", status=2).splitlines()
    assert words in line
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old.svg": "old"}
