import copy
import pickle
import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from setcore import Game, Rules, SetError, batch

from support import interrupted_in, posix_only, run_python
from support.model import any_rules


def ids_of(cards):
    return [card.id for card in cards]


def with_a_set(game):
    while game.undealt and not game.first_set():
        game.deal_more()
    return game


def padded(ids, width):
    return ids + [-1] * (width - len(ids))


def assert_same(games, singles):
    rules = games.rules
    width = max(min(rules.max_table, len(rules.pack.cards)), *(len(game.table) for game in singles))
    assert games.tables.tolist() == [padded(ids_of(game.table), width) for game in singles]
    assert games.previous.tolist() == [padded(ids_of(g.previous), rules.set_size) for g in singles]
    assert games.undealt.tolist() == [game.undealt for game in singles]
    assert games.is_over.tolist() == [game.is_over for game in singles]
    assert games.indexes.tolist() == [game.index for game in singles]
    assert games.count_sets().tolist() == [len(game.find_sets()) for game in singles]
    rows, cards = games.find_sets()
    expected = [(n, ids_of(found)) for n, game in enumerate(singles) for found in game.find_sets()]
    assert list(zip(rows.tolist(), cards.tolist())) == expected


def any_claim(game, rng):
    """Ids to claim, and whether they score."""
    sets, size = game.find_sets(), game.rules.set_size
    if sets and rng.random() < 0.8:
        ids = rng.sample(ids_of(rng.choice(sets)), size)
    else:
        ids = rng.choices(
            [-1, game.rules.cards[-1].id, *ids_of([*game.table, *game.previous])], k=size
        )
        ids = ids_of(game.previous) if game.previous and rng.random() < 0.3 else ids
    return ids, sorted(ids) in [sorted(ids_of(found)) for found in sets]


@settings(max_examples=40)
@given(any_rules, st.integers(0, 2**64 - 500), st.just(40))
@example(Rules(table_size=3, max_table=3), 0, 40)
@example(Rules(table_size=57, max_table=57, puzzle=True), 0, 60)
def test_rows_are_the_same_as_single_games(rules, start, steps):
    rng, count = random.Random(start), 3
    games = batch.Games(count, rules, seed=1, start=start)
    singles = [with_a_set(Game(rules, seed=1, index=start + n)) for n in range(count)]
    for _ in range(steps):
        games = rng.choice([games, games.copy(), pickle.loads(pickle.dumps(games))])
        assert_same(games, singles)
        claims, scores = zip(*(any_claim(game, rng) for game in singles))
        assert games.claim(claims).tolist() == list(scores)
        for game, ids, scored in zip(singles, claims, scores):
            if scored:
                game.claim([rules.cards[rules.cards.ids.index(id)] for id in ids])
                with_a_set(game)
        mask = [rng.random() < (0.5 if game.is_over else 0.02) for game in singles]
        games.restart(mask)
        for row in np.flatnonzero(mask):
            singles[row] = with_a_set(Game(rules, seed=1, index=start + count))
            count += 1


def test_a_puzzles_last_sets_may_lie_far_apart():
    rules = Rules(table_size=60, max_table=60, puzzle=True)
    games = batch.Games(1, rules, seed=1)
    sets = games.find_sets().cards
    for found in sets[1:-1]:
        assert games.claim([found]).all()
    assert games.find_sets().cards.tolist() == sets[[0, -1]].tolist()


def test_rows_are_dealt_as_tables_are(backend):
    games = batch.Games(200, seed=2, start=7)
    assert np.array_equal(games.tables[:, :12], batch.deal(200, seed=2, start=7))


def test_results_are_never_changed_and_change_nothing():
    games = batch.Games(2, seed=1)
    results = [games.tables, games.previous, games.undealt, games.indexes, *games.find_sets()]
    saved = copy.deepcopy(results)
    games.claim(results[-1][[0, -1]])
    games.restart([True, False])
    assert all(map(np.array_equal, results, saved))
    games.indexes[:] = games.tables[:] = 0
    assert games.indexes.tolist() == [2, 1]


@pytest.mark.parametrize(
    ("second", "error", "words"),
    [
        ([0, 1, 81], SetError, "row 1.*81"),
        ([0, 1, -2], SetError, "row 1"),
        ([0, 1, 2**16 + 2], SetError, "row 1"),
        ([0, 1], SetError, "row 1"),
        ([0, 1, 2.5], TypeError, "row 1"),
        (None, SetError, r"shape \(2, 3\)"),
    ],
)
def test_a_bad_claim_changes_no_game(second, error, words):
    games = batch.Games(2, seed=1)
    before, first = games.tables, games.find_sets().cards[0].tolist()
    with pytest.raises(error, match=words):
        games.claim([first, second] if second else [first])
    assert np.array_equal(games.tables, before)


def test_a_bad_restart_changes_no_game():
    games = batch.Games(2, seed=1, start=2**64 - 3)
    for mask, error in ([0, 1], TypeError), ([True], SetError), ([True, True], SetError):
        with pytest.raises(error):
            games.restart(mask)
    games.restart([False, True])
    assert games.indexes.tolist() == [2**64 - 3, 2**64 - 1]


def test_no_games_and_too_many():
    games = batch.Games(0)
    games.restart([])
    assert (games.tables.shape, games.find_sets().cards.shape) == ((0, 21), (0, 3))
    assert games.claim(np.empty((0, 3), int)).size == 0
    with pytest.raises(MemoryError):
        batch.Games(10**15)
    assert len(games.copy()) == len(pickle.loads(pickle.dumps(games))) == 0


@pytest.mark.parametrize("duplicate", [batch.Games.copy, copy.copy, copy.deepcopy])
def test_a_copy_is_independent(duplicate):
    games = batch.Games(1, "puzzle", seed=1)
    first, *others = games.find_sets().cards.tolist()
    games.claim([first])
    other = duplicate(games)
    games.restart([True])
    del games
    assert (other.find_sets().cards.tolist(), other.indexes.tolist()) == (others, [0])


TABLE = bytes([0, 1, 2, 3, 6, 9])  # it has two sets


def loaded(rules="standard", index=0, table=TABLE, undealt=b"", previous=b"", found=b"", **state):
    games = batch.Games.__new__(batch.Games)
    game = index, table, undealt, previous, found
    games.__setstate__({"rules": rules, "seed": 1, "next_index": 1, "games": [game]} | state)
    return games


def test_the_stored_format():
    games = loaded("puzzle", previous=bytes([2, 1, 0]), found=bytes([0, 1, 2]))
    assert games.find_sets().cards.tolist() == [[0, 3, 6]]
    games = loaded("chain", previous=bytes([18, 19, 20]))
    assert games.find_sets().cards.tolist() == [[18, 0, 9], [19, 2, 9], [20, 1, 9]]


@pytest.mark.parametrize(
    "damage",
    [
        {"index": 1},
        {"table": TABLE + b"\x00"},
        {"table": TABLE + b"\x51"},
        {"table": bytes(300)},
        {"table": list(TABLE)},
        {"table": TABLE + b"\x1b", "rules": "junior"},
        {"undealt": b"\x50"},
        {"table": bytes([0, 1, 3]), "undealt": b"\x50", "rules": Rules(table_size=3)},
        {"previous": bytes([0, 1, 2])},
        {"previous": bytes([18, 19])},
        {"previous": bytes([18, 19, 21])},
        {"previous": bytes([18, 19, 20]), "found": bytes([0, 1, 2])},
        {"rules": "puzzle", "found": bytes([0, 1, 2])},
        *(
            {"rules": "puzzle", "previous": bytes([0, 1, 2]), "found": bytes([*earlier, 0, 1, 2])}
            for earlier in ([3], [0, 1, 2], [0, 1, 3], [0, 3, 255], [0, 3, 6])
        ),
        {"seed": None},
        {"seed": -1},
        {"next_index": 2**64 + 1},
        {"games": None},
        {"players": 2},
    ],
)
def test_a_damaged_pickle_is_refused(damage):
    with pytest.raises((SetError, TypeError), match=r"game|seed|next_index|players"):
        loaded(**damage)


def test_of_racing_threads_one_takes_each_set():
    games = batch.Games(5000, "puzzle", seed=1)
    rows, cards = games.find_sets()
    choice = cards[np.unique(rows, return_index=True)[1]]
    with ThreadPoolExecutor(4) as pool:
        assert (sum(pool.map(games.claim, [choice] * 8)) == 1).all()


@posix_only
def test_ctrl_c():
    setup = (
        "from setcore import batch; R = setcore.Rules(match='ghost', table_size=60, max_table=81)"
    )
    assert interrupted_in(setup, "batch.Games(10**4, R)") == "game_rows.pyx"


MANY_GAMES = """
import os, signal, threading, numpy
from setcore import batch
games = batch.Games(60_000, seed=1)
everything = numpy.ones(len(games), bool)
def outcome(call):
    try:
        call()
    except RuntimeError:
        return "refused"
    return "done"
"""


@posix_only
def test_a_signal_handler_can_read_but_not_change():
    code = """
seen = set()
def handler(*_):
    seen.add((outcome(games.find_sets), outcome(lambda: games.restart(~everything))))
    signal.setitimer(signal.ITIMER_REAL, 0.001)
signal.signal(signal.SIGALRM, handler)
handler()
while ("done", "refused") not in seen:
    games.restart(everything)
signal.signal(signal.SIGALRM, signal.SIG_IGN)
assert {read for read, _ in seen} == {"done"}
games.restart(everything)
"""
    result = run_python(MANY_GAMES + code)
    assert result.returncode == 0, result.stderr


@posix_only
def test_a_child_forked_during_a_call_does_not_hang():
    code = """
def in_a_child():
    if not os.fork():
        signal.alarm(20)
        os._exit(["done", "refused"].index(outcome(games.count_sets)))
    return os.waitstatus_to_exitcode(os.wait()[1])
assert in_a_child() == 0
def keep_busy():
    while True:
        games.restart(everything)
threading.Thread(target=keep_busy, daemon=True).start()
while not (status := in_a_child()):
    pass
os._exit(status != 1)
"""
    result = run_python(MANY_GAMES + code)
    assert result.returncode == 0, result.stderr
