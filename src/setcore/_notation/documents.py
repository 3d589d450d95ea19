"""Reads JSON, JSON Lines and lists from programs: labels or objects, bare or under "cards"."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Final

from .._support.errors import ParseError, SetError, listed
from .._support.json_text import load_json
from .faults import LayoutError, located
from .files import MOST_LINES
from .grammar import Found, ids_in, one_card
from .lexicon import Dialect
from .margins import ASSIGNMENT
from .names import roles_of
from .records import Records, text_of_value

_TABLE_KEYS: Final = ("cards", "table", "predictions", "detections")
_COMMENT: Final = r"#(?!\d).*+|//.*+|/\*(?s:.*?)(?:\*/|\Z)"
_SPACE: Final = rf"(?:\s++|{_COMMENT})*+"
# An object's first key, or a list's first string. Other lists are read as lines.
_OPENING: Final = re.compile(
    rf"""[^\S\n]*+(?:{ASSIGNMENT})?(?=(?:\[{_SPACE})*+\{{{_SPACE}["'][^"'\n]*+["']\s*+:"""
    rf"""|(?:\[{_SPACE})++(?:\d++,\s*+)*+["']|\[{{9}})"""
)
_PYTHON: Final = {"None": "null", "True": "true", "False": "false"}
_NOT_YET_JSON: Final = re.compile(
    rf"""("(?:[^"\\\n]|\\.)*+"?)|'([^'"\n]*+)'|\b({"|".join(_PYTHON)})\b|{_COMMENT}"""
    rf"|,(?={_SPACE}(?:[\]}}]|\Z))|;\s*+\Z"
)
_JSON_LINES: Final = re.compile(r"\s*+(?:\[.*\]|\{.*\}),?[ \t]*+\n\s*+[\[{]")
_DEEPEST_GRID: Final = 3


def json_in(source: str, start: int) -> str | None:
    """The JSON that opens at this offset, if any does. Its lines keep their numbers."""
    if not (opening := _OPENING.match(source, start)):
        return None
    return "\n" * source.count("\n", 0, start) + as_json(source[opening.end() :])


def as_json(code: str) -> str:
    """Without comments and trailing commas, and with Python's strings and constants as JSON's."""

    def respelled(found: re.Match[str]) -> str:
        string, single_quoted, constant = found.groups()
        if single_quoted is not None:
            return f'"{single_quoted}"'
        return string or _PYTHON.get(constant) or "\n" * found[0].count("\n")

    return _NOT_YET_JSON.sub(respelled, code)


def cards_in_json(code: str, dialect: Dialect) -> Iterator[Found | ParseError]:
    has_lines = _JSON_LINES.match(code)
    if has_lines:
        code = "[" + ",\n".join(line.strip(", \t") or "[]" for line in code.split("\n")) + "]"
    try:
        document = load_json(code)
    except SetError as damage:
        yield LayoutError(f"the JSON {damage}")
        return
    table = _table_in(document, dialect) if isinstance(document, dict) else document
    if table is None:
        wanted = listed(map(repr, _TABLE_KEYS))
        yield LayoutError(f"the JSON must be a card, or have a list of cards under {wanted}")
        return
    items = list(islice(_items(table, "", "line" if has_lines else "item", dialect), MOST_LINES))
    alike = defaultdict(list)
    for _, item in items:
        if isinstance(item, dict):
            alike[tuple(item)].append(list(item.values()))
    records = {keys: Records(keys, rows, dialect) for keys, rows in alike.items()}
    for place, item in items:
        try:
            if not isinstance(item, dict):
                parts = item if isinstance(item, list) else [item]
                card = one_card(" ".join(map(text_of_value, parts)), dialect)
            elif any(key in item for key in _TABLE_KEYS):
                raise LayoutError("this is a whole table, and only one can be read at a time")
            else:
                card = records[tuple(item)].card(list(item.values()))
            yield card._replace(place=place)
        except ParseError as fault:
            yield located(place, item, fault)


def _table_in(document: dict[str, object], dialect: Dialect) -> object:
    """The list of cards, or else the object if it is one card."""
    by_key = {key.lower(): value for key, value in document.items()}
    if keys := [key for key in _TABLE_KEYS if key in by_key]:
        return next((by_key[key] for key in keys if isinstance(by_key[key], list)), None)
    has_more = any(isinstance(value, list | dict) for value in document.values())
    roles = set(roles_of(list(document), dialect).values())
    return document if roles.issuperset(dialect.needed) or (roles and not has_more) else None


def _items(value: object, place: str, unit: str, dialect: Dialect) -> Iterator[tuple[str, object]]:
    """Each card's place, and what stands there."""
    if isinstance(value, list) and list(map(type, value)) == [str, float] and value[1] <= 1:
        value = value[0]  # with its confidence
    is_deep = place.count(",") + 1 >= _DEEPEST_GRID
    if not isinstance(value, list) or is_deep or _is_one_card(value, dialect):
        yield place, value
        return
    for number, item in enumerate(value, 1):
        if item != []:
            yield from _items(item, f"{place}, {unit} {number}".lstrip(", "), "item", dialect)


def _is_one_card(items: list[object], dialect: Dialect) -> bool:
    """Whether a list is the values of one card, such as [2, "red", "striped", "oval"]."""
    if not 1 < len(items) <= len(dialect.scheme.words) + 1:
        return False
    texts = [item if isinstance(item, str) else str(item) for item in items]
    if any(isinstance(item, list | dict) for item in items) or any(
        ids_in(t, dialect) for t in texts
    ):
        return False
    return dialect.codes is not None or any(len(dialect.tokens(t[:99])) == 2 for t in texts)
