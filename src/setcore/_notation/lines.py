"""Reads plain text: a title, perhaps a count, and then lines of cards or of single attributes."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Final, NamedTuple

from .._support.errors import ParseError, listed
from .codes import Dialect
from .faults import NAME_A_NOTATION, located
from .fields import attribute_named, card_from_values, is_label_header
from .leftovers import Found, Row, row_of, words_in
from .lexer import attributes_in
from .titles import first_with_a_card, is_title, title_length
from .vocabulary import BITS

# A "#" starts a comment, except in a spreadsheet's error, which stands where a value was lost,
# and in the way that Lisp and Ruby print a record.
COMMENT_MARK: Final = r"#(?!(?:N/A|[A-Z/0]{3,7}[!?])(?:[\s,;\"]|$)|#{2,40}[,;\t]|S?\(|<\w)"

_COMMENT: Final = re.compile(rf"(?<!#){COMMENT_MARK}.*")
_NUMBER_SIGN: Final = re.compile(r"(?i)\b(card|row|position|no\.?) ?#(?=\d)|(?<=[a-z] )#(?=\d+:)")
_HASH_ROW_NUMBER: Final = re.compile(r"\s*+#\d{1,2}\W+(.*)")
_RULE_OR_HEADING: Final = re.compile(
    r"""(?i)[\s\-=_*~+|.:,;"'`()\[\]{}\x1a\u2010-\u2015\u2500-\u257f]*+"""
    r"(?:(?:(?:row|line|column|card) ?(?:\d{1,3}|one|two|three|four|five|six|seven)"
    r"|(?:top|middle|bottom|first|second|third|fourth|last) row)[\s:.*_=\])-]*+)?"
)
_COUNT: Final = re.compile(r"(\d{1,9})(?:[\s,]++([345]))?")
_FIELD: Final = re.compile(r"""[^\w]{0,9}(\w[\w ]{0,30})["'*]{0,2}[:=](.*)""")


class Text(NamedTuple):
    """The lines that have content, and where each stands among all the lines."""

    contents: list[str]
    indexes: list[int]
    first_card: int

    def place(self, n: int) -> str:
        return f"line {self.indexes[n] + 1}"


def text_from(lines: list[str], dialect: Dialect) -> Text:
    content = {line: _content_of(line, dialect) for line in set(lines)}
    text = _text_of({n: content[line] for n, line in enumerate(lines) if content[line]}, dialect)
    if text.first_card < len(text.contents):
        return text
    # "#1 two red solid ovals" is a comment, unless the text would have no card otherwise.
    rows = {n: row[1] for n, row in enumerate(map(_HASH_ROW_NUMBER.match, lines)) if row}
    hashed = _text_of(rows, dialect)
    contents, indexes = hashed.contents[hashed.first_card :], hashed.indexes[hashed.first_card :]
    return Text(text.contents + contents, text.indexes + indexes, text.first_card)


def read_lines(text: Text, dialect: Dialect) -> tuple[list[int], Iterator[Found]]:
    """The indexes of the title's lines, and the cards."""
    contents, end = text.contents, text.first_card
    cards = _cards_by_line
    if end == len(contents) and (first := _first_attribute(contents, dialect)) is not None:
        cards, end = _cards_by_attribute, first
    count = _count_line(contents[: end + 1 + (cards is _cards_by_line)], end, dialect)
    start = title_length(contents, end if count is None else count, dialect)
    header = _header_line(text, start, dialect) if cards is _cards_by_line else None
    if header is not None:
        return text.indexes[:header], cards(text, header + 1, dialect)
    if start == count:
        return text.indexes[:start], _counted(text, count, cards(text, count + 1, dialect))
    if start == len(contents) > 0:
        with located(f"no line holds a card; {text.place(0)}", contents[0]):
            row_of(contents[0], dialect)
        start = 0
    return text.indexes[:start], cards(text, start, dialect)


def _content_of(line: str, dialect: Dialect) -> str:
    """A line without its comment; nothing if it is a rule, empty cells or "Row 2:"."""
    if "#" in line:
        line = _COMMENT.sub("", _NUMBER_SIGN.sub(r"\1 ", line))
    if _RULE_OR_HEADING.fullmatch(line):
        words, codes = line.split(None, 1)[:1], dialect.codes
        return line.strip() if codes and words and codes.id_of(words[0]) is not None else ""
    return line.strip()


def _text_of(contents: dict[int, str], dialect: Dialect) -> Text:
    lines = list(contents.values())
    return Text(lines, list(contents), first_with_a_card(lines, dialect))


def _count_line(contents: list[str], end: int, dialect: Dialect) -> int | None:
    """The line just above the cards, if it says how many there are."""
    for n in range(max(0, end - 1), min(end + 1, len(contents) - 1)):
        if (count := _COUNT.fullmatch(contents[n])) and count[2] in (
            None,
            str(len(dialect.lexicon.words)),
        ):
            with suppress(ParseError):
                return None if row_of(contents[n], dialect) else n
            return n
    return None


def _counted(text: Text, line: int, cards: Iterator[Found]) -> Iterator[Found]:
    stated, count = int(re.split(r"\W", text.contents[line])[0]), 0
    for card in cards:
        count += 1
        yield card
    if count != stated:
        with located(text.place(line), text.contents[line]):
            raise ParseError(f"this is neither a card nor the count of those below ({count})")


def _header_line(text: Text, start: int, dialect: Dialect) -> int | None:
    """A title's line such as "label", above a column of single cards."""
    headers = [n for n in range(start) if is_label_header(text.contents[n])]
    if not headers or text.first_card == len(text.contents):
        return None
    with suppress(ParseError):
        if len(row_of(text.contents[text.first_card], dialect).cards) > 1:
            return None
    return headers[0]


def _cards_by_line(text: Text, start: int, dialect: Dialect) -> Iterator[Found]:
    rows: list[Row] = []
    for n in range(start, len(text.contents)):
        line, place = text.contents[n], text.place(n)
        with located(place, line):
            try:
                rows.append(row_of(line, dialect))
            except ParseError as error:
                if text.first_card == len(text.contents):
                    raise
                reason = str(error).removesuffix(NAME_A_NOTATION)  # it would lose the other cards
                is_note = n > text.first_card and is_title(line, dialect)
                raise ParseError(reason + "; a note must start with #" * is_note) from None
        cards = rows[-1].cards
        for count, card in enumerate(cards, 1):
            yield card._replace(place=f"{place}, card {count}" if cards[1:] else place)
    for n, (row, below) in enumerate(pairwise(rows), start):
        if row.number is None and below.number is not None:
            _refuse_if_numbered(text, n, below.number - 1)
        elif row.number is not None and below.number is None:
            _refuse_if_numbered(text, n + 1, row.number + 1)


def _refuse_if_numbered(text: Text, n: int, row_number: int) -> None:
    """Among numbered rows, a card that lacks its number would take its row's."""
    if re.match(rf"\W*{row_number}\b(?![.)])", text.contents[n]):
        with located(text.place(n), text.contents[n]):
            raise ParseError(f"{row_number} is the row's number, so the card's number is missing")


def _attribute_of(line: str, dialect: Dialect) -> tuple[str | None, str]:
    """The attribute and the value of "Color: red", or of "red" alone."""
    if field := _FIELD.fullmatch(line):
        return attribute_named(field[1], dialect), field[2].strip(" \t,;\"'*")
    if (
        len(line) > 40
        or not (gives := attributes_in(line, dialect))
        or len(words_in(line, dialect)) > 1
    ):
        return None, line
    return next((name for name, bit in BITS.items() if bit == gives), None), line


def _first_attribute(contents: list[str], dialect: Dialect) -> int | None:
    given = [_attribute_of(line, dialect)[0] for line in contents[:200]]
    if len(set(given) - {None}) < 3:
        return None
    first = next(n for n, name in enumerate(given) if name)
    is_count = _COUNT.fullmatch(contents[first]) and given.count("number") > given.count("color")
    return (
        first + 1
        if is_count and (len(contents) - first) % len(dialect.lexicon.words) == 1
        else first
    )


def _cards_by_attribute(text: Text, start: int, dialect: Dialect) -> Iterator[Found]:
    """Other named fields are ignored, as other columns are."""
    values: dict[str, tuple[str, str, object]] = {}
    for n in range(start, len(text.contents)):
        line = text.contents[n]
        attribute, value = _attribute_of(line, dialect)
        if attribute in values:
            break
        if attribute is None:
            if not _FIELD.fullmatch(line):
                with located(text.place(n), line):
                    raise ParseError("here each line must give one attribute")
            continue
        values[attribute], last = (attribute, attribute, value), n
        if len(values) == len(dialect.lexicon.words):
            with located(f"the card that ends at {text.place(n)}", line):
                yield card_from_values(values.values(), dialect)._replace(place=text.place(n))
            values = {}
    if values:
        missing = listed((name for name in dialect.lexicon.words if name not in values), "and")
        with located(text.place(last), text.contents[last]):
            raise ParseError(f"nothing gives this card's {missing}")
