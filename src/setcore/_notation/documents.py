"""Reads JSON, JSON Lines and lists from programs: labels or objects, bare or under "cards"."""

import re
from collections.abc import Iterator
from typing import Final

from .._support.errors import ParseError, SetError, listed
from .._support.json_text import load_json
from .faults import located
from .fields import attribute_named, card_from_fields, id_in, text_of_value
from .leftovers import Found, one_card
from .titles import names_a_card
from .tokens import Dialect
from .vocabulary import simplified

_TABLE_KEYS: Final = ("cards", "table", "predictions", "detections")
# It opens with a string, or with an object's key rather than a set's first member.
_SURELY_JSON: Final = re.compile(r'[\s\[]*+(\{\s*+"[^"]*+"(?!\s*,)|")')
_JSON_LINES: Final = re.compile(r"\s*+.*[\]}][ \t]*+\n\s*+[^,\]}]")
# Each of these passes over strings, which it captures.
_STRING: Final = r"""("(?:[^"\\\n]|\\.)*+"?|\B'[^'"\n]*+')"""
_COMMENT: Final = re.compile(rf"{_STRING}|#(?![(<]).*|//.*|/\*(?s:.*?)(?:\*/|\Z)")
_TRAILING_COMMA: Final = re.compile(rf"{_STRING}|,(?=\s*+[\]}}])|;\s*+\Z")
_DEEPEST_GRID: Final = 3


def without_comments(text: str) -> str:
    """JSON as a program would list it, made strict. Its lines keep their numbers."""
    for extra in _COMMENT, _TRAILING_COMMA:
        text = extra.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
    return text


def read_json(text: str, dialect: Dialect) -> Iterator[Found] | None:
    """The cards; or None if this is other text that starts with a bracket."""
    code = re.sub(_STRING, lambda s: f'"{s[0][1:-1]}"' if s[0][0] == "'" else s[0], text.rstrip())
    lines = [line.strip() or "[]" for line in code.split("\n")] if _JSON_LINES.match(code) else []
    try:
        document = load_json("[" + ",\n".join(lines) + "]" if lines else code)
    except SetError as damage:
        if _SURELY_JSON.match(text) or text.count("[") > text.count("]") or "deep" in str(damage):
            raise ParseError(f"the JSON {damage}") from None
        return None
    if isinstance(document, dict):
        return _cards_of_object(document, dialect)
    return _cards_in(document, "", dialect, unit="line" if lines else "item")


def _cards_of_object(document: dict[str, object], dialect: Dialect) -> Iterator[Found]:
    by_key = {key.lower(): value for key, value in document.items()}
    table = next((by_key[key] for key in _TABLE_KEYS if key in by_key), document)
    try:
        yield from _cards_in(table, "", dialect)
    except ParseError:
        if table is not document or any(map(attribute_named, document)):
            raise
        wanted = listed(map(repr, _TABLE_KEYS))
        raise ParseError(f"the JSON must be a card, or have its cards under {wanted}") from None


def _cards_in(value: object, place: str, dialect: Dialect, unit: str = "item") -> Iterator[Found]:
    is_deep = place.count("item") >= _DEEPEST_GRID
    if isinstance(value, list) and not is_deep and not _is_one_card(value, dialect):
        for number, item in enumerate(value, 1):
            if item != []:
                yield from _cards_in(item, f"{place}, {unit} {number}".lstrip(", "), dialect)
        return
    with located(place, value):
        if not isinstance(value, dict):
            parts = value if isinstance(value, list) else [value]
            parts = parts[:1] if _has_confidence(parts) else parts
            card = one_card(" ".join(map(text_of_value, parts)), dialect)
        elif place and any(key in value for key in _TABLE_KEYS):
            raise ParseError("this is a whole table, and only one can be read at a time")
        else:
            card = card_from_fields(list(value.items()), dialect)
    yield card._replace(place=place)


def _is_one_card(items: list[object], dialect: Dialect) -> bool:
    """Whether a list is the values of one card, such as [2, "red", "striped", "oval"]."""
    if not 1 < len(items) <= len(dialect.words) + 1 or isinstance(items[0], list | dict):
        return False
    if _has_confidence(items):
        return True
    texts = list(map(str, items))
    if any(names_a_card(text, dialect) or id_in(text, dialect) is not None for text in texts):
        return False
    return dialect.codes is not None or any(simplified(text) in dialect.meanings for text in texts)


def _has_confidence(items: list[object]) -> bool:
    """Whether a list is such as ["2RHO", 0.9]."""
    return list(map(type, items)) == [str, float]
