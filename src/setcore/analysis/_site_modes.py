"""The modes of Set with Friends and Set with Forks: their rules, and how they write cards."""

from functools import cache
from typing import Final

from .._core.card import Card
from .._game import Rules

MODES: Final[dict[str, Rules]] = {
    "normal": Rules.named("standard"),
    "junior": Rules.named("junior"),
    "setjr": Rules(cards=27),
    "setchain": Rules.named("chain"),
    "ultraset": Rules.named("ultra"),
    "ultrachain": Rules.named("ultra-chain"),
    "ultra9": Rules.named("ultra9"),
    "megaset": Rules.named("mega"),
    "ghostset": Rules.named("ghost"),
    "4set": Rules.named("big-quads"),
    "4setjr": Rules.named("quads"),
    "4setjrchain": Rules.named("quads-chain"),
    "puzzle": Rules.named("puzzle"),
    "ultra9puzzle": Rules.named("ultra9-puzzle"),
    "4setjrpuzzle": Rules.named("quads-puzzle"),
    "shuffle": Rules.named("standard"),
    "memory": Rules(table_size=21),
}


@cache
def cards_by_string(mode: str) -> dict[str, Card]:
    """The cards that a mode's deck may hold, with their strings in dictionary order."""
    if mode == "junior":  # Forks leaves out the third digit, the shading, which is always solid
        standard = cards_by_string("normal").items()
        return {text[:2] + text[3]: card for text, card in standard if text[2] == "0"}
    cards = MODES[mode].pack.cards
    return dict(sorted((card.format("setwithfriends"), card) for card in cards))
