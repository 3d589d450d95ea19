"""Cards in positions."""

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import IO, TYPE_CHECKING, Any, NoReturn, SupportsIndex, TypeAlias, cast, final, overload

import setcore

from .._kernel import table_base, table_search
from .._kernel.card_base import PackBase, scheme_of
from .._kernel.table_base import TableBase, ids_of, table_of
from .._packs.scheme import without
from .._support.checks import integer
from .._support.compiled import compiled
from .._support.errors import SetError, counted, shown, wrong_type
from .._support.lazy import LazyModule
from .._support.names import public
from .._support.schemas import field_schema
from .array_like import ArrayLike
from .card import Card
from .card_dicts import (
    CardDict,
    cards_of_dicts,
    check_pack,
    has_an_id,
    name_pack_if_needed,
    pack_in,
)
from .checks import (
    card_with_id,
    checked_pack,
    checked_table,
    distinct_ids,
    highlighted_ids,
    pack_in_code,
    require_pack,
)
from .reading import parsed_table, table_in_file

if TYPE_CHECKING:
    import numpy as np
    import numpy.typing as npt
else:
    np, npt = LazyModule("numpy"), LazyModule("numpy.typing")

Positions: TypeAlias = SupportsIndex | slice | Sequence[SupportsIndex]


@public
class Table(TableBase, ArrayLike, Sequence[Card]):
    """Distinct cards of one pack, laid out in order: an immutable, hashable sequence.

    Equality respects the order, and ``numpy.asarray(table)`` gives the ids. A slice, a list of
    positions, ``table + cards`` and ``table - cards`` each give a new table.

    >>> table = Table.from_ids([0, 1, 5, 2])
    >>> table.find_positions()
    [(0, 1, 3)]
    >>> (table - table[[0, 1, 3]]).ids
    (5,)

    Raises:
        DuplicateCardError: A card is repeated.
        TypeError: An item is not a :class:`Card`, or is of another pack than the first.
    """

    __slots__ = ()

    def __new__(cls, cards: Iterable[Card] = ()) -> "Table":
        return checked_table(cards)

    @classmethod
    @compiled(table_base.from_ids)
    def from_ids(
        cls, ids: Iterable[SupportsIndex], *, pack: "setcore.packs.Pack | None" = None
    ) -> "Table":
        """The table of the cards with these ids, in the standard pack unless another is given.

        Raises:
            SetError: An id is out of range, or the ids are an array that was made for another pack.
            DuplicateCardError: An id is repeated.
            TypeError: An item is not an int. A bool or a float is not one.
        """
        pack = checked_pack(pack)
        if isinstance(ids, str) or not isinstance(ids, Iterable):
            raise wrong_type("ids", "an iterable of int", ids)
        require_pack("ids", ids, pack, "pack")
        cards = (card_with_id(pack, id, f"the id at position {n}") for n, id in enumerate(ids))
        return checked_table(cards, pack)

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

        Every line and cell must be a card, or part of a layout that the text proves. They are
        standard cards, unless a :class:`Notation` has another pack. See :meth:`Rules.parse` and
        :meth:`Pack.parse <setcore.packs.Pack.parse>`.

        >>> Table.parse("1. one red solid oval\\n2. two blue hollow waves").ids
        (18, 58)

        Args:
            text: To pick cards out of prose, use :func:`find_cards` instead.
            notation: A :class:`Notation`, or the name of one. By default, words and setcore's code.
            strict: Skip no title, and refuse any two words for a value, such as open and empty.
            on_skip: Is called with the number and the text of each line of the title.

        Raises:
            ParseError: Something in the text is not a card. The message has a line for each fault.
            DuplicateCardError: A card is repeated.
            SetError: There is no notation of that name.
        """
        return parsed_table(text, notation, None, strict, on_skip)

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
        return table_in_file(source, notation, None, strict, on_skip)

    @property
    def ids(self) -> tuple[int, ...]:
        """The id of the card at each position."""
        return tuple(ids_of(self))

    @compiled(table_search.sets_on)
    def find_sets(self) -> list[tuple[Card, ...]]:
        """Every set of its pack's own match, in the order of :func:`itertools.combinations`."""
        return table_search.sets_on(self)

    @compiled(table_search.find_positions)
    def find_positions(self) -> list[tuple[int, ...]]:
        """The positions of every set, counted from 0, in the order of :meth:`find_sets`."""
        return table_search.find_positions(self)

    @compiled(table_search.first_set)
    def first_set(self) -> tuple[Card, ...] | None:
        """The first of :meth:`find_sets`, or ``None``. The search stops there."""
        return table_search.first_set(self)

    @compiled(table_search.count_sets)
    def count_sets(self) -> int:
        """How many sets there are."""
        return table_search.count_sets(self)

    @compiled(table_search.has_set)
    def has_set(self) -> bool:
        """Whether there is a set. The search stops at the first."""
        return table_search.has_set(self)

    def index(self, value: object, start: int = 0, stop: int | None = None) -> int:
        """The position of a card.

        Raises:
            SetError: It is not there.
        """
        if value not in self[start:stop]:
            name = value if isinstance(value, Card) else shown(value)
            raise SetError(f"{name} is not among these cards")
        return ids_of(self).index(cast("Card", value).id)

    def to_records(self) -> list[CardDict]:
        """Each card's :meth:`~Card.to_dict`, as rows for a data frame or ``csv.DictWriter``."""
        return [card.to_dict() for card in self]

    def format(self, notation: "str | setcore.Notation | None" = None) -> str:
        """Text that :meth:`parse` reads back: a line of words for each card, or one line of codes.

        >>> Table.from_ids([18, 58]).format("code")
        '1RSO 2PEW'

        Raises:
            SetError: Its pack has no such notation.
        """
        from .._notation import format_table
        from .notation import dialect_for

        return format_table(ids_of(self), dialect_for(notation, self.pack)[1])

    def to_svg(
        self,
        palette: "str | setcore.Palette" = "classic",
        labels: bool | Iterable[str] = False,
        highlight: Iterable[Card] | None = (),
        *,
        columns: int | None = None,
    ) -> str:
        """A drawing of the table, row by row.

        Args:
            palette: A palette, or the name of one.
            labels: ``True`` numbers the positions, from 1. Or give a text for each card, of
                up to 40 characters, which is shrunk to a card's width. ``""`` is none.
            highlight: Cards to mark.
            columns: How many cards a row has. By default, as many as make three rows, from 3 to 9.

        Raises:
            SetError: There is no palette of that name, the labels are not one short line for each
                card, a card to mark is not on the table, or ``columns`` is below 1.
        """
        from .._drawing import table_picture

        marked = highlighted_ids(highlight, self)
        return table_picture(
            scheme_of(self.pack), ids_of(self), palette, labels, marked, columns, for_png=False
        ).to_svg()

    def to_png(
        self,
        palette: "str | setcore.Palette" = "classic",
        labels: bool | Iterable[str] = False,
        highlight: Iterable[Card] | None = (),
        *,
        columns: int | None = None,
        scale: float = 1.0,
    ) -> bytes:
        """What :meth:`to_svg` draws, as a PNG on white. A card is 150 pixels wide, times the scale.

        Raises:
            ImportError: The ``image`` extra is not installed.
            SetError: As for :meth:`to_svg`; or the scale is out of range, the picture would be too
                large, or a label or a word needs a font that is not installed.
        """
        from .._drawing import table_picture

        marked = highlighted_ids(highlight, self)
        picture = table_picture(
            scheme_of(self.pack), ids_of(self), palette, labels, marked, columns, for_png=True
        )
        return picture.to_png(scale)

    def boxes(
        self, *, columns: int | None = None, scale: float = 1.0
    ) -> list[tuple[int, int, int, int]]:
        """Each card's left, top, right and bottom in :meth:`to_png`, with or without labels.

        Raises:
            SetError: ``columns`` or ``scale`` is out of range.
        """
        from .._drawing import table_boxes

        return table_boxes(len(self), columns, scale)

    def _repr_svg_(self) -> str:
        return self.to_svg()

    @overload
    def __getitem__(self, position: SupportsIndex) -> Card: ...
    @overload
    def __getitem__(self, position: slice | Sequence[SupportsIndex]) -> "Table": ...
    @compiled(table_base.card_at)
    def __getitem__(self, position: Positions) -> "Card | Table":
        if isinstance(position, list | tuple | range) or getattr(position, "ndim", 0) == 1:
            several = cast("Iterable[object]", position)
            cards = (self[integer("a position", each, -sys.maxsize)] for each in several)
            return checked_table(cards, self.pack)
        try:
            if isinstance(position, slice):
                return table_of(self.pack, ids_of(self)[position])
            return self.pack.cards[ids_of(self)[cast("SupportsIndex", position)]]
        except IndexError:
            size = counted(len(self), "card")
            raise IndexError(f"there is no position {shown(position)} among {size}") from None
        except TypeError:
            raise wrong_type("a position", "an int, a slice or a list of ints", position) from None

    def __add__(self, cards: Iterable[Card]) -> "Table":
        if _is_numeric(cards):
            return NotImplemented
        return checked_table([*self, *checked_table(cards, self.pack)], self.pack)

    def __sub__(self, cards: Iterable[Card]) -> "Table":
        if _is_numeric(cards):
            return NotImplemented
        ids = distinct_ids(cards, self.pack)
        if absent := without(ids, ids_of(self)):
            card = self.pack.cards[absent[0]]
            raise SetError(f"cannot take away {card}, which is not on the table")
        return table_of(self.pack, without(ids_of(self), ids))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Table):
            return NotImplemented
        return self.pack is other.pack and ids_of(self) == ids_of(other)

    def __hash__(self) -> int:
        return hash(ids_of(self))

    def __array__(
        self, dtype: "npt.DTypeLike | None" = None, copy: bool | None = None
    ) -> "npt.NDArray[np.int32]":
        from .pack_array import marked

        if copy is False:
            raise ValueError("a Table becomes an array only by copying")
        return marked(np.array(self.ids, np.int32 if dtype is None else dtype), self.pack)

    def __str__(self) -> str:
        return "\n".join(map(str, self))

    def __repr__(self) -> str:
        pack = "" if scheme_of(self.pack).is_default else f", pack={pack_in_code(self.pack)}"
        return f"Table.from_ids({list(self.ids)}{pack})"

    def __reduce__(self) -> "tuple[type[Table], tuple[PackBase, tuple[Card, ...]]]":
        return PackTable, (self.pack, tuple(self))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Table cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a Table cannot be changed")

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, handler: object) -> object:
        def load(value: object, checked: Any, context: object) -> Table:
            if isinstance(value, str):
                return parsed_table(value, None, pack_in(context), False, None)
            if isinstance(value, list | tuple) and all(map(has_an_id, value)):
                value = cards_of_dicts(value, context)  # together, they tell their pack
            return checked_table(checked(value), pack_in(context))

        def dump(table: Table) -> list[CardDict]:
            name_pack_if_needed(records := table.to_records(), table.pack)
            return records

        return field_schema(
            Table,
            handler,
            list[Card],
            dump,
            load,
            check_pack,
            takes_text=True,
            dumped_type=list[CardDict],
        )


@final
class PackTable(Table):
    """Makes a table of a given pack, even an empty one. Any other pack's table is of this class.

    Raises:
        DuplicateCardError: A card is repeated.
        TypeError: An item is not a card of the pack.
    """

    __slots__ = ()

    def __new__(cls, pack: "setcore.packs.Pack", cards: Iterable[Card] = ()) -> "PackTable":
        return cast("PackTable", checked_table(cards, checked_pack(pack)))


public(PackTable, "setcore.packs")


def _is_numeric(value: object) -> bool:
    """NumPy does arithmetic on a table's ids, if it is left to."""
    return getattr(getattr(value, "dtype", None), "kind", "O") != "O"
