"""A pack as users hold it: a scheme, with its cards."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import IO, Final, NoReturn, final

import setcore

from .._kernel.card_base import PackBase, make_standard, new_pack, scheme_of
from .._kernel.table_search import make_standard_sets
from .._packs import built_in
from .._packs.own import checked_scheme
from .._packs.scheme import Scheme, Value
from .._support.checks import member_index, one_of
from .._support.errors import listed, shown
from .._support.names import public
from .card import Card, PackCard
from .interning import interned
from .reading import parsed_table, table_in_file
from .table import PackTable, Table


@final
class Pack(PackBase):
    """All the cards that there are in a game: one for each way to give every attribute a value.

    Packs with the same name, attributes and values, in the same order, are equal.

    >>> zoo = packs.Pack("zoo", {"size": ("small", "big", "huge"), "animal": ("cat", "dog", "fox")})
    >>> card = zoo.card(size="big", animal="fox")
    >>> print(card, card.id, len(zoo.cards))
    big fox 5 9

    Args:
        name: What records call it. It cannot be a built-in pack's.
        attributes: The values of each. All have three, and then a set is three cards; or all have
            four, and it is a quad. A value is a word of letters or digits, or an int.

    Raises:
        SetError: It could not be played: it would have over 256 cards, or a word is not fit or is
            used twice, whatever its case.
    """

    __slots__ = ("__weakref__",)

    def __new__(cls, name: str, attributes: Mapping[str, Sequence[int | str]]) -> "Pack":
        return _interned_pack(checked_scheme(name, attributes), PackCard, PackTable)

    @property
    def name(self) -> str:
        """What a record calls it, such as ``"standard"`` or ``"big-quads"``."""
        return scheme_of(self).name

    @property
    def attributes(self) -> tuple[str, ...]:
        """The attributes, in the order of the digits of an id, from the highest."""
        return scheme_of(self).attributes

    def values(self, attribute: str) -> tuple[int | str, ...]:
        """An attribute's values, in the order of their digits.

        Raises:
            SetError: It has no such attribute.
        """
        return scheme_of(self).values[one_of("attribute", attribute, self.attributes)]

    def card(self, /, **values: int | str) -> Card:
        """The card with a value for each attribute.

        Raises:
            SetError: A value is not one of its attribute's.
            TypeError: An attribute is missing or unknown.
        """
        scheme = scheme_of(self)
        if values.keys() != scheme.values.keys():
            wanted, given = listed(map(repr, scheme.values), "and"), shown(list(values))
            raise TypeError(f"a card of {self} takes a value for each of {wanted}, not for {given}")
        digits = {name: member_index(name, values[name], scheme.values[name]) for name in values}
        return self.cards[scheme.id_of(digits)]

    def parse(
        self,
        text: str,
        notation: "str | setcore.Notation | None" = None,
        *,
        strict: bool = False,
        on_skip: Callable[[int, str], object] | None = None,
    ) -> Table:
        """Its cards in a text, read as by :meth:`Table.parse <setcore.Table.parse>`."""
        return parsed_table(text, notation, self, strict, on_skip)

    def read(
        self,
        source: str | os.PathLike[str] | IO[bytes],
        notation: "str | setcore.Notation | None" = None,
        *,
        strict: bool = False,
        on_skip: Callable[[int, str], object] | None = None,
    ) -> Table:
        """Its cards in a file, given as a path or opened in binary mode. See :meth:`parse`."""
        return table_in_file(source, notation, self, strict, on_skip)

    def __str__(self) -> str:
        return repr(self) if scheme_of(self).is_built_in else self.name

    def __repr__(self) -> str:
        made = self.__reduce__()
        return f"packs.{made}" if isinstance(made, str) else f"packs.Pack{made[1]}"

    def __reduce__(self) -> "str | tuple[type[Pack], tuple[str, dict[str, tuple[Value, ...]]]]":
        if scheme_of(self).is_built_in:
            return self.name.upper().replace("-", "_")
        return Pack, (self.name, {name: self.values(name) for name in self.attributes})

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Pack cannot be changed")


public(Pack, "setcore.packs")


def _interned_pack(scheme: Scheme, card_class: type[Card], table_class: type[Table]) -> Pack:
    return interned(scheme, lambda: new_pack(Pack, scheme, card_class, table_class))


STANDARD: Final = _interned_pack(built_in.STANDARD, Card, Table)
MEGA: Final = _interned_pack(built_in.MEGA, PackCard, PackTable)
QUADS: Final = _interned_pack(built_in.QUADS, PackCard, PackTable)
BIG_QUADS: Final = _interned_pack(built_in.BIG_QUADS, PackCard, PackTable)
BUILT_IN: Final = {pack.name: pack for pack in (STANDARD, MEGA, QUADS, BIG_QUADS)}

make_standard(STANDARD)
make_standard_sets()
