"""Tells a title from a line that is nearly a card, which must never be skipped."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Final

from .._support.errors import ParseError
from .codes import OWN_CODES, Codes, Dialect
from .faults import nearest
from .leftovers import EXTENSION, LIKE_A_CODE, LONGEST_LINE, names_a_card, row_of, words_in
from .lexer import CONFIDENCE, NUMBER, NUMBERED_LABEL, attributes_in
from .vocabulary import AMBIGUOUS, BITS, PLACEHOLDERS, TITLE_WORDS, folded

# Looking for near words is slow, and a card that went wrong stands close to the others.
_CLOSE_LINES: Final = 30
_SHORT_LINE: Final = 12

_DATE_OR_TIME: Final = re.compile(
    r"(?i)\b(\d{4}[-/.]\d\d?[-/.]\d\d?(?=\b|T)|\d\d?[-/.]\d\d?[-/.]\d{4}\b|\d\d?/\d\d?/\d\d\b"
    r"|\d\d?:\d\d(:\d\d)?\b|\d\d?(st|nd|rd|th|am|pm)\b(?= ))"
)
_PLAIN_WORD: Final = re.compile(r"[^\W\d_]{2}")
_WORD: Final = re.compile(r"""[^\s,;"'|()\[\]{}]+""")
_RECOGNIZED_ROWS: Final = (
    re.compile(rf"\S{{1,200}}{EXTENSION.pattern}\W{{0,2}}"),
    re.compile(rf".{{1,200}}{CONFIDENCE.pattern}\W{{0,2}}"),
)
_MARKED_NUMBER: Final = re.compile(r"(?:[^\W\d]{1,9} )?(\d{1,3})[.:)]\s")


def first_with_a_card(lines: Sequence[str], dialect: Dialect) -> int:
    """The index of the first line that has most of a card in it, or the number of lines."""
    for line in dict.fromkeys(lines):
        if len(line) > LONGEST_LINE or names_a_card(line, dialect) or _has_a_code(line, dialect):
            return lines.index(line)
    return len(lines)


def title_length(lines: Sequence[str], end: int, dialect: Dialect) -> int:
    """How many of the lines before the first with a card are a title."""
    for index in range(max(0, end - _CLOSE_LINES), end):
        is_a_row = index + 1 == end < len(lines) and _are_alike(lines[index], lines[end])
        if is_a_row or not is_title(lines[index], dialect):
            return index
    return end


def _are_alike(line: str, below: str) -> bool:
    """Whether lines are numbered in turn, or both are pictures' names, or both have confidences."""
    number, next_number = _MARKED_NUMBER.match(line), _MARKED_NUMBER.match(below)
    if number and next_number and int(number[1]) + 1 == int(next_number[1]):
        return True
    return any(row.fullmatch(line) and row.fullmatch(below) for row in _RECOGNIZED_ROWS)


def is_title(line: str, dialect: Dialect) -> bool:
    if len(line) > LONGEST_LINE or NUMBERED_LABEL.match(line):
        return False
    line, codes = _DATE_OR_TIME.sub(" date ", line), dialect.codes
    if names_a_card(line, dialect):
        return False
    return not (_nearly_codes(line, codes) if codes else _nearly_words(line, dialect))


def _has_a_code(line: str, dialect: Dialect) -> bool:
    if not (codes := dialect.codes):
        return False
    has_code = any(codes.id_of_capture(each) is not None for each in codes.pattern.findall(line))
    if not (has_code and codes.are_numbers):
        return has_code
    # "Puzzle: 3" and "19 September" have numbers too.
    if _PLAIN_WORD.match(line) and not re.search(r"[:=] .*\d\W+\d|^\S+ \d+: |[/\\]", line[:200]):
        return False
    with suppress(ParseError):
        return bool(row_of(line, dialect).cards)
    return not is_title(line, dialect)


def _nearly_words(line: str, dialect: Dialect) -> bool:
    usual = {word: BITS[name] for name, words in dialect.lexicon.words.items() for word in words}
    tokens = words_in(line, dialect)
    unknown = [token.text for token in tokens if not token.gives and not token.text.isdecimal()]
    bits = attributes_in(line, dialect)
    for word in unknown if len(tokens) <= _SHORT_LINE else ():
        shortened = (each for each in usual if len(word) > 2 and each.startswith(word))
        bits |= usual.get(nearest(word, usual) or next(shortened, ""), 0)
        if sum(each in word for each in usual) > 2:  # run together, with a slip
            return True
    given = bits.bit_count() + sum(word in AMBIGUOUS for word in unknown)
    if given >= 3 or folded(line).strip() in PLACEHOLDERS:
        return True
    if not tokens or any(word.rstrip("0123") in TITLE_WORDS for word in unknown):
        return False
    # In a sentence, a slip away from a code is more likely a word.
    like = [word for word in unknown[:_SHORT_LINE] if _is_like(word, OWN_CODES)]
    if 2 * len(like) > len(unknown) or _is_broken_code(line, OWN_CODES):
        return True
    if line.endswith(":"):
        return False
    if not any(word.strip("?") for word in unknown):  # but "Card 1, Card 2" is a header
        return not all(token.text.isdecimal() for token in tokens) or not _PLAIN_WORD.search(line)
    return (
        len(tokens) <= 5
        if given == 2
        else len(tokens) == len(dialect.lexicon.words) and tokens[0].gives == NUMBER
    )


def _nearly_codes(line: str, codes: Codes) -> bool:
    words = _WORD.findall(line)
    plain = [word for word in words if _PLAIN_WORD.match(word) and codes.id_of(word) is None]
    if codes.are_numbers:
        cards = sum(codes.id_of(word) is not None for word in words)
        opening = next((word for word in words if any(map(str.isalnum, word))), "")
        return opening not in plain or cards > len(plain)
    if len(words) > _SHORT_LINE:
        return not plain
    symbols = [symbol.casefold() for marks in codes.symbols.values() for symbol in marks]
    parts = sum(nearest(word.casefold(), symbols) is not None for word in words)
    like = sum(_is_like(word, codes) for word in words)
    is_mostly_cards = not plain or 2 * like >= len(words) or 2 * parts > len(words)
    return is_mostly_cards or _is_broken_code(line, codes)


def _is_like(word: str, codes: Codes) -> bool:
    if codes is OWN_CODES and LIKE_A_CODE.fullmatch(word):
        return True
    return nearest(word.casefold(), [token.casefold() for token in codes.tokens]) is not None


def _is_broken_code(line: str, codes: Codes) -> bool:
    """Whether it is codes with spaces in the wrong places, as "3P SD" and "1RSW2GEO" are."""
    joined = re.sub(r"[\s,;_-]", "", line[:200]).casefold()
    tokens = "|".join(re.escape(token.casefold()) for token in codes.tokens)
    has_pieces = len(joined) < len(line) and len(joined) <= len(codes.tokens[0]) + 1
    return bool(re.fullmatch(f"(?:{tokens})+", joined)) or (has_pieces and _is_like(joined, codes))
