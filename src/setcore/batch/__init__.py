"""Arrays of tables, many millions a second.

``tables`` is anything that converts to a 2-D integer array of ids: a row for each table, up to 81
positions, and -1 for an empty position. Any integer dtype and any strides will do, and C-ordered
``int8`` is the fastest. ``workers`` is a number of threads, or -1 for every usable core. No answer
depends on it.

Every function also reads these, and leaves them unchanged:

- frames, columns and list columns of pandas, Polars and Arrow, nullable or not;
- rows of mixed sizes, as lists, arrays or :class:`~setcore.Table` objects. Each is padded to the
  longest with empty positions;
- ``None``, ``pandas.NA``, a null or a masked element, as an empty position. In place of a whole
  row, it is a row of them. NaN is a float and is refused, so convert such a frame with
  ``astype("Int8")``.

The functions that take ``tables`` raise:

- :class:`~setcore.SetError` for an id out of range, or an array that is not 2-D;
- :class:`~setcore.DuplicateCardError` for a card that is twice in one row;
- :class:`TypeError` for floats, bools and other non-integers;
- :class:`MemoryError` for a result that cannot fit.
"""

from .._support.names import public as _public
from ._elements import attributes, from_vectors, is_set, kind, third_card, to_vectors
from ._games import FoundSets, Games
from ._tables import FoundPositions, count_sets, deal, find_positions, first_positions, has_set

__all__ = [
    "FoundPositions",
    "FoundSets",
    "Games",
    "attributes",
    "count_sets",
    "deal",
    "find_positions",
    "first_positions",
    "from_vectors",
    "has_set",
    "is_set",
    "kind",
    "third_card",
    "to_vectors",
]

for _name in __all__:
    _public(globals()[_name], __name__)
