"""Reads lines of cards, which may have a count above them, and headings such as "Row 2:"."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, pairwise
from typing import Final, NamedTuple

from .._support.errors import ParseError
from .faults import LayoutError, located
from .grammar import Found, cards_of, tokens_of
from .lexicon import EXTENSION, Dialect, Kind, Token
from .likeness import resembles_a_card
from .margins import EMPTY, NUMBERING, Line, Margin, margin_of
from .names import roles_of

_COUNT: Final = re.compile(r'"?(?!0\d)(\d{1,3})(?:[\s,;]++(\d))?[\s,;"]*+')
_NUMBERS: Final = re.compile(r'"?(?:\d{1,3}+(?!\d)[\s,;"]*+)++')


class _Row(NamedTuple):
    line: Line
    margin: Margin
    parts: list[str]  # "1. ... 2. ..." has two
    tokens: list[list[Token]]  # for each part

    @property
    def is_heading(self) -> bool:
        return bool(EMPTY.fullmatch(self.margin.rest)) and not self.tokens[0][1:]

    @property
    def heads_a_row(self) -> bool:
        """Unlike "Card 46" or "[46]", which could be a card."""
        return self.is_heading and bool(re.search("(?i)row|line|col", self.line.text))

    @property
    def is_one_value(self) -> bool:
        return [token.kind for each in self.tokens for token in each] == [Kind.VALUE, Kind.END]

    def gives_an_attribute(self, dialect: Dialect) -> bool:
        """As "red" and "Color: red" do. "Team: red" and "rojo = red" do not."""
        roles = roles_of([self.margin.label.strip("*:= ")], dialect)
        return self.is_one_value and (
            not self.margin.label or roles == {0: self.tokens[0][0].attribute}
        )


def opens_the_cards(line: Line, dialect: Dialect) -> bool:
    margin = margin_of(line.text, dialect)
    is_like_one = any(resembles_a_card(text, dialect) for text in {line.text, margin.rest})
    return is_like_one or bool(EMPTY.fullmatch(margin.rest) or _NUMBERS.fullmatch(line.text))


def cards_by_line(lines: Sequence[Line], dialect: Dialect) -> Iterator[Found | ParseError]:
    rows = []
    for line in lines:
        try:
            rows.append(_row_of(line, dialect))
        except ParseError as fault:
            yield located(f"line {line.number}", line.text, fault)
    count = _count_in(rows, dialect)
    cards = list(_cards_in(rows[count is not None :], dialect))
    yield from cards
    if count not in (None, len(cards)) and all(isinstance(card, Found) for card in cards):
        yield _fault(rows[0], f"this is neither a card nor the count of those below ({len(cards)})")


def _row_of(line: Line, dialect: Dialect) -> _Row:
    margin = margin_of(line.text, dialect)
    parts = NUMBERING.split(margin.rest)[::2] if margin.mark else [margin.rest]
    return _Row(line, margin, parts, [tokens_of(part, dialect) for part in parts])


def _count_in(rows: Sequence[_Row], dialect: Dialect) -> int | None:
    """The 12 of a first line such as "12" or "12 4"."""
    count = _COUNT.fullmatch(rows[0].line.text) if rows[1:] else None
    if not count or dialect.are_numbers or (rows[0].is_one_value and rows[1].is_one_value):
        return None
    is_card = all(token.attribute for token in rows[0].tokens[0][:-1]) and len(dialect.needed) < 3
    return None if is_card or count[2] not in (None, str(len(dialect.needed))) else int(count[1])


def _cards_in(rows: Sequence[_Row], dialect: Dialect) -> Iterator[Found | ParseError]:
    labels = {row.margin.likeness for row in rows if not row.is_heading}
    for row, below in zip(rows, [*rows[1:], None]):
        is_a_label = row.margin.likeness in labels and not row.heads_a_row
        if row.is_heading and (is_a_label or row.margin.likeness == (below or row).margin.likeness):
            yield _fault(row, "a card is missing here")
    if dialect.are_numbers:
        yield from _labels_among_numbers([row for row in rows if not row.heads_a_row])
    rows = [row for row in rows if not row.is_heading]
    if not dialect.are_numbers and _are_numbered(rows, dialect):
        rows = [row._replace(tokens=[row.tokens[0][1:], *row.tokens[1:]]) for row in rows]
    for are_values, run in groupby(rows, lambda row: row.gives_an_attribute(dialect)):
        for row in _gathered(list(run), dialect) if are_values else run:
            yield from _cards_of_row(row, dialect)


def _cards_of_row(row: _Row, dialect: Dialect) -> Iterator[Found | ParseError]:
    place = f"line {row.line.number}"
    try:
        cards = [card for each in zip(row.tokens, row.parts) for card in cards_of(*each, dialect)]
    except ParseError as fault:
        cause = fault
        if "#" in row.margin.rest:
            cause = LayoutError("this could be a card's line or a comment; mend it, or delete it")
        elif not resembles_a_card(row.line.text, dialect):
            cause = LayoutError(f"{fault}; a note must start with #")
        yield located(place, row.line.text, cause)
    else:
        for n, card in enumerate(cards, 1):
            yield card._replace(place=f"{place}, card {n}" if cards[1:] else place)


def _are_numbered(rows: Sequence[_Row], dialect: Dialect) -> bool:
    """Whether each row opens with a bare number that rises, and that cannot be its card's."""
    lines = [row.tokens[0] for row in rows]
    if not lines or not all(first.text.isdecimal() for first, *_ in lines):
        return False
    numbers = [int(first.text[:9]) for first, *_ in lines]
    if any(a >= b for a, b in pairwise(numbers)) or (len(numbers) == 1 and numbers[0] > 1):
        return False
    return any(_is_spare(first, rest, dialect) for first, *rest in lines)


def _is_spare(number: Token, rest: Sequence[Token], dialect: Dialect) -> bool:
    """In "2,red,solid,oval,1", either end could be the card's number."""
    rivals = [t for t in rest if t.attribute == number.attribute and t.text.isdecimal()]
    with suppress(ParseError):
        return bool(cards_of(rest, "", dialect)) and not (number.attribute and rivals)
    return False


def _labels_among_numbers(rows: Sequence[_Row]) -> Iterator[ParseError]:
    """A label could be a card, or hide one. So there may only be "1.", "2." and so on."""
    expected, pictures = None, [row for row in rows if re.search(EXTENSION, row.line.text)]
    if 0 < len(pictures) < len(rows):
        yield _fault(pictures[0], "among bare numbers, a picture could be a card or a title")
    for row in rows:
        marks = [row.margin.mark, *NUMBERING.findall(row.margin.rest)] if row.margin.mark else []
        if expected is None:
            expected = int(row.margin.ordinal != 0)
        numbers = [str(expected + n) for n in range(len(marks))]
        expected += len(marks)
        if row.margin.label or [mark.rstrip(".)") for mark in marks] != numbers:
            yield _fault(row, "bare numbers take no labels, but for 1., 2. and so on in order")


def _gathered(rows: Sequence[_Row], dialect: Dialect) -> Iterator[_Row]:
    """Joins lines that have one attribute each into a row for each card."""
    cards: list[dict[str, _Row]] = []
    for row in rows:
        attribute = row.tokens[0][0].attribute
        if not cards or attribute in cards[-1]:
            cards.append({})
        cards[-1][attribute] = row
    for card in cards:
        words = [row.tokens[0][0]._replace(gap=" ") for row in card.values()]
        first, text = next(iter(card.values())), " ".join(word.text for word in words)
        yield first._replace(parts=[text], tokens=[words + dialect.tokens("")])


def _fault(row: _Row, cause: str) -> ParseError:
    return located(f"line {row.line.number}", row.line.text, ParseError(cause))
