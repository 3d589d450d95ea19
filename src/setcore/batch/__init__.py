"""Arrays of tables, many millions a second.

``tables`` is anything that converts to a 2-D integer array of ids: a row for each table, up to 81
positions, and -1 for an empty position. Any integer dtype and any strides will do, and C-ordered
``int8`` is the fastest. ``workers`` is a number of threads, or -1 for every usable core. No answer
depends on it.

The functions that take ``tables`` raise:

- :class:`~setcore.SetError` for an id out of range, or an array that is ragged or not 2-D;
- :class:`~setcore.DuplicateCardError` for a card that is twice in one row;
- :class:`TypeError` for floats, bools and other non-integers;
- :class:`MemoryError` for a result that cannot fit.
"""

from ._elements import from_vectors, is_set, third_card, to_vectors
from ._games import FoundSets, Games
from ._tables import FoundPositions, count_sets, deal, find_positions, first_positions, has_set

__all__ = [
    "FoundPositions",
    "FoundSets",
    "Games",
    "count_sets",
    "deal",
    "find_positions",
    "first_positions",
    "from_vectors",
    "has_set",
    "is_set",
    "third_card",
    "to_vectors",
]
