"""What is measured. Each job checks that its contenders agree before it times them."""

import random
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import contenders as other
import numpy as np
from timing import Job, best_times, each, in_fresh_process, require_agreement

from setcore import Deck, Game, Table, batch, find_sets, geometry, simulate


class Row(NamedTuple):
    job: str
    seconds: float
    baselines: dict[str, float]


def one_table(size: int) -> Row:
    count = min(20_000, 3_000_000 // size**2)
    arrays = batch.deal(count, size, seed=1)
    ids = arrays.tolist()
    tables = list(map(Table.from_ids, ids))
    vectors = [[card.vector for card in table] for table in tables[: 1 + 60_000 // size**3]]
    for table, cards, array in zip(tables, vectors, arrays):
        ours = [tuple(card.vector for card in found) for found in table.find_sets()]
        require_agreement("sets", ours, other.naive_scan(cards))
        by_numpy = list(map(tuple, other.numpy_pairs(array).tolist()))
        by_python = other.python_pairs(list(table.ids))
        require_agreement("positions", table.find_positions(), by_python, by_numpy)
    ours, *theirs = best_times(
        each(Table.find_sets, tables),
        each(other.naive_scan, vectors),
        each(other.python_pairs, ids[: count // 20]),
        each(other.numpy_pairs, list(arrays[: count // 20])),
    )
    names = "naive scan", "pairs in Python", "pairs in NumPy"
    return Row(f"`Table.find_sets`, {size} cards", ours, dict(zip(names, theirs)))


def scalar_jobs() -> Iterator[Row]:
    """The jobs that do not depend on the back end."""
    yield one_table(12)
    yield one_table(81)
    lists = [list(Table.from_ids(ids)) for ids in batch.deal(20_000, seed=2).tolist()]
    require_agreement("lists", find_sets(lists[0]), Table(lists[0]).find_sets())
    naive = each(other.naive_scan, [[card.vector for card in cards] for cards in lists[:100]])
    ours, theirs = best_times(each(find_sets, lists), naive)
    yield Row("`find_sets(list)`, 12 cards", ours, {"naive scan": theirs})

    require_agreement("a game", _play(1), other.python_game([card.id for card in Deck.shuffled(1)]))
    ours, theirs = best_times(each(_play, range(300)), naive)
    yield Row("a whole `Game`, move by move", ours, {"25 naive scans": 25 * theirs})

    mixing = np.triu(np.ones((9, 9), int))
    cap = np.array(list(product(range(2), repeat=9))) @ mixing % 3
    require_agreement("a cap", geometry.is_cap(cap), other.numpy_is_cap(cap), True)
    ours, theirs = best_times(each(geometry.is_cap, [cap] * 20), each(other.numpy_is_cap, [cap]))
    yield Row("`geometry.is_cap`, 512 points, 9 attributes", ours, {"NumPy": theirs})

    imports = [in_fresh_process(f"import {module}") for module in ("setcore", "numpy")]
    yield Row("`import setcore`", imports[0], {"`import numpy`": imports[1]})
    for call in (
        "make_puzzle()",
        "odds.largest_cap()",
        "odds.distribution(12)",
        "odds.distribution(15)",
    ):
        seconds = in_fresh_process(call, "from setcore import make_puzzle, odds", rounds=3)
        yield Row(f"`{call}`, first call", seconds, {})


def vector_jobs() -> Iterator[Row]:
    count = 2_000_000
    for size in 12, 15, 27:
        yield _counting(batch.deal(count, size, seed=3))

    means = [batch.count_sets(deal(100_000, 12)).mean() for deal in (batch.deal, other.numpy_deal)]
    require_agreement("deals", [abs(mean - 220 / 79) < 0.03 for mean in means], [True, True])
    ours, theirs = best_times(
        Job(lambda: batch.deal(count, seed=1), count),
        Job(lambda: other.numpy_deal(50_000, 12), 50_000),
    )
    yield Row("`batch.deal`, 12 cards", ours, {"NumPy": theirs})

    decks = batch.deal(200, 81, seed=1).tolist()
    left = [len(other.python_game(deck)) for deck in decks]
    tallied = simulate(len(decks), policy="first", seed=1).leftover
    require_agreement("games", tallied, {cards: left.count(cards) for cards in left})
    rng, games = random.Random(1), 1_000_000
    one, two, theirs = best_times(
        Job(lambda: simulate(games, seed=1), games),
        Job(lambda: simulate(games, seed=1, workers=2), games),
        each(lambda deck: other.python_game(deck, rng), decks),
    )
    yield Row("`simulate`, a game", one, {"pairs in Python": theirs})
    yield Row("the same, two workers", two, {"one worker": one})


def stepped_jobs() -> Iterator[Row]:
    """Simulations that step a Game. There is no other contender."""
    for rules in "chain", "ultra", "ghost", "puzzle":
        [seconds] = best_times(Job(lambda rules=rules: simulate(100, rules=rules, seed=1), 100))
        yield Row(f"`simulate`, a game of `{rules}`", seconds, {})
    [seconds] = best_times(Job(lambda: simulate(100, policy=lambda _, sets, rng: sets[0]), 100))
    yield Row("`simulate`, a game with your own policy", seconds, {})


def _counting(tables: other.Array) -> Row:
    sample = tables[:10_000]
    require_agreement(
        "counts", batch.count_sets(sample).tolist(), other.numpy_counts(sample).tolist()
    )
    ours, by_numpy, copying = best_times(
        Job(lambda: batch.count_sets(tables), len(tables)),
        Job(lambda: other.numpy_counts(sample), len(sample)),
        Job(tables.copy, len(tables)),
    )
    baselines = {"NumPy": by_numpy, "copying the input": copying}
    return Row(f"`batch.count_sets`, {tables.shape[1]} cards", ours, baselines)


def _play(seed: int) -> list[int]:
    game = Game(seed=seed)
    while found := game.first_set():
        game.claim(found)
    return list(game.table.ids)
