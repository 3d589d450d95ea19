# pyright: strict
"""A caller's code. tools/lint checks it with mypy and pyright, which must infer exact types."""

from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import assert_type

import numpy as np
from numpy.typing import NDArray

import setcore
from setcore import Card, Claim, Color, Deal, Deck, Game, Outcome, Rules, Simulation, Table
from setcore.packs import Pack

table = Deck.shuffled(seed=1).deal(12)
assert_type(table[0], Card)
assert_type(table[:3], Table)
assert_type(table[0].color, Color)
assert_type(table[0].to_dict()["number"], int)
assert_type(sorted(table), list[Card])
assert_type(table.first_set(), tuple[Card, ...] | None)
assert_type(Table.read(Path("table.csv"), "id").to_svg(labels=True), str)
assert_type(setcore.find_sets(table), list[tuple[Card, ...]])
assert_type(setcore.find_positions([table[0], None]), list[tuple[int, ...]])
assert_type(setcore.explain(table[0], table[1], table[2]).failing, tuple[str, ...])
assert_type(setcore.make_puzzle(seed="today"), Table)

game = Game(replace(Rules.named("ultra"), penalty=1), seed=np.random.default_rng())
assert_type(game.claim(game.hint(4)).outcome, Outcome)
assert_type(game.select(table[0]), Claim | None)
assert_type(game.history, tuple[Claim | Deal, ...])
assert_type(game.scores, dict[str, int])
assert_type(game.view()["table"][0]["color"], str)
assert_type(game.deal_more().dealt, tuple[tuple[Card, int], ...])

sim = setcore.simulate(10, policy=lambda game, sets, rng: rng.choice(sets))
assert_type(sim + sim, Simulation)
assert_type(sim.no_set_interval(12), tuple[float, float])
assert_type(sim.to_records()[0]["tables"], int)

assert_type(setcore.odds.no_set(12), Fraction)
assert_type(setcore.odds.distribution(12), dict[int, int])
assert_type(setcore.symmetry.canonical(table), Table)
assert_type(setcore.symmetry.find(table, table), dict[Card, Card] | None)
assert_type(setcore.geometry.is_cap([[0, 1]]), bool)
assert_type(setcore.batch.count_sets(setcore.batch.deal(10)), NDArray[np.int32])
assert_type(setcore.batch.find_positions([[0, 1, 2]]).rows, NDArray[np.int64])

other = Game("quads", seed=1)
assert_type((other, Rules(pack=setcore.packs.MEGA)), tuple[Game, Rules])
assert_type(other.claim(other.table[:4]).cards, tuple[Card, ...])
assert_type(other.deal_more().to_dict()["dealt"][0]["card"], setcore.CardDict)
assert_type(other.rules.find_sets(setcore.packs.QUADS.parse("")), list[tuple[Card, ...]])
for name in Rules.names():
    named_sim = setcore.simulate(1, rules=name, policy=lambda game, sets, rng: sets[0])
    assert_type(named_sim.replay(0).first_set(), tuple[Card, ...] | None)

zoo = Pack("zoo", {"legs": (2, 4, 6), "animal": ("cat", "dog", "fox")})
assert_type(zoo.card(legs=2, animal="fox")["animal"], int | str)
assert_type((zoo.cards[0].pack, table.pack, Deck.shuffled(pack=zoo).pack), tuple[Pack, Pack, Pack])
assert_type(Table.from_ids([0, 1], pack=zoo), Table)
assert_type(setcore.packs.rules(zoo).complete(zoo.cards[:2]), list[Card])
assert_type(Rules.from_dict(other.rules.to_dict()), Rules)
assert_type(Game.from_json(other.to_json()), Game)

assert_type(setcore.analysis.best_line(game).claims, tuple[tuple[Card, ...], ...])
assert_type(setcore.analysis.review(other)[0].table, Table)
assert_type(game.reshuffled().deck, Table)
