import csv
import io
import json
import os
import re
import sys

import pytest

from setcore import Deck, Table, __version__, make_puzzle, odds, simulate
from setcore._cli import main

from support import library, run_cli
from support.writing import CONTEST

TABLE = Deck.shuffled(100).deal(12)


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(command, *more, stdin="", status=0):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        try:
            assert main([*command.split(), *more]) == status
        except SystemExit as exit:
            assert exit.code == status  # noqa: PT017
        output = capsys.readouterr()
        assert not (output.out if status == 2 else output.err)
        return output.out + output.err

    return run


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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32-be", "cp1252"])
def test_notation_file_in_any_encoding_and_with_a_repeated_key(run, encoding, tmp_path):
    fields = CONTEST._arguments() | {"number": {"\xe9": 1, "2": 2, "3": 3}}
    text = '{"number": null, ' + json.dumps(fields, ensure_ascii=False)[1:]
    (tmp_path / "own.json").write_text(text, encoding)
    assert run("deal --size 81 --notation own.json").count("\xe9") >= 27


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"{\n,", "damaged at line 2"), (b"\x81", "line 1, column 1"), (b"[" * 99_999, "too deeply")],
    ids=["damaged", "binary", "deep"],
)
def test_notation_file_that_is_not_json(run, data, words, tmp_path):
    (tmp_path / "own.json").write_bytes(data)
    assert words in run("deal --notation own.json", status=2)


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
    (tmp_path / "own.json").write_text(json.dumps(CONTEST._arguments()), "utf-8-sig")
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


def test_worksheet(run, tmp_path):
    run("puzzle --count 3 --html sheet.html --seed <b>")
    puzzles, answers = (tmp_path / "sheet.html").read_text().split('<div class="answers">')
    assert make_puzzle(seed="<b>/3").to_svg(labels=True) in puzzles
    assert (puzzles.count("<svg"), answers.count("<svg")) == (3, 18)
    assert "<b>" not in answers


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


def test_odds(run):
    assert re.search(r"15 .* 0\.0365% +1 in 2,742", run("odds"))
    assert "1 in 79\n" in run("odds 3")
    assert re.search(r" 9 +19,712,160 .*\n +10 +0 .*never\n$", run("odds --rules ultra9"))
    assert json.loads(run("odds --json --rules ghost"))["sizes"][0]["size"] == 6
    assert json.loads(run("odds --json"))["sizes"][-1]["set_free_hands"] == 0
    assert json.loads(run("odds 6 --json"))["distribution"]["3"] == odds.distribution(6)[3]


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
        ("odds 22", "batch"),
        ("odds --rules junior", "81 standard cards"),
        ("odds --rules quads", "81 standard cards"),
        ("odds 9 --rules ultra", "leave out SIZE"),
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
