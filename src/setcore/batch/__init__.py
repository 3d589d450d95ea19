"""Arrays of tables, many millions a second.

``tables`` is anything that converts to a 2-D integer array of ids: a row for each table, with no
more positions than the pack has cards, and -1 for an empty position. Any integer dtype and any
strides will do, and C order is the fastest. ``workers`` is a number of threads, or -1 for every
usable core. No answer depends on it.

``rules`` is a :class:`~setcore.Rules` or the name of one, and gives the pack and the match. Without
it they are the standard ones, and a :class:`PackArray` is refused. Ids come out as ``int32``.
Positions are ``int8``, or ``int16`` for rows of more than 127.

Every function also reads these, and leaves them unchanged:

- frames, columns and list columns of pandas, Polars and Arrow, nullable or not;
- rows of mixed sizes, as lists, arrays or :class:`~setcore.Table` objects. Each is padded to the
  longest with empty positions;
- ``None``, ``pandas.NA``, a null or a masked element, as an empty position. In place of a whole
  row, it is a row of them. NaN is a float and is refused, so convert such a frame with
  ``astype("Int32")``.

The functions that take ``tables`` raise:

- :class:`~setcore.SetError` for an id out of range, an array that is not 2-D, or another pack's;
- :class:`~setcore.DuplicateCardError` for a card that is twice in one row;
- :class:`TypeError` for floats, bools and other non-integers;
- :class:`MemoryError` for a result that cannot fit.
"""

from .._core.pack_array import PackArray
from .._support.names import public as _public
from ._elements import attributes, from_vectors, is_set, kind, one_hot, third_card, to_vectors
from ._games import FoundSets, Games
from ._tables import FoundPositions, count_sets, deal, find_positions, first_positions, has_set

__all__ = [
    "FoundPositions",
    "FoundSets",
    "Games",
    "PackArray",
    "attributes",
    "count_sets",
    "deal",
    "find_positions",
    "first_positions",
    "from_vectors",
    "has_set",
    "is_set",
    "kind",
    "one_hot",
    "third_card",
    "to_vectors",
]

for _name in __all__:
    _public(globals()[_name], __name__)
