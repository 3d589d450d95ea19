"""Packs as users make them: one of every shape, and rules for each match that applies."""

from dataclasses import replace

from setcore import packs

WORDS = {
    "size": ("small", "medium", "large", "huge"),
    "coat": ("plain", "spotted", "woolly", "shaggy"),
    "animal": ("cat", "dog", "fox", "owl"),
    "legs": (2, 4, 6, 8),
    "mood": ("calm", "Cross", "müde"),
}


def own_pack(values, attributes, name=None):
    words = {key: each[:values] for key, each in list(WORDS.items())[:attributes]}
    return packs.Pack(name or f"zoo{values**attributes}", words)


OWN_PACKS = [*(own_pack(3, n) for n in range(1, 6)), *(own_pack(4, n) for n in range(1, 5))]
BUILT_IN_PACKS = [packs.STANDARD, packs.MEGA, packs.QUADS, packs.BIG_QUADS]
ALL_PACKS = [*BUILT_IN_PACKS, *OWN_PACKS]
ZOO, FARM = own_pack(3, 3), own_pack(4, 2)


def matches_of(pack):
    if len(pack.values(pack.attributes[0])) == 4:
        return ["quad"]
    return ["set", "ultra", "ghost"] if len(pack.cards) > 3 else ["set"]


def rules_of(pack, match, **fields):
    rules = packs.rules(pack)
    size = min(max(rules.table_size, 6), 9) if match in ("ultra", "ghost") else rules.table_size
    return replace(rules, **{"match": match, "table_size": size} | fields)


def twists_of(rules):
    """The rules themselves, each chain, a puzzle, and small tables that must grow."""
    longest = {"set": 1, "ultra": 3, "ghost": 4, "quad": 2}[rules.match]
    return [
        *(replace(rules, chain=chain) for chain in range(longest + 1)),
        replace(rules, puzzle=True, deal_size=2),
        *(replace(rules, table_size=rules.set_size, deal_size=size) for size in (1, 4)),
    ]


EVERY_MATCH = [rules_of(pack, match) for pack in ALL_PACKS for match in matches_of(pack)]


def name_of(rules):
    return f"{rules.pack.name}-{rules.match}"
