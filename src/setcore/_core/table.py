"""Cards in positions."""

import os
from collections.abc import Callable, Iterable, Sequence
from typing import IO, TYPE_CHECKING, SupportsIndex, final, overload

import setcore

from .._kernel import table_base
from .._kernel.table_base import TableBase, makes_tables, table_of
from .._support.attributes import DECK_SIZE, CardDict
from .._support.checks import integer
from .._support.compiled import compiled
from .._support.errors import wrong_type
from .._support.lazy import LazyModule
from .._support.names import public
from .._support.schemas import field_schema
from .._support.schemes import STANDARD
from .card import CARDS, Card, distinct_ids
from .row import Positions, Row

if TYPE_CHECKING:
    import numpy as np
    import numpy.typing as npt
else:
    np, npt = LazyModule("numpy"), LazyModule("numpy.typing")


@final
@public
@makes_tables
class Table(TableBase, Row[Card]):
    """From 0 to 81 distinct cards, laid out in order: an immutable, hashable sequence.

    Equality respects the order, and ``numpy.asarray(table)`` gives the ids. A slice, a list of
    positions, ``table + cards`` and ``table - cards`` each give a new table.

    >>> table = Table.from_ids([0, 1, 5, 2])
    >>> table.find_positions()
    [(0, 1, 3)]
    >>> (table - table[[0, 1, 3]]).ids
    (5,)

    Raises:
        DuplicateCardError: A card is repeated.
        TypeError: An item is not a :class:`Card`.
    """

    __slots__ = ()
    _scheme = STANDARD
    _cards_by_id = CARDS

    def __new__(cls, cards: Iterable[Card] = ()) -> "Table":
        return cards if type(cards) is Table else table_of(distinct_ids(cards))

    @classmethod
    @compiled(table_base.from_ids)
    def from_ids(cls, ids: Iterable[SupportsIndex]) -> "Table":
        """The table of the cards with these ids, each 0 to 80.

        Raises:
            SetError: An id is out of range.
            DuplicateCardError: An id is repeated.
            TypeError: An item is not an int. A bool or a float is not one.
        """
        if isinstance(ids, str) or not isinstance(ids, Iterable):
            raise wrong_type("ids", "an iterable of int", ids)
        return Table(
            CARDS[id]
            if type(id) is int and 0 <= id < DECK_SIZE
            else CARDS[integer(f"the id at position {position}", id, 0, DECK_SIZE - 1)]
            for position, id in enumerate(ids)
        )

    @classmethod
    def parse(
        cls,
        text: str,
        notation: "str | setcore.Notation | None" = None,
        *,
        strict: bool = False,
        on_skip: Callable[[int, str], object] | None = None,
    ) -> "Table":
        """The cards in up to 1 MB of plain text, CSV or JSON. Only a title above them is skipped.

        >>> Table.parse("1. one red solid oval\\n2. two blue hollow waves").ids
        (18, 58)

        Args:
            text: To pick cards out of prose, use :func:`find_cards` instead.
            notation: A :class:`Notation`, or the name of one. By default, words and setcore's code.
            strict: Skip no title, and refuse two words for one value, such as blue and purple.
            on_skip: Is called with the number and the text of each line of the title.

        Raises:
            ParseError: Something in the text is not a card. The message gives its line.
            DuplicateCardError: A card is repeated.
            SetError: There is no notation of that name.
        """
        from .._notation import parse_table

        return table_of(parse_table(text, notation, strict, on_skip, STANDARD))

    @classmethod
    def read(
        cls,
        source: str | os.PathLike[str] | IO[bytes],
        notation: "str | setcore.Notation | None" = None,
        *,
        strict: bool = False,
        on_skip: Callable[[int, str], object] | None = None,
    ) -> "Table":
        """The cards in a file, given as a path or opened in binary mode. See :meth:`parse`.

        Raises:
            ParseError: The file is over 1 MB or is not text, or something in it is not a card.
            DuplicateCardError: A card is repeated.
            OSError: The file cannot be read.
        """
        from .._notation import read_table

        return table_of(read_table(source, notation, strict, on_skip, STANDARD))

    def to_records(self) -> list[CardDict]:
        """Each card's :meth:`~Card.to_dict`, as rows for a data frame or ``csv.DictWriter``."""
        return [card.to_dict() for card in self]

    @compiled(table_base.sets_on)
    def find_sets(self) -> list[tuple[Card, Card, Card]]:
        """Every set, in the order of :func:`itertools.combinations`."""
        return table_base.sets_on(self)

    @compiled(table_base.find_positions)
    def find_positions(self) -> list[tuple[int, int, int]]:
        """The positions of every set, counted from 0, in the order of :meth:`find_sets`."""
        return table_base.find_positions(self)

    @compiled(table_base.first_set)
    def first_set(self) -> tuple[Card, Card, Card] | None:
        """The first of :meth:`find_sets`, or ``None``. The search stops there."""
        return table_base.first_set(self)

    @compiled(table_base.count_sets)
    def count_sets(self) -> int:
        """How many sets there are."""
        return table_base.count_sets(self)

    @compiled(table_base.has_set)
    def has_set(self) -> bool:
        """Whether there is a set. The search stops at the first."""
        return table_base.has_set(self)

    @overload
    def __getitem__(self, position: SupportsIndex) -> Card: ...
    @overload
    def __getitem__(self, position: slice | Sequence[SupportsIndex]) -> "Table": ...
    @compiled(table_base.card_at)
    def __getitem__(self, position: Positions) -> "Card | Table":
        return Row.__getitem__(self, position)

    def _of(self, cards: Iterable[Card]) -> "Table":
        return Table(cards)

    def _of_ids(self, ids: bytes) -> "Table":
        return table_of(ids)

    def __array__(
        self, dtype: "npt.DTypeLike | None" = None, copy: bool | None = None
    ) -> "npt.NDArray[np.int8]":
        if copy is False:
            raise ValueError("a Table becomes an array only by copying")
        return np.array(self.ids, dtype=np.int8 if dtype is None else dtype)

    def __repr__(self) -> str:
        return f"Table.from_ids({list(self._ids)})"

    def __reduce__(self) -> tuple[type["Table"], tuple[tuple[Card, ...]]]:
        return Table, (tuple(self),)

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, handler: object) -> object:
        return field_schema(cls, handler, list[Card], list, cls, cls.parse)
