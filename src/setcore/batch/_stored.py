"""What a pickle of games holds. Frozen: a key may be added, with a default.

It is a dict of `rules`, `seed`, `next_index` and `games`. Each game is a tuple of its index and
four runs of ids, as bytes: the table, the undealt cards from the top, the previous set, and the
sets found on a puzzle's table, end to end and the earliest first.
"""

from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._game import Rules
from .._game.rules import resolve_rules
from .._kernel.game_rows import GameRows
from .._kernel.streams import key_of
from .._kernel.table_base import ids_of
from .._packs.scheme import without
from .._support.checks import integer, with_keys
from .._support.errors import SetError, wrong_type
from .._support.seeds import INDEXES, resolve_seed

_GAME: Final = int, bytes, bytes, bytes, bytes


class Parts(NamedTuple):
    rules: Rules
    seed: int | str
    next_index: int
    indexes: NDArray[np.uint64]
    rows: GameRows


def stored(parts: Parts) -> dict[str, Any]:
    games = [(index, *parts.rows.saved(n)) for n, index in enumerate(parts.indexes.tolist())]
    return {
        "rules": parts.rules,
        "seed": parts.seed,
        "next_index": parts.next_index,
        "games": games,
    }


def restored(value: object) -> Parts:
    state = with_keys("a pickle of Games", value, ("rules", "seed", "next_index", "games"))
    rules, seed, games = resolve_rules(state["rules"]), state["seed"], state["games"]
    if not isinstance(seed, int | str):
        raise wrong_type("seed", "an int or a str", seed)
    if not isinstance(games, list):
        raise wrong_type("games", "a list", games)
    next_index = integer("next_index", state["next_index"], 0, INDEXES)
    rows = GameRows(key_of(resolve_seed(seed)), rules, len(games))
    for n, game in enumerate(games):
        if not isinstance(game, tuple) or tuple(map(type, game)) != _GAME:
            raise wrong_type(f"game {n}", "a tuple of an index and four bytes", game)
        integer(f"the index of game {n}", game[0], 0, next_index - 1)
        if not (_fits(rules, *game[1:]) and rows.restore(n, *game[1:])):
            raise SetError(f"the cards of game {n} are not as its rules could leave them")
    return Parts(rules, seed, next_index, np.array([game[0] for game in games], np.uint64), rows)


def _fits(rules: Rules, table: bytes, undealt: bytes, previous: bytes, found: bytes) -> bool:
    """Whether the kernel can hold these. It judges the sets itself."""
    # Only in a puzzle does a set stay on the table.
    cards = table + undealt + (without(previous, table) if rules.puzzle else previous)
    return (
        len(set(cards)) == len(cards)
        and not without(cards, ids_of(rules.cards))
        and (len(table) >= rules.table_size or not undealt)
        and len(set(previous)) == len(previous) in (0, rules.set_size)
        and len(found) % rules.set_size == 0
        and (not found or (rules.puzzle and set(found[-rules.set_size :]) == set(previous)))
    )
