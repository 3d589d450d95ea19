import copy
import json
import pickle
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from pydantic import TypeAdapter

from setcore import Claim, Deal, Deck, Game, RecordError, SetError

from support import FIXTURES
from support.model import any_rules


def timed():
    game = Game(seed=1)
    game.claim(game.first_set(), at=np.float32(4.25))
    game.claim(game.table[:3], "south", at=Fraction(7, 2))
    game.deal_more(player="south", at=9)
    for second, card in enumerate(game.first_set(), 10):
        game.select(card, at=second)
    game.deal_more()
    return game


def test_times_survive():
    game, moves = timed(), TypeAdapter(list[Claim | Deal])
    for twin in Game.from_json(game.to_json()), pickle.loads(pickle.dumps(game)), copy.copy(game):
        assert twin == game
        assert [move.to_dict()["at"] for move in twin.history] == [4.25, 3.5, 9, 12, None]
        assert (twin.undo().player, twin.undo().at, twin.undo().player) == (None, 12, "south")
    assert pickle.loads(pickle.dumps(game.history)) == game.history
    assert tuple(moves.validate_json(moves.dump_json(list(game.history)))) == game.history


def test_released_record_with_times():
    text = (FIXTURES / "records" / "v2" / "timed.json").read_text()
    assert (Game.from_json(text), timed().to_json()) == (timed(), text)


@pytest.mark.parametrize(("extra", "version"), [({}, 1), ({"at": 0}, 2), ({"player": ""}, 2)])
def test_version_1_is_written_when_it_can_be(extra, version):
    game = Game(seed=1)
    game.deal_more(**extra)
    saved = json.loads(game.to_json())
    assert (saved["version"], saved["moves"]) == (version, [{"move": "deal_more", **extra}])
    assert Game.from_json(game.to_json()) == game


@pytest.mark.parametrize("at", [-1, float("nan"), float("inf"), 10**400, "3", True])
def test_a_bad_time_changes_nothing(at):
    game = Game(seed=1)
    found = game.first_set()
    for move, arguments in (game.claim, [found]), (game.select, found[:1]), (game.deal_more, []):
        with pytest.raises((SetError, TypeError), match="at must be"):
            move(*arguments, at=at)
    assert (game.history, game.selected()) == ((), ())
    saved = json.loads(timed().to_json())
    saved["moves"][2]["at"] = at
    with pytest.raises(RecordError, match="move 3: at must be"):
        Game.from_json(json.dumps(saved))


def test_version_1_has_no_times():
    saved = json.loads(timed().to_json()) | {"version": 1}
    del saved["rules"]["pack"]
    with pytest.raises(RecordError, match="unknown key 'at'"):
        Game.from_json(json.dumps(saved))


@settings(max_examples=25)
@given(any_rules)
def test_reshuffled_keeps_all_that_has_been_seen(rules):
    game = Game(rules, seed=1)
    for second in range(2):
        if found := game.first_set():
            game.claim(found, at=second)
    for card in game.table[:1]:
        game.select(card)
    other, seen = game.reshuffled(2), len(game.deck) - game.undealt
    assert (other.view(), other.history) == (game.view(), game.history)
    assert (other.selected(), other.seed) == (game.selected(), None)
    assert (other.deck[:seen], sorted(other.deck)) == (game.deck[:seen], sorted(game.deck))
    assert Game.from_json(other.to_json()) == other == other.reshuffled(3).reshuffled(2)


def test_deck_and_a_new_order():
    game = Game(seed=1)
    assert Deck.shuffled(1)[:] == game.deck != game.reshuffled(1).deck != game.reshuffled().deck
