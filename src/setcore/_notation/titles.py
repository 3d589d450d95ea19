"""Tells a title from a line that is nearly a card, which must never be skipped."""

import re
from collections.abc import Sequence
from typing import Final

from .codes import OWN_CODES, any_of
from .faults import nearest
from .leftovers import LIKE_A_CODE, LONGEST_LINE
from .tokens import ATTRIBUTE_OF, CODE, EXTENSION, FRACTION, RED_CODE, UNKNOWN, Dialect, Token
from .vocabulary import AMBIGUOUS, PLACEHOLDERS, TITLE_WORDS, folded

# Looking for near words is slow, so it is kept to short lines at either end of a title.
_CLOSE_LINES: Final = 30
_SHORT_LINE: Final = 12
_LONGEST_OPENING: Final = 300

_DATE_OR_TIME: Final = re.compile(
    r"(?i)\b(\d{4}[-/.]\d\d?[-/.]\d\d?(?=\b|T)|\d\d?[-/.]\d\d?[-/.]\d{4}\b|\d\d?/\d\d?/\d\d\b"
    r"|\d\d?:\d\d(:\d\d)?\b|\d\d?(st|nd|rd|th|am|pm)\b(?= ))"
)
_JOINTS: Final = re.compile(r"[\s,;_-]")
_PLAIN_WORD: Final = re.compile(r"[^\W\d_]{2}")
_TWO_WORDS_OR_A_CODE: Final = re.compile(r"(?s)[^\W\d]{3}(?:(?<=\d...)|.*[^\W\d]{3})")
_WORD: Final = re.compile(r"""[^\s,;"'|()\[\]{}]+""")
# The lines whose numbers may be cards. "Puzzle: 3" and "Table 1: the cards" are titles.
_NUMBERS: Final = re.compile(
    r"(?!\W*+[^\W\d_]{2})"  # "46 ..."
    r"|[^:=]*+(?:\W++\d++){2,}+\W*+$"  # "Hand: 46 47"
    r"|\W*+\S++ ++\d++:\W++\d"  # "Set 1: 46"
    rf"|.*[/\\]\d++{EXTENSION}|[^\s:]*[/\\]\d++(?![^\s,;])"  # "crops/46.png" or "crops/46"
)
_PICTURE: Final = re.compile(rf"(?:.{{1,200}}[/\\])?[^\s/\\]{{1,200}}{EXTENSION}\W{{0,2}}")
_SCORED: Final = re.compile(rf".{{1,200}}{FRACTION}\W{{0,2}}")
_IN_A_CARDS_PLACE: Final = re.compile(
    r"\W*+(?:card|row|position) ?\d{1,3}(?:, col\w* \d+)?:\**(?!\S)"  # "Card 1: blurred"
    rf"|[\W\d]*+{any_of(PLACEHOLDERS)}\W*+$"  # "1. unknown"
)
# What stands before and after the number of "1. ", "(1) ", "1 - " or "Card 1 ".
_NUMBERING: Final = re.compile(r"(\D{0,12}+)(\d{1,3})([.:)\]]+\s| [-=|] |(?<=[^\W\d] \d)\s)")


def words_in(text: str, dialect: Dialect) -> list[Token]:
    """The tokens of free text, with no notation, as far as the longest line."""
    return dialect.default.tokens(text[:LONGEST_LINE])[:-1]


def names_a_card(text: str, dialect: Dialect) -> bool:
    """Whether free text, such as a note, has most of a card in it."""
    if not _TWO_WORDS_OR_A_CODE.search(text):  # which spares most text the tokens
        return False
    kinds = {token.kind for token in words_in(text, dialect)}
    attributes = {ATTRIBUTE_OF[kind] for kind in kinds if kind in ATTRIBUTE_OF}
    return CODE in kinds or RED_CODE in kinds or len(attributes) >= 3


def has_a_card(line: str, dialect: Dialect) -> bool:
    """Whether free text has most of a card in it, or one of the notation's codes."""
    if names_a_card(line, dialect):
        return True
    if not (codes := dialect.codes) or not (found := codes.pattern.findall(line)):
        return False
    is_code = any(codes.id_of_match(each) is not None for each in found)
    return is_code and (not codes.are_numbers or _NUMBERS.match(line) is not None)


def first_with_a_card(lines: Sequence[str], dialect: Dialect) -> int:
    """The index of the first line that has a card, or the number of lines."""
    for line in dict.fromkeys(lines):
        if len(line) > LONGEST_LINE or has_a_card(line, dialect):
            return lines.index(line)
    return len(lines)


def title_length(lines: Sequence[str], end: int, dialect: Dialect) -> int:
    """How many of the lines before the first with a card are a title."""
    close = list(range(end))
    del close[_CLOSE_LINES:-_CLOSE_LINES]
    for index in close:
        line = lines[index]
        is_a_row = index + 1 == end < len(lines) and _are_alike(line, lines[end])
        if is_a_row or not (is_title(line, dialect) or count_in(line, dialect) is not None):
            return index
    return end


def count_in(line: str, dialect: Dialect) -> int | None:
    """The 12 of a line such as "12" or "12 4", above the cards."""
    count = re.fullmatch(rf"(?!0\d)(\d{{1,3}})(?:[\s,;]++{len(dialect.words)})?[\s,;]*+", line)
    return int(count[1]) if count else None


def is_title(line: str, dialect: Dialect) -> bool:
    line = _DATE_OR_TIME.sub(" date ", line[:_LONGEST_OPENING])
    if names_a_card(line, dialect) or _IN_A_CARDS_PLACE.match(folded(line)):
        return False
    if not dialect.are_numbers and _is_spaced_codes(line, dialect):
        return False
    if not (codes := dialect.codes):
        return not _nearly_words(line, dialect)
    words = [word.strip(".*`") or word for word in _WORD.findall(line)]
    plain = [word for word in words if _PLAIN_WORD.match(word)]
    if not codes.are_numbers:
        return bool(plain) and not _nearly_codes(line, words, dialect)
    opening = next((word for word in words if any(map(str.isalnum, word))), "")
    return opening in plain and sum(codes.id_of(word) is not None for word in words) <= len(plain)


def _are_alike(line: str, below: str) -> bool:
    """Whether lines are numbered in turn, or both are pictures' names, or both have confidences."""
    this, that = _NUMBERING.match(line), _NUMBERING.match(below)
    if this and that and this[1] == that[1] and int(this[2]) + 1 == int(that[2]):
        return True
    return any(row.fullmatch(line) and row.fullmatch(below) for row in (_PICTURE, _SCORED))


def _nearly_words(line: str, dialect: Dialect) -> bool:
    usual = {word: attribute for attribute, words in dialect.words.items() for word in words}
    tokens = words_in(line, dialect)
    unknown = [token.text for token in tokens if token.kind == UNKNOWN]
    given = {ATTRIBUTE_OF.get(token.kind) for token in tokens} | (AMBIGUOUS.keys() & unknown)
    for word in unknown if len(tokens) <= _SHORT_LINE else ():
        shortened = (each for each in usual if len(word) > 2 and each.startswith(word))
        given.add(usual.get(nearest(word, usual) or next(shortened, "")))
        if sum(each in word for each in usual) > 2:  # run together, with a slip
            return True
    given.discard(None)
    if len(given) >= 3:
        return True
    if not tokens or any(word.rstrip("0123") in TITLE_WORDS for word in unknown):
        return False
    if _nearly_codes(line, unknown, dialect):
        return True
    if line.endswith(":"):
        return False
    if not any(word.strip("?") for word in unknown):  # but "Card 1, Card 2" is a header
        return not all(token.text.isdecimal() for token in tokens) or not _PLAIN_WORD.search(line)
    if len(given) == 2:
        return len(tokens) <= 5
    return len(tokens) == len(dialect.words) and ATTRIBUTE_OF.get(tokens[0].kind) == "number"


def _is_spaced_codes(line: str, dialect: Dialect) -> bool:
    """Whether a line, after any label, is codes with stray spaces, as in "Hand: 3P SD"."""
    codes = any_of(token.casefold() for token in (dialect.codes or OWN_CODES).tokens)
    return bool(re.fullmatch(f"(?:.*:)?{codes}++", _JOINTS.sub("", line).casefold()))


def _nearly_codes(line: str, words: Sequence[str], dialect: Dialect) -> bool:
    """Whether most words are near to codes or symbols, or the whole line is near to a code."""
    codes, words = dialect.codes or OWN_CODES, [word.casefold() for word in words[:_SHORT_LINE]]
    tokens, own = [token.casefold() for token in codes.tokens], codes is OWN_CODES
    joined = _JOINTS.sub("", line).casefold()
    if len(joined) <= max(map(len, tokens)) + 1 and nearest(joined, tokens):
        return True
    like = sum(bool(nearest(word, tokens) or (own and LIKE_A_CODE.match(word))) for word in words)
    if not dialect.codes:
        return 2 * like > len(words)
    symbols = [symbol.casefold() for marks in codes.symbols.values() for symbol in marks]
    parts = sum(nearest(word, symbols) is not None for word in words)
    return 2 * like >= len(words) or 2 * parts > len(words)
