import json
import random
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import cycle, product
from math import isnan, sqrt

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from setcore import Claim, Game, Rules, SetError, simulate

from support import cards, oracle, seeds_port
from support.model import Model, any_rules
from support.own_packs import EVERY_MATCH, name_of, own_pack, twists_of
from support.policies import any_set

policies = st.sampled_from(["random", "first", "most-alike"])
kernel_rules = st.builds(
    Rules,
    cards=st.just(81) | st.sets(st.integers(0, 80), min_size=3).map(cards),
    table_size=st.integers(3, 22),
    max_table=st.just(81),
    auto_deal=st.booleans(),
)


def alike(pack, ids):
    vectors = (oracle.digits_in(pack, id) for id in ids)
    return sum(len(set(digits)) == 1 for digits in zip(*vectors))


def tables_in_replay(game, policy):
    model = Model(game.rules, json.loads(game.to_json())["deck"])
    likeness = partial(alike, game.rules.pack)
    for event in game.history:
        if not isinstance(event, Claim):
            assert not model.sets
            model.deal_more()
            continue
        ids = tuple(card.id for card in event.cards)
        assert ids in model.sets[: 1 if policy == "first" else None]
        assert policy != "most-alike" or likeness(ids) == max(map(likeness, model.sets))
        model.take(ids)
    assert model.is_over
    return model.tables


def assert_equals_replays(sim, policy):
    games = [tables_in_replay(sim.replay(index), policy) for index in sim.indexes[0]]
    tallied = {(r["size"], r["undealt"], r["sets"]): r["tables"] for r in sim.to_records()}
    assert tallied == Counter(table for tables in games for table in tables)
    assert sim.leftover == Counter(tables[-1][0] for tables in games)
    assert sim.largest_table == Counter(max(tables)[0] for tables in games)
    squared, mixed, barren_squared = Counter(), Counter(), Counter()
    for tables in games:
        barren = Counter(size for size, _, sets in tables if not sets)
        for size, count in Counter(size for size, _, _ in tables).items():
            squared[size] += count**2
            mixed[size] += barren[size] * count
            barren_squared[size] += barren[size] ** 2
    assert sim._tally.counts[3:] == (squared, mixed, barren_squared)


@settings(max_examples=12)
@given(kernel_rules, policies, st.integers(1, 5), st.integers(0, 2**64 - 70))
@example(Rules(), "random", 65, 2**32 - 9)
@example(Rules(), "first", 33, 0)
@example(Rules(), "most-alike", 33, 0)
def test_kernel_equals_replays(backend, rules, policy, games, start):
    assert_equals_replays(simulate(games, rules=rules, policy=policy, seed=1, start=start), policy)


@pytest.mark.parametrize("policy", ["random", "first", "most-alike"])
@pytest.mark.parametrize("size", [39, 40])
def test_tables_either_side_of_the_lanes_limit_equal_replays(backend, size, policy):
    rules = Rules(cards=45, table_size=size, max_table=81)
    assert_equals_replays(simulate(1, rules=rules, policy=policy, seed=2), policy)


@pytest.mark.parametrize("policy", ["random", "first", "most-alike"])
@pytest.mark.parametrize(
    "fields",
    [
        {"cards": 63, "table_size": 60},
        {"match": "ultra", "cards": 33, "table_size": 26},
        {"match": "ghost", "cards": 24, "table_size": 19},
    ],
)
def test_tables_with_several_batches_of_sets_equal_replays(fields, policy):
    sim = simulate(1, rules=Rules(**fields, max_table=81), policy=policy, seed=2)
    assert max(row["sets"] for row in sim.to_records()) > 300
    assert_equals_replays(sim, policy)


@settings(max_examples=40)
@given(any_rules, policies | st.just(any_set))
def test_any_rules_equal_replays(rules, policy):
    assert_equals_replays(simulate(2, rules=rules, policy=policy, seed=3), policy)


@pytest.mark.parametrize("rules", EVERY_MATCH, ids=name_of)
def test_every_shape_of_pack_equals_replays(rules):
    # Cards from all over the pack, but few enough for the model.
    rules = replace(
        rules, cards=random.Random(1).sample(rules.pack.cards, min(len(rules.cards), 20))
    )
    every_policy = ["random", "first", "most-alike", any_set]
    for twist, policy in [
        *product([rules], every_policy),
        *zip(twists_of(rules)[1:], cycle(every_policy)),
    ]:
        assert_equals_replays(simulate(1, rules=twist, policy=policy, seed=3), policy)


@pytest.mark.parametrize("policy", ["random", "first", "most-alike"])
@pytest.mark.parametrize("attributes", [1, 2, 3, 4, 5])
@pytest.mark.parametrize("deal_size", [1, 3])
def test_packs_of_threes_in_and_out_of_the_lanes(backend, attributes, deal_size, policy):
    rules = Rules(pack=own_pack(3, attributes), table_size=5, deal_size=deal_size)
    assert_equals_replays(simulate(1, rules=rules, policy=policy, seed=4), policy)


@pytest.mark.parametrize("name", ["chain", "ghost"])
def test_decks_shuffled_together_are_those_shuffled_alone(backend, name):
    alone = [simulate(1, rules=name, seed=1, start=index) for index in range(5, 135)]
    assert simulate(130, rules=name, seed=1, start=5) == sum(alone)


def test_more_kinds_of_table_than_the_tally_has_slots():
    rules = Rules(match="ghost", table_size=24, max_table=81, chain=2)
    parts = [simulate(20, rules=rules, seed=1, start=start) for start in range(0, 1000, 20)]
    whole = sum(parts)
    assert len(whole.to_records()) > 2048
    assert whole._plan.tally(bytearray(1), range(1000)) == whole._tally


def test_choice_among_more_sets_than_one_draw_can_number():
    rules = Rules(match="ghost", table_size=44, max_table=81)
    sets = Game(rules, seed=6).find_sets()
    assert len(sets) > 2**16
    taken = simulate(1, rules=rules, seed=6).replay(0).history[0].cards
    assert taken == sets[seeds_port.Stream(6, 0, 1).below(len(sets))]


def test_game_that_reaches_21_cards(backend):
    sim = simulate(1, seed=1, start=641201)
    assert sim.largest_table == {21: 1}
    assert_equals_replays(sim, "random")


def test_agrees_with_marmoset(backend):
    """Steve Sprang's Marmoset played 10**9 games."""
    games = 300_000
    sim = simulate(games, seed=4)
    for left, published in {0: 12229414, 6: 468288234, 9: 445045030, 12: 73670054}.items():
        expected = published * games / 10**9
        assert sim.leftover[left] == pytest.approx(expected, abs=4 * sqrt(expected))
    for size, published in {12: 1597587780 / 23982718209, 15: 17280709 / 1540431167}.items():
        low, high = sim.no_set_interval(size, confidence=0.9999)
        assert low < published < high


@pytest.mark.parametrize(("size", "undealt"), [(12, None), (12, 30), (9, None), (15, None)])
@pytest.mark.parametrize("confidence", [0.8, 0.95])
def test_interval_covers_the_truth_as_often_as_it_says(size, undealt, confidence):
    truth = simulate(400_000, seed="truth").no_set_rate(size, undealt)
    runs = [simulate(400, seed=seed) for seed in range(300)]
    intervals = [sim.no_set_interval(size, undealt, confidence=confidence) for sim in runs]
    covered = sum(low <= truth <= high for low, high in intervals) / len(runs)
    assert covered == pytest.approx(confidence, abs=3 * sqrt(confidence * (1 - confidence) / 300))


def test_interval_uses_the_variance_between_games():
    sim = simulate(3000, seed=5, rules=replace(Rules(), table_size=6))
    games = [simulate(1, seed=5, start=i, rules=sim.rules).set_counts(12) for i in range(3000)]
    rate, tables = sim.no_set_rate(12), sum(sim.set_counts(12).values())
    between = sqrt(sum((g.get(0, 0) - rate * sum(g.values())) ** 2 for g in games)) / tables
    low, high = sim.no_set_interval(12)
    assert between > 1.02 * sqrt(rate * (1 - rate) / tables)
    assert (high - low) / 2 == pytest.approx(1.96 * between, rel=0.005)


def test_nothing_seen():
    sim = simulate(500, seed=1)
    assert (sim.set_counts(21), sim.no_set_interval(21)) == ({}, (0.0, 1.0))
    assert isnan(sim.no_set_rate(21))
    low, high = sim.no_set_interval(18)
    assert low == 0 < high < 1
    assert simulate(0).leftover == {}
    with pytest.raises(SetError, match="confidence"):
        sim.no_set_interval(12, confidence=95)
