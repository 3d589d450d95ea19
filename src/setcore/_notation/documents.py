"""Reads JSON and JSON Lines: labels or objects, bare or under "cards"."""

import re
from collections.abc import Iterator, Mapping
from typing import Final

from .._support.errors import ParseError, SetError
from .._support.json_text import load_json
from .fields import card_from_fields, layout_of, text_of_value
from .labels import Dialect, Found, located, one_card
from .margins import starts_with_code
from .tokens import tokens_of

_TABLE_KEYS: Final = ("cards", "table", "predictions", "detections")
_SURELY_JSON: Final = re.compile(r'[\s\[]*+(\{\s*+"[^"]*+"(?!\s*,)|")')
_DEEPEST_GRID: Final = 3


def read_json(lines: list[str], dialect: Dialect) -> Iterator[Found] | None:
    """The cards; or None if this is other text that starts with a bracket, or with none."""
    lines = ["" if line.lstrip().startswith("#") else line for line in lines]
    text = "\n".join(lines)
    if not text.lstrip().startswith(("[", "{")):
        return None
    if dialect.codes and starts_with_code(text, dialect.codes):
        return None
    try:
        return _cards_of_document(load_json(text), dialect)
    except SetError as error:
        damage = error
    values = []
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            values.append((f"line {number}", load_json(line, number)))
        except SetError as error:
            if (
                _SURELY_JSON.match(text)
                or text.count("[") > text.count("]")
                or "deep" in str(error)
            ):
                raise ParseError(f"the JSON {error if values else damage}") from None
            return None
    return (found for place, value in values for found in _cards_in(value, place, dialect))


def card_from_mapping(mapping: Mapping[str, object], dialect: Dialect) -> int:
    layout, values = layout_of(mapping, dialect), list(mapping.values())
    if not layout.columns and layout.labels:
        inner = values[layout.labels[0]]
        if isinstance(inner, Mapping):
            layout, values = layout_of(inner, dialect), list(inner.values())
    return card_from_fields(layout, values, dialect)


def _cards_of_document(document: object, dialect: Dialect) -> Iterator[Found]:
    if isinstance(document, dict):
        by_key = {key.lower(): value for key, value in document.items()}
        document = next((by_key[key] for key in _TABLE_KEYS if key in by_key), document)
    yield from _cards_in(document, "", dialect)


def _cards_in(value: object, place: str, dialect: Dialect, depth: int = 0) -> Iterator[Found]:
    if isinstance(value, list) and depth < _DEEPEST_GRID and not _is_one_card(value, dialect):
        for number, item in enumerate(value, 1):
            item_place = f"{place}{', ' if place else ''}item {number}"
            yield from _cards_in(item, item_place, dialect, depth + 1)
        return
    with located(place, value):
        if isinstance(value, dict):
            if place and any(key in value for key in _TABLE_KEYS):
                raise ParseError("this is a whole table, and only one can be read at a time")
            if not place and not any(layout_of(value, dialect)):
                raise ParseError('an object must be a card, or have its cards under "cards"')
            id = card_from_mapping(value, dialect)
        elif isinstance(value, list):
            id = one_card(" ".join(map(text_of_value, value)), dialect._replace(codes=None))
        else:
            id = one_card(text_of_value(value), dialect)
    yield Found(id, place)


def _is_one_card(items: list[object], dialect: Dialect) -> bool:
    """Whether a list is the values of one card, such as [2, "red", "striped", "oval"]."""
    words = [tokens_of(item) for item in items[:5] if isinstance(item, str)]
    if dialect.codes or not words or len(items) > 5:
        return False
    return all(len(tokens) == 1 for tokens in words) and any(t[0].attribute for t in words)
