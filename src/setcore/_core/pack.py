"""The other packs: their cards, and their tables."""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import total_ordering
from typing import IO, Final, NoReturn, NotRequired, TypedDict, TypeVar, cast, final

import setcore

from .._support import schemes
from .._support.checks import integer
from .._support.errors import wrong_type
from .._support.names import public
from .._support.schemas import json_dict
from .._support.schemes import Scheme
from .card import checked_ids
from .row import Row

_Class = TypeVar("_Class", bound=type)


def _public(cls: _Class) -> _Class:
    return public(cls, "setcore.packs")


@_public
@json_dict
class PackCardDict(TypedDict):
    """What :meth:`PackCard.to_dict` returns. It has the attributes that the pack has."""

    id: int
    number: int
    color: str
    shading: NotRequired[str]
    border: NotRequired[str]
    shape: str


@final
@_public
class Pack:
    """All the cards that there are in a variant of the game, and their attributes."""

    __slots__ = ("_cards", "_scheme")
    _cards: "tuple[PackCard, ...]"
    _scheme: Scheme

    def __init__(self) -> None:
        raise TypeError("the packs are packs.MEGA, packs.QUADS and packs.BIG_QUADS")

    @property
    def name(self) -> str:
        """``"mega"``, ``"quads"`` or ``"big-quads"``, as a record names it."""
        return self._scheme.name

    @property
    def attributes(self) -> tuple[str, ...]:
        """The attributes, in the order of the digits of an id."""
        return self._scheme.attributes

    @property
    def cards(self) -> "tuple[PackCard, ...]":
        """Every card, by id."""
        return self._cards

    def parse(
        self,
        text: str,
        notation: "str | setcore.Notation | None" = None,
        *,
        strict: bool = False,
        on_skip: Callable[[int, str], object] | None = None,
    ) -> "tuple[PackCard, ...]":
        """Its cards in a text, read as by :meth:`Table.parse <setcore.Table.parse>`.

        The notation is ``"words"``, which is the default, ``"id"`` or ``"setwithfriends"``.
        """
        from .._notation import parse_table

        ids = parse_table(text, notation, strict, on_skip, self._scheme)
        return tuple(self._cards[id] for id in ids)

    def read(
        self,
        source: str | os.PathLike[str] | IO[bytes],
        notation: "str | setcore.Notation | None" = None,
        *,
        strict: bool = False,
        on_skip: Callable[[int, str], object] | None = None,
    ) -> "tuple[PackCard, ...]":
        """Its cards in a file, given as a path or opened in binary mode. See :meth:`parse`."""
        from .._notation import read_table

        ids = read_table(source, notation, strict, on_skip, self._scheme)
        return tuple(self._cards[id] for id in ids)

    def __repr__(self) -> str:
        return f"packs.{self.__reduce__()}"

    def __reduce__(self) -> str:
        return self.name.upper().replace("-", "_")


@final
@_public
@total_ordering
class PackCard:
    """A card of another pack: immutable, hashable, ordered by id, and equal only to itself.

    >>> card = packs.QUADS.cards[63]
    >>> print(card, card.vector)
    four orange triangles (3, 3, 3)
    """

    __slots__ = ("_id", "_pack")
    _id: int
    _pack: Pack

    def __new__(cls, pack: Pack, id: int) -> "PackCard":
        cards = checked_pack(pack).cards
        return cards[integer("id", id, 0, len(cards) - 1)]

    @property
    def id(self) -> int:
        """Its place in its pack's cards."""
        return self._id

    @property
    def pack(self) -> Pack:
        """The pack that it belongs to."""
        return self._pack

    @property
    def vector(self) -> tuple[int, ...]:
        """The digits of its id, in the order of its pack's attributes."""
        digits = self._pack._scheme.digits(self._id)
        return tuple(digits[name] for name in self._pack.attributes)

    def to_dict(self) -> PackCardDict:
        """Its id and its values, ready for JSON."""
        digits, words = self._pack._scheme.digits(self._id), self._pack._scheme.words
        values = {name: words[name][digits[name]] for name in words}
        return cast("PackCardDict", {"id": self._id} | values | {"number": digits["number"] + 1})

    def to_svg(self, palette: "str | setcore.Palette" = "classic") -> str:
        """A drawing, as by :meth:`Card.to_svg <setcore.Card.to_svg>`."""
        from .._drawing import card_picture

        return card_picture(self._pack._scheme, self._id, palette).to_svg()

    def to_png(self, palette: "str | setcore.Palette" = "classic", *, scale: float = 1.0) -> bytes:
        """A picture, as by :meth:`Card.to_png <setcore.Card.to_png>`."""
        from .._drawing import card_picture

        return card_picture(self._pack._scheme, self._id, palette).to_png(scale)

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __lt__(self, other: "PackCard") -> bool:
        if type(other) is not PackCard:
            return NotImplemented
        if other._pack is not self._pack:
            raise TypeError(f"the cards of {self._pack} and {other._pack} have no order")
        return self._id < other._id

    def __hash__(self) -> int:
        return self._id

    def __str__(self) -> str:
        return self._pack._scheme.words_of(self._id)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"{self._pack}.cards[{self._id}]"

    def __reduce__(self) -> tuple[type["PackCard"], tuple[Pack, int]]:
        return PackCard, (self._pack, self._id)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")


@final
@_public
class PackTable(Row[PackCard]):
    """Distinct cards of another pack, in order. It is a sequence as a :class:`~setcore.Table` is.

    To search it, use :meth:`Rules.find_sets <setcore.Rules.find_sets>`.

    Raises:
        DuplicateCardError: A card is repeated.
        TypeError: An item is not a card of the pack.
    """

    __slots__ = ("_ids", "_pack")
    _ids: bytes
    _pack: Pack

    def __new__(cls, pack: Pack, cards: Iterable[PackCard] = ()) -> "PackTable":
        return pack_table_of(pack, checked_ids(cards, card_checker(checked_pack(pack))))

    @property
    def pack(self) -> Pack:
        """The pack that its cards belong to."""
        return self._pack

    def to_records(self) -> list[PackCardDict]:
        """Each card's :meth:`~PackCard.to_dict`."""
        return [card.to_dict() for card in self]

    @property
    def _scheme(self) -> Scheme:
        return self._pack._scheme

    @property
    def _cards_by_id(self) -> tuple[PackCard, ...]:
        return self._pack.cards

    def _of(self, cards: Iterable[PackCard]) -> "PackTable":
        return PackTable(self._pack, cards)

    def _of_ids(self, ids: bytes) -> "PackTable":
        return pack_table_of(self._pack, ids)

    def __len__(self) -> int:
        return len(self._ids)

    def __iter__(self) -> Iterator[PackCard]:
        return map(self._pack.cards.__getitem__, self._ids)

    def __repr__(self) -> str:
        return f"<PackTable of {self._pack}: {list(self._ids)}>"

    def __reduce__(self) -> tuple[type["PackTable"], tuple[Pack, tuple[PackCard, ...]]]:
        return PackTable, (self._pack, tuple(self))


def checked_pack(pack: object) -> Pack:
    if type(pack) is not Pack:
        raise wrong_type("pack", "a Pack, such as packs.MEGA", pack)
    return pack


def card_checker(pack: Pack) -> Callable[[str, object], PackCard]:
    def checked(name: str, value: object) -> PackCard:
        if type(value) is not PackCard or value.pack is not pack:
            raise wrong_type(name, f"a card of {pack}", value)
        return value

    return checked


def pack_table_of(pack: Pack, ids: bytes) -> PackTable:
    """A table of ids that are known to be distinct and in range."""
    return _made(PackTable, _pack=pack, _ids=ids)


_Made = TypeVar("_Made")


def _made(cls: type[_Made], **slots: object) -> _Made:
    made = object.__new__(cls)
    for name, value in slots.items():
        object.__setattr__(made, name, value)
    return made


def _pack_of(scheme: Scheme) -> Pack:
    pack = _made(Pack, _scheme=scheme)
    pack._cards = tuple(_made(PackCard, _pack=pack, _id=id) for id in range(scheme.size))
    return pack


MEGA: Final = _pack_of(schemes.MEGA)
QUADS: Final = _pack_of(schemes.QUADS)
BIG_QUADS: Final = _pack_of(schemes.BIG_QUADS)
PACKS: Final = {pack.name: pack for pack in (MEGA, QUADS, BIG_QUADS)}
