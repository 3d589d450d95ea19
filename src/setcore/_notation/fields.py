"""Makes a card of named fields: the cells of a row, or the members of an object."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from numbers import Real
from typing import Final, NamedTuple

from .._support.errors import ParseError, listed, shown
from .._support.schemes import ALL_WORDS
from .codes import Dialect
from .faults import why_unknown
from .leftovers import Found, names_a_card, one_card, words_in
from .vocabulary import BITS, COLUMNS, LABEL_COLUMNS, VAGUE_COLUMNS, folded

_SAYS_NOTHING: Final = frozenset({"card", "name", "the", "of", "value", "predicted", "pred"})
_COUNTED: Final = frozenset({"shape", "shapes", "symbol", "symbols", "items"})
_CAMEL_CASE_JOINT: Final = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_WORD: Final = re.compile(r"[^\W_]+")
_LONGEST_NAME: Final = 60
_LONGEST_LABEL: Final = 200
_COUNTS: Final = COLUMNS["number"] + VAGUE_COLUMNS["number"]
# What a pupil fills in at the top of a worksheet.
FORM_FIELD: Final = re.compile(r"(Name|Class|Description|NAME|CLASS)\b(?!_)")


class Layout(NamedTuple):
    """Which fields hold each attribute, and which may hold a whole card."""

    attributes: Iterable[str]
    names: Sequence[object]
    columns: dict[str, list[int]]
    labels: tuple[int, ...] = ()
    foreign: tuple[tuple[int, str], ...] = ()  # the attributes of other packs

    @property
    def missing(self) -> list[str]:
        return [attribute for attribute in self.attributes if attribute not in self.columns]

    @property
    def used(self) -> set[int]:
        if self.missing and self.labels:
            return set(self.labels)
        return {column for columns in self.columns.values() for column in columns}


def plain_name(name: object) -> str:
    """A field's name without its case, its punctuation or words such as "card"."""
    if not isinstance(name, str):
        return "other"
    is_plain = name.isalnum() and name.islower() and name.isascii()
    return name if is_plain else _plain(name[:_LONGEST_NAME])


@lru_cache(256)
def _plain(name: str) -> str:
    words = _WORD.findall(folded(_CAMEL_CASE_JOINT.sub(" ", name)))
    words = [word for word in words if word not in _SAYS_NOTHING] or words[:1]
    if len(words) == 2 and _COUNTED.intersection(words):
        [other] = set(words) - _COUNTED or {""}
        return "number" if other in _COUNTS else other or " ".join(words)
    return " ".join(words)


def attribute_named(name: str, dialect: Dialect) -> str | None:
    plain = plain_name(name)
    return dialect.lexicon.columns.get(plain) or dialect.lexicon.vague_columns.get(plain)


def is_label_header(line: str) -> bool:
    name = line.strip('",;| \t')
    return name.isidentifier() and not FORM_FIELD.match(name) and plain_name(name) in LABEL_COLUMNS


def layout_of(names: Sequence[object], dialect: Dialect) -> Layout:
    plain, lexicon = list(map(plain_name, names)), dialect.lexicon
    usual: dict[str, list[int]] = {}
    vague: dict[str, list[int]] = {}
    for column, name in enumerate(plain):
        # "color.1" is a second column of colors, which must not be ignored.
        if attribute := lexicon.columns.get(name.rstrip("0123456789 ").removesuffix("s")):
            usual.setdefault(attribute, []).append(column)
        elif name in lexicon.vague_columns:
            vague.setdefault(lexicon.vague_columns[name], []).append(column)
    labels = (*LABEL_COLUMNS, "id") if dialect.codes else LABEL_COLUMNS
    foreign = tuple(
        (plain.index(name), name) for name in BITS if name in plain and name not in lexicon.words
    )
    single = tuple(plain.index(name) for name in labels if plain.count(name) == 1)
    return Layout(lexicon.words, names, vague | usual, single, foreign)


def card_from_fields(layout: Layout, values: Sequence[object], dialect: Dialect) -> Found:
    def field(column: int, fields: Sequence[object] = values) -> object:
        return fields[column] if column < len(fields) else ""

    for column, attribute in layout.foreign:
        if isinstance(word := field(column), str) and word in ALL_WORDS[attribute]:
            pack = dialect.lexicon.scheme.name
            raise ParseError(f"this card has a {attribute}, so it is not of the {pack} pack")
    labels = [(layout.names[column], field(column)) for column in layout.labels]
    named = [
        (attribute, field(column, layout.names), field(column))
        for attribute, columns in layout.columns.items()
        for column in columns
    ]
    if not layout.missing:
        return card_from_values(named, dialect)
    if not labels or len(layout.missing) == 1:
        has_id = not layout.columns and "id" in layout.names and not dialect.codes
        advice = "; an id alone needs the notation 'id', or Card.from_id" if has_id else ""
        raise ParseError(f"nothing gives the {listed(layout.missing, 'and')}{advice}")
    source, best = _best_label(labels, dialect)
    card = one_card(text_of_value(best), dialect)
    for name, label in labels:
        # A recogniser's prediction may rightly differ from the true label.
        if plain_name(name) != "prediction" and id_in(label, dialect) not in (None, card.id):
            raise ParseError(f"the card under {shown(name)} is not the one under {shown(source)}")
    for attribute, _, value in named:
        stated = digit_or_none(attribute, value, dialect) if attribute != "number" else None
        if stated not in (None, dialect.lexicon.scheme.digits(card.id)[attribute]):
            raise ParseError(f"the {attribute} is {shown(value)}, and the label says otherwise")
    return card


def id_in(value: object, dialect: Dialect) -> int | None:
    """The card that a field is, unless it is a bare number, which could be anything."""
    with suppress(ParseError):
        if isinstance(value, str) and not value.strip().isdecimal():
            return one_card(value[:_LONGEST_LABEL], dialect).id
    return None


def card_from_values(fields: Iterable[tuple[str, object, object]], dialect: Dialect) -> Found:
    """The card whose fields are these, each an attribute, its field's name and its value."""
    texts = {(attribute, text_of_value(value)): name for attribute, name, value in fields}
    # All in a notation's symbols, or all in words: a 1 can mean a different number in each.
    symbols = [dialect.codes.digit_of(*each) if dialect.codes else None for each in texts]
    in_symbols = None not in symbols
    digits: dict[str, int] = {}
    first: dict[str, str] = {}
    words = []
    for ((attribute, text), name), value in zip(texts.items(), symbols):
        if value is None or not in_symbols:
            value, word = _value_from(attribute, text, dialect)
            words.append(word)
        here = f"{shown(text)} under {shown(name)}"
        if digits.setdefault(attribute, value) != value:
            raise ParseError(f"the {attribute} is given twice, as {first[attribute]} and {here}")
        first[attribute] = here
    id = sum(place * digits[attribute] for attribute, place in dialect.lexicon.places.items())
    return Found(id, tuple(words))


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


def digit_or_none(attribute: str, value: object, dialect: Dialect) -> int | None:
    with suppress(ParseError):
        text = text_of_value(value)
        tokens = words_in(text, dialect)
        if len(tokens) == 1 and tokens[0].gives == BITS[attribute] and not text.startswith("-"):
            return tokens[0].value // dialect.lexicon.places[attribute]
    return None


def _value_from(attribute: str, text: str, dialect: Dialect) -> tuple[int, str]:
    if not text:
        raise ParseError(f"the {attribute} is missing")
    tokens = words_in(text, dialect)
    if (value := digit_or_none(attribute, text, dialect)) is not None:
        return value, tokens[0].text
    cause = ""
    if dialect.codes and dialect.codes.symbols:
        cause = f"; in the notation, it is {listed(dialect.codes.symbols[attribute])}"
    elif text.isdecimal() and attribute != "number" and dialect.own_codes:
        cause = "; for numbers in its place, define a notation"
    elif len(tokens) == 1 and not tokens[0].gives and not text.isdecimal():
        cause = f"; {why_unknown(tokens[0].text, [attribute], dialect.lexicon)}"
    wanted = listed(dialect.lexicon.words[attribute])
    raise ParseError(f"the {attribute} must be {wanted}, not {shown(text)}{cause}")


def _best_label(labels: list[tuple[object, object]], dialect: Dialect) -> tuple[object, object]:
    """Recognisers give a class's number beside its name, and only the name tells the card."""

    def promise(label: tuple[object, object]) -> tuple[bool, ...]:
        text = text_of_value(label[1])[:_LONGEST_LABEL]
        is_number_code = dialect.codes is not None and dialect.codes.id_of(text) is not None
        is_card = is_number_code or id_in(text, dialect) is not None
        return names_a_card(text, dialect), is_card, bool(text) and not text.isdecimal()

    return max(labels, key=promise)
