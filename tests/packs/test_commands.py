import json

import pytest

from setcore import Game, Rules, explain, packs
from setcore._cli import main

NAMES = ["ultra", "ghost", "junior", *packs.names()]


@pytest.fixture
def run(capsys):
    def run(*arguments, status=0):
        assert main(list(map(str, arguments))) == status
        output, errors = capsys.readouterr()
        return output or errors

    return run


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("notation", ["words", "id", "setwithfriends"])
def test_solve_reads_what_deal_prints(run, name, notation, tmp_path):
    game, options = Game(Rules.named(name), seed=3), ["--rules", name, "--notation", notation]
    (tmp_path / "table").write_text(run("deal", "--seed", 3, *options))
    solved = json.loads(run("solve", tmp_path / "table", "--json", *options))
    assert solved["cards"] == game.table.to_records()
    assert solved["sets"] == [[card.to_dict() for card in found] for found in game.find_sets()]


@pytest.mark.parametrize("name", NAMES)
def test_check(run, name):
    rules = Rules.named(name)
    *others, last = Game(rules, seed=3).first_set()
    wrong = next(c for c in rules.cards if c not in others and not rules.is_set([*others, c]))
    assert run("check", "--rules", name, *others, last).startswith("a set")
    assert str(last) in run("check", "--rules", name, *others).splitlines()
    verdict, *why = run("check", "--rules", name, *others, wrong, status=1).splitlines()
    assert (verdict, bool(why)) == ("not a set", True)


@pytest.mark.parametrize("name", ["standard", "mega", "quads"])
def test_check_explains_a_packs_own_match(run, name):
    cards = Game(name, seed=3).first_set()
    assert run("check", "--rules", name, *cards) == f"a set\n{explain(*cards)}\n"


def test_positions_line_up_past_99(run):
    lines = run("deal", "--rules", "mega", "--size", 100).splitlines()
    assert {line.index(".") for line in lines if line[0] != "#"} == {3}


def test_other_commands(run):
    assert "3 games, mega rules" in run("simulate", 3, "--rules", "mega")
    assert "too many sets" in run("deal", "--rules", "ghost", "--size", 47, status=2)
    assert "holds 64" in run("deal", "--rules", "quads", "--size", 65, status=2)
