"""Games in lanes against the engine, which `test_tallies.py` holds to the plain rules."""

import pickle
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from setcore import Rules, SetError, simulate
from setcore._kernel.simulator import Simulator
from setcore._kernel.streams import key_of
from setcore._kernel.tallies import Tallier
from setcore._simulation.simulation import simulation_of

from support.policies import any_set

NAMES = ["standard", "mega", "ultra", "ultra9", "quads", "big-quads"]
POLICIES = ["random", "first", "most-alike"]


def assert_lanes_equal_engine(rules, policy, games):
    simulator, in_lanes, followed = Simulator(key_of(5), rules, 2), Tallier(), Tallier()
    assert simulator.uses_lanes(policy) is not (policy == "most-alike" and rules.set_size > 3)
    simulator.play(in_lanes, 9, games, policy, bytearray(1))
    for index in range(9, 9 + games):
        claims = simulator.claims(index, policy)
        simulator.follow(followed, index, bytes(card.id for claim in claims for card in claim))
    assert in_lanes.counts() == followed.counts()


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize("name", NAMES)
def test_named_rules(backend, name, policy):
    assert_lanes_equal_engine(Rules.named(name), policy, 70)


@settings(max_examples=40)
@given(st.sampled_from(NAMES), st.sampled_from(POLICIES), st.randoms(), st.integers(1, 3))
def test_any_cards_table_and_deal(backend, name, policy, random, deal_size):
    rules = Rules.named(name)
    cards = random.sample(rules.pack.cards, random.randint(13, len(rules.pack.cards)))
    sizes = {"table_size": random.randint(4, 13), "deal_size": deal_size, "max_table": 13}
    assert_lanes_equal_engine(replace(rules, cards=cards, **sizes), policy, 20)


@pytest.mark.parametrize(("name", "size"), [("mega", 39), ("ultra", 13), ("big-quads", 19)])
def test_the_largest_tables_from_the_densest_cards(backend, name, size):
    rules = Rules.named(name)
    rules = replace(rules, cards=rules.pack.cards[: size + 7], table_size=size, max_table=size)
    assert_lanes_equal_engine(rules, "random", 20)
    assert not Simulator(
        key_of(5), replace(rules, table_size=size + 1, max_table=size + 1), 2
    ).uses_lanes("random")


def as_release_1_saved(games, **options):
    plan = simulate(0, **options)._plan._replace(numbering=1)
    state = simulation_of(
        plan, [range(games)], plan.tally(bytearray(1), range(games))
    ).__getstate__()
    del state["plan"]["numbering"]
    saved = simulate(0)
    saved.__setstate__(state)
    return pickle.loads(pickle.dumps(saved))


@pytest.mark.parametrize("name", ["mega", "ultra", "quads"])
def test_a_run_that_drew_other_sets_joins_no_new_one(name):
    saved = as_release_1_saved(20, rules=name, seed=1)
    assert saved != simulate(20, rules=name, seed=1)
    with pytest.raises(SetError, match="saved by setcore 1"):
        saved + simulate(5, rules=name, seed=1, start=20)


@pytest.mark.parametrize(
    ("name", "policy"),
    [("standard", "random"), ("chain", "random"), ("quads", "first"), ("quads", any_set)],
)
def test_a_run_that_drew_the_same_sets_joins(name, policy):
    same = {"rules": name, "policy": policy, "seed": 1}
    assert as_release_1_saved(9, **same) + simulate(5, start=9, **same) == simulate(14, **same)
