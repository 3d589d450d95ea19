import math
import pickle
from collections import Counter
from dataclasses import FrozenInstanceError, replace
from random import Random
from statistics import fmean
from typing import get_type_hints

import pytest

from setcore import Game, Rules, SetError, kind, packs
from setcore.analysis import Opponent

NORTH = Opponent((5, 10, 20, 40), reaction=1.5)
PACK_RULES = ["mega", "quads", "quads-chain", "quads-puzzle", "big-quads"]
# The table in docs/analysis.md.
MEAN_GAME_SECONDS = {"beginner": 969, "casual": 451, "skilled": 219, "expert": 104, "champion": 33}


def raced(game, rng, **opponents):
    clock = 0.0
    while not game.is_over:
        if not game.first_set():
            clock += 30
            game.deal_more(at=clock)
            continue
        plans = {name: each.next_claim(game, rng) for name, each in opponents.items()}
        winner = min(plans, key=lambda name: plans[name][0])
        delay, cards = plans[winner]
        clock += delay
        assert game.claim(cards, winner, at=clock)
    return game


def mean_game_seconds(opponent):
    rng = Random(0)
    return fmean(raced(Game(seed=n), rng, bot=opponent).history[-1].at for n in range(200))


def one_set_game(*moves):
    """Each move is a player and a time. Every table is a single set of kind 1."""
    game = Game(Rules(table_size=3), deck=Rules().cards)
    for player, at in moves:
        assert kind(game.claim(game.first_set(), player, at=at).cards) == 1
    return game


# 30 finds in 2 or 4 seconds: a reaction of 2, and 30 seconds of looking.
STEADY = [one_set_game(("north", 2), ("north", 6))] * 15


@pytest.mark.parametrize("seconds", [(5, 10, 20, 40), (3, 30)])
def test_claims_follow_the_race(seconds):
    game, rng, opponent = Game(seed=100), Random(1), Opponent(seconds, reaction=2)
    padded = (*seconds, seconds[-1], seconds[-1])
    rates = {cards: 1 / padded[kind(cards) - 1] for cards in game.find_sets()}
    total = sum(rates.values())
    delays, picks = zip(*(opponent.next_claim(game, rng) for _ in range(4000)))
    assert min(delays) == pytest.approx(2, abs=0.02)
    assert fmean(delays) - 2 == pytest.approx(1 / total, rel=0.05)
    shares = {cards: count / 4000 for cards, count in Counter(picks).items()}
    assert shares == pytest.approx({cards: rate / total for cards, rate in rates.items()}, abs=0.03)
    assert game.history == ()


@pytest.mark.parametrize("name", [*Rules.names(), *PACK_RULES])
def test_plays_and_fits_every_rule_set(name):
    rules, rng, games = packs.rules(name) if name in PACK_RULES else name, Random(1), []
    while sum(game.scores["north"] for game in games) < 100:
        games.append(raced(Game(rules, seed=len(games)), rng, north=Opponent([10])))
    assert NORTH.next_claim(games[0], rng) is None
    fitted = Opponent.fit(games, "north")
    assert len(fitted.seconds) == len(games[0].deck[0].vector)
    assert fitted.seconds[2] == pytest.approx(10, rel=0.5)


def test_levels_take_the_times_in_the_manual():
    measured = {name: round(mean_game_seconds(Opponent.named(name))) for name in Opponent.names()}
    assert list(measured.items()) == list(MEAN_GAME_SECONDS.items())


def test_fit_tells_two_racing_players_apart():
    rng, players = Random(2), {"north": NORTH, "south": Opponent((30, 20, 15, 10), reaction=0.5)}
    games = [raced(Game("official", seed=n), rng, **players) for n in range(300)]
    for name, opponent in players.items():
        fitted = Opponent.fit(iter(games), name)
        assert fitted.seconds == pytest.approx(opponent.seconds, rel=0.2)
        assert fitted.reaction == pytest.approx(opponent.reaction, abs=0.02)


@pytest.mark.parametrize(
    ("moves", "mean"),
    [
        pytest.param([], 1, id="no moves"),
        pytest.param([("south", 32)], 2, id="a lost turn"),
        pytest.param([("south", 1)], 1, id="lost within the reaction"),
        pytest.param([("north", None), ("north", 500), ("south", 532)], 2, id="a missing time"),
        pytest.param([("south", 17), ("north", 16.9), ("south", 34)], 2, id="out of order"),
        pytest.param([("south", 32), ("north", 32)], 2, id="a tie"),
    ],
)
def test_fit_counts_time_spent_looking(moves, mean):
    fitted = Opponent.fit([*STEADY, one_set_game(*moves)], "north")
    assert (fitted.seconds[0], fitted.reaction) == (mean, 2)


def test_request_for_cards_is_time_without_a_find():
    game = one_set_game()
    game.deal_more(player="north", at=32)
    assert Opponent.fit([*STEADY, game], "north").seconds[0] == 2


@pytest.mark.parametrize("at", [None, 0.5])
def test_wrong_claim_does_not_end_a_turn(at):
    clean, blundered = Game(seed=1), Game(seed=1)
    cards = clean.first_set()
    stray = next(card for card in clean.table if card not in cards)
    assert not blundered.claim([*cards[:2], stray], "north", at=at)
    for game in clean, blundered:
        game.claim(cards, "north", at=50)
    assert Opponent.fit([*STEADY, blundered], "north") == Opponent.fit([*STEADY, clean], "north")


def test_kind_never_taken_is_finite_and_slowest():
    lost = Game(deck=[Rules().cards[id] for id in (0, 40, 80)])
    assert kind(lost.claim(lost.first_set(), "south", at=52).cards) == 4
    assert Opponent.fit([*STEADY, lost], "north").seconds == (1, 1, 1, 100)


def test_fit_survives_extreme_times():
    assert Opponent.fit([one_set_game(("north", 5))] * 30, "north") == Opponent([0.001] * 4, 5)
    endless = [one_set_game(("south", 1e308))] * 30
    assert 1e300 < Opponent.fit(STEADY + endless, "north").seconds[0] < math.inf


@pytest.mark.parametrize("ended_by", ["north", "south"])
@pytest.mark.parametrize("breaks", [1, 5])
@pytest.mark.parametrize("level", Opponent.names())
def test_a_break_is_not_time_spent_looking(level, breaks, ended_by):
    rng = Random(3)
    games = [raced(Game(seed=n), rng, north=Opponent.named(level)) for n in range(2)]
    idle = [one_set_game((ended_by, 1800))] * breaks
    assert Opponent.fit(games + idle, "north") == Opponent.fit(games, "north")


@pytest.mark.parametrize(
    ("games", "player", "count"),
    [
        ([], "north", 0),
        (STEADY, "south", 0),
        ([one_set_game(("north", None))] * 40, "north", 0),
        ([one_set_game(("north", 3))] * 29, "north", 29),
    ],
)
def test_too_few_timed_games(games, player, count):
    with pytest.raises(SetError, match=f"too few timed games.* {count} timed sets.*{player}.* 30"):
        Opponent.fit(games, player)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: Opponent(()), SetError, "at least one"),
        (lambda: Opponent((1, 0)), SetError, r"seconds\[1\] must be more than 0"),
        (lambda: Opponent([math.nan]), SetError, r"seconds\[0\] must be finite"),
        (lambda: Opponent([10**400]), SetError, r"seconds\[0\] must be finite"),
        (lambda: Opponent([1], -1), SetError, "reaction must be finite and not negative"),
        (lambda: Opponent([1], None), TypeError, "reaction must be a number"),
        (lambda: Opponent([True]), TypeError, r"seconds\[0\] must be a number"),
        (lambda: Opponent(5), TypeError, "seconds must be a sequence"),
        (lambda: Opponent({1: 5, 2: 9}), TypeError, "seconds must be a sequence"),
        (lambda: Opponent.named("god"), SetError, "'beginner', .* or 'champion', not 'god'"),
        (lambda: NORTH.next_claim(Game().table, Random()), TypeError, "game must be a Game"),
        (lambda: NORTH.next_claim(Game(), 1), TypeError, "rng must be a random.Random"),
        (lambda: Opponent.fit(Game(), "north"), TypeError, "games must be an iterable"),
        (lambda: Opponent.fit([Game(), "{}"], "north"), TypeError, r"games\[1\] must be a Game"),
        (lambda: Opponent.fit(STEADY, None), TypeError, "player must be a str"),
    ],
)
def test_bad_arguments(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_is_a_frozen_value():
    assert {NORTH} == {Opponent([5, 10, 20, 40], 1.5), pickle.loads(pickle.dumps(NORTH))}
    assert b"_opponent" not in pickle.dumps(NORTH)
    assert replace(NORTH, reaction=0) == Opponent(NORTH.seconds, 0)
    with pytest.raises(FrozenInstanceError):
        NORTH.reaction = 0


@pytest.mark.parametrize(
    "annotated", [Opponent, Opponent.__init__, Opponent.named, Opponent.fit, Opponent.next_claim]
)
def test_annotations_resolve(annotated):
    assert get_type_hints(annotated)
