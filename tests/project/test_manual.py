import doctest
import json
import re
import runpy
import shlex
from collections import defaultdict
from math import comb

import pytest

import setcore
from setcore import Rules, odds, packs
from setcore._cli import main
from setcore._notation import vocabulary

from support import ROOT, api, counted_sizes, library

DOCS = ROOT / "docs"
FRONT_PAGES = ROOT / "README.md", ROOT / "CHANGELOG.md"
PAGES = {path.name: path.read_text("utf-8") for path in [*FRONT_PAGES, *DOCS.rglob("*.md")]}
DOCSTRINGS = {
    name: thing.__doc__ or "" for name, thing in [("setcore", setcore), *api.public_objects()]
}


def blocks(text, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", text)


def require_libraries_of(program):
    for call, name in (".plot(", "matplotlib"), ("vision.read(", "pillow_heif"):
        if call in program:
            library(name)


def assert_runs(name, text, names):
    require_libraries_of(text)
    test = doctest.DocTestParser().get_doctest(text, names, name, name, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS, verbose=False).run(test)
    assert tried
    assert not failed


@pytest.mark.parametrize("name", [name for name, text in PAGES.items() if blocks(text, "pycon")])
def test_python_in_a_page(name):
    assert_runs(name, "\n".join(blocks(PAGES[name], "pycon")), {})


@pytest.mark.parametrize("name", [name for name, text in DOCSTRINGS.items() if ">>>" in text])
def test_docstring(name):
    public = [*setcore.__all__, "analysis", "batch", "geometry", "odds", "packs", "symmetry"]
    assert_runs(name, DOCSTRINGS[name], {each: getattr(setcore, each) for each in public})


@pytest.mark.parametrize("name", [name for name, text in PAGES.items() if blocks(text, "console")])
def test_commands_in_a_page(name, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for session in "".join(blocks(PAGES[name], "console")).split("$ setcore ")[1:]:
        command, _, output = session.partition("\n")
        main(shlex.split(command))
        assert capsys.readouterr().out == output


@pytest.mark.parametrize("path", sorted(DOCS.glob("examples/*.py")), ids=lambda path: path.name)
def test_how_to_program(path, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    assert "\nassert " in path.read_text()
    require_libraries_of(path.read_text())
    runpy.run_path(str(path))


def test_manual_prints_the_vocabulary():
    page = PAGES["notations.md"]
    for word, synonyms in vocabulary.SYNONYMS.items():
        assert f"| {word} | {', '.join(synonyms)} |" in page
    for name, usual in vocabulary.COLUMNS.items():
        vague = ", ".join(vocabulary.VAGUE_COLUMNS.get(name, ()))
        assert f"| {', '.join(usual)} | {vague} |".replace("  ", " ") in page
    assert ", ".join(vocabulary.DOUBTFUL) in page
    assert ", ".join(vocabulary.AMBIGUOUS) in page
    assert ", ".join(vocabulary.LABEL_COLUMNS) in page


def test_manual_prints_the_rule_sets():
    section = PAGES["playing.md"].split("## Rule sets\n")[1]
    assert re.findall(r"(?m)^\| `(.+?)` \|.*\| (\d+) \|", section) == [
        (name, str(Rules.named(name).table_size)) for name in Rules.names()
    ]


def test_manual_prints_the_packs():
    rows = re.findall(r"(?m)^\| `(\w+)` \| (\d+) \|.*?\| ([\d,]+) \|", PAGES["packs.md"])
    assert {getattr(packs, name): (size, sets) for name, size, sets in rows} == {
        pack: (str(len(pack.cards)), f"{setcore.Table(pack.cards).count_sets():,}")
        for pack in (Rules.named(name).pack for name in Rules.names())
    }


def test_manual_prints_the_json_of_rules():
    section = PAGES["records.md"].split("## Rules\n")[1]
    [example] = blocks(section, "json")
    saved = Rules.from_dict(json.loads(example)).to_dict()
    assert json.loads(example).items() <= saved.items()
    assert set(re.findall(r"(?m)^\| `(\w+)` \|", section)) == set(saved)


def test_changelog_starts_with_this_release():
    assert re.findall(r"(?m)^## (.*)", PAGES["CHANGELOG.md"])[0] == setcore.__version__


def columns_under(page, heading):
    """The cells of a section's tables, by their column's heading and their row's first number."""
    section = PAGES[page].split(f"## {heading}\n")[1].split("\n#")[0]
    columns = defaultdict(list)
    for table in re.findall(r"(?m)^\|.*\n\|--:.*\n(?:\|.*\n)+", section):
        names, _, *rows = (re.split(r" *\| *", line)[1:-1] for line in table.splitlines())
        for row in rows:
            for name, cell in zip(names[1:], row[1:], strict=True):
                columns[name] += [(int(row[0]), cell)] if cell else []
    return columns


def in_words(chance):
    if chance >= 0.005:
        return f"{float(chance):.2%}"
    return f"1 in {round(1 / chance):,}" if chance else "never"


def test_manual_prints_the_hands_without_a_set():
    assert columns_under("exact-tables.md", "Hands without a set") == {
        "hands without a set": [(size, f"{odds.set_free_hands(size):,}") for size in range(3, 22)],
        "chance": [(size, in_words(odds.no_set(size))) for size in range(3, 22)],
    }


def test_manual_prints_the_hands_without_other_matches():
    assert columns_under("exact-tables.md", "Hands without an ultra or a ghost set") == {
        f"no {match} set": [(n, f"{odds.set_free_hands(n, match=match):,}") for n in range(4, 14)]
        for match in ("ultra", "ghost")
    }


@pytest.mark.parametrize("size", counted_sizes(7))
def test_manual_prints_the_extremes(size):
    hands = odds.distribution(size, workers=2)
    columns = columns_under("mathematics.md", "The most and the fewest")
    never = ", ".join(str(sets) for sets in range(max(hands)) if sets not in hands)
    assert dict(columns["most sets"])[size] == str(max(hands))
    assert dict(columns["never"]).get(size, "") == never


@pytest.mark.parametrize("size", counted_sizes(3))
def test_manual_prints_the_exact_tables(size):
    hands = odds.distribution(size, workers=2)
    column = columns_under("exact-tables.md", "Hands by their number of sets")[f"{size} cards"]
    assert column == [(sets, f"{count:,}") for sets, count in hands.items()]
    if size in (12, 15, 18, 21):
        mean = sum(sets * count for sets, count in hands.items()) / comb(81, size)
        row = (
            f"| {size} | {mean:.2f} | {max(hands, key=hands.get)} | {in_words(odds.no_set(size))} |"
        )
        assert row in PAGES["mathematics.md"]


@pytest.mark.parametrize("size", range(4, 22))
def test_manual_prints_the_quads(size):
    hands = odds.distribution(size, rules="quads")
    column = columns_under("exact-tables.md", "Hands by their number of quads")[f"{size} cards"]
    assert column == [(sets, f"{count:,}") for sets, count in hands.items()]
    mean = sum(sets * count for sets, count in hands.items()) / comb(64, size)
    row = f"| {size} | {min(hands)} | {max(hands)} | {mean:.2f} | {hands.get(0, 0):,} |"
    assert row in PAGES["exact-tables.md"]


@pytest.mark.parametrize("name", [path.name for path in FRONT_PAGES])
def test_links_lead_somewhere(name):
    targets = re.findall(r'(?:\]\(|src=")([^)"#]+)', PAGES[name])
    assert targets
    assert [target for target in targets if not (ROOT / target).exists()] == []
