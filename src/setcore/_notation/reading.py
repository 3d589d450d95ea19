"""Chooses the reader for a text, and writes tables so that it reads them back."""

import re
from collections.abc import Iterable, Mapping
from typing import Final

from .._support.attributes import words_of
from .._support.checks import text_of
from .._support.errors import DuplicateCardError, ParseError, wrong_type
from .codes import Notation, codes_of
from .documents import card_from_mapping, read_json
from .files import Source, read_text, require_small
from .labels import Dialect, Found, located, one_card
from .lines import read_lines, text_from
from .sheets import read_sheet, sheet_with_header, sheet_without_header

_LINE_END: Final = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
# A byte-order mark, a terminal's colors, and Markdown's fences.
_DECORATION: Final = re.compile(r"\ufeff|\x1b\[[0-9;]{0,30}m|^```[a-z]{0,9}(?=\r?$)", re.MULTILINE)


def parse_card(text: str, notation: str | Notation | None) -> int:
    text, dialect = _checked_text(text), _dialect(notation)
    with located("", text):
        return one_card(text, dialect)


def read_card(mapping: Mapping[str, object]) -> int:
    if not hasattr(mapping, "items"):  # which a pandas row has too
        raise wrong_type("mapping", "a mapping", mapping)
    mapping = dict(mapping.items())
    with located("", mapping):
        return card_from_mapping(mapping, _dialect(None))


def parse_table(text: str, notation: str | Notation | None) -> bytes:
    return _table_in(_checked_text(text), _dialect(notation))


def read_table(source: Source, notation: str | Notation | None) -> bytes:
    dialect = _dialect(notation)
    return _table_in(read_text(source), dialect)


def format_table(ids: bytes, notation: str | Notation | None) -> str:
    codes = codes_of(notation)
    return " ".join(codes.tokens[id] for id in ids) if codes else "\n".join(map(words_of, ids))


def _dialect(notation: str | Notation | None) -> Dialect:
    return Dialect(codes_of(notation), own_codes_too=notation is None)


def _checked_text(text: str) -> str:
    text = text_of("text", text)
    require_small(len(text))
    require_small(len(text.encode(errors="replace")))
    return text


def _table_in(source: str, dialect: Dialect) -> bytes:
    if dialect.codes and None not in map(dialect.codes.id_of, source.split()):
        # A user's codes can look like any other format.
        return _distinct(read_lines(text_from(_LINE_END.split(source), dialect), dialect))
    lines = _LINE_END.split(_DECORATION.sub("", source))
    if found := read_json(lines, dialect):
        return _distinct(found)
    text = text_from(lines, dialect)
    if sheet := sheet_with_header(text, dialect):
        return _distinct(read_sheet(sheet, lines, dialect))
    try:
        return _distinct(read_lines(text, dialect))
    except ParseError:
        if not (sheet := sheet_without_header(text)):
            raise
    return _distinct(read_sheet(sheet, lines, dialect))


def _distinct(found: Iterable[Found]) -> bytes:
    places: dict[int, str] = {}
    for id, place in found:
        if id in places:
            raise DuplicateCardError(
                f"{words_of(id)} is at {places[id]} and again at {place}; cards must be distinct"
            )
        places[id] = place
    return bytes(places)
