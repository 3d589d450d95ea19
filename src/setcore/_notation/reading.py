"""Chooses the reader for a text, and writes tables so that it reads them back."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Final, TypeAlias

from .._support.checks import flag, text_of
from .._support.errors import DuplicateCardError, ParseError, shown, wrong_type
from .._support.schemes import Scheme
from .codes import Dialect, Notation, dialect_of
from .documents import card_from_mapping, read_json, without_comments
from .faults import located
from .files import Source, read_text, require_small
from .leftovers import Found, one_card
from .lexer import cards_in, tokens_of, without_numbering
from .lines import read_lines, text_from
from .sheets import long_cells_allowed, read_sheet, sheet_with_header, sheet_without_header
from .titles import title_length
from .vocabulary import Lexicon

OnSkip: TypeAlias = Callable[[int, str], object]
# The indexes of the lines that were skipped as a title, and the cards.
_Reading: TypeAlias = tuple[list[int], list[Found]]

_LINE_END: Final = re.compile("\r\n|[\r\x85\u2028\u2029]")
# A byte-order mark, a terminal's colors, and Markdown's fences.
_DECORATION: Final = re.compile(r"\ufeff|\x1b\[[0-9;]{0,30}m|^```[a-z]{0,9}$", re.MULTILINE)
_OPENS_JSON: Final = re.compile(r"(?m)^[^\S\n]*+[\[{]")


def find_ids(text: str, notation: str | Notation | None) -> list[int]:
    text, dialect = _LINE_END.sub("\n", _checked_text(text)), dialect_of(notation)
    tokens = tokens_of(without_numbering(_DECORATION.sub("", text), dialect), dialect)
    ids: list[int] = []
    for span in cards_in(tokens, dialect):
        if not (span.describes and span.id == ids[-1]):
            ids.append(span.id)
    return ids


def parse_card(text: str, notation: str | Notation | None) -> int:
    text, dialect = _checked_text(text), dialect_of(notation)
    with located("", text):
        return one_card(text, dialect).id


def read_card(mapping: Mapping[str, object]) -> int:
    if not hasattr(mapping, "items"):  # which a pandas row has too
        raise wrong_type("mapping", "a mapping", mapping)
    mapping = dict(mapping.items())
    with located("", mapping):
        return card_from_mapping(mapping, dialect_of(None)).id


def parse_table(
    text: str, notation: str | Notation | None, strict: bool, on_skip: OnSkip | None, scheme: Scheme
) -> bytes:
    dialect = _checked_options(dialect_of(notation, scheme), strict, on_skip)
    return _ids_of(_checked_text(text), dialect, strict, on_skip)


def read_table(
    source: Source,
    notation: str | Notation | None,
    strict: bool,
    on_skip: OnSkip | None,
    scheme: Scheme,
) -> bytes:
    dialect = _checked_options(dialect_of(notation, scheme), strict, on_skip)  # before any reading
    return _ids_of(read_text(source), dialect, strict, on_skip)


def format_table(ids: bytes, notation: str | Notation | None, scheme: Scheme) -> str:
    codes = dialect_of(notation, scheme).codes
    return (
        " ".join(codes.tokens[id] for id in ids) if codes else "\n".join(map(scheme.words_of, ids))
    )


def _checked_text(text: str) -> str:
    text = text_of("text", text)
    require_small(len(text))
    require_small(len(text.encode(errors="replace")))
    return text


def _checked_options(dialect: Dialect, strict: bool, on_skip: object) -> Dialect:
    flag("strict", strict)
    if on_skip is not None and not callable(on_skip):
        raise wrong_type("on_skip", "a function or None", on_skip)
    return dialect


def _ids_of(text: str, dialect: Dialect, strict: bool, on_skip: OnSkip | None) -> bytes:
    text = _LINE_END.sub("\n", text)
    with long_cells_allowed():
        title, cards = _reading_of(text, dialect)
    lines = text.removeprefix("\ufeff").split("\n")
    for index in title:
        if strict:
            with located(f"line {index + 1}", lines[index]):
                raise ParseError("this is not a card, and strict reading skips no title")
        if on_skip is not None:
            on_skip(index + 1, lines[index])
    if strict:
        _require_one_word_for_each_value(cards, dialect.lexicon)
    return bytes(card.id for card in cards)


def _reading_of(source: str, dialect: Dialect) -> _Reading:
    codes = dialect.codes
    if codes and all(codes.id_of(word) is not None for word in set(source.split())):
        # A user's codes can look like any other format.
        return _distinct(dialect, *read_lines(text_from(source.split("\n"), dialect), dialect))
    source = _DECORATION.sub("", source)
    if reading := _json_reading(source, dialect):
        return reading
    lines = source.split("\n")
    text = text_from(lines, dialect)
    first_card = [*text.indexes, len(lines)][text.first_card]
    if sheet := sheet_with_header(lines, first_card, dialect):
        title = [n for n in text.indexes if n < sheet.top and not lines[n].startswith("sep=")]
        return _distinct(dialect, title, read_sheet(sheet, dialect))
    title, cards = read_lines(text, dialect)
    try:
        return _distinct(dialect, title, cards)
    except ParseError:
        if not (sheet := sheet_without_header(lines, text.indexes[len(title)], dialect)):
            raise
    return _distinct(dialect, title, read_sheet(sheet, dialect))


def _json_reading(source: str, dialect: Dialect) -> _Reading | None:
    """JSON starts at the first line that opens with a bracket, if all above that is a title."""
    code = without_comments(source) if "[" in source or "{" in source else ""
    if not (opening := _OPENS_JSON.search(code)):
        return None
    above, code = code[: opening.start()], code[opening.start() :]
    title = text_from(above.split("\n"), dialect)
    if title_length(title.contents, title.first_card, dialect) < len(title.contents):
        return None
    try:
        cards = read_json("\n" * above.count("\n") + code, dialect)
        return _distinct(dialect, title.indexes, cards) if cards else None
    except ParseError:
        if above.strip():  # it may yet be plain text, with its cards in brackets
            return None
        raise


def _distinct(dialect: Dialect, title: list[int], cards: Iterator[Found]) -> _Reading:
    seen: dict[int, Found] = {}
    for card in cards:
        if card.id in seen:
            name, first = dialect.lexicon.scheme.words_of(card.id), seen[card.id].place
            raise DuplicateCardError(
                f"{name} is at {first} and again at {card.place}; cards must be distinct"
            )
        seen[card.id] = card
    return title, list(seen.values())


def _require_one_word_for_each_value(cards: Iterable[Found], lexicon: Lexicon) -> None:
    """Their writer may have meant two values by "shaded" and "striped"."""
    first: dict[tuple[str, int], tuple[str, str]] = {}
    for card in cards:
        for word in (word for word in card.words if word.isalpha()):
            attribute, digit = lexicon.meanings[word]
            other, place = first.setdefault((attribute, digit), (word, card.place))
            if not {word, word + "s", word + "es"} & {other, other + "s", other + "es"}:
                raise ParseError(
                    f"{shown(other)} at {place} and {shown(word)} at {card.place} both mean "
                    f"{lexicon.words[attribute][digit]}; strict reading takes one word for a value"
                )
