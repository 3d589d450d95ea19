"""All that counts depend on: how many cards there are, and the match.

The cards must be a flat, which holds the card that completes any of them: a whole pack, or the
part of one that shares some values. In id order, a flat's cards have the sets of the ids 0, 1, 2...
"""

from math import comb
from typing import Final, NamedTuple

from .._core.pack import QUADS, STANDARD
from .._core.table import Table
from .._game import Rules
from .._game.matches import Match
from .._kernel.table_base import table_of
from .._kernel.table_search import count_of_match

LARGEST_SPACE: Final = 81
_LARGEST_COUNTED_IN_FULL: Final = 32


class Space(NamedTuple):
    cards: int
    match: Match

    @property
    def ids(self) -> bytes:
        return bytes(range(self.cards))

    @property
    def counted_sizes(self) -> list[range]:
        """The sizes that have an exact distribution."""
        if self.cards <= _LARGEST_COUNTED_IN_FULL:
            return [range(self.cards + 1)]
        if self.match in ("ultra", "ghost"):
            return [range(13)]
        return [range(22), range(self.cards - 21, self.cards + 1)]

    def is_counted(self, size: int) -> bool:
        return any(size in sizes for sizes in self.counted_sizes)

    def count_sets(self, ids: bytes) -> int:
        return count_of_match(
            table_of(QUADS if self.match == "quad" else STANDARD, ids), self.match
        )


# It has too many classes of hands, and is counted by layers.
LAYERED: Final = Space(81, "set")


def space_of(rules: Rules, match: Match) -> Space | None:
    cards = rules.cards
    is_space = len(cards) <= LARGEST_SPACE and _is_flat(cards, match)
    return Space(len(cards), match) if is_space else None


def _is_flat(cards: Table, match: Match) -> bool:
    size = 4 if match == "quad" else 3
    return cards.count_sets() * size == comb(len(cards), size - 1)
