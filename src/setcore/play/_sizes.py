"""Says whether every set on a table can be looked at in good time."""

from math import comb

from setcore import Game, Rules

# The subsets of a set's size. Ghost's 21 cards have 54,264.
_MOST_SUBSETS = 200_000


def has_small_tables(rules: Rules) -> bool:
    return comb(rules.max_table, rules.set_size) <= _MOST_SUBSETS


def is_small(game: Game) -> bool:
    """A table without a set grows past `max_table`, and in a chain it can grow far."""
    from_table = game.rules.set_size - (game.rules.chain if game.previous else 0)
    return comb(len(game.table), from_table) <= _MOST_SUBSETS


def was_always_small(game: Game) -> bool:
    earlier = game.copy()
    for _ in game.history:
        earlier.undo()
        if not is_small(earlier):
            return False
    return has_small_tables(game.rules)
