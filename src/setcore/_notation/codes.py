"""Notations that write a card as one short token."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, partial
from typing import Final, NamedTuple, NoReturn, final

from .._support.attributes import (
    DECK_SIZE,
    LETTERS,
    SPOKEN_ORDER,
    VALUES,
    WORDS,
    words_of,
)
from .._support.checks import integer, one_of, text_of
from .._support.errors import SetError, listed, public, shown, wrong_type
from .._support.schemes import STANDARD, Scheme
from .vocabulary import FILLERS, Lexicon, lexicon_of

_RESERVED: Final = '#,;"'
_LONGEST_SYMBOL: Final = 32
# What may stand between codes, unless a notation has it in a symbol.
_PUNCTUATION: Final = ",;\"'|()[]{}<>.:=*`/\\-"
_BETWEEN_SYMBOLS: Final = ",;|/_-"
# A number that is not part of a fraction, a date, a time or a folder.
_LONE_NUMBER: Final = r"(?<!\d[.:])(?<!-)(?:(?<!\d/)|(?=\d++\.[a-z]))\d++(?![.:-]\d|[/\\%])"


class Codes:
    """The token of each card, and for those made of symbols, the symbols of each attribute."""

    def __init__(
        self,
        name: str,
        tokens: Iterable[str],
        symbols: Mapping[str, Sequence[str]] | None = None,
        any_case: bool = False,
    ) -> None:
        self.name = name
        self.tokens = tuple(tokens)
        self.symbols = symbols or {}
        self.are_numbers = all(token.isdecimal() for token in self.tokens)
        self._any_case = any_case
        self._ids = {token: id for id, token in enumerate(self.tokens)}
        self._in_symbols = set().union(*self.tokens)
        self._joints = "".join(set(_BETWEEN_SYMBOLS) - self._in_symbols)
        self._without_joints = dict.fromkeys(map(ord, f" \t{self._joints}"))

    @classmethod
    def of_symbols(
        cls,
        name: str,
        symbols: Mapping[str, Sequence[str]],
        any_case: bool = False,
        scheme: Scheme = STANDARD,
    ) -> "Codes":
        tokens = (
            "".join(marks[digits[attribute]] for attribute, marks in symbols.items())
            for digits in map(scheme.digits, range(scheme.size))
        )
        return cls(name, tokens, symbols, any_case)

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """Captures a code, its symbols together or all apart, and any stray symbol."""
        choices = [_any_of(marks) for marks in self.symbols.values()]
        apart = rf"(?:[ \t]*+[{re.escape(self._joints)}][ \t]*+|[ \t]++)".join(choices)
        code = f"{apart or '(?!)'}|{_LONE_NUMBER if self.are_numbers else ''.join(choices)}"
        punctuation = re.escape("".join(set(_PUNCTUATION) - self._in_symbols))
        like_fillers = _any_of(
            m for ms in self.symbols.values() for m in ms if m.lower() in FILLERS
        )
        word = rf"(?<![^\W_])(?:{code}|{like_fillers})(?![^\W_])"
        stray = rf"(?:(?=[^\w\s{punctuation}])(?!{word}).)++"
        return re.compile(f"({word}|{stray})", re.IGNORECASE * self._any_case)

    def id_of(self, token: str) -> int | None:
        if not self.symbols and len(token) == 2:
            token = token.removeprefix("0")
        return self._ids.get(self._cased(token))

    def id_of_capture(self, capture: str) -> int | None:
        return self.id_of(capture.translate(self._without_joints))

    def digit_of(self, attribute: str, symbol: str) -> int | None:
        symbols, symbol = list(self.symbols.get(attribute, ())), self._cased(symbol)
        return symbols.index(symbol) if symbol in symbols else None

    def why_not(self, text: str) -> str:
        parts = (f"{name} ({' '.join(marks)})" for name, marks in self.symbols.items())
        form = ", ".join(parts) or f"a whole number from {self.tokens[0]} to {self.tokens[-1]}"
        return f"{shown(text) if text else 'this'} is not a card in {self.name}, which is {form}"

    def _cased(self, token: str) -> str:
        return token.upper() if self._any_case and token.isascii() else token


def _any_of(symbols: Iterable[str]) -> str:
    longest_first = sorted(symbols, key=len, reverse=True)
    return f"(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})"


class Dialect(NamedTuple):
    """What may be read: the codes of one notation, or else words, with or without our own codes."""

    codes: Codes | None
    own_codes: bool
    lexicon: Lexicon

    @property
    def are_numbers(self) -> bool:
        return self.codes is not None and self.codes.are_numbers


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
        codes = Codes.of_symbols("this notation", {n: _symbols(n, given[n]) for n in names})
        for id, token in enumerate(codes.tokens):
            if (first := codes.tokens.index(token)) != id:
                raise SetError(f"{token!r} would be both {words_of(first)} and {words_of(id)}")
        object.__setattr__(self, "_codes", codes)

    @staticmethod
    def names() -> tuple[str, ...]:
        """The names of the notations that setcore knows."""
        return tuple(NAMED)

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


OWN_CODES: Final = Codes.of_symbols("the notation 'code'", LETTERS, any_case=True)
# In the order that the site writes them.
_SITE_SYMBOLS: Final = {
    "color": "2013",
    "shape": "0213",
    "shading": "0213",
    "border": "012",
    "number": "0123",
}


@cache
def _named_in(scheme: Scheme) -> dict[str, Codes | None]:
    site = {
        name: _SITE_SYMBOLS[name][: scheme.radix]
        for name in _SITE_SYMBOLS
        if name in scheme.attributes
    }
    return {
        "words": None,
        "id": Codes("the notation 'id'", map(str, range(scheme.size))),
        "setwithfriends": Codes.of_symbols("the notation 'setwithfriends'", site, scheme=scheme),
    }


NAMED: Final[dict[str, Codes | None]] = {
    "words": None,
    "code": OWN_CODES,
    "id": _named_in(STANDARD)["id"],
    "setgame": Codes("the notation 'setgame'", map(str, range(1, DECK_SIZE + 1))),
    "setwithfriends": _named_in(STANDARD)["setwithfriends"],
}


def dialect_of(notation: str | Notation | None, scheme: Scheme = STANDARD) -> Dialect:
    lexicon, is_standard = lexicon_of(scheme), scheme is STANDARD
    if notation is None:
        return Dialect(None, is_standard, lexicon)
    if isinstance(notation, Notation):
        if not is_standard:
            raise SetError("a Notation of your own is for the standard cards")
        return Dialect(notation._codes, False, lexicon)
    if not isinstance(notation, str):
        raise wrong_type("notation", "a name, a Notation or None", notation)
    named = NAMED if is_standard else _named_in(scheme)
    return Dialect(named[one_of("notation", notation, named)], False, lexicon)
