"""Splits text into tokens. The kind of each is one character, so a regex can be their grammar."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple

from .._support.schemes import STANDARD, Scheme
from .codes import OWN_CODES, Codes, any_of
from .vocabulary import FILLERS, PACK_COLUMNS, PHRASE, PICTURE_TYPES, forms_of, simplified

# The kinds of a value. A number is a word (n), a digit (1), or "1.0" (u), which may instead be a
# confidence.
KINDS: Final = {"number": "n1u", "color": "c", "shading": "f", "shape": "s", "border": "b"}
ATTRIBUTE_OF: Final = {kind: name for name, kinds in KINDS.items() for kind in kinds}
# The other kinds. "2RED" is a code, unless it is the number and the color of "2red solid ovals".
CODE, RED_CODE, INTEGER, CONFIDENCE, UNKNOWN, END = "K", "R", "9", "%", "?", "$"

EXTENSION: Final = rf"\.(?i:{'|'.join(PICTURE_TYPES)})\b"
# 0.9, 0,93, 9.3e-01, 1.0 or 93%. Not "0,2", which may be an index and a card's number.
FRACTION: Final = (
    r"(?<![\w.])(?:\d(?:\.\d++)?[eE]-\d++|0?\.\d++|0,(?!0?[1-4]\b)\d++|1\.0++"
    r"|\d{1,3}(?:[.,]\d+)? ?%)(?!\w)"
)
_CONFIDENCE_NAME: Final = "(?:conf|confidence|score|p|prob|probability)"
_CONFIDENCE: Final = re.compile(rf"(?:{_CONFIDENCE_NAME}[ :=]{{1,3}})?{FRACTION}")
_WORD_END: Final = r"(?![^\W_])"
_FIGURE: Final = rf"{_CONFIDENCE.pattern}|\d++\.\d++{_WORD_END}"
_NO_FRACTION: Final = r"(?!\.(?<![\w.].)\d++(?!\w))"  # the point of ".9" is no punctuation


class Token(NamedTuple):
    kind: str
    value: int  # what it adds to an id
    text: str
    gap: str  # the punctuation and the filler words before it


def kinds_of(tokens: Iterable[Token]) -> str:
    """A character for each token, and a line end before each that opens a line."""
    return "".join(["\n" + token.kind if "\n" in token.gap else token.kind for token in tokens])


class Dialect:
    """What may be read: one pack's words, with the codes of a notation or else with our own."""

    def __init__(self, scheme: Scheme, codes: Codes | None, default: "Dialect | None") -> None:
        self.scheme, self.words, self.codes = scheme, scheme.words, codes
        self.default: Dialect = default or self  # the pack's dialect where no notation is named
        self.own_codes = default is None and scheme is STANDARD
        self.are_numbers = codes is not None and codes.are_numbers
        self.places = {name: scheme.radix**n for n, name in enumerate(scheme.attributes[::-1])}
        self.meanings: dict[str, tuple[str, int]] = {}
        for attribute, words in self.words.items():
            for digit, word in enumerate(words):
                for form in forms_of(word):
                    kind = KINDS[attribute][0] if form.isalpha() else "u" if form == "1.0" else "1"
                    self.meanings[form] = kind, self.places[attribute] * digit
        self._split = re.compile(self._among_codes(codes) if codes else self._among_words()).split
        self._token = lru_cache(256)(self._new_token)

    def id_of(self, code: str) -> int | None:
        return self.codes.id_of(code) if self.codes else None

    def tokens(self, text: str) -> list[Token]:
        """They end with an END, which holds what follows the others."""
        pieces = self._split(text if self.codes else simplified(text))
        tokens = list(map(self._token, pieces[1::4], pieces[2::4], pieces[3::4]))
        self._token.cache_clear()  # a gap can be long
        has_two_ends = len(tokens) > 1 and tokens[-2].kind == END
        return tokens[:-1] if has_two_ends else tokens

    def _new_token(self, gap: str, code: str | None, word: str) -> Token:
        if code:
            id = (self.codes or OWN_CODES).id_of_match(code)
            if self.own_codes and code.endswith("red"):
                return Token(RED_CODE, int(code[0]) - 1, code, gap)
            return Token(UNKNOWN if id is None else CODE, id or 0, code, gap)
        if meaning := self.meanings.get(word.lower() if word.isalnum() else simplified(word)):
            return Token(*meaning, word, gap)
        if word.isalnum():
            return Token(INTEGER if word.isdecimal() else UNKNOWN, 0, word, gap)
        kind = CONFIDENCE if _CONFIDENCE.fullmatch(word) else UNKNOWN
        return Token(kind if word else END, 0, word, gap)

    def _among_words(self) -> str:
        """Captures a gap, and a code or a word, or a part of "TwoRedSolidOvals" or "card12"."""
        fillers = FILLERS.union(*(PACK_COLUMNS.get(name, ()) for name in self.words))
        filler = f"(?<![a-z]){any_of(fillers)}(?![a-z])"
        value = rf"\d++|{any_of(filter(str.isalpha, self.meanings))}"
        # A word is taken apart only if all the rest of it is known too.
        rest = f"(?=(?:{value}|{filler}){{0,8}}?{_WORD_END})"
        gap = rf"(?:{_NO_FRACTION}[^\w?]|_|(?<=[\w?])\?|{filler}{rest})*+"
        letters = "".join(f"[{''.join(marks).lower()}]" for marks in OWN_CODES.symbols.values())
        code = rf"(?<![^\W_]){letters}{_WORD_END}" if self.own_codes else "(?!)"
        return rf"({gap})(?:({code})|({_FIGURE}|(?:{value}){rest}|n/a\b|[^\W_]++|\?++|.|\Z))"

    def _among_codes(self, codes: Codes) -> str:
        """Captures a gap, and a code or a word. Beside codes, a stray mark may say much."""
        code, filler = codes.pattern.pattern, rf"""[\s,;"'|()\[\]{{}}]|{EXTENSION}"""
        if not codes.are_numbers:
            words = FILLERS - {mark.lower() for marks in codes.symbols.values() for mark in marks}
            marks = re.escape("".join(set(",;\"'|()[]{}<>.:=*`/\\_-") - codes.characters))
            filler = rf"{_NO_FRACTION}[\s{marks}]|(?!{code})(?i:{any_of(words)}){_WORD_END}"
        filler += rf"|(?<=[\w ])(?:[:=]|[@-] )(?= ?{FRACTION})"  # what leads to a confidence
        word = rf"{_FIGURE}|(?i:{PHRASE.pattern}s?)|[^\W_]++|(?:(?!{code})[^\w\s])++"
        return rf"((?:{filler})*+)(?:({code})|({word}|.|\Z))"
