from dataclasses import replace

import pytest

from setcore import Rules, simulate

from support import library


def rates_of(sim):
    library("matplotlib")
    from matplotlib import pyplot

    pyplot.close(figure := sim.plot())
    return figure.axes[0]


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("quads", {}),
        ("quads-puzzle", {}),
        ("ultra", {}),
        ("junior", {"table_size": 10}),
        ("quads", {"cards": 50}),
        ("big-quads", {"table_size": 19}),
        ("mega", {"table_size": 46, "max_table": 46}),
    ],
)
def test_what_cannot_happen_has_no_interval(name, changes):
    sim = simulate(20, rules=replace(Rules.named(name), **changes), seed=1)
    assert str(sim).splitlines()[3].endswith("0.000%   never")
    rates = rates_of(sim)
    assert not rates.collections
    assert rates.lines[0].get_label() == f"{sim.rules.table_size} cards: never"


def test_what_was_only_not_seen_is_not_called_impossible():
    sim = simulate(20, rules=replace(Rules(), table_size=18), seed=1)
    assert "0.000% to" in str(sim).splitlines()[3]
    assert rates_of(sim).lines[0].get_label() == "18 cards: none seen"


def test_a_chain_can_bar_every_set_but_not_at_the_start():
    sim = simulate(500, rules="quads-chain", seed=1)
    assert "never" not in str(sim)
    corners = rates_of(sim).collections[0].get_paths()[0].vertices
    assert {rate for undealt, rate in corners if undealt == 64 - 11} == {0}
    assert corners[:, 1].max() > 1
