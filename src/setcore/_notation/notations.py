"""A user's own notation, and the dialect that each choice of notation stands for."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Final, NoReturn, TypeAlias, final

from .._support.attributes import SPOKEN_ORDER, VALUES, WORDS
from .._support.checks import integer, one_of, text_of
from .._support.errors import SetError, listed, shown, wrong_type
from .._support.names import public
from .._support.schemes import STANDARD, Scheme
from .codes import Codes, named_codes
from .tokens import Dialect

_RESERVED: Final = '#,;"'
_LONGEST_SYMBOL: Final = 32
_dialect: Final = lru_cache(32)(Dialect)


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

    Raises:
        SetError: It could not be read back: an attribute or a value is missing or doubled, two
            cards have one code, or a symbol is empty or has a space or one of ``# , ; "``.
        TypeError: An argument is of the wrong type.
    """

    __slots__ = ("_codes",)
    _codes: Codes

    def __init__(
        self,
        order: Sequence[str],
        *,
        number: Mapping[str, int],
        color: Mapping[str, str],
        shading: Mapping[str, str],
        shape: Mapping[str, str],
    ) -> None:
        if isinstance(order, str) or not isinstance(order, Sequence):
            raise wrong_type("order", "a sequence of attributes", order)
        names = [one_of("each of order", name, SPOKEN_ORDER) for name in order[:5]]
        if sorted(names) != sorted(SPOKEN_ORDER):
            raise SetError(f"order must name each of the four attributes once, not {shown(order)}")
        given = dict(zip(SPOKEN_ORDER, (number, color, shading, shape)))
        codes = Codes(
            "this notation", STANDARD, {name: _symbols(name, given[name]) for name in names}
        )
        for id, token in enumerate(codes.tokens):
            if (first := codes.tokens.index(token)) != id:
                both = " and ".join(map(STANDARD.words_of, (first, id)))
                raise SetError(f"{token!r} would be both {both}")
        object.__setattr__(self, "_codes", codes)

    @staticmethod
    def names() -> tuple[str, ...]:
        """The names of the notations that setcore knows."""
        return tuple(named_codes(STANDARD))

    def _arguments(self) -> dict[str, object]:
        symbols = self._codes.symbols
        return {"order": tuple(symbols)} | {
            name: dict(zip(marks, VALUES[name] if name == "number" else WORDS[name]))
            for name, marks in symbols.items()
        }

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Notation):
            return NotImplemented
        return self._arguments() == other._arguments()

    def __hash__(self) -> int:
        return hash(self._codes.tokens)

    def __repr__(self) -> str:
        return f"Notation({', '.join(f'{k}={v!r}' for k, v in self._arguments().items())})"

    def __reduce__(self) -> tuple[object, tuple[()]]:
        return partial(Notation, **self._arguments()), ()  # type: ignore[arg-type]

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Notation cannot be changed")


def _symbols(attribute: str, mapping: object) -> tuple[str, ...]:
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
        if attribute == "number":
            by_digit[integer("number", value, 1, 3) - 1] = symbol
        else:
            by_digit[WORDS[attribute].index(one_of(attribute, value, WORDS[attribute]))] = symbol
    if len(by_digit) != 3 or len(mapping) != 3:
        values = listed(map(str, VALUES[attribute]), "and")
        raise SetError(f"{attribute} must have one symbol each for {values}, not {shown(mapping)}")
    return by_digit[0], by_digit[1], by_digit[2]


Choice: TypeAlias = str | Notation | None


def codes_of(notation: Choice, scheme: Scheme) -> Codes | None:
    if isinstance(notation, str):
        named = named_codes(scheme)
        return named[one_of("notation", notation, named)]
    if notation is not None and not isinstance(notation, Notation):
        raise wrong_type("notation", "a name, a Notation or None", notation)
    if notation and scheme is not STANDARD:
        raise SetError("a Notation of your own is for the standard cards")
    return notation._codes if notation else None


def dialect_of(notation: Choice, scheme: Scheme = STANDARD) -> Dialect:
    default = _dialect(scheme, None, None)
    return default if notation is None else _dialect(scheme, codes_of(notation, scheme), default)
