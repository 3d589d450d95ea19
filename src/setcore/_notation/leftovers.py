"""Reads a line or a label: the lexer's cards, and the rule for what may be left over.

Punctuation and filler words may stand anywhere. A line may open with a bullet and a label, a card
may follow a row number or a folder, and it may have a confidence. Anything else is an error.
"""

import re
from typing import Final, NamedTuple

from .._support.errors import ParseError, shown
from .codes import Dialect
from .faults import NAME_A_NOTATION, why_not_a_card
from .lexer import (
    CONFIDENCE,
    NUMBER,
    Span,
    Token,
    attributes_in,
    cards_in,
    text_of_tokens,
    tokens_of,
    without_numbering,
)

# More than a whole pack needs, so a longer line is an error whatever it holds.
LONGEST_LINE: Final = 20_000
LIKE_A_CODE: Final = re.compile(
    r"(?i)\b([0-3][a-z]{3}|[a-z]{3}[0-3]|[a-z][0-3][a-z]{2}|[a-z]{2}[0-3][a-z])\b"
)

_BULLET: Final = re.compile(
    r"(?:[-*+>\u2013\u2014\u2022\u00b7\u25e6]|\(?[A-Za-z]\d?[.)]|[A-Z] -|[A-Z]\d\b)\s+"
)
_LABEL: Final = re.compile(r"[*_]{0,2}([^\W\d_][\w' ]{0,40})[*_]{0,2}(?::| =)[*_]{0,2}\s+")
_BRACKETED_NUMBER: Final = re.compile(r"[(\[]\d{1,3}[)\]]\s+(?=\w)")
EXTENSION: Final = re.compile(r"\.(?i:png|jpe?g|gif|svg|webp)\b")
_PATH: Final = re.compile(r"""(?<![^\s,;"'|])((?:[^\s,;"'|/\\]*+[/\\])++)([^\s,;"'|]++)""")


class Found(NamedTuple):
    id: int
    words: tuple[str, ...] = ()
    place: str = ""


class Row(NamedTuple):
    cards: list[Found]
    number: int | None = None


def words_in(text: str, dialect: Dialect) -> list[Token]:
    """The tokens that have text, with no notation, as far as the longest line."""
    return tokens_of(text[:LONGEST_LINE], Dialect(None, True, dialect.lexicon))[:-1]


def names_a_card(text: str, dialect: Dialect) -> bool:
    """Whether free text, such as a note, has most of a card in it."""
    return attributes_in(text, dialect).bit_count() >= 3


def one_card(text: str, dialect: Dialect) -> Found:
    if dialect.codes and (id := dialect.codes.id_of(text.strip())) is not None:
        return Found(id)
    if re.match(r"\s*+-\d", text):
        raise ParseError("a card's number cannot be negative")
    text = _within_limit(text.replace("\n", " "))
    cards, number = _row_of(text, dialect)
    if len(cards) > 1 or number is not None:
        raise ParseError(why_not_a_card(text, tokens_of(text, dialect), dialect))
    if without_numbering(text, dialect) != text:
        raise ParseError("a single card takes no row number")
    return cards[0]


def row_of(line: str, dialect: Dialect) -> Row:
    line = _within_limit(line)
    codes, words = dialect.codes, line.split()
    if codes and words and codes.id_of(words[0]) is not None:
        # A user's codes can look like anything.
        ids = [id for id in map(codes.id_of, words) if id is not None]
        if len(ids) == len(words):
            return Row(list(map(Found, ids)))
    else:
        line = _after(_BRACKETED_NUMBER, line) if codes else line
        line = without_numbering(_after(_BULLET, line), dialect).lstrip("; \t")
        if (label := _LABEL.match(line)) and _is_label(label[1], dialect):
            line = line[label.end() :]
    return _row_of(line, dialect)


def _within_limit(line: str) -> str:
    if len(line) > LONGEST_LINE and len(line := " ".join(line.split())) > LONGEST_LINE:
        raise ParseError(f"a line of cards can have at most {LONGEST_LINE:,} characters")
    return line


def _row_of(text: str, dialect: Dialect) -> Row:
    bare = _PATH.sub(lambda path: _without_folder(path, dialect), text)
    tokens = tokens_of(bare, dialect)
    if not (spans := list(cards_in(tokens, dialect))):
        raise ParseError(why_not_a_card(text, tokens, dialect))
    cards: list[Found] = []
    numbers: list[list[Token]] = []
    start = 0
    for span in [*spans, Span(0, len(tokens) - 1, len(tokens) - 1)]:
        is_card = span.stop > span.start
        is_file = bare != text or not spans[1:]
        around = text_of_tokens(tokens, start, span.start)
        left = _left_over(tokens, start, span, around, dialect)
        if dialect.are_numbers and not left and (start == span.start or spans[1:]):
            _require_bare(EXTENSION.sub("", around).removesuffix("/") if is_file else around)
        if left and is_card and _is_row_number(left, dialect) and len(numbers) == len(cards):
            numbers.append(left)
        elif left or (is_card and 1 < len(numbers) <= len(cards) and not span.describes):
            left = left or numbers[-1]
            is_stray = len(spans) == 1 and len(left) < 3 and not dialect.codes
            shown_text = around.strip(" \t,;") or left[0].text
            reason = why_not_a_card(shown_text, tokens if is_stray else left, dialect)
            raise ParseError(reason.removesuffix(NAME_A_NOTATION))
        if span.describes and span.id != cards[-1].id:
            raise ParseError("the code and its description are different cards")
        if is_card:
            words = tuple(token.text for token in tokens[span.start : span.stop])
            cards[len(cards) - span.describes :] = [Found(span.id, words if words[1:] else ())]
        start = span.stop
    return Row(cards, int(numbers[0][0].text[:9]) if numbers else None)


def _without_folder(path: re.Match[str], dialect: Dialect) -> str:
    """A picture that is named as a card is that card, whatever its folders are called."""
    folder, name = path.groups()
    is_picture = EXTENSION.search(name) and not EXTENSION.search(folder)
    tokens = tokens_of(name, dialect) if is_picture else []
    return f"/{name}" if any(cards_in(tokens, dialect)) else path[0]


def _require_bare(text: str) -> None:
    """Among bare numbers, any mark may show that one is no card, as in "1 - 46" or "3, 46, 0.9"."""
    if re.search(r"""[^\s,;"'|()\[\]{}]""", text):
        raise ParseError(f"{shown(text.strip())} cannot stand among bare numbers")


def _left_over(
    tokens: list[Token], start: int, span: Span, text: str, dialect: Dialect
) -> list[Token]:
    """The tokens before a card, less a confidence, and a folder that opens the line."""
    left, rest = tokens[start : span.start], CONFIDENCE.sub(" ", text, count=1)
    if not start and rest.endswith(("/", "\\")) and _is_label(rest, dialect):
        rest = ""
    if rest == text:
        return left
    return words_in(rest, dialect) or [token for token in left if not token.text[0].isalnum()]


def _is_row_number(left: list[Token], dialect: Dialect) -> bool:
    could_be_code = dialect.are_numbers or (dialect.codes and len(left[0].text) > 2)
    return len(left) == 1 and left[0].text.isdecimal() and not could_be_code


def _is_label(text: str, dialect: Dialect) -> bool:
    """Whether text such as "Top row" or "Set 2" says nothing about a card."""
    if text.strip().lower() in dialect.lexicon.meanings or LIKE_A_CODE.search(text):
        return False
    return attributes_in(text, dialect) in (0, NUMBER)


def _after(prefix: re.Pattern[str], line: str) -> str:
    found = prefix.match(line)
    return line[found.end() :] if found else line
