"""What the page shows besides a game: menus, drawings and figures, all from the library."""

from dataclasses import asdict
from functools import cache

from setcore import Palette, odds, simulate
from setcore.analysis import Opponent

from ._cards import pack_in
from ._requests import MAX_REQUEST_BYTES, Fields, field

_RULES = {
    "The standard cards": {
        "standard": "Standard",
        "official": "Official, with penalties",
        "junior": "Junior",
        "chain": "Chain",
        "puzzle": "Puzzle",
    },
    "Larger sets": {
        "ultra": "Ultra",
        "ultra9": "Ultra, on 9 cards",
        "ultra-chain": "Ultra Chain",
        "ultra9-puzzle": "Ultra Puzzle",
        "ghost": "Ghost",
    },
    "Other cards": {
        "mega": "Mega, with borders",
        "quads": "Quads",
        "quads-chain": "Quads Chain",
        "quads-puzzle": "Quads Puzzle",
        "big-quads": "Big Quads, with shadings",
    },
}
_SIMULATED_GAMES = 1_000_000


def choices() -> dict[str, object]:
    return {
        "rules": _RULES,
        "palettes": Palette.names(),
        "opponents": {name: asdict(Opponent.named(name)) for name in Opponent.names()},
        "largest_file": MAX_REQUEST_BYTES,
    }


def artwork(fields: Fields) -> list[str]:
    palette = Palette.named(field(fields, "palette", str, ""))
    return [card.to_svg(palette) for card in pack_in(fields).cards]


@cache
def rarity() -> dict[str, int]:
    """How rarely 15 cards hold no set, and how many cards always hold one."""
    in_play = simulate(_SIMULATED_GAMES, seed="rarity").no_set_rate(15)
    return {
        "fresh": round(1 / odds.no_set(15)),
        "in_play": round(1 / in_play),
        "largest_cap": len(odds.largest_cap()),
    }
