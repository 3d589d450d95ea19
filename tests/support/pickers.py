"""Players who pick at random or have a planted blind spot. Run it to measure the manual's rates."""

from itertools import product
from random import Random

from setcore import Game, Rules, analysis, kind, make_puzzle, packs

from support.own_packs import ZOO

# The mean seconds to spot a set of each kind, from 1.
EVEN, KEEN_ON_EASY, KEEN_ON_HARD = (10,), (2, 5, 15, 40), (60, 30, 10, 3)

DEALS = {
    "standard": lambda seed: Game(seed=seed),
    "puzzle": lambda seed: Game(Rules(puzzle=True), deck=make_puzzle(seed=seed)),
    "chain": lambda seed: Game("chain", seed=seed),
    "ultra9": lambda seed: Game("ultra9", seed=seed),
    "quads": lambda seed: Game("quads", seed=seed),
    "zoo": lambda seed: Game(packs.rules(ZOO), seed=seed),
}


def alone(game, rng, sees):
    """North takes any set that it sees, or any at all when it sees none."""
    clock = 0.0
    while sets := game.find_sets():
        clock += rng.uniform(2, 9)
        game.claim(rng.choice([*filter(sees, sets)] or sets), "north", at=clock)
    return game


def by_lot(game, rng, sees):
    """A coin says who wins a table, if north sees a set there."""
    clock = 0.0
    while sets := game.find_sets():
        clock += rng.uniform(2, 9)
        seen = [*filter(sees, sets)] if rng.random() < 0.5 else []
        game.claim(rng.choice(seen or sets), "north" if seen else "south", at=clock)
    return game


def racing(rival, is_timed=True):
    def play(game, rng, sees):
        clock, south = 0.0, analysis.Opponent(rival, reaction=0)
        mean = 10 * rng.uniform(0.5, 2)  # north has good days and bad
        while sets := game.find_sets():
            plans = [(rng.expovariate(1 / mean), cards, "north") for cards in filter(sees, sets)]
            delay, cards, player = min([*plans, (*south.next_claim(game, rng), "south")])
            clock += delay
            game.claim(cards, player, at=clock if is_timed else None)
        return game

    return play


COMPANY = {
    "alone": alone,
    "by lot": by_lot,
    "even rival": racing(EVEN),
    "rival keen on easy sets": racing(KEEN_ON_EASY),
    "rival keen on hard sets": racing(KEEN_ON_HARD),
    "untimed rival": racing(KEEN_ON_EASY, is_timed=False),
}
SEES = {
    None: lambda cards: True,
    "kind 4": lambda cards: kind(cards) < 4,
    "shading": lambda cards: cards[0].shading == cards[1].shading,
}


def profiles(count, games, deal, company, spot=None):
    rng = Random(f"{games} {deal} {company} {spot}")
    for _ in range(count):
        dealt = (DEALS[deal](rng.getrandbits(40)) for _ in range(games))
        yield analysis.profile((COMPANY[company](game, rng, SEES[spot]) for game in dealt), "north")


def false_alarms(count, games, deal, company):
    return sum(bool(each.blind_spots) for each in profiles(count, games, deal, company))


if __name__ == "__main__":
    for games, count in (1, 200), (5, 100), (50, 20):
        alarms = [false_alarms(count, games, *case) for case in product(DEALS, COMPANY)]
        print(f"{games} games: {sum(alarms)} of {count * len(alarms)}")
    for games, spot in product((1, 5, 20), ("kind 4", "shading")):
        runs = (
            each for company in COMPANY for each in profiles(25, games, "standard", company, spot)
        )
        found = [spot in each.blind_spots for each in runs]
        print(f"{spot}, {games} games: {sum(found)} of {len(found)}")
