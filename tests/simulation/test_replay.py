"""A replay with a user's policy is the game that was tallied, or is refused."""

import pickle
import random
from itertools import count

import pytest

from setcore import Rules, SetError, simulate

from support.policies import any_set


class Watched:
    """Plays well until `slips(game)`, and keeps the claims of each game's first playing."""

    def __init__(self):
        self.claims, self.slips, self.games = {}, lambda game: False, 0

    def __call__(self, game, sets, rng):
        choice = sets[(rng.randrange(len(sets)) + self.slips(game)) % len(sets)]
        self.claims.setdefault(game.index, {}).setdefault(len(game.history), choice)
        self.games += not game.history
        return choice


def claims_of(game):
    return [move.cards for move in game.history if hasattr(move, "cards")]


def as_release_1_saved(sim):
    state = sim.__getstate__()
    del state["marked"], state["tally"]["fingerprints"]
    saved = simulate(0)
    saved.__setstate__(state)
    return saved


@pytest.mark.parametrize("rules", ["standard", "official", "ultra-chain", "puzzle", "quads"])
def test_a_policy_that_behaves_replays_however_the_run_was_split(rules):
    policy = Watched()
    parts = (60, 3), (63, 4), (70, 2), (2**64 - 2, 2)
    sim = sum(simulate(n, rules=rules, policy=policy, seed=1, start=start) for start, n in parts)
    for index, claims in policy.claims.items():
        game = sim.replay(index)
        assert (game.is_over, claims_of(game)) == (True, list(claims.values()))


def test_a_pickle_replays_and_stays_small():
    few, many = (simulate(n, policy=any_set, seed=1, workers=2) for n in (70, 1280))
    assert pickle.loads(pickle.dumps(many)).replay(69) == few.replay(69)
    assert len(pickle.dumps(many._tally.fingerprints)) < many.games / 2


def test_a_bounded_run_is_played_again_and_once():
    policy = Watched()
    sim = simulate(200, policy=policy, seed=1)
    for index in range(64, 128):
        sim.replay(index)
    assert policy.games == 200 + 64


def test_a_policy_with_other_sources_is_refused():
    rng, calls = random.Random(1), count()
    for pick in rng.choice, lambda sets: sets[next(calls) % len(sets)]:
        sim = simulate(9, policy=lambda game, sets, _, pick=pick: pick(sets), seed=1)
        with pytest.raises(SetError, match=r"game 3 cannot be replayed.*<lambda>"):
            sim.replay(3)


def test_a_change_that_no_count_shows_is_refused():
    rules, policy = Rules(puzzle=True), Watched()  # the order of its claims changes no table
    sim = simulate(70, rules=rules, policy=policy, seed=1)
    policy.slips = lambda game: game.index == 66
    assert simulate(70, rules=rules, policy=policy, seed=1).to_records() == sim.to_records()
    with pytest.raises(SetError, match="no longer plays"):
        sim.replay(66)
    assert claims_of(sim.replay(5)) == list(policy.claims[5].values())


@pytest.mark.parametrize("rules", ["standard", "puzzle"])
def test_runs_joined_across_a_change_replay_only_what_the_policy_still_plays(rules):
    policy = Watched()
    before = simulate(70, rules=rules, policy=policy, seed=1)
    policy.slips = lambda game: True
    sim = before + simulate(60, rules=rules, policy=policy, seed=1, start=70)
    for index in 0, 69, 70:  # the last is vouched for along with games from before the change
        with pytest.raises(SetError, match="no longer plays"):
            sim.replay(index)
    assert claims_of(sim.replay(129)) == list(policy.claims[129].values())


def test_a_run_of_release_1_is_checked_by_its_counts():
    policy = Watched()
    old = as_release_1_saved(simulate(10, policy=policy, seed=1))
    new = simulate(5, policy=policy, seed=1, start=10)
    for index in 9, 10:
        assert claims_of((old + new).replay(index)) == list(policy.claims[index].values())
    policy.slips = lambda game: game.index == 2
    with pytest.raises(SetError, match="no longer plays"):
        old.replay(2)


def test_a_long_run_of_release_1_is_refused_but_not_the_games_added_to_it():
    options = {"rules": "junior", "policy": any_set, "seed": 1}
    sim = as_release_1_saved(simulate(1001, **options)) + simulate(2, start=1001, **options)
    sim = pickle.loads(pickle.dumps(sim))
    with pytest.raises(SetError, match=r"setcore 1.*1,000 games"):
        sim.replay(1000)
    assert sim.replay(1001).is_over
