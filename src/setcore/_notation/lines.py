"""Reads plain text: a card on each line, several on a line, or a grid of codes."""

import re
from collections.abc import Iterator
from functools import cache, partial
from itertools import takewhile
from typing import Final, NamedTuple

from .._support.errors import ParseError
from .labels import Dialect, Found, located
from .margins import (
    NUMBERED_LABEL,
    codes_of_line,
    content_of,
    marked_number,
    marked_parts,
    words_of_line,
)
from .titles import is_title
from .words import cards_from

_HASH_ROW_NUMBER: Final = re.compile(r"\s*+#\d{1,2}\W+(.*)")


class Text(NamedTuple):
    lines: list[str]
    contents: list[tuple[int, str]]  # the index and the content of each line that has any
    titles: int  # how many of those stand above the first card

    @property
    def has_cards(self) -> bool:
        return self.titles < len(self.contents)

    @property
    def first_card_line(self) -> int:
        return self.contents[self.titles][0] if self.has_cards else len(self.lines)


def text_from(lines: list[str], dialect: Dialect) -> Text:
    content = {line: content_of(line, dialect.codes) for line in set(lines)}
    contents = [(index, content[line]) for index, line in enumerate(lines) if content[line]]
    is_above = cache(partial(_is_title, dialect=dialect))
    titles = sum(1 for _ in takewhile(is_above, (line for _, line in contents)))
    if titles == len(contents):
        # "#1 two red solid ovals" is a comment, unless the text would have no card otherwise.
        rows = enumerate(map(_HASH_ROW_NUMBER.match, lines))
        contents += [(index, row[1]) for index, row in rows if row and not is_above(row[1])]
    elif titles and _are_numbered_in_turn(contents[titles - 1][1], contents[titles][1]):
        titles -= 1
    return Text(lines, contents, titles)


def read_lines(text: Text, dialect: Dialect) -> Iterator[Found]:
    numbering = _Numbering()
    for index, line in text.contents[text.titles if text.has_cards else 0 :]:
        place, ids = f"line {index + 1}", []
        for part in [line] if dialect.codes else marked_parts(line):
            with located(place if text.has_cards else f"no line holds a card; {place}", line):
                row_number, more = _cards_or_advice(part, dialect)
            numbering.check(place, part, row_number)
            ids += more
        for count, id in enumerate(ids, 1):
            yield Found(id, f"{place}, card {count}" if len(ids) > 1 else place)


def _is_title(line: str, dialect: Dialect) -> bool:
    codes = dialect.codes
    if codes and all(codes.id_of(word) is not None for word in codes_of_line(line, codes)):
        return False
    return not NUMBERED_LABEL.match(line) and is_title(line, codes)


def _are_numbered_in_turn(first: str, second: str) -> bool:
    number = marked_number(first)
    return number is not None and marked_number(second) == number + 1


def _cards_or_advice(line: str, dialect: Dialect) -> tuple[int | None, list[int]]:
    try:
        return _cards_of_line(line, dialect)
    except ParseError as error:
        if _is_title(line, dialect):
            raise ParseError(f"{error}; a note below the cards must start with #") from None
        raise


def _cards_of_line(line: str, dialect: Dialect) -> tuple[int | None, list[int]]:
    """The line's row number, if it has one, and its cards."""
    if dialect.codes:
        return None, list(map(dialect.codes.read, codes_of_line(line, dialect.codes)))
    cards = list(cards_from(dialect.tokens(words_of_line(line))))
    row_number = cards[0][0]
    return int(row_number.text[:9]) if row_number else None, [id for _, id in cards]


class _Numbering:
    """Notices a numbered row whose card lacks its number, since the row's would pass for it."""

    def __init__(self) -> None:
        self._row_number: int | None = None
        self._unnumbered: tuple[str, str] | None = None

    def check(self, place: str, line: str, row_number: int | None) -> None:
        if row_number is None:
            if self._row_number is not None:
                self._refuse_if_numbered(place, line, self._row_number + 1)
        elif self._unnumbered:
            self._refuse_if_numbered(*self._unnumbered, row_number - 1)
        self._row_number = row_number
        self._unnumbered = (place, line) if row_number is None else None

    @staticmethod
    def _refuse_if_numbered(place: str, line: str, row_number: int) -> None:
        if re.match(rf"\W*{row_number}\b", line):
            with located(place, line):
                raise ParseError(
                    f"the rows are numbered, so {row_number} is the row, and the card's own "
                    "number (one, two or three) is missing"
                )
