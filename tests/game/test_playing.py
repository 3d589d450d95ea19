import copy
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import FrozenInstanceError, replace
from threading import Barrier

import pytest

from setcore import Deck, Game, IllegalMoveError, Outcome, Rules, SetError, Table, packs

from support import CAP, cards, deck_growing_to, deck_starting, run_python
from support.own_packs import ZOO

every_rule_set = pytest.mark.parametrize("name", Rules.names())


def play_out(game, player="player"):
    while not game.is_over:
        assert game.claim(game.first_set(), player) if game.first_set() else game.deal_more()
    return game


@every_rule_set
def test_one_card_many_times_is_illegal(name):
    game = Game(name, seed=1)
    with pytest.raises(IllegalMoveError, match="repeated"):
        game.claim([game.table[0]] * game.rules.set_size)


@every_rule_set
def test_game_ends_just_when_nothing_is_left_to_do(name):
    for index in range(20):
        game = play_out(Game(name, seed=2, index=index))
        assert (game.undealt, game.find_sets(), game.hint(), game.hint(1)) == (0, [], (), ())
        game.undo()
        assert game.first_set() or game.undealt
        assert not game.is_over


@every_rule_set
@pytest.mark.parametrize("is_last", [False, True])
def test_one_of_those_who_race_takes_the_set(name, is_last):
    game = Game(replace(Rules.named(name), penalty=1), seed=3)
    if is_last:
        while not getattr(play_out(game).undo(), "outcome", None):
            game = Game(game.rules, seed=game.seed + 1)
    found, barrier = game.first_set(), Barrier(8)
    stays = game.rules.puzzle and len(game.find_sets()) > 1

    def race(player):
        barrier.wait()
        return game.claim(found, str(player)).outcome

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(8) as pool:
            outcomes = sorted(pool.map(race, range(8)), key=lambda each: each != Outcome.TAKEN)
    finally:
        sys.setswitchinterval(interval)
    assert outcomes == [Outcome.TAKEN] + [Outcome.ALREADY_FOUND if stays else Outcome.TOO_LATE] * 7
    assert min(game.scores.values()) == 1
    assert game.is_over == is_last


@pytest.mark.parametrize("size", [15, 18, 21])
@pytest.mark.parametrize("name", ["standard", "chain", "puzzle"])
def test_more_cards_come_until_a_set_shows(name, size):
    assert len(Game(name, deck=deck_growing_to(size)).table) == size


@pytest.mark.parametrize("name", ["chain", "ultra-chain"])
def test_set_that_uses_too_few_previous_cards_is_wrong(name):
    game = Game(name, deck=Deck())
    game.claim(game.first_set())
    loose = Game(replace(game.rules, chain=0), deck=game.table).first_set()
    claim = game.claim(loose)
    assert claim.outcome is Outcome.WRONG
    assert "not 0" in claim.reason


def test_table_shrinks_back():
    game = Game("official", deck=Deck())
    game.deal_more()
    claim = game.claim(cards([0, 1, 2]))
    assert game.table.ids == (12, 13, 14, *range(3, 12))
    assert (claim.dealt, claim.moved) == ((), tuple(zip(cards([12, 13, 14]), range(3))))


def test_deal_more_passes_the_limit_only_without_a_set():
    game = Game(replace(Rules.named("official"), max_table=12), deck=deck_starting(CAP))
    for _ in range(3):
        game.deal_more()
    with pytest.raises(IllegalMoveError, match="limit of 12"):
        game.deal_more()


@pytest.mark.parametrize("name", [name for name in Rules.names() if "puzzle" not in name])
def test_selection_loses_a_card_that_another_player_took(name):
    game = Game(name, seed=4)
    found = game.first_set()
    kept = next(card for card in game.table if card not in found)
    for card in found[0], kept:
        game.select(card, "south")
    game.claim(found, "north")
    assert game.selected("south") == (kept,)
    if not game.rules.chain:
        assert game.select(found[0], "south") is None
        assert game.selected("south") == (kept,)


def test_selection_toggles_and_a_wrong_one_is_cleared():
    game = Game(deck=Deck())
    a, b, _, d = game.table[:4]
    assert [game.select(card) for card in (d, a, d, b)] == [None] * 4
    assert game.selected() == (a, b)
    claim = game.select(d)
    assert (claim.outcome, bool(claim), game.selected()) == (Outcome.WRONG, False, ())
    assert "color: two are red and one is purple" in claim.reason
    game.select(a)
    game.clear_selection()
    assert game.selected() == ()


@every_rule_set
def test_one_seed_is_one_game_in_any_process(name):
    code = f"from setcore import *; print(Game({name!r}, seed='room 7').to_json(), end='')"
    assert run_python(code, PYTHONHASHSEED="1").stdout == Game(name, seed="room 7").to_json()


def test_ties_have_several_winners():
    game = Game(deck=cards(range(6)))
    game.claim(cards([0, 1, 2]), "north")
    assert game.winners == ()
    game.claim(cards([3, 4, 5]), "south")
    assert game.winners == ("north", "south")


@every_rule_set
def test_view_does_not_depend_on_undealt_cards(name):
    game = Game(name, seed=5)
    deck = Table.from_ids(json.loads(game.to_json())["deck"], pack=game.rules.pack)
    shown = len(game.table)
    assert Game(name, deck=[*deck[:shown], *deck[shown:][::-1]]).view() == game.view()


@pytest.mark.parametrize("duplicate", [Game.copy, copy.copy, copy.deepcopy])
def test_copies_are_independent(duplicate):
    game = Game(seed=6)
    game.select(game.table[0])
    before = game.view(), game.selected()
    assert play_out(duplicate(game)) != game
    assert (game.view(), game.selected()) == before


def test_events_are_frozen_and_ready_for_json():
    game = Game(deck=Deck())
    claim, deal = game.claim(iter(game.first_set())), game.deal_more()
    assert json.loads(json.dumps(claim.to_dict()))["outcome"] == "taken"
    assert deal.to_dict()["dealt"][0] == {"card": game.table[12].to_dict(), "position": 12}
    with pytest.raises(FrozenInstanceError):
        claim.player = "south"


def test_any_deck_can_be_played():
    assert Game(deck=[]).is_over
    deck = Deck()
    play_out(Game("junior", deck=deck))
    assert len(deck) == 81


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda game: Game("blitz"), SetError, "'standard'"),
        (lambda game: Game(seed=1, deck=Deck()), SetError, "deck"),
        (lambda game: Game(index=1, deck=Deck()), SetError, "index"),
        (lambda game: game.claim([0, 1, 2]), TypeError, "Card.from_id"),
        (lambda game: game.claim(game.first_set(), 7), TypeError, "player"),
        (lambda game: game.claim(iter(lambda: game.table[0], None)), IllegalMoveError, "more"),
        (lambda game: game.select(*cards([26])), IllegalMoveError, "still in the deck"),
        (lambda game: game.select(*cards([27])), IllegalMoveError, "not a card of this game"),
        (lambda game: game.hint(4), SetError, "0 to 3"),
        (Game.undo, IllegalMoveError, "no move"),
        (hash, TypeError, "unhashable"),
    ],
)
def test_bad_call(call, error, words):
    game = Game("junior", deck=cards(range(27)))
    with pytest.raises(error, match=words):
        call(game)
    assert game == Game("junior", deck=cards(range(27)))


def test_view_describes_the_deck_in_play():
    def description(name, deck):
        return Game(name, deck=deck).view()["rules"]["description"]

    assert "The deck has 81 cards." in description("junior", cards(range(81)))
    assert "All 9 cards are on the table." in description("junior", cards(range(9)))
    assert "The deck has 1 card." in description("junior", cards([0]))
    assert "The deck has 30 cards." in description("standard", cards(range(30)))
    assert description("junior", cards(range(27))) == Rules.named("junior").description


def test_a_deal_that_ends_the_game_clears_selections():
    game = Game(Rules(table_size=3, auto_deal=False), deck=cards([0, 1, 3, 4]))
    game.select(game.table[0])
    game.deal_more()
    assert (game.is_over, game.selected()) == (True, ())


def test_print_shows_the_table_and_the_scores():
    game = Game(Rules(table_size=3, chain=1), deck=cards([0, 1, 2, 3, 6, 4, 80]))
    assert str(game).splitlines()[3:] == ["# 4 undealt", "# scores: none yet"]
    game.claim(cards([0, 1, 2]), "north")
    assert str(game).splitlines() == [
        " 1. one purple solid squiggle",
        " 2. one green solid squiggle",
        " 3. two purple solid squiggles",
        "# previous set: " + " | ".join(map(str, cards([0, 1, 2]))),
        "# 1 undealt",
        "# scores: north 1",
    ]
    assert "# the game is over" in str(play_out(game))


@pytest.mark.parametrize("rules", ["chain", "quads-puzzle", packs.rules(ZOO)], ids=range(3))
@pytest.mark.parametrize(
    "player", ["\x1b[2J\x9b", "a\n13. one red solid oval", "\r\u2028\u202e\0", "\ud800"], ids=ascii
)
def test_a_players_name_is_printed_as_text(rules, player):
    game = Game(rules, seed=1)
    twin = game.copy()
    game.claim(game.first_set(), player)
    twin.claim(twin.first_set(), "north")
    lines = str(game).split("\n")
    assert all(map(str.isprintable, lines))
    assert lines[:-1] == str(twin).split("\n")[:-1]
    assert game.rules.pack.parse(str(game)) == game.table
