"""Tells a title from a line that is nearly a card, which must never be skipped."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Final

from .codes import OWN_CODES, Codes, any_of
from .faults import nearest
from .fields import attribute_named
from .leftovers import LIKE_A_CODE, without_margin
from .lexer import LONGEST_LINE, names_a_card
from .tokens import EXTENSION, FRACTION, UNKNOWN, Dialect, Token, kinds_of
from .vocabulary import AMBIGUOUS, PLACEHOLDERS, TITLE_WORDS

# Looking for near words is slow, so it is kept to short lines at either end of a title.
_CLOSE_LINES: Final = 30
_SHORT_LINE: Final = 12
_LONGEST_OPENING: Final = 300

_DATE_OR_TIME: Final = re.compile(
    r"(?i)\b(\d{4}[-/.]\d\d?[-/.]\d\d?(?=\b|T)|\d\d?[-/.]\d\d?[-/.]\d{4}\b|\d\d?/\d\d?/\d\d\b"
    r"|\d\d?:\d\d(:\d\d)?\b|\d\d?(st|nd|rd|th|am|pm)\b(?= ))"
)
_COUNT: Final = re.compile(r'[\s"]*+(?!0\d)(\d{1,3})(?:[\s,;]++(\d))?[\s,;"]*+(?:#|$)')
_TALLY: Final = re.compile(r"[A-Za-z]+: \d+")  # "Missing: 0"
_PLAIN_WORD: Final = re.compile(r"[^\W\d_]{2}")
# The lines whose numbers may be cards. "Puzzle: 3" and "Table 1: the cards" are titles.
_NUMBERS: Final = re.compile(
    r"(?!\W*+[^\W\d_]{2})"  # "46 ..."
    r"|[^:=]*+(?:\W++\d++){2,}+\W*+$"  # "Hand: 46 47"
    r"|\W*+\S++ ++\d++:\W++\d++(?! [^\W\d_]{2}\D*+$)"  # "Set 1: 46", not "Set 1: 6 left"
    rf"|.*[/\\]\d++{EXTENSION}|[^\s:]*[/\\]\d++(?![^\s,;])"  # "crops/46.png" or "crops/46"
)
_IN_A_CARDS_PLACE: Final = re.compile(r"(?i)\W*+(?:card|row|position) ?\d+(?:, col\w* \d+)?:")
# What stands before and after the number of "1. ", "(1) ", "1 - ", "1," or "Card 1 ".
_NUMBERING: Final = re.compile(r"(\D{0,12}+)(\d{1,3})([.:)\]]+\s| [-=|] |[,;\t]|(?<=[^\W\d] \d)\s)")
_PICTURE: Final = re.compile(rf"(?:.{{1,200}}[/\\])?[^\s/\\]{{1,200}}{EXTENSION}\W{{0,2}}")
# One number after a label, a folder or both.
_NAMED_NUMBER: Final = re.compile(
    r"(?=\D)([^\W\d][\w ]{0,40}+[:=] )?+"
    rf"((?:(?!{EXTENSION}|\d )[^,;]){{0,200}}[/\\])?\d++(?:{EXTENSION})?"
)
_SCORED: Final = re.compile(rf".{{1,200}}{FRACTION}\W{{0,2}}")


def first_with_a_card(lines: Sequence[str], dialect: Dialect) -> str:
    cards = (line for line in lines if len(line) > LONGEST_LINE or has_a_card(line, dialect))
    first = next(cards, "")
    others = (line for line in lines if line != first)
    return next(cards, first) if dialect.are_numbers and _stands_apart(first, others) else first


def title_length(lines: Sequence[str], end: int, dialect: Dialect) -> int:
    """How many of the lines before the first with a card are a title."""
    close = list(range(end))
    del close[_CLOSE_LINES:-_CLOSE_LINES]
    given = {index: _lone_attribute(lines[index], dialect) for index in close}
    spell_a_card = dialect.words.keys() <= set(given.values())
    for index in close:
        is_a_row = index + 1 == end < len(lines) and _are_alike(lines[index], lines[end])
        is_count = count_in(lines[index], dialect) is not None
        if is_a_row or (spell_a_card and given[index]):
            return index
        if not (is_count or is_title(lines[index], dialect)):
            return index
    return end


def count_in(line: str, dialect: Dialect) -> int | None:
    """The 12 of a line such as "12" or "12 4", above the cards."""
    count = _COUNT.match(line)
    return int(count[1]) if count and count[2] in (None, str(len(dialect.words))) else None


def is_title(line: str, dialect: Dialect) -> bool:
    line = _DATE_OR_TIME.sub(" date ", line[:_LONGEST_OPENING])
    if names_a_card(line, dialect) or _IN_A_CARDS_PLACE.match(line):
        return False
    if any(_is_a_lost_card(each, dialect) for each in {line, without_margin(line, dialect)}):
        return False
    if not dialect.codes:
        return not _nearly_words(line, dialect)
    words = [word.strip(".*`") or word for word in re.findall(r"""[^\s,;"'|()\[\]{}]+""", line)]
    plain = [word for word in words if _PLAIN_WORD.match(word)]
    if not dialect.are_numbers:
        return bool(plain) and not _nearly_codes(words, dialect)
    if _NAMED_NUMBER.fullmatch(line) and has_a_card(line, dialect):  # but it stood apart
        return True
    opening = next((word for word in words if any(map(str.isalnum, word))), "")
    return opening in plain and sum(dialect.id_of(word) is not None for word in words) <= len(plain)


def has_a_card(line: str, dialect: Dialect) -> bool:
    """Whether free text has most of a card in it, or one of the notation's codes."""
    if (codes := dialect.codes) and (found := codes.pattern.findall(line)):
        is_code = any(codes.id_of_match(each) is not None for each in found)
        if is_code and (not codes.are_numbers or _NUMBERS.match(_DATE_OR_TIME.sub("date", line))):
            return True
    return names_a_card(line, dialect)


def _stands_apart(line: str, others: Iterable[str]) -> bool:
    """Whether "N = 12" or "photos/12.jpg" is unlike the other lines, and so is not card 12."""
    if not (named := _NAMED_NUMBER.fullmatch(line)):
        return False
    shapes = ((": " in other or "=" in other, "/" in other or "\\" in other) for other in others)
    return (bool(named[1]), bool(named[2])) not in shapes


def _lone_attribute(line: str, dialect: Dialect) -> str | None:
    """The attribute of a line such as "red" or "Color: red", but not "Team: red"."""
    *names, value = re.split("[:=]", without_margin(line[:_LONGEST_OPENING], dialect))
    attribute = dialect.attribute_of.get(kinds_of(dialect.words_in(value)))
    return attribute if not names or attribute_named(names[-1]) == attribute else None


def _are_alike(line: str, below: str) -> bool:
    """Whether lines are numbered in turn, or both are pictures' names, or both have confidences."""
    this, that = _NUMBERING.match(line), _NUMBERING.match(below)
    if this and that and this[1] == that[1] and int(this[2]) + 1 == int(that[2]):
        return True
    are_alike = any(row.fullmatch(line) and row.fullmatch(below) for row in (_PICTURE, _SCORED))
    return are_alike and not _stands_apart(line, [below])


def _nearly_words(line: str, dialect: Dialect) -> bool:
    tokens = dialect.words_in(line)
    unknown = [token.text for token in tokens if token.kind == UNKNOWN]
    usual = {word: attribute for attribute, words in dialect.words.items() for word in words}
    given = {dialect.attribute_of.get(token.kind) for token in tokens} | (
        AMBIGUOUS.keys() & unknown
    )
    for word in unknown if len(tokens) <= _SHORT_LINE else ():
        near = nearest(word, usual)  # or shortened, or run together with a slip
        given |= {usual[w] for w in usual if w == near or (word[2:] and w.startswith(word))}
        if sum(each in word for each in usual) > 2:
            return True
    if len(given := given - {None}) >= 3:
        return True
    if not tokens or any(word.rstrip("0123") in TITLE_WORDS for word in unknown):
        return False
    if _nearly_codes(unknown, dialect):
        return True
    if line.endswith(":"):
        return False
    if not unknown:  # but "Card 1, Card 2" is a header
        return any(token.text.isalpha() for token in tokens) or not any(map(str.isalpha, line))
    if len(given) == 2:
        return len(tokens) <= 5
    return (
        len(tokens) == len(dialect.words) and dialect.attribute_of.get(tokens[0].kind) == "number"
    )


def _is_a_lost_card(line: str, dialect: Dialect) -> bool:
    """Whether a line is a placeholder or, without its spaces, a near code or a run of codes."""
    unknown = [token for token in dialect.words_in(line) if token.kind == UNKNOWN]
    if unknown and all(map(_is_a_placeholder, unknown)) and not _TALLY.fullmatch(line):
        return True
    codes = dialect.codes or OWN_CODES
    wrapping = "".join(set("""()[]{}<>"'*`""") - codes.characters)
    joined = re.sub(rf"{EXTENSION}|[\s,;_-]", "", line).strip(wrapping).casefold()
    is_only_words = not dialect.codes and not re.search(r"\d", joined)  # such as "Mr Ho"
    if dialect.are_numbers or is_only_words:
        return False
    tokens = [token.casefold() for token in codes.tokens]
    is_near = len(joined) <= max(map(len, tokens)) + 1 and nearest(joined, tokens)
    return bool(is_near or re.fullmatch(f"(?:.*[:=])?{any_of(tokens)}++", joined))


def _is_a_placeholder(word: Token) -> bool:
    is_card_back = word.text == "back" and "card" in word.gap
    return is_card_back or word.text in PLACEHOLDERS or word.text[0] == "?"


def _nearly_codes(words: Sequence[str], dialect: Dialect) -> bool:
    """Whether most words are near to codes or symbols. With a notation, half will do for codes."""
    codes, words = dialect.codes or OWN_CODES, [word.casefold() for word in words[:_SHORT_LINE]]
    tokens, own = [token.casefold() for token in codes.tokens], codes.is_ours
    like = sum(bool(nearest(word, tokens) or (own and LIKE_A_CODE.match(word))) for word in words)
    if not dialect.codes:
        return 2 * like > len(words)
    return 2 * like >= len(words) or _nearly_symbols(words, codes)


def _nearly_symbols(words: Sequence[str], codes: Codes) -> bool:
    """Whether most words are near to symbols, but not as in "Colors: R G P" or "Class 3 D"."""
    symbols = {name: set(map(str.casefold, marks)) for name, marks in codes.symbols.items()}
    fits = [{name for name, marks in symbols.items() if nearest(word, marks)} for word in words]
    if 2 * len(near := [names for names in fits if names]) <= len(words):
        return False
    # A legend lists an attribute's symbols side by side, and a card never does.
    is_legend = 2 * sum(len(left & right) == 1 for left, right in pairwise(near)) >= len(near)
    is_heading = len(near) < 3 and words[0] in TITLE_WORDS
    return not (is_legend or is_heading)
