"""The examples of "How to play", judged by the library."""

from setcore import Palette, Rules, explain, packs

from ._cards import cards_in, pack_text, shown_set

# For each rule set, titles and cards, as in a link.
_EXAMPLES = {
    "standard": {
        "Different in shading only": "2RSO 2RHO 2REO",
        "A near miss on color": "1GSD 2GSD 3PSD",
        "Different in everything": "1RHW 2PSO 3GED",
        "Alike in color and shape": "1PEW 2PHW 3PSW",
        "A miss on number and shading": "2RSD 2GSO 3PEW",
    },
    "ultra": {
        "Both pairs need the same card": "1RSO 3RSO 2GHO 2PEO",
        "No two pairs need the same card": "1RSO 3RSO 2GHO 2PED",
    },
    "ghost": {
        "The third cards balance in every attribute": "2RSW 3RSW 2GSO 2PSO 3RHD 3RED",
        "The third cards are all one card": "1RSO 3RSO 2GSO 2PSO 2RHO 2REO",
        "The third cards miss on color": "2RSW 3RSW 2GSO 2PSO 3GHD 3GED",
    },
    "mega": {
        "Different in number and border": "9 91 173",
        "A near miss on the border": "9 91 92",
    },
    "quads": {
        "Different in number, and alike in the rest": "28 29 30 31",
        "Two pairs in every attribute": "4 13 45 36",
        "A miss on shape": "32 33 34 51",
    },
    "big-quads": {
        "Different in shading, and two pairs in the rest": "5 85 138 218",
        "A miss on shading": "5 85 74 90",
    },
}
_PACK_SECTIONS = {packs.MEGA: "mega", packs.BIG_QUADS: "big-quads"}
_MATCH_SECTIONS = {"ultra": "ultra", "ghost": "ghost", "quad": "quads"}


def section_for(rules: Rules) -> str:
    """Where on the page a player of these rules should start to read."""
    mode = "chains" if rules.chain else "puzzles" if rules.puzzle else ""
    return _PACK_SECTIONS.get(rules.pack) or _MATCH_SECTIONS.get(rules.match, mode)


def lessons(palette: str) -> dict[str, list[dict[str, object]]]:
    return {
        name: [_example(name, *example, Palette.named(palette)) for example in examples.items()]
        for name, examples in _EXAMPLES.items()
    }


def _example(name: str, title: str, text: str, palette: Palette) -> dict[str, object]:
    rules = Rules.named(name)
    cards = tuple(cards_in(text, rules))
    failing = rules.why_not(cards, palette)
    lines = failing if rules.pairs(cards) else explain(*cards).describe(palette).splitlines()
    return {
        "title": title,
        "pack": pack_text(rules),
        "is_set": not failing,
        "lines": [{"text": line, "fails": line in failing} for line in lines],
        **shown_set(cards, rules),
    }
