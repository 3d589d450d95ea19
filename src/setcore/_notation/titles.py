"""Tells a title from a line that is nearly a card, which must never be skipped."""

import re
from typing import Final

from .._support.attributes import WORDS
from .codes import OWN_CODES, Codes
from .spelling import Lookalikes
from .tokens import MOST_TOKENS, Kind, Token, tokens_of
from .vocabulary import AMBIGUOUS, MEANINGS, PLACEHOLDERS, TITLE_WORDS, folded

_USUAL_WORDS: Final = Lookalikes(
    [word for words in WORDS.values() for word in words] + [f"{word}s" for word in WORDS["shape"]]
)
_SHORTENED: Final = {"grn": "green", "prp": "purple"} | {
    word[:length]: word for words in WORDS.values() for word in words for length in (3, 4)
}
_DATE_OR_TIME: Final = re.compile(
    r"(?i)\b(\d{4}[-/.]\d\d?[-/.]\d\d?(?=\b|T)|\d\d?[-/.]\d\d?[-/.]\d{4}\b|\d\d?/\d\d?/\d\d\b"
    r"|\d\d?:\d\d(:\d\d)?\b|\d\d?(st|nd|rd|th|am|pm)\b(?= ))"
)
_LIKE_A_CODE: Final = re.compile(
    r"[0-3][a-z]{3}|[a-z]{3}[0-3]|[a-z][0-3][a-z]{2}|[a-z]{2}[0-3][a-z]"
)
_PLAIN_WORD: Final = re.compile(r"[^\W\d_]{2}")
_LONGEST_NEAR_CARD: Final = 5


def is_title(line: str, codes: Codes | None) -> bool:
    line = _DATE_OR_TIME.sub(" date ", line)
    tokens = tokens_of(line)
    if len(tokens) == MOST_TOKENS:
        return False
    if codes is None:
        return not _nearly_words(tokens, line) and not _nearly_own_codes(tokens)
    return not names_a_card(line) and not _nearly_codes(line, codes)


def names_a_card(text: str) -> bool:
    """Whether free text, such as a note, has most of a card in it."""
    tokens = tokens_of(text)
    return len(_attributes(tokens)) >= 3 or any(token.kind is Kind.CODE for token in tokens)


def is_label(text: str) -> bool:
    """Whether the text before a colon, as in "Top row:", says nothing about a card."""
    tokens = tokens_of(text)
    if tokens and all(token.kind is Kind.VALUE and not token.is_digits for token in tokens):
        return False
    words = [token for token in tokens if token.attribute != "number" and not token.is_digits]
    has_value = any(token.kind is Kind.VALUE for token in words)
    return not has_value and len(_attributes(words)) < 2 and not _nearly_own_codes(words)


def _attributes(tokens: list[Token]) -> set[str]:
    """The attributes that the words give, or nearly give."""
    unknown = {token.text for token in tokens if token.kind is Kind.UNKNOWN and len(token.text) > 2}
    near = filter(None, (_USUAL_WORDS.near(word) or _SHORTENED.get(word) for word in unknown))
    exact = {token.attribute for token in tokens if token.kind is Kind.VALUE}
    return exact | {MEANINGS[word][0] for word in near}


def _nearly_words(tokens: list[Token], line: str) -> bool:
    given = len(_attributes(tokens)) + sum(token.text in AMBIGUOUS for token in tokens)
    if given >= 3:
        return True
    if folded(line).strip() in PLACEHOLDERS or (tokens and not line.strip("? ")):
        return True
    if line.rstrip().endswith(":") or any(token.text in TITLE_WORDS for token in tokens):
        return False
    if all(token.is_digits for token in tokens):
        return bool(tokens) and not any(map(str.isalpha, line))  # "Card 1, Card 2" is a header
    if all(token.kind is Kind.VALUE or token.is_digits for token in tokens):
        return True
    if given == 2:
        return len(tokens) <= _LONGEST_NEAR_CARD
    return len(tokens) == 4 and tokens[0].attribute == "number"


def _nearly_own_codes(tokens: list[Token]) -> bool:
    if any(token.kind is Kind.CODE for token in tokens):
        return True
    words = [token.text for token in tokens if not token.is_digits]
    # In a sentence, a slip away from a code is more likely a word, such as "show" or "week1".
    like = [word for word in words if _LIKE_A_CODE.fullmatch(word) or OWN_CODES.resembles(word)]
    titled = any(word.rstrip("0123") in TITLE_WORDS for word in words)
    return bool(like) and not titled and 2 * len(like) > len(words)


def _nearly_codes(line: str, codes: Codes) -> bool:
    tokens = codes.split(line)
    words = [token for token in tokens if _PLAIN_WORD.match(token) and codes.id_of(token) is None]
    if codes.are_numbers:
        cards = sum(codes.id_of(token) is not None for token in tokens)
        opening = next((token for token in tokens if any(map(str.isalnum, token))), "")
        return opening not in words or cards > len(words)
    if any(codes.id_of(token) is not None for token in tokens):
        return True
    return not words or 2 * sum(map(codes.resembles, tokens)) >= len(tokens)
