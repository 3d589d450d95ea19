import copy
import json
import pickle

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from setcore import Game, IllegalMoveError, Outcome

from support import seeds_port
from support.model import Model, any_rules, cards_of

players = st.sampled_from(["north", "south", ""])


def ids_of(cards):
    return [card.id for card in cards]


def snapshot(game):
    return game.view(), game.history, [game.selected(player) for player in ("north", "south", "")]


class Play(RuleBasedStateMachine):
    @initialize(rules=any_rules, seed=st.integers(0, 1000))
    def start(self, rules, seed):
        deck = seeds_port.shuffled(seed, 0, rules.cards.ids)
        self.game, self.model, self.past = Game(rules, seed=seed), Model(rules, deck), []

    def cards(self, ids):
        return cards_of(self.model.rules, ids)

    def remember(self):
        self.past.append(copy.deepcopy(self.model, {id(self.model.rules): self.model.rules}))

    def expected(self, ids):
        model = self.model
        usable = model.table + model.previous * bool(model.rules.chain)
        if model.is_over or not set(ids) <= set(usable) or not set(ids) & set(model.table):
            return Outcome.TOO_LATE
        if set(ids) in model.found:
            return Outcome.ALREADY_FOUND
        return Outcome.TAKEN if set(ids) in map(set, model.sets) else Outcome.WRONG

    def follow(self, claim):
        model, ids, before = self.model, ids_of(claim.cards), self.model.table
        assert claim.outcome is self.expected(ids)
        if claim.outcome in (Outcome.TAKEN, Outcome.WRONG):
            self.remember()
            points = 1 if claim else -model.rules.penalty
            model.scores[claim.player] = model.scores.get(claim.player, 0) + points
        if claim:
            model.take(ids)
        changed = [(id, n) for n, id in enumerate(model.table) if before[n : n + 1] != [id]]
        assert [(card.id, n) for card, n in claim.dealt] == [
            p for p in changed if p[0] not in before
        ]
        assert [(card.id, n) for card, n in claim.moved] == [p for p in changed if p[0] in before]

    @rule(random=st.randoms(use_true_random=True), player=players, times=st.integers(1, 9))
    def claim_sets(self, random, player, times):
        for _ in range(times):
            if self.model.sets:
                ids = random.choice(self.model.sets)
                self.follow(self.game.claim(self.cards(random.sample(ids, len(ids))), player))

    @rule(random=st.randoms(use_true_random=True), player=players, late=st.booleans())
    def claim_anything_shown(self, random, player, late):
        model = self.model
        shown = sorted({*model.table, *model.previous, *model.taken * late})
        if len(shown) >= model.rules.set_size:
            self.follow(
                self.game.claim(self.cards(random.sample(shown, model.rules.set_size)), player)
            )

    @precondition(lambda self: self.model.previous)
    @rule(player=players)
    def claim_the_last_set_again(self, player):
        self.follow(self.game.claim(self.cards(self.model.previous), player))

    @rule(random=st.randoms(use_true_random=True), player=players)
    def select(self, random, player):
        for _ in range(3):
            card = self.cards([random.choice(self.model.table + self.model.taken[-3:])])[0]
            if (claim := self.game.select(card, player)) is not None:
                self.follow(claim)
                assert self.game.selected(player) == ()

    @rule()
    def claim_illegally(self):
        model, size, before = self.model, self.model.rules.set_size, snapshot(self.game)
        known = model.taken + model.cards
        claims = [known[:1] * size, known[: size - 1], (known * 2)[: size + 1]]
        if model.size < len(model.cards):
            claims.append(model.cards[-1:] + known[: size - 1])
        for ids in claims:
            with pytest.raises(IllegalMoveError):
                self.game.claim(self.cards(ids))
        assert snapshot(self.game) == before

    @rule()
    def deal_more(self):
        model = self.model
        size = min(model.grown_size, len(model.cards))
        if size <= model.size or (model.sets and size > model.rules.max_table):
            with pytest.raises(IllegalMoveError):
                self.game.deal_more()
            return
        self.remember()
        known = len(model.table)
        model.deal_more()
        dealt = [(n, card.id) for card, n in self.game.deal_more().dealt]
        assert dealt == list(enumerate(model.table))[known:]

    @rule(times=st.integers(1, 3))
    def undo(self, times):
        for _ in range(min(times, len(self.past))):
            last = self.game.history[-1]
            assert self.game.undo() is last
            self.model = self.past.pop()

    @invariant()
    def agrees_with_the_model(self):
        game, model = self.game, self.model
        assert ids_of(game.table) == model.table
        assert len(game.table) + game.undealt + len(model.taken) == len(game.rules.cards)
        assert [tuple(ids_of(found)) for found in game.find_sets()] == model.sets
        assert game.first_set() == next(iter(game.find_sets()), None)
        assert game.hint() == (game.first_set() or ())[:-1]
        assert (game.is_over, game.scores) == (model.is_over, model.scores)
        assert ids_of(game.previous) == model.previous
        assert [set(ids_of(found)) for found in game.found] == model.found
        assert len(game.history) == len(self.past)
        for selection in snapshot(game)[2]:
            assert set(selection) <= {*game.table, *game.previous * bool(game.rules.chain)}

    @invariant()
    def copies_are_equal(self):
        game = self.game
        saved = Game.from_json(game.to_json())
        assert (saved, saved.view()) == (game, json.loads(json.dumps(game.view())))
        for twin in pickle.loads(pickle.dumps(game)), game.copy():
            assert (twin, snapshot(twin)) == (game, snapshot(game))


TestPlay = Play.TestCase
TestPlay.settings = settings(max_examples=80, stateful_step_count=25)
