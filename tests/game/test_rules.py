import pickle
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from setcore import ATTRIBUTES, Game, Rules, SetError, Table, explain, packs

from support import cards, id_lists, oracle
from support.model import any_rules


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"match": "mega"}, "match"),
        ({"table_size": 2}, "table_size"),
        ({"match": "ghost", "table_size": 5}, "table_size"),
        ({"table_size": 22}, "max_table"),
        ({"max_table": 82}, "max_table"),
        ({"chain": 2}, "chain"),
        ({"match": "ultra", "chain": 4}, "chain"),
        ({"match": "ghost", "chain": 5}, "chain"),
        ({"chain": 1, "puzzle": True}, "chain"),
        ({"match": "ghost", "puzzle": True, "max_table": 25}, "max_table"),
        ({"penalty": -1}, "penalty"),
        ({"penalty": 1_000_001}, "penalty"),
        ({"cards": cards([0, 1])}, "cards"),
        ({"cards": cards([0, 1, 1])}, "cards"),
    ],
)
def test_unplayable_rules_name_their_field(fields, named):
    with pytest.raises(SetError, match=named):
        replace(Rules(), **fields)


@pytest.mark.parametrize("fields", [{"auto_deal": 1}, {"chain": True}, {"cards": [0, 1, 2]}])
def test_wrong_type_names_its_field(fields):
    with pytest.raises(TypeError, match=next(iter(fields))):
        Rules(**fields)


@pytest.mark.parametrize(
    "rules",
    [
        Rules(table_size=81, max_table=81, puzzle=True, penalty=1_000_000),
        Rules(match="ghost", table_size=24, max_table=24, puzzle=True),
        Rules(match="ghost", table_size=81, max_table=81, chain=4),
        Rules(match="ultra", cards=4, table_size=4, max_table=4, chain=3),
    ],
)
def test_extreme_rules_play_to_an_end(rules):
    game = Game(rules, seed=1)
    while found := game.first_set():
        game.claim(found)
    assert Game.from_json(game.to_json()).is_over


@given(any_rules)
def test_rules_are_values(rules):
    names = {"Rules": Rules, "Table": Table, "packs": packs, rules.pack.name: rules.pack}
    assert eval(repr(rules), names) == rules
    assert {pickle.loads(pickle.dumps(rules)), replace(rules, cards=rules.cards[::-1])} == {rules}


def test_named_rules():
    assert [Rules.named(name).name for name in Rules.names()] == list(Rules.names())
    assert len({Rules.named(name).description for name in Rules.names()}) == 15


@given(st.sampled_from(["ultra", "ghost"]), id_lists(0, 15))
def test_compiled_search_equals_trying_every_subset(match, ids):
    game = Game(Rules(match=match, table_size=15), deck=cards(ids))
    subsets = combinations(ids, game.rules.set_size)
    assert game.find_sets() == [tuple(cards(s)) for s in subsets if oracle.MATCHES[match](*s)]


@given(
    st.lists(st.integers(0, 80), min_size=3, max_size=3) | st.sampled_from([[5, 5, 5], [0, 1, 2]])
)
def test_explanation_follows_the_rule(ids):
    why = explain(*cards(ids))
    columns = zip(ATTRIBUTES, zip(*map(oracle.digits, ids)))
    assert bool(why) == oracle.is_set(*ids)
    assert why.failing == tuple(name for name, digits in columns if len(set(digits)) == 2)
    assert all(
        f"{name}: {'two' if name in why.failing else 'all'} " in str(why) for name in ATTRIBUTES
    )
    assert ("repeated" in str(why)) == (len(set(ids)) < 3)
