from random import Random

import numpy as np
import pandas as pd

from setcore import Card, Game, batch, simulate


def keep_most_sets(game: Game, sets: list[tuple[Card, ...]], rng: Random) -> tuple[Card, ...]:
    """Take the set that spoils the fewest others."""
    return min(sets, key=lambda mine: sum(not set(mine).isdisjoint(other) for other in sets))


names = "random", "first", "most-alike"
runs = {name: simulate(200_000, policy=name, seed=1) for name in names}
runs["keep most"] = simulate(2000, policy=keep_most_sets, seed=1)

rates = {name: [sim.no_set_rate(12), *sim.no_set_interval(12)] for name, sim in runs.items()}
print(pd.DataFrame(rates, index=["no set", "low", "high"]).T)
assert runs["keep most"].no_set_rate(12) < runs["random"].no_set_rate(12)

tables = pd.DataFrame(runs["random"].to_records())
print(tables.query("size == 12").groupby("sets")["tables"].sum())
runs["random"].plot().savefig("random.png")

# simulate does not tally kinds, or say which games did what. Stepping games in arrays can.
games, rng = batch.Games(20_000, seed=1), np.random.default_rng(1)
kinds, largest = np.zeros(5, np.int64), np.zeros(len(games), int)
while not games.is_over.all():
    rows, cards = games.find_sets()
    playing, first, count = np.unique(rows, return_index=True, return_counts=True)
    choice = np.full((len(games), 3), -1)
    choice[playing] = cards[first + rng.integers(count)]
    kinds += np.bincount(batch.kind(choice[:, 0], choice[:, 1]), minlength=5)
    games.claim(choice)
    largest = np.maximum(largest, (games.tables >= 0).sum(axis=1))

print("share of each kind:", kinds[1:] / kinds[1:].sum())
print("games that reached 18 cards:", games.indexes[largest >= 18])
assert kinds[3] > kinds[2] > kinds[4] > kinds[1]


def reach_21(indexes: range) -> list[int]:
    """So few games do that it pays to halve the range, and let simulate say where they are."""
    if 21 not in simulate(len(indexes), seed=1, start=indexes.start).largest_table:
        return []
    half = len(indexes) // 2
    return reach_21(indexes[:half]) + reach_21(indexes[half:]) if half else [indexes.start]


rare = reach_21(range(700_000))
print("games that reached 21 cards:", rare)
assert len(simulate(1, seed=1, start=rare[0]).replay(rare[0]).history) > 20
