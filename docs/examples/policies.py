from random import Random

import pandas as pd

from setcore import Card, Game, simulate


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
