"""Reads plain text: a card on each line, several on a line, or a grid of codes."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from itertools import takewhile
from typing import Final, NamedTuple

from .._errors import ParseError, shown
from .codes import Codes
from .titles import is_label, is_title
from .tokens import Kind, tokens_of
from .words import card_from, cards_from


class Dialect(NamedTuple):
    """What may be read: the codes of one notation, or else words, with or without our own codes."""

    codes: Codes | None
    own_codes_too: bool


class Found(NamedTuple):
    id: int
    place: str


# A spreadsheet's error stands where a value was lost, so it must not hide its row.
COMMENT_MARK: Final = r"#(?!(?:N/A|[A-Z/0]{3,7}[!?])(?:[\s,;\"]|$)|#{2,40}[,;\t])"
_COMMENT: Final = re.compile(rf"^(\W{{0,9}}(?i:card) ?)#|(?<!#){COMMENT_MARK}.*")
_RULED_LINE: Final = re.compile(r"""[\s\-=_*~+|.:,;"'`()\[\]{}\x1a\u2010-\u2015\u2500-\u257f]*""")
_BULLET: Final = re.compile(r"\s*+(?:[-*+>\u2013\u2014\u2022\u00b7\u25e6]|[A-Za-z]\d?[.)])\s+")
_ROW_NUMBER: Final = re.compile(r"\s*+(?:\d{1,3}[.:)]\s+|[(\[]\d{1,3}[)\]]\s+(?=\w))")
_LABEL: Final = re.compile(r"(?i)\s*+([^\W\d_][\w' ]{0,40}):(?=\s)")
_NUMBERED_LABEL: Final = re.compile(r"(?i)(row|card|position) ?\d+")
_HASH_ROW_NUMBER: Final = re.compile(r"\s*+#\d{1,2}\W+(.*)")


@contextmanager
def located(place: str, text: object) -> Iterator[None]:
    try:
        yield
    except ParseError as error:
        raise ParseError(f"{place}{', ' if place else ''}{shown(text)}: {error}") from None


def content_of(line: str, codes: Codes | None) -> str:
    """A line without its comment; nothing if it is only a rule or empty cells."""
    line = _COMMENT.sub(r"\1", line) if "#" in line else line
    if _RULED_LINE.fullmatch(line) and not (codes and starts_with_code(line, codes)):
        return ""
    return line.strip()


def starts_with_code(line: str, codes: Codes) -> bool:
    return any(codes.id_of(token) is not None for token in line.split(None, 1)[:1])


def one_card(text: str, dialect: Dialect) -> int:
    if dialect.codes is None:
        tokens = tokens_of(text)
        _require_allowed([token.kind for token in tokens], dialect)
        if re.match(r"\s*-\d", text):
            raise ParseError("a card's number is 1, 2 or 3, and cannot be negative")
        return card_from(tokens)
    words = dialect.codes.split(text)
    return _coded(words[0] if len(words) == 1 else text, dialect.codes)


class Text(NamedTuple):
    lines: list[str]
    contents: list[tuple[int, str]]  # the index and the content of each line that has any
    titles: int  # how many of those stand above the first card

    @property
    def first_card_line(self) -> int:
        return (
            self.contents[self.titles][0] if self.titles < len(self.contents) else len(self.lines)
        )


def text_from(lines: list[str], dialect: Dialect) -> Text:
    content = {line: content_of(line, dialect.codes) for line in set(lines)}
    contents = [(index, content[line]) for index, line in enumerate(lines) if content[line]]
    is_above = cache(partial(_is_title, dialect=dialect))
    if not contents:
        # "#1 two red solid ovals" is a comment, unless the text would be nothing but comments.
        rows = enumerate(map(_HASH_ROW_NUMBER.match, lines))
        contents = [(index, row[1]) for index, row in rows if row and not is_above(row[1])]
    titles = sum(1 for _ in takewhile(is_above, (line for _, line in contents)))
    return Text(lines, contents, titles)


def read_lines(text: Text, dialect: Dialect) -> Iterator[Found]:
    numbering = _Numbering()
    has_cards = text.titles < len(text.contents)
    for index, line in text.contents[text.titles if has_cards else 0 :]:
        place = f"line {index + 1}"
        with located(place if has_cards else f"no line holds a card; {place}", line):
            row_number, ids = _cards_of_line(line, dialect)
        numbering.check(index + 1, line, row_number)
        for count, id in enumerate(ids, 1):
            yield Found(id, f"{place}, card {count}" if len(ids) > 1 else place)


def _is_title(line: str, dialect: Dialect) -> bool:
    codes = dialect.codes
    if codes and all(codes.id_of(word) is not None for word in _code_words(line, codes)):
        return False
    return is_title(line, codes)


def _cards_of_line(line: str, dialect: Dialect) -> tuple[int | None, list[int]]:
    """The line's row number, if it has one, and its cards."""
    if dialect.codes:
        return None, [_coded(word, dialect.codes) for word in _code_words(line, dialect.codes)]
    if bullet := _BULLET.match(line):
        line = line[bullet.end() :]
    if (label := _LABEL.match(line)) and is_label(label[1]):
        line = line[label.end() :]
    tokens = tokens_of(line)
    _require_allowed([token.kind for token in tokens], dialect)
    cards = list(cards_from(tokens))
    row_number = cards[0][0]
    return int(row_number.text[:9]) if row_number else None, [id for _, id in cards]


def _code_words(line: str, codes: Codes) -> list[str]:
    for prefix in _BULLET, _ROW_NUMBER:
        if (found := prefix.match(line)) and not starts_with_code(line, codes):
            line = line[found.end() :]
    if (label := _LABEL.match(line)) and not starts_with_code(line, codes):
        # Among bare numbers, "Puzzle: 3" is a title.
        rest = line[label.end() :]
        if not codes.are_numbers or len(codes.split(rest)) > 1 or _NUMBERED_LABEL.match(label[1]):
            line = rest
    words: list[str] = codes.split(line)
    is_numbered = len(words) > 1 and words[0].isdecimal() and len(words[0]) < 3
    if is_numbered and not codes.are_numbers and codes.id_of(words[0]) is None:
        return words[1:]
    return words or [line]


def _coded(word: str, codes: Codes) -> int:
    id = codes.id_of(word)
    if id is None:
        raise ParseError(codes.refusal(word))
    return id


def _require_allowed(kinds: list[Kind], dialect: Dialect) -> None:
    if Kind.CODE in kinds and not dialect.own_codes_too:
        raise ParseError("this is a code, and the notation is 'words'")


class _Numbering:
    """Notices a numbered row whose card lacks its number, since the row's would pass for it."""

    def __init__(self) -> None:
        self._row_number: int | None = None
        self._unnumbered: tuple[int, str] | None = None

    def check(self, number: int, line: str, row_number: int | None) -> None:
        if row_number is None:
            if self._row_number is not None:
                self._refuse_if_numbered(number, line, self._row_number + 1)
        elif self._unnumbered:
            self._refuse_if_numbered(*self._unnumbered, row_number - 1)
        self._row_number = row_number
        self._unnumbered = (number, line) if row_number is None else None

    @staticmethod
    def _refuse_if_numbered(number: int, line: str, row_number: int) -> None:
        if re.match(rf"\W*{row_number}\b", line):
            with located(f"line {number}", line):
                raise ParseError(
                    f"the rows are numbered, so {row_number} is the row, and the card's own "
                    "number (one, two or three) is missing"
                )
