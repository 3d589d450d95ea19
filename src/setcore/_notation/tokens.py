"""Splits text into tokens. The kind of each is one character, so a regex can be their grammar."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple

from .._packs.scheme import Scheme
from .._support.checks import one_of
from .codes import OWN_CODES, Codes, any_of, named_codes
from .vocabulary import FILLERS, PACK_COLUMNS, PICTURE_TYPES, forms_of

# The kinds of a value. A number is a word (n), a digit (1), or "1.0" (u), which may instead be a
# confidence.
KINDS: Final = {"number": "n1u", "color": "c", "shading": "f", "shape": "s", "border": "b"}
# The other kinds. "2RED" is a code, unless it is the number and the color of "2red solid ovals".
CODE, RED_CODE, INTEGER, CONFIDENCE, UNKNOWN, END = "K", "R", "9", "%", "?", "$"

EXTENSION: Final = rf"\.(?i:{'|'.join(PICTURE_TYPES)})\b"
# 0.9, 0,93, 9.3e-01, 1.0, 93% or "p=0.9". Not "0,2", which may be an index and a card's number.
FRACTION: Final = (
    r"(?<![\w.])(?:(?:conf|confidence|score|p|prob|probability)[ :=]{1,3})?(?:0?\.\d++|1\.0++"
    r"|0,(?!0?[1-4]\b)\d++|\d(?:\.\d++)?[eE]-\d++|\d{1,3}(?:[.,]\d+)? ?%)(?!\w)"
)
_NO_FRACTION: Final = r"(?!\.(?<![\w.].)\d++(?!\w))"  # the point of ".9" is no punctuation
_WORD_END: Final = r"(?![^\W_])"
_JOINT: Final = "[ \xa0_\u2010\u2013-]"  # within a phrase
_INVISIBLE: Final = dict.fromkeys([0xAD, 0x200B, 0x200C, 0x200D, 0x200E, 0x200F, 0x2060, 0xFEFF])
_NOISE: Final = re.compile(
    r"\(s\)"
    r"|id(?<!\wid)['\"]? ?[:=] ?\d+"  # an id among named fields
    r"|<\w{1,20}\.(\w{1,20}): [^>\n]{1,20}>"  # all but the name in "<Color.RED: 1>"
    r"|,(?<=^\d,)0+$|,0+e\+00\b|e(?<=\de)\+00\b"  # the ends of "2,00", "2,00E+00" and "2E+00"
    r"|0(?<=\d\.00)0*+(?![^\We_])"  # "2.000" is "2.0"
)


class Token(NamedTuple):
    kind: str
    value: int  # what it adds to an id
    text: str
    gap: str  # the punctuation and the filler words before it


def kinds_of(tokens: Iterable[Token]) -> str:
    """A character for each token, and a line end before each that opens a line."""
    return "".join(["\n" + token.kind if "\n" in token.gap else token.kind for token in tokens])


def folded(text: str) -> str:
    """The text without differences of case, width or invisible characters."""
    if not text.isascii():
        # Character by character, because normalising a long run of accents takes quadratic time.
        plain = {ord(each): unicodedata.normalize("NFKC", each) for each in set(text)}
        text = text.translate(plain | _INVISIBLE)
    return text.casefold()


class Dialect:
    """What may be read: one pack's words, with the codes of a notation or else with our own."""

    def __init__(self, scheme: Scheme, codes: Codes | None, default: "Dialect | None") -> None:
        self.scheme, self.words, self.codes = scheme, scheme.words, codes
        self.default: Dialect = default or self  # the pack's dialect where no notation is named
        self.own_codes = default is None and "code" in scheme.codes
        self.are_numbers = codes is not None and codes.are_numbers
        self.places = {name: scheme.radix**n for n, name in enumerate(scheme.attributes[::-1])}
        self.kinds = KINDS if scheme.is_built_in else dict(zip(self.words, "vwxyz"))
        self.attribute_of = {kind: name for name, kinds in self.kinds.items() for kind in kinds}
        forms = {}
        for attribute, words in self.words.items():
            for digit, word in enumerate(words):
                for form in forms_of(word) if scheme.is_built_in else [folded(word)]:
                    is_word = form[0].isalpha() or not scheme.is_built_in
                    kind = self.kinds[attribute][0] if is_word else "u" if form == "1.0" else "1"
                    forms[form] = kind, self.places[attribute] * digit
        self.meanings = {form.replace(" ", ""): meaning for form, meaning in forms.items()}
        self._split = re.compile(self._pattern(forms)).split
        self._token = lru_cache(256)(self._new_token)

    def id_of(self, code: str) -> int | None:
        return self.codes.id_of(code) if self.codes else None

    def tokens(self, text: str) -> list[Token]:
        """They end with an END, which holds what follows the others."""
        pieces = self._split((text if self.codes else _NOISE.sub(r"\1", folded(text))) + " ")
        tokens = list(map(self._token, pieces[1::4], pieces[2::4], pieces[3::4]))
        self._token.cache_clear()  # a gap can be long
        return tokens

    def words_in(self, text: str) -> list[Token]:
        """The tokens of free text, as they are with no notation, and without the END."""
        return self.default.tokens(text)[:-1]

    def _new_token(self, gap: str, code: str | None, word: str) -> Token:
        if code:
            id = (self.codes or OWN_CODES).id_of_match(code)
            if self.own_codes and code.endswith("red"):
                return Token(RED_CODE, int(code[0]) - 1, code, gap)
            return Token(UNKNOWN if id is None else CODE, id or 0, code, gap)
        if not word:
            return Token(END, 0, word, gap)
        plain = word.lower() if word.isalnum() else re.sub(_JOINT, "", word.lower())
        if plain in self.meanings:
            return Token(*self.meanings[plain], plain, gap)
        if not word.isalnum() and re.fullmatch(FRACTION, word):
            return Token(CONFIDENCE, 0, word, gap)
        # Beside codes, a long number is likelier to be a bad one than a row's.
        is_integer = word.isdecimal() and not (self.codes and len(word) > 2)
        return Token(INTEGER if is_integer else UNKNOWN, 0, word, gap)

    def _pattern(self, forms: Iterable[str]) -> str:
        """Captures a gap, and a code or a word, or a part of "TwoRedSolidOvals" or "card12"."""
        fillers = FILLERS.union(*(PACK_COLUMNS.get(name, ()) for name in self.words)) - set(forms)
        words = (form for form in forms if form[0].isalpha() or not self.scheme.is_built_in)
        value = any_of(words).replace(r"\ ", f"{_JOINT}?")
        if codes := self.codes:  # beside which a stray mark may say much
            code, word = codes.pattern.pattern, rf"(?=[A-Za-z])(?i:{value}){_WORD_END}"
            word += rf"|(?:(?=[^\w\s])(?!{code}).)++"
            marks = set(""",;"'|()[]{}""" + ("" if codes.are_numbers else "<>*`.:=/\\_-"))
            gap = rf"{_NO_FRACTION}[\s{re.escape(''.join(marks - codes.characters))}]|{EXTENSION}"
            gap += rf"|(?<=[\w )])(?:[:=]|[@-] )(?= ?{FRACTION})"  # what leads to a confidence
            if not codes.are_numbers:
                fillers -= codes.lower_symbols
                gap += f"|(?=[A-Za-z])(?!{code})(?i:{any_of(fillers)}){_WORD_END}"
        else:
            own = any_of(map(str.lower, OWN_CODES.tokens))
            code = rf"(?<![^\W_]){own}{_WORD_END}" if self.own_codes else "(?!)"
            filler = f"(?<![a-z]){any_of(fillers)}(?![a-z])"
            # A word is taken apart only if all the rest of it is known too.
            rest = rf"(?=(?:\d++|{value}|{filler}){{0,8}}?{_WORD_END})"
            gap = rf"{_NO_FRACTION}[^\w?]|_|(?<=[\w?])\?|{filler}{rest}"
            word = rf"(?:\d++|{value}){rest}|n/a\b|\?++"
        word = rf"{FRACTION}|\d++\.\d++{_WORD_END}|{word}|[^\W_]++|.|\Z"
        return rf"(?!\Z)((?:{gap})*+)(?:({code})|({word}))"


_dialect: Final = lru_cache(32)(Dialect)


def dialect_of(scheme: Scheme, notation: str | Codes | None) -> Dialect:
    default = _dialect(scheme, None, None)
    if isinstance(notation, str):
        named = named_codes(scheme)
        return _dialect(scheme, named[one_of("notation", notation, named)], default)
    return default if notation is None else _dialect(scheme, notation, default)
