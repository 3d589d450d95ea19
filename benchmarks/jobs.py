"""What is measured. Each job checks that its contenders agree before it times them."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import product
from typing import Any, NamedTuple

import contenders as other
import numpy as np
from timing import (
    Job,
    best_times,
    each,
    each_unpacked,
    enough_of,
    in_fresh_process,
    require_agreement,
)

from setcore import (
    Card,
    Deck,
    Game,
    Rules,
    Table,
    analysis,
    batch,
    find_sets,
    geometry,
    is_set,
    simulate,
    symmetry,
)

MAIN_JOB = "`Deck.shuffled(seed).deal(12).find_sets()`"


class Row(NamedTuple):
    job: str
    seconds: float
    baselines: dict[str, float]


def race(name: str, ours: Job, baselines: dict[str, Job]) -> Row:
    seconds, *theirs = best_times(ours, *baselines.values())
    return Row(name, seconds, dict(zip(baselines, theirs)))


@cache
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
    baselines = {
        "naive scan": each(other.naive_scan, vectors),
        "pairs in Python": each(other.python_pairs, ids[: count // 20]),
        "pairs in NumPy": each(other.numpy_pairs, list(arrays[: count // 20])),
    }
    return race(f"`table.find_sets()`, {size} cards", each(Table.find_sets, tables), baselines)


def other_pack(name: str, naive_scan: Callable[[Any], object]) -> Row:
    rules = Rules.named(name)
    size = rules.table_size
    tables = [Deck.shuffled(1, index=n, pack=rules.pack).deal(size) for n in range(20_000)]
    vectors = [[card.vector for card in table] for table in tables[:50]]
    for table, cards in zip(tables, vectors):
        ours = [tuple(card.vector for card in found) for found in table.find_sets()]
        require_agreement("sets", ours, naive_scan(cards))
    return race(
        f"`table.find_sets()`, `{name}`, {size} cards",
        each(Table.find_sets, tables),
        {"naive scan": each(naive_scan, vectors)},
    )


def table_jobs() -> Iterator[Row]:
    ids = batch.deal(20_000, seed=2).tolist()
    lists = [list(Table.from_ids(row)) for row in ids]
    vectors = [[card.vector for card in cards] for cards in lists]
    require_agreement("lists", find_sets(lists[0]), Table.from_ids(ids[0]).find_sets())
    naive = {"naive scan": each(other.naive_scan, vectors[:100])}

    yield race(
        MAIN_JOB,
        each(lambda seed: Deck.shuffled(seed).deal(12).find_sets(), range(20_000)),
        {"a deal and naive scan in Python": each(other.naive_deal_and_scan, range(100))},
    )
    from_ids = each(lambda row: Table.from_ids(row).find_sets(), ids)
    yield race("`Table.from_ids(ids).find_sets()`, 12 cards", from_ids, naive)
    yield race("`find_sets(list)`, 12 cards", each(find_sets, lists), naive)
    yield one_table(12)
    yield one_table(81)
    yield other_pack("mega", other.naive_scan)
    yield other_pack("quads", other.naive_quad_scan)

    triples, plain = [cards[:3] for cards in lists], [cards[:3] for cards in vectors]
    verdicts = [other.python_is_set(*triple) for triple in plain]
    require_agreement("is_set", [is_set(*triple) for triple in triples], verdicts)
    yield race(
        "`is_set(a, b, c)`",
        each_unpacked(is_set, triples),
        {"the rule in Python": each_unpacked(other.python_is_set, plain)},
    )
    words = [(a.number, a.color.value, a.shading.value, a.shape.value) for a, _, _ in triples]
    yield race(
        '`Card(2, "red", "solid", "oval")`',
        each_unpacked(Card, words),
        {"a named tuple": each_unpacked(other.TupleCard, words)},
    )


def game_jobs() -> Iterator[Row]:
    decks = batch.deal(100, 81, seed=1).tolist()
    require_agreement("a game", _play(1), other.python_game(decks[0]))
    in_python = {"a game in Python": each(other.python_game, decks)}
    yield race("a `Game`, move by move", each(_play, range(300)), in_python)
    own_policy = enough_of(partial(simulate, policy=_first_set, seed=1))
    yield race("`simulate`, your own policy", own_policy, in_python)

    in_arrays = Job(partial(_play_in_arrays, 4096), 4096)
    require_agreement("games in arrays", _play_in_arrays(1), _play(1))
    yield race("`batch.Games`, choosing with NumPy", in_arrays, in_python)

    starts = [Game(seed=seed) for seed in range(100)]
    yield race("`best_line` of a whole game", each(analysis.best_line, starts), {})
    for name in Rules.names():
        if name not in other.C_KEYS:
            yield race(
                f"`simulate`, `{name}`", enough_of(partial(simulate, rules=name, seed=1)), {}
            )


def array_jobs() -> list[Row]:
    """The jobs that run in vector lanes."""
    return [*_counting_jobs(), _listing_job(), _dealing_job(), *_simulator_jobs()]


def other_jobs() -> Iterator[Row]:
    mixing = np.triu(np.ones((9, 9), int))
    cap = np.array(list(product(range(2), repeat=9))) @ mixing % 3
    require_agreement("a cap", geometry.is_cap(cap), other.numpy_is_cap(cap), True)
    yield race(
        "`geometry.is_cap`, 512 points, 9 attributes",
        each(geometry.is_cap, [cap] * 20),
        {"NumPy": each(other.numpy_is_cap, [cap])},
    )
    for size in 12, 40:
        hands = list(map(Table.from_ids, batch.deal(2000, size, seed=4).tolist()))
        yield race(f"`symmetry.canonical`, {size} cards", each(symmetry.canonical, hands), {})
    yield Row("`import setcore`", in_fresh_process("import setcore"), {})
    for call in (
        "make_puzzle()",
        "odds.largest_cap()",
        "odds.distribution(12)",
        "odds.distribution(15)",
        "odds.distribution(18)",
        "odds.distribution(21)",
        "odds.distribution(21, rules='quads')",
    ):
        seconds = in_fresh_process(call, "from setcore import make_puzzle, odds", rounds=3)
        yield Row(f"`{call}`, first call", seconds, {})


def _counting_jobs() -> Iterator[Row]:
    for rules, size, dtype, job in (
        ("standard", 12, "int32", "12 cards"),
        ("standard", 12, "int8", "12 cards, `int8`"),
        ("standard", 12, "int64", "12 cards, `int64`"),
        ("standard", 27, "int32", "27 cards"),
        ("mega", 16, "int32", "`mega`, 16 cards"),
        ("ultra", 12, "int32", "`ultra`, 12 cards"),
        ("quads", 11, "int32", "`quads`, 11 cards"),
    ):
        tables = batch.deal(6_000_000 // size, size, rules=rules, dtype=dtype, seed=3)
        ours, in_c = partial(batch.count_sets, rules=rules), partial(other.c_counts, rules=rules)
        require_agreement("counts", ours(tables).tolist(), in_c(tables).tolist())
        baselines = {"plain C": _on_rows(in_c, tables)}
        if job == "12 cards":
            few = tables[:10_000]
            require_agreement("counts", ours(few).tolist(), other.numpy_counts(few).tolist())
            baselines["NumPy"] = _on_rows(other.numpy_counts, few)
        yield race(f"`batch.count_sets`, {job}", _on_rows(ours, tables), baselines)


def _listing_job() -> Row:
    tables = batch.deal(500_000, seed=3).astype(np.int8)
    listed = batch.find_positions(tables[:1000]), other.c_positions(tables[:1000])
    require_agreement("positions", *(sorted(np.column_stack(each).tolist()) for each in listed))
    return race(
        "`batch.find_positions`, 12 cards, `int8`",
        _on_rows(batch.find_positions, tables),
        {"plain C": _on_rows(other.c_positions, tables)},
    )


def _dealing_job() -> Row:
    means = [batch.count_sets(deal(100_000, 12)).mean() for deal in (batch.deal, other.numpy_deal)]
    require_agreement("deals", [abs(mean - 220 / 79) < 0.03 for mean in means], [True, True])
    return race(
        "`batch.deal`, 12 cards",
        Job(lambda: batch.deal(500_000, seed=1), 500_000),
        {"NumPy": Job(lambda: other.numpy_deal(20_000, 12), 20_000)},
    )


def _simulator_jobs() -> Iterator[Row]:
    decks = batch.deal(100, 81, seed=1).tolist()
    left = [len(other.python_game(deck)) for deck in decks]
    tallied = simulate(len(decks), policy="first", seed=1).leftover
    require_agreement("games", tallied, {cards: left.count(cards) for cards in left})

    for rules in other.C_KEYS:
        ours = partial(simulate, rules=rules, seed=1)
        in_c = partial(other.c_mean_leftover, rules=rules)
        mean = sum(cards * n for cards, n in ours(20_000).leftover.items()) / 20_000
        require_agreement(f"random games of {rules}", abs(mean - in_c(20_000)) < 0.1, True)
        baselines = {"plain C": enough_of(in_c)}
        if rules == "standard":
            in_python = partial(other.python_game, rng=random.Random(1))
            baselines["a game in Python"] = each(in_python, decks)
        yield race(f"`simulate`, `{rules}`", enough_of(ours), baselines)
    two_workers = Job(lambda: simulate(400_000, seed=1, workers=2), 400_000)
    yield race("`simulate`, `standard`, two workers", two_workers, {})


def _on_rows(function: Callable[[Any], object], tables: other.Array) -> Job:
    return Job(partial(function, tables), len(tables))


def _first_set(game: Game, sets: Sequence[tuple[Card, ...]], rng: object) -> tuple[Card, ...]:
    return sets[0]


def _play(seed: int) -> list[int]:
    game = Game(seed=seed)
    while found := game.first_set():
        game.claim(found)
    return list(game.table.ids)


def _play_in_arrays(count: int) -> list[int]:
    """What is left of the first game, when each takes its first set."""
    games = batch.Games(count, seed=1)
    while not games.is_over.all():
        rows, cards = games.find_sets()
        is_first = np.diff(rows, prepend=-1) > 0
        choice = np.full((count, 3), -1, cards.dtype)
        choice[rows[is_first]] = cards[is_first]
        games.claim(choice)
    return [id for id in games.tables[0].tolist() if id >= 0]
