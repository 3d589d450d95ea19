"""What the page shows besides a game: drawings, examples and figures, all from the library."""

from functools import cache

from setcore import Deck, Palette, Rules, Table, explain, odds, simulate

from ._moves import MAX_RECORD_LENGTH

_EXAMPLES = {
    "Different in shading only": "2RSO 2RHO 2REO",
    "A near miss on color": "1GSD 2GSD 3PSD",
    "Different in everything": "1RHW 2PSO 3GED",
    "Alike in color and shape": "1PEW 2PHW 3PSW",
    "A miss on number and shading": "2RSD 2GSO 3PEW",
}
_SIMULATED_GAMES = 1_000_000


def choices() -> dict[str, object]:
    return {
        "rules": Rules.names(),
        "palettes": Palette.names(),
        "largest_record": MAX_RECORD_LENGTH,
    }


@cache
def artwork(name: str) -> dict[str, object]:
    palette = Palette.named(name)
    return {
        "cards": [card.to_svg(palette) for card in Deck()],
        "examples": [_example(title, codes, palette) for title, codes in _EXAMPLES.items()],
    }


@cache
def rarity() -> dict[str, int]:
    """How rarely 15 cards hold no set, and how many cards always hold one."""
    in_play = simulate(_SIMULATED_GAMES, seed="rarity").no_set_rate(15)
    return {
        "fresh": round(1 / odds.no_set(15)),
        "in_play": round(1 / in_play),
        "largest_cap": len(odds.largest_cap()),
    }


def _example(title: str, codes: str, palette: Palette) -> dict[str, object]:
    cards = Table.parse(codes)
    why = explain(*cards)
    failing = why.describe(palette, failing_only=True).splitlines()
    lines = why.describe(palette).splitlines()
    return {
        "title": title,
        "cards": cards.ids,
        "is_set": bool(why),
        "lines": [{"text": line, "fails": line in failing} for line in lines],
    }
