"""Tables whose sets take several batches to list, or more than the stack to join."""

import random

import pytest

from setcore import Game, Outcome, Rules

from support import cards, interrupted_in, measures_memory, memory_growth, posix_only
from support.model import Model


def ids_of(sets):
    return [tuple(card.id for card in found) for found in sets]


@pytest.mark.parametrize(
    ("match", "size", "chain"),
    [
        ("set", 78, 1),
        *(("ultra", 27, chain) for chain in range(4)),
        *(("ghost", 19, chain) for chain in range(3)),
        ("ghost", 30, 3),
        ("ghost", 60, 4),
    ],
)
def test_sets_are_those_of_the_model(match, size, chain):
    rules = Rules(match=match, table_size=size, max_table=81, chain=chain)
    game = Game(rules, seed=1)
    taken = game.claim(game.first_set()[::-1]).cards
    model = Model(Rules(match=match, table_size=6, chain=chain), [])
    model.cards, model.size, model.previous = list(game.table.ids), size, ids_of([taken])[0]
    model.search()
    assert ids_of(game.find_sets()) == model.sets
    assert ids_of([game.first_set()]) == model.sets[:1]


@pytest.mark.parametrize(("match", "size"), [("set", 57), ("ultra", 24)])
def test_puzzle_lists_just_the_sets_still_to_find(match, size):
    game = Game(Rules(match=match, table_size=size, max_table=size, puzzle=True), seed=1)
    left, table = Model(game.rules, game.table.ids).sets, game.table
    assert len(left) > 300
    for ids in random.Random(1).sample(left, len(left)):
        assert (game.table, ids_of(game.find_sets())) == (table, left)
        assert ids_of([game.first_set()]) == left[:1]
        assert game.claim(cards(ids[::-1]))
        left.remove(ids)
        assert not left or game.claim(cards(ids)).outcome is Outcome.ALREADY_FOUND
    assert not set(game.table) & set(table)


@posix_only
def test_ctrl_c_stops_a_listing_of_millions():
    setup = "game = setcore.Game(setcore.Rules(match='ghost', table_size=81, max_table=81))"
    assert interrupted_in(setup, "game.find_sets()") == "card_base.pyx"


@measures_memory
def test_memory_for_a_move_does_not_grow_with_the_sets():
    rules = "setcore.Rules(match='ghost', table_size=24, max_table=24, puzzle=True)"
    setup = f"game = setcore.Game({rules}, seed=1); game.claim(game.first_set())"
    assert memory_growth(setup, "for _ in range(4000): game.claim(game.first_set())") < 5_000_000
