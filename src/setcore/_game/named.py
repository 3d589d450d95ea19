"""The fields of the named rule sets, and of plain rules for any pack."""

from math import comb
from typing import Any, Final

from .._core.pack import BIG_QUADS, MEGA, QUADS, Pack
from .._kernel.card_base import scheme_of

USUAL_MAX_TABLE: Final = 21
_SETS_ON_A_TABLE: Final = 2.5

NAMED: Final[dict[str, dict[str, Any]]] = {
    "standard": {},
    "official": {"auto_deal": False, "penalty": 1},
    "junior": {"cards": 27, "table_size": 9},
    "ultra": {"match": "ultra"},
    "ultra9": {"match": "ultra", "table_size": 9},
    "ghost": {"match": "ghost", "table_size": 10},
    "chain": {"chain": 1},
    "ultra-chain": {"match": "ultra", "chain": 2},
    "puzzle": {"puzzle": True},
    "ultra9-puzzle": {"match": "ultra", "table_size": 9, "puzzle": True},
    "mega": {"pack": MEGA, "table_size": 16},
    "quads": {"pack": QUADS, "table_size": 11},
    "quads-chain": {"pack": QUADS, "table_size": 11, "chain": 2},
    "quads-puzzle": {"pack": QUADS, "table_size": 11, "puzzle": True},
    "big-quads": {"pack": BIG_QUADS, "table_size": 15},
}


def plain_fields(pack: Pack) -> dict[str, Any]:
    """Frozen: a rules file takes what it leaves out from here."""
    scheme = scheme_of(pack)
    if scheme.is_built_in:
        return NAMED[scheme.name]
    cards, set_size = scheme.size, scheme.radix
    # All of a set but one card is completed by just one of the cards that remain.
    enough = _SETS_ON_A_TABLE * (cards - set_size + 1)
    size = next((size for size in range(cards) if comb(size, set_size) >= enough), cards)
    return {"pack": pack, "table_size": size, "max_table": min(USUAL_MAX_TABLE, cards)}
