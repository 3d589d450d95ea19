"""Reads JSON, JSON Lines and lists from programs: labels or objects, bare or under "cards"."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from .._support.errors import ParseError, SetError, listed
from .._support.json_text import load_json
from .faults import located
from .fields import attribute_named, card_from_fields, fields_of, text_of_value
from .leftovers import Found, id_in, one_card
from .lexer import names_a_card
from .lines import ASSIGNMENT, Text
from .tokens import Dialect, folded

_TABLE_KEYS: Final = ("cards", "table", "predictions", "detections")
# An empty list is left to the reader of text, since its comments may be rows such as "#1 2RHO".
_OPENING: Final = re.compile(rf"(?m)^[^\S\n]*+({ASSIGNMENT})?(?=[\[{{])(?!\[\s*+\]\s*+\Z)")
# It opens with a string, or with an object's key rather than a set's first member.
_SURELY_JSON: Final = re.compile(r'[\s\[]*+(\{\s*+"[^"]*+"(?!\s*,)|")')
_JSON_LINES: Final = re.compile(r"\s*+.*[\]}][ \t]*+\n\s*+[^,\]}]")
# Each of these passes over strings, which it captures.
_STRING: Final = r"""("(?:[^"\\\n]|\\.)*+"?|\B'[^'"\n]*+')"""
_COMMENT: Final = re.compile(rf"{_STRING}|#(?![(<]).*|//.*|/\*(?s:.*?)(?:\*/|\Z)")
_TRAILING_COMMA: Final = re.compile(rf"{_STRING}|,(?=\s*+[\]}}])|;\s*+\Z")
_DEEPEST_GRID: Final = 3


class Document(NamedTuple):
    title: list[int]  # the numbers of its lines
    start: int  # how many lines stand above the JSON
    cards: Iterator[Found]
    is_strict: bool  # else it may be text, as ['1RSW 2GEO'] is


def read_json(source: str, dialect: Dialect) -> Document | None:
    """JSON starts at the first line that opens with a bracket, if all above that is a title."""
    code = source if "[" in source or "{" in source else ""
    for extra in _COMMENT, _TRAILING_COMMA:  # lines keep their numbers
        code = extra.sub(lambda found: found[1] or "\n" * found[0].count("\n"), code)
    if not (opening := _OPENING.search(code)):
        return None
    above, code = code[: opening.start()], code[opening.end() :].rstrip()
    is_code = dialect.id_of(code.split(None, 1)[0]) is not None  # a user's may open with "["
    if is_code or not (title := Text(above, dialect)).is_title:
        return None
    is_bare, start = not above.strip() and not opening[1], above.count("\n")
    is_sure = is_bare and (_SURELY_JSON.match(code) or code.count("[") > source.count("]"))
    is_strict = is_bare and "'" not in code and source.lstrip()[0] != "/"
    code = re.sub(_STRING, lambda s: f'"{s[0][1:-1]}"' if s[0][0] == "'" else s[0], code)
    code = "\n" * start + code
    lines = [line.strip() or "[]" for line in code.split("\n")] if _JSON_LINES.match(code) else []
    try:
        document = load_json("[" + ",\n".join(lines) + "]" if lines else code)
    except SetError as damage:
        if is_sure or "deep" in str(damage):
            raise ParseError(f"the JSON {damage}") from None
        return None
    if isinstance(document, dict):
        cards = _cards_of_object(document, dialect)
    else:
        cards = _cards_in(document, "", dialect, unit="line" if lines else "item")
    return Document(title.numbers, start, cards, is_strict)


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
    if isinstance(value, list) and list(map(type, value)) == [str, float]:  # ["2RHO", 0.9]
        value = value if dialect.are_numbers and value[1] > 1 else value[0]
    is_deep = place.count("item") >= _DEEPEST_GRID
    if isinstance(value, list) and not is_deep and not _is_one_card(value, dialect):
        for number, item in enumerate(value, 1):
            if item != []:
                yield from _cards_in(item, f"{place}, {unit} {number}".lstrip(", "), dialect)
        return
    with located(place, value):
        if not isinstance(value, dict):
            parts = value if isinstance(value, list) else [value]
            card = one_card(" ".join(map(text_of_value, parts)), dialect)
        elif place and any(key in value for key in _TABLE_KEYS):
            raise ParseError("this is a whole table, and only one can be read at a time")
        else:
            card = card_from_fields(fields_of(value, dialect), dialect)
    yield card._replace(place=place)


def _is_one_card(items: list[object], dialect: Dialect) -> bool:
    """Whether a list is the values of one card, such as [2, "red", "striped", "oval"]."""
    if not 1 < len(items) <= len(dialect.words) + 1 or isinstance(items[0], list | dict):
        return False
    texts = list(map(str, items))
    if any(names_a_card(text, dialect) or id_in(text, dialect) is not None for text in texts):
        return False
    return dialect.codes is not None or any(folded(text) in dialect.meanings for text in texts)
