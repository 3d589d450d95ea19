"""Makes a card of named fields: the cells of a row, or the members of an object."""

import re
from collections.abc import Iterable, Sequence
from numbers import Real
from typing import Final, NamedTuple

from .._attributes import SPOKEN_ORDER, id_of
from .._errors import ParseError, listed, shown
from .codes import NAME_A_NOTATION
from .lines import Dialect, one_card
from .vocabulary import COLUMNS, LABEL_COLUMNS, VAGUE_COLUMNS, folded, split_camel_case
from .words import value_from

_SAYS_NOTHING: Final = frozenset({"card", "name", "the", "of", "value", "predicted", "pred"})
_COUNTED: Final = frozenset({"shape", "shapes", "symbol", "symbols", "items"})
_LONGEST_NAME: Final = 60


class Layout(NamedTuple):
    """Which fields hold each attribute, and which one may hold a whole card."""

    columns: dict[str, list[int]]
    label: int | None = None

    @property
    def missing(self) -> list[str]:
        return [attribute for attribute in SPOKEN_ORDER if attribute not in self.columns]

    @property
    def used(self) -> set[int]:
        if self.missing and self.label is not None:
            return {self.label}
        return {column for columns in self.columns.values() for column in columns}


def plain_name(name: object) -> str:
    """A field's name without its case, its punctuation or words such as "card"."""
    spaced = split_camel_case(str(name)[:_LONGEST_NAME]) if isinstance(name, str) else "other"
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

    def columns_named(known: Sequence[str]) -> list[int]:
        return [i for i, name in enumerate(plain) if name.removesuffix("s") in known]

    columns = {
        attribute: found
        for attribute in SPOKEN_ORDER
        if (found := columns_named(COLUMNS[attribute]) or columns_named(VAGUE_COLUMNS[attribute]))
    }
    labels = (*LABEL_COLUMNS, "id") if dialect.codes else LABEL_COLUMNS
    label = next((plain.index(name) for name in labels if plain.count(name) == 1), None)
    return Layout(columns, label)


def card_from_fields(layout: Layout, values: Sequence[object], dialect: Dialect) -> int:
    if not layout.missing:
        return id_of({name: _digit(name, layout, values, dialect) for name in SPOKEN_ORDER})
    if layout.label is not None and len(layout.columns) < 3:
        return one_card(text_of_value(values[layout.label]), dialect)
    missing = listed(layout.missing, "and")
    has_ids = not layout.columns and any(type(value) is int for value in values)
    raise ParseError(f"nothing gives the {missing}" + (f"; {NAME_A_NOTATION}" if has_ids else ""))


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


def _digit(attribute: str, layout: Layout, values: Sequence[object], dialect: Dialect) -> int:
    texts = [text_of_value(values[column]) for column in layout.columns[attribute]]
    digits = {digit_of_cell(attribute, text, dialect) for text in texts}
    if len(digits) > 1:
        raise ParseError(
            f"the {attribute} is given twice, as {listed(map(shown, texts[:4]), 'and')}"
        )
    return digits.pop()


def digit_of_cell(attribute: str, text: str, dialect: Dialect) -> int:
    digit = dialect.codes.digit_of(attribute, text) if dialect.codes else None
    if digit is not None:
        return digit
    return value_from(attribute, text)
