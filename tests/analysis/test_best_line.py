import random
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from setcore import Game, Rules, SetError, analysis

from support import cards, interrupted_in, measures_memory, memory_growth, posix_only
from support.model import any_rules
from support.own_packs import EVERY_MATCH, name_of, twists_of


def with_a_set(game):
    while game.undealt and not game.first_set():
        game.deal_more()
    return game


def fewest_left(game):
    games = {}

    @cache
    def fewest(key):
        return min(
            (after(games[key], each) for each in games[key].find_sets()), default=len(key[0])
        )

    def after(before, found=None):
        game = before.copy()
        assert found is None or game.claim(found)
        with_a_set(game)
        key = frozenset(game.table), frozenset(game.previous * game.rules.chain), game.undealt
        games[key] = game
        return fewest(key)

    return after(game)


def assert_plays_out(game, line):
    for found in line.claims:
        assert with_a_set(game).claim(found)
    assert (with_a_set(game).is_over, len(game.table)) == (True, line.leftover)


def assert_agrees_with_trying_every_line(rules, seed):
    game, rng = Game(rules, seed=seed), random.Random(seed)
    while game.undealt > (1 if rules.chain else 4) and with_a_set(game).first_set():
        game.claim(rng.choice(game.find_sets()))
    line = analysis.best_line(game)
    assert line.proved
    assert rules.puzzle or line.leftover == fewest_left(game)
    assert_plays_out(game, line)


@settings(max_examples=80)
@given(any_rules, st.integers(0, 1000))
def test_agrees_with_trying_every_line(rules, seed):
    assert_agrees_with_trying_every_line(rules, seed)


@pytest.mark.parametrize("rules", EVERY_MATCH, ids=name_of)
def test_every_shape_of_pack(rules):
    for twist in twists_of(replace(rules, table_size=min(rules.table_size, 7))):
        assert_agrees_with_trying_every_line(twist, 1)


def test_the_best_claim_may_come_after_many_others():
    """Here the cards are all dealt, and hold more sets than the search keeps at once."""
    for seed in range(12):
        deck = Game(seed=seed).deck[:15]
        game = Game(Rules(match="ultra", table_size=15), deck=deck)
        assert analysis.best_line(game).leftover == fewest_left(game)


@pytest.mark.parametrize("rules", Rules.names())
def test_at_its_limit_it_gives_a_whole_line(rules):
    game = Game(rules, seed=1)
    line = analysis.best_line(game, limit=1)
    assert game == Game(rules, seed=1)
    assert not line.proved or line.leftover == analysis.best_line(game).leftover
    assert_plays_out(game, line)


def test_shuffled_decks_are_cleared():
    lines = [analysis.best_line(Game(seed=1, index=index)) for index in range(200)]
    assert {(line.leftover, line.proved) for line in lines} == {(0, True)}
    assert not all(analysis.best_line(Game(seed=seed), limit=30).proved for seed in range(9))


def test_no_cards_and_bad_calls():
    assert analysis.best_line(Game(deck=cards([0, 1]))) == analysis.Line((), 2, True)
    with pytest.raises(SetError, match="limit"):
        analysis.best_line(Game(), limit=0)
    with pytest.raises(TypeError, match="Game"):
        analysis.best_line(Game().table)


@measures_memory
@pytest.mark.parametrize("limit", [400_000, 2**19 + 1])  # the second is just past a doubling
def test_memory_is_in_step_with_the_limit(limit):
    setup = "from setcore import analysis; game = setcore.Game('mega', seed=1)"
    call = f"assert not analysis.best_line(game, limit={limit}).proved"
    assert memory_growth(setup, call) < 100 * limit


@posix_only
def test_ctrl_c():
    setup = "from setcore import analysis; game = setcore.Game(deck=setcore.Deck.shuffled(1)[:78])"
    assert interrupted_in(setup, "analysis.best_line(game, limit=10**8)") == "line_search.pyx"
