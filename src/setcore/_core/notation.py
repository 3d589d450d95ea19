"""A user's own notation, and the dialect that each choice of notation stands for."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Final, NoReturn, final

import setcore

from .._kernel.card_base import PackBase, scheme_of
from .._notation import Codes, Dialect, dialect_of, named_codes
from .._packs.scheme import Value
from .._support.checks import member_index, one_of, text_of
from .._support.errors import SetError, listed, shown, wrong_type
from .._support.names import keywords_of, public
from .checks import checked_pack

_RESERVED: Final = '#,;"'
_LONGEST_SYMBOL: Final = 32


@final
@public
class Notation:
    """Another program's codes: a symbol for each value, written together in a fixed order.

    Symbols are case-sensitive, may have several characters, and are also read with spaces between.

    >>> contest = Notation(
    ...     order=("number", "shape", "shading", "color"),
    ...     number={"1": 1, "2": 2, "3": 3},
    ...     shape={"D": "diamond", "S": "squiggle", "O": "oval"},
    ...     shading={"S": "solid", "T": "striped", "O": "open"},
    ...     color={"R": "red", "G": "green", "P": "purple"},
    ... )
    >>> print(Card.parse("3DTG", contest))
    three green striped diamonds

    Args:
        order: The pack's attributes, in the order that their symbols are written.
        pack: The standard pack, unless another is given.
        symbols: For each attribute, a mapping from symbols to values.

    Raises:
        SetError: It could not be read back: an attribute or a value is missing or doubled, two
            cards have one code, or a symbol is empty or has a space or one of ``# , ; "``.
        TypeError: An argument is missing, unknown or of the wrong type.
    """

    __slots__ = ("_codes", "_pack")
    _codes: Codes
    _pack: PackBase

    def __init__(
        self,
        /,
        order: Sequence[str],
        *,
        pack: "setcore.packs.Pack | None" = None,
        **symbols: Mapping[str, int | str],
    ) -> None:
        pack = checked_pack(pack)
        scheme = scheme_of(pack)
        wanted = listed(map(repr, scheme.values), "and")
        if symbols.keys() != scheme.values.keys():
            given = shown(list(symbols))
            raise TypeError(f"a notation of {pack} takes symbols for {wanted}, not for {given}")
        if isinstance(order, str) or not isinstance(order, Sequence):
            raise wrong_type("order", "a sequence of attributes", order)
        names = [one_of("each of order", name, scheme.values) for name in order[: len(symbols) + 1]]
        if sorted(names) != sorted(symbols):
            raise SetError(f"order must name each of {wanted} once, not {shown(order)}")
        marks = {name: _symbols(name, symbols[name], scheme.values[name]) for name in names}
        codes = Codes("this notation", scheme, marks)
        for id, token in enumerate(codes.tokens):
            if (first := codes.tokens.index(token)) != id:
                raise SetError(f"{token!r} would be both {pack.cards[first]} and {pack.cards[id]}")
        object.__setattr__(self, "_codes", codes)
        object.__setattr__(self, "_pack", pack)

    @staticmethod
    def names(pack: "setcore.packs.Pack | None" = None) -> tuple[str, ...]:
        """The names of the notations that setcore knows for a pack, the standard one by default."""
        return tuple(named_codes(scheme_of(checked_pack(pack))))

    def _arguments(self) -> dict[str, object]:
        symbols, pack = self._codes.symbols, checked_pack(self._pack)
        values = {name: dict(zip(marks, pack.values(name))) for name, marks in symbols.items()}
        named = {} if scheme_of(pack).is_default else {"pack": pack}
        return {"order": tuple(symbols), **named, **values}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Notation):
            return NotImplemented
        return self._arguments() == other._arguments()

    def __hash__(self) -> int:
        return hash(self._codes.tokens)

    def __repr__(self) -> str:
        return f"Notation({keywords_of(self._arguments())})"

    def __reduce__(self) -> tuple[object, tuple[()]]:
        return partial(Notation, **self._arguments()), ()  # type: ignore[arg-type]

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Notation cannot be changed")


def _symbols(attribute: str, mapping: object, values: Sequence[Value]) -> tuple[str, ...]:
    """The symbol for each digit."""
    if not isinstance(mapping, Mapping):
        raise wrong_type(attribute, "a mapping from symbols to values", mapping)
    by_digit = {}
    for key, value in mapping.items():
        symbol = text_of(f"a symbol for {attribute}", key)
        if not 0 < len(symbol) <= _LONGEST_SYMBOL or not symbol.isprintable():
            wanted = f"1 to {_LONGEST_SYMBOL} printable characters"
            raise SetError(f"the {attribute} symbol {shown(symbol)} must be {wanted}")
        if reserved := [repr(each) for each in f" {_RESERVED}" if each in symbol]:
            raise SetError(
                f"the {attribute} symbol {symbol!r} could not be read back: {reserved[0]} "
                "separates cards or starts a comment"
            )
        by_digit[member_index(attribute, value, values)] = symbol
    if not len(by_digit) == len(mapping) == len(values):
        wanted = listed(map(str, values), "and")
        raise SetError(f"{attribute} must have one symbol each for {wanted}, not {shown(mapping)}")
    return tuple(by_digit[digit] for digit in range(len(values)))


def dialect_for(
    notation: object, pack: PackBase | None, ids: bytes | None = None
) -> "tuple[setcore.packs.Pack, Dialect]":
    """With no pack, it is the notation's own, or the standard one. With no ids, it is whole."""
    if not isinstance(notation, Notation):
        if not isinstance(notation, str | None):
            raise wrong_type("notation", "a name, a Notation or None", notation)
        pack = checked_pack(pack)
        return pack, dialect_of(scheme_of(pack), notation, ids)
    own = checked_pack(notation._pack)
    if pack is not None and checked_pack(pack) is not own:
        raise SetError(f"this notation is for {own}, and the cards are of {pack}")
    return own, dialect_of(scheme_of(own), notation._codes, ids)
