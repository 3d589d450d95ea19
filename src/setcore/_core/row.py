"""What the tables of every pack can do."""

import sys
from collections.abc import Iterable, Sequence
from typing import (
    TYPE_CHECKING,
    NoReturn,
    Protocol,
    Self,
    SupportsIndex,
    TypeAlias,
    TypeVar,
    cast,
    overload,
)

import setcore

from .._support.attributes import without
from .._support.checks import integer
from .._support.errors import SetError, counted, shown, wrong_type
from .._support.schemes import Scheme

Positions: TypeAlias = SupportsIndex | slice | Sequence[SupportsIndex]


class HasId(Protocol):
    @property
    def id(self) -> int: ...


_Card = TypeVar("_Card", bound=HasId)


class Row(Sequence[_Card]):
    """Distinct cards of one pack, in order."""

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def _ids(self) -> bytes: ...
        @property
        def _scheme(self) -> Scheme: ...
        @property
        def _cards_by_id(self) -> tuple[_Card, ...]: ...
        def _of(self, cards: Iterable[_Card]) -> Self: ...
        def _of_ids(self, ids: bytes) -> Self: ...

    def format(self, notation: "str | setcore.Notation | None" = None) -> str:
        """Text that :meth:`parse` reads back: a line of words for each card, or one line of codes.

        >>> Table.from_ids([18, 58]).format("code")
        '1RSO 2PEW'

        Raises:
            SetError: There is no notation of that name.
        """
        from .._notation import format_table

        return format_table(self._ids, notation, self._scheme)

    def to_svg(
        self,
        palette: "str | setcore.Palette" = "classic",
        labels: bool | Iterable[str] = False,
        highlight: Iterable[_Card] | None = (),
        *,
        columns: int | None = None,
    ) -> str:
        """A drawing of the table, row by row.

        Args:
            palette: A palette, or the name of one.
            labels: ``True`` numbers the positions, from 1. Or give a text for each card.
            highlight: Cards to mark.
            columns: How many cards a row has. By default, as many as make three rows, from 3 to 9.

        Raises:
            SetError: There is no palette of that name, the labels are not one short line for each
                card, a card to mark is not on the table, or ``columns`` is below 1.
        """
        from .._drawing import table_picture

        marked = highlighted_ids(highlight, self)
        return table_picture(
            self._scheme, self._ids, palette, labels, marked, columns, for_png=False
        ).to_svg()

    def to_png(
        self,
        palette: "str | setcore.Palette" = "classic",
        labels: bool | Iterable[str] = False,
        highlight: Iterable[_Card] | None = (),
        *,
        columns: int | None = None,
        scale: float = 1.0,
    ) -> bytes:
        """What :meth:`to_svg` draws, as a PNG on white. A card is 150 pixels wide, times the scale.

        Raises:
            ImportError: The ``image`` extra is not installed.
            SetError: As for :meth:`to_svg`; or the scale is out of range, the picture would be too
                large, or a label needs a font that is not installed.
        """
        from .._drawing import table_picture

        marked = highlighted_ids(highlight, self)
        picture = table_picture(
            self._scheme, self._ids, palette, labels, marked, columns, for_png=True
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

    @property
    def ids(self) -> tuple[int, ...]:
        """The id of the card at each position."""
        return tuple(self._ids)

    def index(self, value: object, start: int = 0, stop: int | None = None) -> int:
        """The position of a card.

        Raises:
            SetError: It is not there.
        """
        if value not in self[start:stop]:
            name = value if hasattr(value, "vector") else shown(value)
            raise SetError(f"{name} is not among these cards")
        return list(self).index(cast("_Card", value))

    @overload
    def __getitem__(self, position: SupportsIndex) -> _Card: ...
    @overload
    def __getitem__(self, position: slice | Sequence[SupportsIndex]) -> Self: ...
    def __getitem__(self, position: Positions) -> _Card | Self:
        if isinstance(position, list | tuple | range) or getattr(position, "ndim", 0) == 1:
            several = cast("Iterable[object]", position)
            return self._of(self[integer("a position", each, -sys.maxsize)] for each in several)
        try:
            if isinstance(position, slice):
                return self._of_ids(self._ids[position])
            return self._cards_by_id[self._ids[cast("SupportsIndex", position)]]
        except IndexError:
            size = counted(len(self), "card")
            raise IndexError(f"there is no position {shown(position)} among {size}") from None
        except TypeError:
            raise wrong_type("a position", "an int, a slice or a list of ints", position) from None

    def __add__(self, cards: Iterable[_Card]) -> Self:
        return NotImplemented if _is_numeric(cards) else self._of([*self, *self._of(cards)])

    def __sub__(self, cards: Iterable[_Card]) -> Self:
        if _is_numeric(cards):
            return NotImplemented
        ids = self._of(cards)._ids
        if absent := without(ids, self._ids):
            card = self._cards_by_id[absent[0]]
            raise SetError(f"cannot take away {card}, which is not on the table")
        return self._of_ids(without(self._ids, ids))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Row):
            return NotImplemented
        return self._ids == other._ids and self._scheme is other._scheme

    def __hash__(self) -> int:
        return hash(self._ids)

    def __str__(self) -> str:
        return "\n".join(map(str, self))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")


def highlighted_ids(highlight: Iterable[HasId] | None, drawn: Sequence[HasId]) -> set[int]:
    if not isinstance(highlight, Iterable | None):
        raise wrong_type("highlight", "an iterable of Card", highlight)
    marked = set()
    for card in () if highlight is None else highlight:
        if not hasattr(card, "vector"):
            raise wrong_type("each of highlight", "a Card, such as table[0]", card)
        if card not in drawn:
            raise SetError(f"cannot highlight {card}, which is not on the table")
        marked.add(card.id)
    return marked


def _is_numeric(value: object) -> bool:
    """NumPy does arithmetic on a table's ids, if it is left to."""
    return getattr(getattr(value, "dtype", None), "kind", "O") != "O"
