"""Reads JSON and JSON Lines: labels or objects, bare or under "cards"."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Final

from .._support.errors import ParseError, SetError, listed
from .._support.json_text import load_json
from .codes import Dialect
from .faults import located
from .fields import card_from_fields, layout_of, text_of_value
from .leftovers import Found, one_card, words_in
from .lexer import WHOLE

_TABLE_KEYS: Final = ("cards", "table", "predictions", "detections")
_SURELY_JSON: Final = re.compile(r'[\s\[]*+(\{\s*+"[^"]*+"(?!\s*,)|")')
_STRING: Final = r'("(?:[^"\\\n]|\\.)*+"?)'
_COMMENT: Final = re.compile(rf"{_STRING}|#(?![(<]).*|//.*|/\*(?s:.*?)(?:\*/|\Z)")
_TRAILING_COMMA: Final = re.compile(rf"{_STRING}|,(?=\s*+[\]}}])")
_DEEPEST_GRID: Final = 3


def without_comments(text: str) -> str:
    """JSON as a program would list it, made strict. Its lines keep their numbers."""
    if re.search(r"#|/[/*]", text):
        text = _COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
    return _TRAILING_COMMA.sub(r"\1", text) if re.search(r",\s*+[\]}]", text) else text


def read_json(text: str, dialect: Dialect) -> Iterator[Found] | None:
    """The cards; or None if this is other text that starts with a bracket."""
    try:
        return _cards_of_document(load_json(text), dialect)
    except SetError as error:
        damage = error
    load, values = cache(load_json), dict[int, object]()
    for number, line in enumerate(text.split("\n"), 1):
        try:
            value = load(line) if line.strip() else []
        except SetError:
            is_open = text.count("[") > text.count("]") or "deep" in str(damage)
            if not (_SURELY_JSON.match(text) or is_open):
                return None
            cause = f"is damaged at line {number}" if values else damage
            raise ParseError(f"the JSON {cause}") from None
        if re.search(r"[^\s\[\],]", line):
            values[number] = value
        if len(values) > dialect.lexicon.scheme.size:  # so one of them is no card, or a repeat
            break
    return (card for n, value in values.items() for card in _cards_in(value, f"line {n}", dialect))


def card_from_mapping(mapping: Mapping[str, object], dialect: Dialect) -> Found:
    layout, values = layout_of(list(mapping), dialect), list(mapping.values())
    if not layout.columns and layout.labels:
        inner = values[layout.labels[0]]
        if isinstance(inner, Mapping):
            layout, values = layout_of(list(inner), dialect), list(inner.values())
    return card_from_fields(layout, values, dialect)


def _cards_of_document(document: object, dialect: Dialect) -> Iterator[Found]:
    if not isinstance(document, dict):
        yield from _cards_in(document, "", dialect)
        return
    by_key = {key.lower(): value for key, value in document.items()}
    if keys := [key for key in _TABLE_KEYS if key in by_key]:
        yield from _cards_in(by_key[keys[0]], "", dialect)
        return
    try:
        yield from _cards_in(document, "", dialect)
    except ParseError:
        if layout_of(list(document), dialect).columns:
            raise
        wanted = listed(map(repr, _TABLE_KEYS))
        raise ParseError(f"the JSON must be a card, or have its cards under {wanted}") from None


def _cards_in(value: object, place: str, dialect: Dialect, depth: int = 0) -> Iterator[Found]:
    if isinstance(value, list) and depth < _DEEPEST_GRID and not _is_one_card(value, dialect):
        for number, item in enumerate(value, 1):
            if item != []:
                item_place = f"{place}{', ' if place else ''}item {number}"
                yield from _cards_in(item, item_place, dialect, depth + 1)
        return
    with located(place, value):
        if isinstance(value, dict):
            if place and any(key in value for key in _TABLE_KEYS):
                raise ParseError("this is a whole table, and only one can be read at a time")
            card = card_from_mapping(value, dialect)
        else:
            parts = value if isinstance(value, list) else [value]
            card = one_card(" ".join(map(text_of_value, parts)), dialect)
    yield card._replace(place=place)


def _is_one_card(items: list[object], dialect: Dialect) -> bool:
    """Whether a list is the values of one card, such as [2, "red", "striped", "oval"]."""
    if not 0 < len(items) <= len(dialect.lexicon.words) + 1 or isinstance(items[0], list):
        return False
    if codes := dialect.codes:
        symbols = zip(codes.symbols, map(str, items))
        return len(items) == len(codes.symbols) and any(
            codes.digit_of(*each) is not None for each in symbols
        )
    words = [words_in(item, dialect) for item in items if isinstance(item, str)]
    is_part = (
        tokens[0].gives not in (0, WHOLE) and tokens[0].text[1:] != "red" for tokens in words
    )
    return all(len(tokens) == 1 for tokens in words) and any(is_part)
