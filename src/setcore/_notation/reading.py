"""Chooses the reader for a text, and writes tables so that it reads them back."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Final, TypeAlias

from .._support.checks import flag, text_of
from .._support.errors import DuplicateCardError, ParseError, shown, wrong_type
from .documents import read_json
from .faults import located
from .fields import card_from_fields, fields_of
from .files import Source, read_text, require_small
from .leftovers import Found, one_card
from .lexer import cards_in, without_numbering
from .lines import Text, with_hash_rows
from .sheets import long_cells_allowed, sheet_with_header, sheet_without_header
from .titles import count_in
from .tokens import Dialect

OnSkip: TypeAlias = Callable[[int, str], object]
# The numbers of the lines of the title and the count, and the cards, which are read as they come.
_Reading: TypeAlias = tuple[list[int], Iterator[Found]]

_LINE_END: Final = re.compile("\r\n|[\r\x85\u2028\u2029]")
# A byte-order mark, a terminal's colors, and Markdown's fences.
_DECORATION: Final = re.compile(r"\ufeff|\x1b\[[0-9;]{0,30}m|^```[a-z]{0,9}$", re.MULTILINE)


def find_ids(text: str, dialect: Dialect) -> list[int]:
    text = _LINE_END.sub("\n", _checked_text(text))
    tokens = dialect.tokens(without_numbering(_DECORATION.sub("", text), dialect))
    return [id for card in cards_in(tokens, dialect) for id in card.ids]


def parse_card(text: str, dialect: Dialect) -> int:
    text = _checked_text(text)
    with located("", text):
        return one_card(text, dialect).id


def read_card(mapping: Mapping[str, object], dialect: Dialect) -> int:
    if not hasattr(mapping, "items"):  # which a pandas row has too
        raise wrong_type("mapping", "a mapping", mapping)
    with located("", dict(mapping.items())):
        return card_from_fields(fields_of(mapping, dialect), dialect).id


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
        title, cards = _first_reading(text, dialect)
    lines = text.removeprefix("\ufeff").split("\n")
    skipped = []
    for number in title:
        count = count_in(line := lines[number - 1], dialect)
        if count is None and not strict:
            skipped.append(number)
        elif count != len(cards):
            wrong_count = f"this is neither a card nor the count of those below ({len(cards)})"
            no_title = "this is not a card, and strict reading skips no title"
            with located(f"line {number}", line):
                raise ParseError(no_title if count is None else wrong_count)
    if strict:
        _require_one_word_for_each_value(cards, dialect)
    if on_skip is not None:
        for number in skipped:
            on_skip(number, lines[number - 1])
    return bytes(card.id for card in cards)


def _first_reading(source: str, dialect: Dialect) -> tuple[list[int], list[Found]]:
    """The first reading that works, or else the fault in the likeliest."""
    faults = []
    for title, cards in _readings(source, dialect):
        try:
            return title, _distinct(cards, dialect)
        except ParseError as fault:
            faults.append(fault)
    raise faults[0]


def _readings(source: str, dialect: Dialect) -> Iterator[_Reading]:
    if None not in map(dialect.id_of, source.split()):  # codes can look like any other format
        yield [], Text(source, dialect).cards_by_line(0)
    source = _DECORATION.sub("", source)
    if not (document := read_json(source, dialect)):
        yield from _text_readings(source, dialect)
        return
    yield document.title, document.cards
    if not document.is_strict:
        alone = "\n" * document.start + source.split("\n", document.start)[-1]
        for title, cards in _text_readings(alone, dialect):
            if not title:  # or an item would pass for one
                yield document.title, cards


def _text_readings(source: str, dialect: Dialect) -> Iterator[_Reading]:
    text, lines = Text(source, dialect), source.split("\n")
    first_card = text.numbers[text.first_card] if text.has_cards else None
    if sheet := sheet_with_header(lines, first_card, dialect):
        title = [n for n in text.numbers if n < sheet.start and not lines[n - 1].startswith("sep=")]
        yield title, sheet.cards()
        return
    text = with_hash_rows(text, source)
    title, cards = text.read()
    yield title, cards
    top = text.numbers[len(title)] if text.has_cards else 0
    if top and (sheet := sheet_without_header(lines, top - 1, dialect)):
        yield title, sheet.cards()


def _distinct(cards: Iterable[Found], dialect: Dialect) -> list[Found]:
    seen: dict[int, Found] = {}
    for card in cards:
        if card.id in seen:
            name, first = dialect.scheme.words_of(card.id), seen[card.id].place
            raise DuplicateCardError(
                f"{name} is at {first} and again at {card.place}; cards must be distinct"
            )
        seen[card.id] = card
        # Where a label is no card, the number in another field must not stand in for it.
        if (top := next(iter(seen.values()))).field != card.field and top.field and card.field:
            raise ParseError(
                f"the card is under {shown(top.field)} at {top.place}, but under "
                f"{shown(card.field)} at {card.place}; one column must hold them all"
            )
    return list(seen.values())


def _require_one_word_for_each_value(cards: Iterable[Found], dialect: Dialect) -> None:
    """Their writer may have meant two values by "shaded" and "striped"."""
    first: dict[tuple[str, int], tuple[str, str]] = {}
    for card in cards:
        for kind, value, word, _ in (word for word in card.words if word.text.isalpha()):
            other, place = first.setdefault((kind, value), (word, card.place))
            if not {word, word + "s", word + "es"} & {other, other + "s", other + "es"}:
                raise ParseError(
                    f"{shown(other)} at {place} and {shown(word)} at {card.place} mean the same "
                    f"{dialect.attribute_of.get(kind, 'card')}; strict reading takes one word "
                    "for a value"
                )
