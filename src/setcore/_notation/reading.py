"""The ways in: the cards of a text, a file or a mapping. And the way out, which reads back."""

import re
from collections.abc import Callable, Mapping
from itertools import chain
from typing import Final, TypeAlias

from .._support.checks import flag, text_of
from .._support.errors import ParseError, wrong_type
from .faults import located
from .files import Source, read_text, require_small
from .formats import DECORATION, title_and_cards
from .grammar import one_card
from .lexicon import Dialect
from .prose import spans_in
from .records import card_of_mapping
from .sheets import long_cells_allowed
from .verdict import distinct_ids

OnSkip: TypeAlias = Callable[[int, str], object]

_LINE_END: Final = re.compile("\r\n|[\r\x85\u2028\u2029]")


def find_ids(text: str, dialect: Dialect) -> list[int]:
    text = DECORATION.sub("", _LINE_END.sub("\n", _checked_text(text)))
    return [id for span in spans_in(text, dialect) for id in span.ids]


def parse_card(text: str, dialect: Dialect) -> int:
    text = _checked_text(text)
    try:
        return one_card(text, dialect).id
    except ParseError as fault:
        raise ParseError(str(located("", text, fault))) from None


def read_card(mapping: Mapping[str, object], dialect: Dialect) -> int:
    if not hasattr(mapping, "items"):  # which a pandas row has too
        raise wrong_type("mapping", "a mapping", mapping)
    try:
        return card_of_mapping(mapping, dialect).id
    except ParseError as fault:
        raise ParseError(str(located("", dict(mapping.items()), fault))) from None


def parse_table(text: str, dialect: Dialect, strict: bool, on_skip: OnSkip | None) -> bytes:
    return _ids_of(_checked_text(text), dialect, strict, on_skip)


def read_table(source: Source, dialect: Dialect, strict: bool, on_skip: OnSkip | None) -> bytes:
    return _ids_of(read_text(source), dialect, strict, on_skip)


def format_table(ids: bytes, dialect: Dialect) -> str:
    if dialect.codes:
        return " ".join(dialect.codes.tokens[id] for id in ids)
    return "\n".join(dialect.scheme.names[id] for id in ids)


def _checked_text(text: str) -> str:
    text = text_of("text", text)
    require_small(len(text))
    require_small(len(text.encode(errors="replace")))
    return text


def _ids_of(text: str, dialect: Dialect, strict: bool, on_skip: OnSkip | None) -> bytes:
    flag("strict", strict)
    if on_skip is not None and not callable(on_skip):
        raise wrong_type("on_skip", "a function or None", on_skip)
    text = _LINE_END.sub("\n", text)
    with long_cells_allowed():
        title, results = title_and_cards(text, dialect)
        refusal = ParseError("this is not a card, and strict reading skips no title")
        skipped = [located(f"line {n}", line, refusal) for n, line, _ in title if strict]
        ids = distinct_ids(chain(skipped, results), dialect, strict)
    if on_skip is not None:
        lines = text.removeprefix("\ufeff").split("\n")
        for line in title:
            on_skip(line.number, lines[line.number - 1])
    return ids
