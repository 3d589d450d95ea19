"""Splits text into the words that say something about a card."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice
from typing import Final, NamedTuple

from .._support.attributes import WORDS
from .codes import OWN_CODES
from .vocabulary import FILLERS, MEANINGS, SYNONYMS, folded


class Kind(Enum):
    VALUE = auto()
    CODE = auto()
    UNKNOWN = auto()


class Token(NamedTuple):
    text: str
    kind: Kind
    attribute: str
    value: int  # a value's digit, or a code's id
    gap: str  # what stands between it and the token before

    @property
    def is_digits(self) -> bool:
        return self.text.isdecimal()


# Far more than 81 cards have, so a line that reaches this is an error whatever follows.
MOST_TOKENS: Final = 2000

_WORD: Final = re.compile(r"\d++\.\d++(?![^\W_])|[^\W_]+|(?<![\w?])\?+")
# "(s)", an id among named fields, and all but the name in an enum's "<Color.RED: 1>".
_NOISE: Final = re.compile(r"\(s\)|\bid['\"]? ?[:=] ?\d+|<\w{1,20}\.(\w{1,20}): [^>]{1,20}>")
_NUMBER_THEN_RED: Final = re.compile(r"(?i)(?<=[123])(?=red)")
_LONGEST_RUN: Final = 48
# A spreadsheet may write 2 as "2,00" or "2.0E+00".
_FORMATTED_DIGIT: Final = re.compile(r"^(\d),0+$|\b(\d)(?:[.,]0+)?e\+00\b")
_LETTERS_OR_DIGITS: Final = re.compile(r"\d+|\D+")
_WHOLE_NUMBER: Final = re.compile(r"0?(\d)(?:\.0+)?")
_PHRASES: Final = [phrase for words in SYNONYMS.values() for phrase in words if " " in phrase]
_PHRASE: Final = re.compile(
    rf"(?<![a-z])(?:{'|'.join(_PHRASES).replace(' ', '[ _‐–-]')})(?=s?(?![a-z]))"  # noqa: RUF001
)


def tokens_of(text: str) -> list[Token]:
    tokens = list(islice(_tokens(text), MOST_TOKENS))
    given = [token.attribute for token in tokens]
    if max(given.count("shape"), given.count("shading")) > given.count("color"):
        # "2RED" is a card's code, except beside words that lack their color.
        return list(islice(_tokens(_NUMBER_THEN_RED.sub(" ", text)), MOST_TOKENS))
    return tokens


def _tokens(text: str) -> Iterator[Token]:
    text = _PHRASE.sub(lambda found: re.sub("[^a-z]", "", found[0]), folded(text))
    text = _FORMATTED_DIGIT.sub(r"\1\2", _NOISE.sub(r"\1", text))
    end = 0
    for found in _WORD.finditer(text):
        whole = _WHOLE_NUMBER.fullmatch(found[0])
        for word in [whole[1]] if whole else _parts(found[0]):
            if word not in FILLERS:
                yield _token(word, text[end : found.start()])
                end = found.end()


def _parts(word: str) -> list[str]:
    """Separates words that are run together, as in "TwoRedSolidOvals", "2red" or "card12"."""
    is_known = word in MEANINGS or word in FILLERS or OWN_CODES.id_of(word) is not None
    if is_known or len(word) > _LONGEST_RUN:
        return [word]
    parts: list[str] = []
    for run in _LETTERS_OR_DIGITS.findall(word):
        known = [run] if run.isdecimal() or run in FILLERS else _values_in(run, len(WORDS))
        if not known:
            return [word]
        parts += known
    return parts


def _values_in(letters: str, most: int) -> list[str] | None:
    if letters in MEANINGS:
        return [letters]
    for cut in range(3, len(letters) - 2) if most > 1 else ():
        if letters[:cut] in MEANINGS and (rest := _values_in(letters[cut:], most - 1)):
            return [letters[:cut], *rest]
    return None


def _token(word: str, gap: str) -> Token:
    if word in MEANINGS:
        return Token(word, Kind.VALUE, *MEANINGS[word], gap)
    if (id := OWN_CODES.id_of(word)) is not None:
        return Token(word, Kind.CODE, "", id, gap)
    return Token(word, Kind.UNKNOWN, "", 0, gap)
