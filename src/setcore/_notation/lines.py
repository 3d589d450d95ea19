"""Reads plain text: a title, perhaps a count, and then lines of cards or of single attributes."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Final, NoReturn

from .._support.errors import ParseError
from .faults import NAME_A_NOTATION, located
from .fields import LABEL, Field, attribute_named, card_from_fields, missing_from, roles_of
from .leftovers import LONGEST_LINE, Found, row_of
from .lexer import cards_in
from .titles import count_in, first_with_a_card, is_title, title_length, words_in
from .tokens import ATTRIBUTE_OF, Dialect

# A "#" starts a comment, except in a spreadsheet's error, which stands where a value was lost,
# and in the way that Lisp and Ruby print a record.
COMMENT_MARK: Final = r"#(?!(?:N/A|[A-Z/0]{3,7}[!?])(?![^\s,;|'\")\]])|#{2,40}[,;\t]|S?\(|<\w)"
# What a pupil fills in at the top of a worksheet.
FORM_FIELD: Final = re.compile(r"(Name|Class|Description|NAME|CLASS)\b")
# What stands before a list in a program, such as "cards = " or "const cards: Card[] = ".
ASSIGNMENT: Final = r"(?:(?:const|let|var) )?[A-Za-z_]++(?:: [A-Za-z][\w\[\], ]{2,30}+)? ?= ?"

_COMMENT: Final = re.compile(rf"(?<!#){COMMENT_MARK}.*")
_NUMBER_SIGN: Final = re.compile(r"(?i)\b(card|row|position|no\.?) ?#(?=\d)|(?<=[a-z] )#(?=\d+:)")
_HASH_ROW_NUMBER: Final = re.compile(r"^[\s(\[]*+#(\d{1,2})\b[^\w?]*+(?=\S)")
_NTH: Final = r"(?:top|middle|bottom|first|second|third|fourth|last|\d(?:st|nd|rd|th))"
_HEADING: Final = (
    r"(?:row|line|col|column|card)(?: ?\d{1,3}| ?(?:one|two|three|four|five|six|seven)| [a-g])"
    rf"(?: \({_NTH}\))?|{_NTH} row|(?!\w\w?=){ASSIGNMENT}[(\[]"
)
_RULE_OR_HEADING: Final = re.compile(
    r"""(?i)[\s\-=_*~+|.:,;"'`()\[\]{}>•\x1a\u2010-\u2015\u2500-\u257f]*+"""
    rf"""(?:(?:{_HEADING})[\s:.,;"*_=|\])-]*+)?"""
)
_HEADER: Final = re.compile(rf"[\",;| \t]*+(?!{FORM_FIELD.pattern})[A-Za-z_ ]{{1,60}}+[\",;|\t]*")
_OPENING_NUMBER: Final = re.compile(r"\W*+(\d{1,9})\b(?![.)])")
_FIELD: Final = re.compile(r"""(?:\d{1,3}[.)])?\W{0,9}(\w[\w ]{0,30})["'*]{0,2}[:=](.*)""")
_ENOUGH_LINES: Final = 200
_LONGEST_VALUE: Final = 40


class Text:
    """The lines that have content, their numbers, and the index of the first with a card."""

    def __init__(self, lines: list[str], dialect: Dialect) -> None:
        self.dialect = dialect
        self._keep(lines)
        if not self.has_cards:
            # "#1 two red solid ovals" is a comment, unless the text would have no card otherwise.
            rows = [_HASH_ROW_NUMBER.sub(r"\1. ", line) if "#" in line else line for line in lines]
            changed = [row for row, line in zip(rows, lines) if row != line]
            if title_length(changed, first_with_a_card(changed, dialect), dialect) < len(changed):
                self._keep(rows)

    def _keep(self, lines: list[str]) -> None:
        content = {line: self._content_of(line) for line in set(lines)}
        self.numbers = [number for number, line in enumerate(lines, 1) if content[line]]
        self.lines = [content[line] for line in lines if content[line]]
        self.first_card = first_with_a_card(self.lines, self.dialect)
        self.has_cards = self.first_card < len(self.lines)

    def read(self) -> tuple[list[int], Iterator[Found]]:
        """The numbers of the lines of the title and the count, and the cards."""
        lines = self.lines
        if not self.has_cards and (first_field := self._first_field()) is not None:
            start = title_length(lines, first_field, self.dialect)
            return self.numbers[:start], self._cards_by_field(start)
        start = title_length(lines, self.first_card, self.dialect)
        if start == len(lines) > 0:
            with located(f"no line holds a card; line {self.numbers[0]}", lines[0]):
                row_of(lines[0], self.dialect)
                raise ParseError("a name and one number are a title; write the card alone")
        if (header := self._header(start)) is not None:  # which may come again, as in a sheet
            return self.numbers[:header], self.cards_by_line(header, lines[header])
        return self.numbers[:start], self.cards_by_line(start)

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
        """A line such as "label" or "number color shading shape", above single cards."""
        first_row = self.lines[self.first_card][:LONGEST_LINE] if self.has_cards else ""
        is_form = "date" in map(str.lower, self.lines[:end])
        if not is_form and len(cards_in(self.dialect.tokens(first_row), self.dialect)) == 1:
            for line in filter(_HEADER.fullmatch, dict.fromkeys(self.lines[:_ENOUGH_LINES][:end])):
                missing = missing_from(roles_of(line.split(), self.dialect).values(), self.dialect)
                is_over_words = not missing and len(line.split()) == len(first_row.split())
                if is_over_words or LABEL in roles_of([line], self.dialect).values():
                    return self.lines.index(line)
        return None

    def cards_by_line(self, start: int, header: str = "") -> Iterator[Found]:
        rows = []
        for n, line in enumerate(self.lines[start:], start):
            if line == header:
                continue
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
        """The role and the field of "Color: red", or of "red" alone. "x: 5" and "1." have ""."""
        if named := _FIELD.fullmatch(line):
            return attribute_named(named[1]) or "", (named[1], named[2].strip(" \t,;\"'*"))
        if re.fullmatch(r"\d{1,3}[.)]", line):
            return "", ("", line)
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
        is_count = is_spare and count_in(self.lines[first], self.dialect) is not None
        return first + 1 if is_count else first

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
