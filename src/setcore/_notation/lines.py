"""Reads plain text: a title, perhaps a count, and then lines of cards or of single attributes."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice, pairwise
from typing import Final, NamedTuple, NoReturn

from .._support.errors import ParseError
from .faults import NAME_A_NOTATION, located
from .fields import LABEL, Field, attribute_named, card_from_fields, roles_of
from .leftovers import Found, row_of
from .lexer import LONGEST_LINE, cards_in
from .titles import count_in, first_with_a_card, is_title, title_length
from .tokens import Dialect, kinds_of

# A "#" starts a comment, except in a spreadsheet's error, which stands where a value was lost,
# and in the way that Lisp and Ruby print a record.
COMMENT_MARK: Final = r"#(?!N/A\b|[A-Z/0]{3,7}[!?](?![^\s,;|'\")\]}>])|#{2,40}[,;\t]|S?\(|<\w)"
# What a pupil fills in at the top of a worksheet.
FORM_FIELD: Final = re.compile(r"""[\s"]*+(Name|Class|Description|NAME|CLASS)\b""")
# What stands before a list in a program, such as "cards = " or "const cards: Card[] = ".
ASSIGNMENT: Final = r"(?:(?:const|let|var) )?[A-Za-z_]++(?:: [A-Za-z][\w\[\], ]{2,30}+)? ?= ?"

_COMMENT: Final = re.compile(rf"(?<!#){COMMENT_MARK}.*")
_NUMBER_SIGN: Final = re.compile(r"(?i)\b(card|row|position|no\.?) ?#(?=\d)|(?<=[a-z] )#(?=\d+:)")
_HASH_NUMBER: Final = re.compile(r"#(\d{1,2})\b[^\w?]*+(?=\S)")
_HASH_ROW: Final = re.compile(r"(?m)^(?:[^\S\n]|[(\[])*+(#\d{1,2}\b.*)")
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
_OPENING_NUMBER: Final = re.compile(r"\W*+((?<=\()\d{1,9}\b|\d{1,9}\b(?![.)]))")  # not "2." or "2)"
_FIELD: Final = re.compile(r"""(?:\d{1,3}[.)])?(?:\W{0,9}(\w[\w ]{0,30})["'*]{0,2}[:=](.*))?""")
_ENOUGH_LINES: Final = 200
_LONGEST_VALUE: Final = 40


class _Opening(NamedTuple):
    """The number that a line opens with."""

    line: int
    number: int
    is_spare: bool  # so that it numbers the row, and not the card
    closing: int | None  # the card's number, if that is a digit at the end


class Text:
    """The lines that have content, their numbers, and where the title and the first card are."""

    def __init__(self, source: str, dialect: Dialect) -> None:
        self.dialect, lines = dialect, source.split("\n")
        content = {line: self._content_of(line) for line in dict.fromkeys(lines)}
        self.numbers = [number for number, line in enumerate(lines, 1) if content[line]]
        self.lines = [content[line] for line in lines if content[line]]
        card = first_with_a_card([line for line in content.values() if line], dialect)
        self.first_card = self.lines.index(card) if card else len(self.lines)
        self.has_cards = bool(card)

    @cached_property
    def start(self) -> int:
        """Where the title ends, which is slow to judge and which a sheet never asks."""
        return title_length(self.lines, self.first_card, self.dialect)

    @property
    def is_title(self) -> bool:
        return self.start == len(self.lines)

    def read(self) -> tuple[list[int], Iterator[Found]]:
        """The numbers of the lines of the title and the count, and the cards."""
        if not self.has_cards and (first_field := self._first_field()) is not None:
            start = title_length(self.lines, first_field, self.dialect)
            return self.numbers[:start], self._cards_by_field(start)
        if self.is_title and self.lines:
            return [], self._no_cards()
        header = self._header()
        start = self.lines.index(header) if header else self.start
        return self.numbers[:start], self.cards_by_line(start, header)

    def cards_by_line(self, start: int, header: str = "") -> Iterator[Found]:
        openings = []
        for n, line in enumerate(self.lines[start:], start):
            cards, is_numbered = self._row(n) if line != header else ([], False)
            place = f"line {self.numbers[n]}"
            for count, card in enumerate(cards, 1):
                yield card._replace(place=f"{place}, card {count}" if cards[1:] else place)
            if cards and not self.dialect.codes and (opening := _OPENING_NUMBER.match(line)):
                last = cards[-1].words[-1]
                closing = last.value + 1 if last.kind == "1" else None
                openings.append(_Opening(n, int(opening[1]), is_numbered, closing))
        self._require_plain_numbering(openings)

    def _require_plain_numbering(self, rows: list[_Opening]) -> None:
        """A row's number must not pass for a card's, at either end of the line."""
        for above, below in pairwise(rows):
            if below[:3] == (above.line + 1, above.number + 1, not above.is_spare):
                n = below.line if above.is_spare else above.line
                self._refuse(n, "this opens with the row's number, and the card has none")
        firsts = [row.number for row in rows]
        lasts = [row.closing for row in rows if row.is_spare and row.closing]
        could_be_cards = len(lasts) == len(rows) > 0 and max(firsts) <= self.dialect.scheme.radix
        if could_be_cards and lasts == sorted(lasts) and firsts != sorted(firsts):
            self._refuse(rows[0].line, "the card's number could be at either end; add a header")

    def _refuse(self, n: int, cause: str) -> NoReturn:
        with located(f"line {self.numbers[n]}", self.lines[n]):
            raise ParseError(cause)

    def _no_cards(self) -> Iterator[Found]:
        with located(f"no line holds a card; line {self.numbers[0]}", self.lines[0]):
            yield from row_of(self.lines[0], self.dialect)[0]
            raise ParseError("a name and one number are a title; write the card alone")

    def _row(self, n: int) -> tuple[list[Found], bool]:
        try:
            return row_of(self.lines[n], self.dialect)
        except ParseError as error:
            # Naming a notation would lose the cards that there are.
            cause = str(error).removesuffix(NAME_A_NOTATION if self.has_cards else "")
            is_note = n > self.first_card and is_title(self.lines[n], self.dialect)
            self._refuse(n, f"{cause}; a note must start with #" if is_note else cause)

    def _content_of(self, line: str) -> str:
        """A line without its comment; nothing if it is a rule, empty cells or "Row 2:"."""
        if "#" in line:
            line = _COMMENT.sub("", _NUMBER_SIGN.sub(r"\1 ", line))
        if _RULE_OR_HEADING.fullmatch(line := line.strip()):  # as a user's codes can look
            return line if line and self.dialect.id_of(line.split()[0]) is not None else ""
        return line

    def _header(self) -> str:
        """A line such as "label" or "number color shading shape", above single cards."""
        title, dialect = self.lines[: min(self.start, _ENOUGH_LINES)], self.dialect
        row = self.lines[self.first_card][:LONGEST_LINE] if self.has_cards else ""
        if "date" not in map(str.lower, title) and len(cards_in(dialect.tokens(row), dialect)) == 1:
            for line in filter(_HEADER.fullmatch, title):
                names = line.split() if len(line.split()) == len(row.split()) else []
                is_over_words = dialect.words.keys() <= set(roles_of(names, dialect).values())
                if is_over_words or LABEL in roles_of([line], dialect).values():
                    return line
        return ""

    def _field(self, line: str) -> Field | None:
        """What "Color: red" gives, or "red" alone. Lines such as "x: 5" and "1." are ignored."""
        if not (named := _FIELD.fullmatch(line)):
            kind = kinds_of(self.dialect.words_in(line[:_LONGEST_VALUE]))
            return Field(self.dialect.attribute_of.get(kind, ""), line, line)
        if (role := attribute_named(named[1] or "")) in self.dialect.words:
            return Field(role, named[1], named[2].strip(" \t,;\"'*"))
        return None

    def _first_field(self) -> int | None:
        """Where the cards start, if lines have an attribute each. A spare number is the count."""
        roles = [field and field.role for field in map(self._field, self.lines[:_ENOUGH_LINES])]
        if len(self.dialect.words.keys() & roles) < 3:
            return None
        first = next(n for n, role in enumerate(roles) if role)
        is_spare = (len(self.lines) - first) % len(self.dialect.words) == 1
        return first + (is_spare and count_in(self.lines[first], self.dialect) is not None)

    def _cards_by_field(self, start: int) -> Iterator[Found]:
        fields = enumerate(map(self._field, self.lines[start:]), start)
        wanted = ((n, field) for n, field in fields if field)
        while card := dict(islice(wanted, len(self.dialect.words))):
            for n, field in card.items():
                if not field.role:
                    self._refuse(n, "here each line must give one attribute")
            place = f"line {self.numbers[max(card)]}"
            with located(f"the card that ends at {place}", self.lines[max(card)]):
                yield card_from_fields(list(card.values()), self.dialect)._replace(place=place)


def with_hash_rows(text: Text, source: str) -> Text:
    """Lines such as "#1 2RHO" are comments, unless the text would have no card otherwise."""
    if not text.is_title or not _HASH_ROW.search(source):
        return text
    rows = _HASH_ROW.sub(lambda row: _HASH_NUMBER.sub(r"\1. ", row[1]), source)
    return text if (numbered := Text(rows, text.dialect)).is_title else numbered
