import json
import re
from math import comb

import pytest

from setcore import Rules, batch, odds


def test_odds(run):
    assert re.search(r"15 .* 0\.0365% +1 in 2,742", run("odds"))
    assert "1 in 79\n" in run("odds 3")
    assert re.search(r" 9 +19,712,160 .*\n +10 +0 .*never\n$", run("odds --rules ultra9"))
    assert json.loads(run("odds --json --rules ghost"))["sizes"][0]["size"] == 6
    assert json.loads(run("odds --json"))["sizes"][-1]["set_free_hands"] == 0
    assert json.loads(run("odds 6 --json"))["distribution"]["3"] == odds.distribution(6)[3]


@pytest.mark.parametrize(
    ("name", "size"), [("junior", 14), ("quads", 9), ("ultra", 7), ("ghost", 7)]
)
def test_exact_under_other_rules(run, name, size):
    assert json.loads(run(f"odds {size} --rules {name} --json")) == {
        "size": size,
        "hands": comb(len(Rules.named(name).cards), size),
        "distribution": {str(n): hands for n, hands in odds.distribution(size, rules=name).items()},
    }


def test_sizes_end_where_a_set_is_sure(run):
    assert re.search(r" 9 +2,106 .*\n +10 +0 .*never\n$", run("odds --rules junior"))


def test_estimated_distribution(run):
    found = json.loads(run("odds 4 --rules mega --seed 1 --json"))
    assert (found["estimate"], found["seed"], found["deals"]) == (True, 1, 10**6)
    none, one = found["counts"]
    tables = batch.deal(10**6, 4, rules="mega", seed=1)
    assert one["deals"] == 10**6 - none["deals"] == batch.has_set(tables, rules="mega").sum()
    low, high = one["interval"]
    assert low < 4 / 241 < high
    assert high - low == pytest.approx(2 * 1.96 * (4 * 237 / 241**2 / 10**6) ** 0.5, rel=0.01)


def test_estimated_chance_of_no_set(run):
    found = json.loads(run("odds --rules big-quads --seed 1 --json"))
    first, *_, last = found["sizes"]
    assert (found["estimate"], first["size"]) == (True, 4)
    assert first["interval"][0] < 252 / 253 < first["interval"][1]
    assert last["interval"] == [0, pytest.approx(3.84e-6, rel=0.01)]


def test_estimate_says_so_and_can_be_repeated(run):
    text = run("odds 22")
    marking, seed, *_ = text.splitlines()
    assert "estimate from 1,000,000" in marking
    assert run("odds 22 --seed", seed.split()[2]) == text


def test_large_tables_get_fewer_deals(run):
    assert json.loads(run("odds 40 --rules ghost --json"))["deals"] == 100


def test_tables_too_slow_to_estimate_are_refused(run, tmp_path):
    (tmp_path / "rules.json").write_text('{"pack": "mega", "match": "ghost"}')
    assert "batch" in run("odds 89 --rules rules.json", status=2)
