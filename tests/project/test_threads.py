"""Threads that race on each shared thing. These bite hardest on a Python without the GIL."""

import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier, Event

import numpy as np
import pytest

from setcore import Deck, Game, NotEnoughCardsError, Table, batch, find_sets, packs

from support import measures_memory, run_python

THREADS = 4


@pytest.fixture(autouse=True)
def switch_often():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield
    sys.setswitchinterval(usual)


def race(*jobs):
    start = Barrier(len(jobs))

    def run(job):
        start.wait()
        return job()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="Python has the GIL")
def test_no_module_of_the_kernel_turns_the_gil_on():
    result = run_python(
        "import importlib, pkgutil, sys, setcore._kernel as kernel\n"
        "for found in pkgutil.iter_modules(kernel.__path__, 'setcore._kernel.'):\n"
        "    importlib.import_module(found.name)\n"
        "print(sys._is_gil_enabled())"
    )
    assert (result.stdout, result.stderr) == ("False\n", "")


@pytest.mark.parametrize(
    ("read", "items"), [(find_sets, list(Deck())), (Table.from_ids, list(range(81)))]
)
def test_a_list_is_read_whole_while_another_thread_rewrites_it(read, items):
    versions = items[:12], items[:11:-1]
    shared, done = list(versions[0]), Event()
    answers = [read(version) for version in versions]

    def rewrite():
        while not done.is_set():
            for version in versions:
                shared[:] = version

    def keep_reading():
        seen = [0, 0]
        try:
            while sum(seen) < 20_000 or not all(seen):
                seen[answers.index(read(shared))] += 1
        finally:
            done.set()
        return seen

    assert all(race(rewrite, keep_reading)[1])


def test_each_card_of_a_deck_is_dealt_once():
    decks = [Deck.shuffled(seed) for seed in range(1500)]
    barrier = Barrier(THREADS)

    def deal_from_each():
        hands = [[] for _ in decks]
        for n, (deck, hand) in enumerate(zip(decks, hands)):
            if n % 10 == 0:
                barrier.wait(60)
            with suppress(NotEnoughCardsError):
                while True:
                    hand += deck.deal(3)
        return hands

    for hands in zip(*race(*[deal_from_each] * THREADS)):
        assert sorted(card for hand in hands for card in hand) == list(Deck())


def test_a_deck_keeps_its_cards_while_it_is_shuffled_and_read():
    deck, cards = Deck(), set(Deck())

    def shuffle_and_read():
        return all(deck.shuffle(seed) or set(deck) == cards for seed in range(5000))

    assert all(race(*[shuffle_and_read] * THREADS))


@pytest.mark.parametrize("rules", ["standard", "ultra-chain", "puzzle", packs.rules("quads")])
def test_a_game_stays_replayable(rules):
    games = [Game(rules, seed=seed) for seed in range(20)]

    def play(player):
        for game in games:
            while found := game.first_set():
                game.select(found[0], player)
                game.claim(found, player)
                game.copy().view()

    race(*(lambda player=player: play(player) for player in "abcd"))
    for game in games:
        assert game.is_over
        assert Game.from_json(game.to_json()).view() == game.view()


def test_each_claim_on_games_in_arrays_scores_once():
    games = batch.Games(200, seed=1)

    def play():
        scored = np.zeros(len(games), int)
        while not games.is_over.all():
            rows, cards = games.find_sets()
            choice = np.full((len(games), 3), -1)
            choice[rows] = cards
            scored += games.claim(choice)
        return scored

    taken = sum(race(*[play] * THREADS))
    assert (3 * taken + (games.tables >= 0).sum(axis=1) == 81).all()


FIRST_USES = """
import sys, threading, setcore as s
from concurrent.futures import ThreadPoolExecutor

jobs = [
    lambda: s.find_sets(s.Deck()),
    lambda: s.Table.parse("number,color,shading,shape\\n2,red,solid,oval"),
    lambda: s.find_cards("take 1RSO and two green open ovals"),
    lambda: s.Game(s.packs.rules("mega"), seed=1).to_svg("print"),
    lambda: s.odds.distribution(10, workers=2),
    lambda: s.make_puzzle(9, 12, seed=1),
    lambda: s.symmetry.canonical(s.odds.largest_cap()),
    lambda: s.simulate(300, rules="chain", seed=1, workers=2).leftover,
    lambda: s.simulate(20, policy=lambda game, sets, rng: rng.choice(sets), seed=1).leftover,
    lambda: s.batch.count_sets(s.batch.deal(500, 12, seed=1)).tolist(),
    lambda: s.analysis.best_line(s.Game(seed=1)),
    lambda: s.geometry.find_positions([card.vector for card in s.Deck()]).tolist(),
]
sys.setswitchinterval(1e-5)
start = threading.Barrier(2 * len(jobs))
with ThreadPoolExecutor(2 * len(jobs)) as pool:
    raced = list(pool.map(lambda job: (start.wait(), job())[1], 2 * jobs))
print(raced == 2 * [job() for job in jobs])
"""


def test_imports_and_caches_are_filled_by_racing_threads():
    result = run_python(FIRST_USES)
    assert (result.stdout, result.stderr) == ("True\n", "")


@measures_memory
def test_the_smallest_usual_stack_is_enough(backend):
    """musl gives a thread 128 KB."""
    code = """
import threading, numpy
from setcore import *
from setcore import analysis, batch, geometry, odds, packs, symmetry

def work():
    for rules in *Rules.names(), *map(packs.rules, packs.names()):
        simulate(70, rules=rules, policy="most-alike")
        analysis.best_line(Game(rules), limit=100)
        batch.Games(2, rules).find_sets()
    for size in 12, 39, 81:
        batch.find_positions(batch.deal(99, size))
        symmetry.canonical(Deck.shuffled().deal(size))
    odds.distribution(13), odds.set_free_hands(9), geometry.greedy_cap([0] * 81)
    print("done")

threading.stack_size(128 * 1024)
threading.Thread(target=work).start()
"""
    assert run_python(code, SETCORE_BACKEND=backend).stdout == "done\n"
