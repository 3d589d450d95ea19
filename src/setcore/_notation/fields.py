"""Makes a card of named fields: the cells of a row, or the members of an object."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from numbers import Real
from typing import Final, NamedTuple

from .._support.attributes import SPOKEN_ORDER, digit, id_of
from .._support.errors import ParseError, listed, shown
from .codes import NAME_A_NOTATION
from .labels import Dialect, one_card
from .titles import names_a_card
from .vocabulary import COLUMNS, LABEL_COLUMNS, VAGUE_COLUMNS, folded
from .words import value_from

_SAYS_NOTHING: Final = frozenset({"card", "name", "the", "of", "value", "predicted", "pred"})
_COUNTED: Final = frozenset({"shape", "shapes", "symbol", "symbols", "items"})
_CAMEL_CASE_JOINT: Final = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_LONGEST_NAME: Final = 60


class Layout(NamedTuple):
    """Which fields hold each attribute, and which may hold a whole card."""

    columns: dict[str, list[int]]
    labels: tuple[int, ...] = ()

    @property
    def missing(self) -> list[str]:
        return [attribute for attribute in SPOKEN_ORDER if attribute not in self.columns]

    @property
    def used(self) -> set[int]:
        if self.missing and self.labels:
            return set(self.labels)
        return {column for columns in self.columns.values() for column in columns}


def plain_name(name: object) -> str:
    """A field's name without its case, its punctuation or words such as "card"."""
    spaced = _CAMEL_CASE_JOINT.sub(" ", name[:_LONGEST_NAME]) if isinstance(name, str) else "other"
    words = re.findall(r"[^\W_]+", folded(spaced))
    words = [word for word in words if word not in _SAYS_NOTHING] or words[:1]
    if len(words) == 2 and _COUNTED.intersection(words):
        [other] = set(words) - _COUNTED or {""}
        if other in COLUMNS["number"] + VAGUE_COLUMNS["number"]:
            return "number"
        return other or " ".join(words)
    return " ".join(words)


def layout_of(names: Iterable[object], dialect: Dialect) -> Layout:
    plain = [plain_name(name) for name in names]
    # "color.1" is a second column of colors, which must not be ignored.
    stems = [name.rstrip("0123456789 ").removesuffix("s") for name in plain]
    columns = {}
    for attribute in SPOKEN_ORDER:
        found = [i for i, stem in enumerate(stems) if stem in COLUMNS[attribute]]
        found = found or [i for i, name in enumerate(plain) if name in VAGUE_COLUMNS[attribute]]
        if found:
            columns[attribute] = found
    labels = (*LABEL_COLUMNS, "id") if dialect.codes else LABEL_COLUMNS
    return Layout(columns, tuple(plain.index(name) for name in labels if plain.count(name) == 1))


def card_from_fields(layout: Layout, values: Sequence[object], dialect: Dialect) -> int:
    if not layout.missing:
        return id_of(_digits(layout, values, dialect))
    if not layout.labels or len(layout.columns) == 3:
        has_id = not layout.columns and any(type(value) is int for value in values)
        advice = f"; {NAME_A_NOTATION}, or use Card.from_id" if has_id else ""
        raise ParseError(f"nothing gives the {listed(layout.missing, 'and')}{advice}")
    id = _labelled_card([values[column] for column in layout.labels], dialect)
    for attribute, columns in layout.columns.items():
        value = values[columns[0]]
        if attribute != "number" and _value_or_none(attribute, value) not in (
            None,
            digit(id, attribute),
        ):
            raise ParseError(f"the {attribute} is {shown(value)}, and the label says otherwise")
    return id


def text_of_value(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, str):
        return value.strip()
    if type(value) is int:
        return shown(value)
    if isinstance(value, Real) and not isinstance(value, bool):
        return str(value).removesuffix(".0")
    raise ParseError(f"{shown(value)} is neither a word nor a number")


def holds_value(attribute: str, cell: str) -> bool:
    return _value_or_none(attribute, cell) is not None


def _value_or_none(attribute: str, value: object) -> int | None:
    with suppress(ParseError):
        return value_from(attribute, text_of_value(value))
    return None


def _labelled_card(labels: list[object], dialect: Dialect) -> int:
    """Recognisers give a class's number beside its name, and only the name tells the card."""
    named = [label for label in labels if isinstance(label, str) and names_a_card(label)]
    for label in named[:1] or labels:
        with suppress(ParseError):
            return one_card(text_of_value(label), dialect)
    return one_card(text_of_value((named or labels)[0]), dialect)  # for its error


def _digits(layout: Layout, values: Sequence[object], dialect: Dialect) -> dict[str, int]:
    cells = [
        (attribute, text_of_value(values[column]))
        for attribute, columns in layout.columns.items()
        for column in columns
    ]
    # All in a notation's symbols, or all in words: a 1 can mean a different number in each.
    read = [dialect.codes.digit_of(*cell) if dialect.codes else None for cell in cells]
    in_symbols = None not in read
    digits: dict[str, int] = {}
    for (attribute, text), symbol in zip(cells, read):
        value = symbol if in_symbols and symbol is not None else value_from(attribute, text)
        if digits.setdefault(attribute, value) != value:
            raise ParseError(f"the {attribute} is given twice, the second time as {shown(text)}")
    return digits
