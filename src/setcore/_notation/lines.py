"""Reads plain text: a title, perhaps a count, and then lines of cards or of single attributes."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Final, NoReturn

from .._support.errors import ParseError
from .faults import NAME_A_NOTATION, located
from .fields import Field, attribute_named, card_from_fields
from .leftovers import LONGEST_LINE, Found, row_of
from .lexer import cards_in
from .titles import first_with_a_card, is_title, title_length, words_in
from .tokens import ATTRIBUTE_OF, Dialect
from .vocabulary import LABEL_COLUMNS, plain_name

# A "#" starts a comment, except in a spreadsheet's error, which stands where a value was lost,
# and in the way that Lisp and Ruby print a record.
COMMENT_MARK: Final = r"#(?!(?:N/A|[A-Z/0]{3,7}[!?])(?:[\s,;\"]|$)|#{2,40}[,;\t]|S?\(|<\w)"
# What a pupil fills in at the top of a worksheet.
FORM_FIELD: Final = re.compile(r"(Name|Class|Description|NAME|CLASS)\b(?!_)")

_COMMENT: Final = re.compile(rf"(?<!#){COMMENT_MARK}.*")
_NUMBER_SIGN: Final = re.compile(r"(?i)\b(card|row|position|no\.?) ?#(?=\d)|(?<=[a-z] )#(?=\d+:)")
_HASH_ROW_NUMBER: Final = re.compile(r"\s*+#\d{1,2}\W+(\S.*)")
_RULE_OR_HEADING: Final = re.compile(
    r"""(?i)[\s\-=_*~+|.:,;"'`()\[\]{}\x1a\u2010-\u2015\u2500-\u257f]*+"""
    r"(?:(?:(?:row|line|column|card) ?(?:\d{1,3}|one|two|three|four|five|six|seven)"
    r"|(?:top|middle|bottom|first|second|third|fourth|last) row)[\s:.*_=\])-]*+)?"
)
_HEADER: Final = re.compile(rf"[\",;| \t]*+(?!{FORM_FIELD.pattern})[A-Za-z_]++[\",;| \t]*")
_OPENING_NUMBER: Final = re.compile(r"\W*+(\d{1,9})\b(?![.)])")
_FIELD: Final = re.compile(r"""[^\w]{0,9}(\w[\w ]{0,30})["'*]{0,2}[:=](.*)""")
_ENOUGH_LINES: Final = 200
_LONGEST_VALUE: Final = 40


class Text:
    """The lines that have content, their numbers, and the index of the first with a card."""

    def __init__(self, lines: list[str], dialect: Dialect) -> None:
        self.dialect = dialect
        content = {line: self._content_of(line) for line in set(lines)}
        self.numbers = [number for number, line in enumerate(lines, 1) if content[line]]
        self.lines = [content[line] for line in lines if content[line]]
        self.first_card = first_with_a_card(self.lines, dialect)
        if self.first_card == len(self.lines):
            # "#1 two red solid ovals" is a comment, unless the text would have no card otherwise.
            hashed = (n for n, line in enumerate(lines, 1) if "#" in line)
            rows = {n: row[1] for n in hashed if (row := _HASH_ROW_NUMBER.match(lines[n - 1]))}
            start = first_with_a_card(list(rows.values()), dialect)
            self.numbers += list(rows)[start:]
            self.lines += list(rows.values())[start:]
        self.has_cards = self.first_card < len(self.lines)

    def read(self) -> tuple[list[int], Iterator[Found]]:
        """The numbers of the title's lines, and the cards."""
        lines, end, cards = self.lines, self.first_card, self.cards_by_line
        if not self.has_cards and (first_field := self._first_field()) is not None:
            end, cards = first_field, self._cards_by_field
        start = title_length(lines, end, self.dialect)
        if start == len(lines) > 0:
            with located(f"no line holds a card; line {self.numbers[0]}", lines[0]):
                row_of(lines[0], self.dialect)
            start = 0
        if (header := self._header(start)) is not None:
            return self.numbers[:header], cards(header + 1)
        if (start < end or self.has_cards) and (count := self._count(start)) is not None:
            return self.numbers[:start], self._counted(start, count, cards(start + 1))
        return self.numbers[:start], cards(start)

    def _content_of(self, line: str) -> str:
        """A line without its comment; nothing if it is a rule, empty cells or "Row 2:"."""
        if "#" in line:
            line = _COMMENT.sub("", _NUMBER_SIGN.sub(r"\1 ", line))
        if _RULE_OR_HEADING.fullmatch(line):  # though a user's codes can look like a rule
            words = line.split(None, 1)
            return line.strip() if words and self.dialect.id_of(words[0]) is not None else ""
        return line.strip()

    def _refuse(self, n: int, reason: str) -> NoReturn:
        with located(f"line {self.numbers[n]}", self.lines[n]):
            raise ParseError(reason)

    def _header(self, end: int) -> int | None:
        """A title's line such as "label", above a column of single cards."""
        first_row = self.lines[self.first_card][:LONGEST_LINE] if self.has_cards else ""
        if len(cards_in(self.dialect.tokens(first_row), self.dialect)) == 1:
            for line in dict.fromkeys(self.lines[:end]):
                if _HEADER.fullmatch(line) and plain_name(line) in LABEL_COLUMNS:
                    return self.lines.index(line)
        return None

    def _count(self, n: int) -> int | None:
        """The 12 of a line such as "12" or "12 4", unless it is a card or the last line."""
        pattern = rf"(\d{{1,9}})(?:[\s,]++{len(self.dialect.words)})?"
        count = re.fullmatch(pattern, self.lines[n]) if n + 1 < len(self.lines) else None
        return int(count[1]) if count and self.dialect.id_of(count[1]) is None else None

    def _counted(self, n: int, stated: int, cards: Iterator[Found]) -> Iterator[Found]:
        count = 0
        for card in cards:
            count += 1
            yield card
        if count != stated:
            self._refuse(n, f"this is neither a card nor the count of those below ({count})")

    def cards_by_line(self, start: int) -> Iterator[Found]:
        rows = []
        for n, line in enumerate(self.lines[start:], start):
            try:
                cards, is_numbered = row_of(line, self.dialect)
            except ParseError as error:
                # Naming a notation would lose the cards that there are.
                reason = str(error).removesuffix(NAME_A_NOTATION if self.has_cards else "")
                is_note = n > self.first_card and is_title(line, self.dialect)
                self._refuse(n, f"{reason}; a note must start with #" if is_note else reason)
            place = f"line {self.numbers[n]}"
            for count, card in enumerate(cards, 1):
                yield card._replace(place=f"{place}, card {count}" if cards[1:] else place)
            if not self.dialect.codes and (opening := _OPENING_NUMBER.match(line)):
                rows.append((n, int(opening[1]), is_numbered))
        # Among numbered rows, a card that lacks its number would take its row's.
        for (n, number, is_numbered), below in pairwise(rows):
            if below == (n + 1, number + 1, not is_numbered):
                reason = "this opens with the row's number, so the card's number is missing"
                self._refuse(n + 1 if is_numbered else n, reason)

    def _field(self, line: str) -> tuple[str | None, Field]:
        """The role and the field of "Color: red", or of "red" alone. "x: 5" has the role ""."""
        if named := _FIELD.fullmatch(line):
            return attribute_named(named[1]) or "", (named[1], named[2].strip(" \t,;\"'*"))
        words = words_in(line, self.dialect) if len(line) < _LONGEST_VALUE else []
        attribute = ATTRIBUTE_OF.get(words[0].kind) if len(words) == 1 else None
        return attribute, (attribute, line)

    def _first_field(self) -> int | None:
        """Where the cards start, if lines have an attribute each. A spare number is the count."""
        roles = [self._field(line)[0] for line in self.lines[:_ENOUGH_LINES]]
        if len(self.dialect.words.keys() & roles) < 3:
            return None
        first = next(n for n, role in enumerate(roles) if role in self.dialect.words)
        is_spare = (len(self.lines) - first) % len(self.dialect.words) == 1
        return first + 1 if is_spare and self._count(first) is not None else first

    def _cards_by_field(self, start: int) -> Iterator[Found]:
        """Other named fields are ignored, as other columns are."""
        fields: list[Field] = []
        for n, line in enumerate(self.lines[start:], start):
            role, field = self._field(line)
            if role is None:
                self._refuse(n, "here each line must give one attribute")
            if role in self.dialect.words:
                fields.append(field)
            if len(fields) == len(self.dialect.words) or (fields and n + 1 == len(self.lines)):
                place = f"line {self.numbers[n]}"
                with located(f"the card that ends at {place}", line):
                    yield card_from_fields(fields, self.dialect)._replace(place=place)
                fields = []
