"""Splits text into the words that say something about a card."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice
from typing import Final, NamedTuple

from .codes import OWN_CODES
from .vocabulary import FILLERS, MEANINGS, SYNONYMS, folded, split_camel_case


class Kind(Enum):
    VALUE = auto()
    CODE = auto()
    UNKNOWN = auto()


class Token(NamedTuple):
    text: str
    kind: Kind
    attribute: str
    value: int  # a value's digit, or a code's id
    after_divider: bool  # whether more than spaces and hyphens stands before it

    @property
    def is_digits(self) -> bool:
        return self.text.isdecimal()


# Far more than 81 cards have, so a line that reaches this is an error whatever follows.
MOST_TOKENS: Final = 2000

_WORD: Final = re.compile(r"\d++\.\d++(?![^\W_])|[^\W_]+")
# A spreadsheet may write 2 as "2,00" or "2.0E+00".
_FORMATTED_DIGIT: Final = re.compile(r"^(\d),0+$|\b(\d)(?:[.,]0+)?e\+00\b")
_DIVIDER: Final = re.compile(r"[^\w -]|  ")
_LETTERS_OR_DIGITS: Final = re.compile(r"\d+|\D+")
_WHOLE_NUMBER: Final = re.compile(r"0?(\d)(?:\.0+)?")
_PHRASES: Final = [phrase for words in SYNONYMS.values() for phrase in words if " " in phrase]
_PHRASE: Final = re.compile(
    rf"(?<![a-z])(?:{'|'.join(_PHRASES).replace(' ', '[ _‐–-]')})(?=s?(?![a-z]))"  # noqa: RUF001
)


def tokens_of(text: str) -> list[Token]:
    """A change of case starts a word only where that explains more, so any case can be read."""
    tokens = list(islice(_tokens(text), MOST_TOKENS))
    if (unknown := _count_unknown(tokens)) and (spaced := split_camel_case(text)) != text:
        split = list(islice(_tokens(spaced), MOST_TOKENS))
        if _count_unknown(split) < unknown:
            return split
    return tokens


def _count_unknown(tokens: list[Token]) -> int:
    return sum(token.kind is Kind.UNKNOWN for token in tokens)


def _tokens(text: str) -> Iterator[Token]:
    text = _PHRASE.sub(lambda found: re.sub("[^a-z]", "", found[0]), folded(text))
    text = _FORMATTED_DIGIT.sub(r"\1\2", text.replace("(s)", ""))
    end = 0
    for found in _WORD.finditer(text):
        for word in _parts(found[0]):
            if word not in FILLERS:
                yield _token(word, bool(_DIVIDER.search(text, end, found.start())))
                end = found.end()


def _parts(word: str) -> list[str]:
    """Separates a number from the word that it touches, as in "2red" or "x2"."""
    if word.isalpha():
        return [word]
    if whole := _WHOLE_NUMBER.fullmatch(word):
        return [whole[1]]
    parts: list[str] = _LETTERS_OR_DIGITS.findall(word)
    known = all(part.isdecimal() or part in MEANINGS or part in FILLERS for part in parts)
    return parts if known else [word]


def _token(word: str, after_divider: bool) -> Token:
    if word in MEANINGS:
        return Token(word, Kind.VALUE, *MEANINGS[word], after_divider)
    if (id := OWN_CODES.id_of(word)) is not None:
        return Token(word, Kind.CODE, "", id, after_divider)
    return Token(word, Kind.UNKNOWN, "", 0, after_divider)
