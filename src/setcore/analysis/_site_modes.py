"""The modes of Set with Friends and Set with Forks: their rules, and how they write cards."""

from functools import cache
from itertools import product
from typing import Any, Final

from .._core.table import Table
from .._game import Rules
from .._game.rules import NAMED_FOR_PACKS

MODES: Final[dict[str, Rules[Any, Any]]] = {
    "normal": Rules.named("standard"),
    "junior": Rules.named("junior"),
    "setjr": Rules(cards=27),
    "setchain": Rules.named("chain"),
    "ultraset": Rules.named("ultra"),
    "ultrachain": Rules.named("ultra-chain"),
    "ultra9": Rules.named("ultra9"),
    "megaset": NAMED_FOR_PACKS["mega"],
    "ghostset": Rules.named("ghost"),
    "4set": NAMED_FOR_PACKS["big-quads"],
    "4setjr": NAMED_FOR_PACKS["quads"],
    "4setjrchain": NAMED_FOR_PACKS["quads-chain"],
    "puzzle": Rules.named("puzzle"),
    "ultra9puzzle": Rules.named("ultra9-puzzle"),
    "4setjrpuzzle": NAMED_FOR_PACKS["quads-puzzle"],
    "shuffle": Rules.named("standard"),
    "memory": Rules(table_size=21),
}


@cache
def cards_by_string(mode: str) -> dict[str, Any]:
    """The cards that a mode's deck may hold, with their strings in dictionary order."""
    if mode == "junior":  # Forks leaves out the third digit, the shading, which is always solid
        standard = cards_by_string("normal").items()
        return {text[:2] + text[3]: card for text, card in standard if text[2] == "0"}
    rules = MODES[mode]
    scheme = rules._kit.scheme
    strings = list(map("".join, product("0123"[: scheme.radix], repeat=len(scheme.attributes))))
    parse = rules.pack.parse if rules.pack else Table.parse
    return dict(zip(strings, parse(" ".join(strings), "setwithfriends"), strict=True))
