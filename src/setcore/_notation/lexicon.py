"""What may be read for one pack and notation, and the tokens of a text."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import Final, NamedTuple

from .._packs.scheme import Scheme, cached_in_scheme
from .._support.checks import one_of
from .codes import Codes, named_codes
from .vocabulary import COLUMNS, FILLERS, PICTURE_TYPES
from .words import folded, meanings_in, parts_of

EXTENSION: Final = rf"\.(?i:{'|'.join(PICTURE_TYPES)})\b"
# 0.9, 1.0, 9.3e-01, 93% or "p=0.9", and 0,93 where the comma divides no cells.
_CONFIDENCE: Final = (
    r"(?<![\w.])(?:(?:conf|confidence|score|p|prob|probability)[ :=]{1,3})?"
    r"(?:0?\.\d++|1\.0++|(?<=[;\t])0,\d++|\d(?:\.\d++)?e-\d++|\d{1,3}(?:[.,]\d+)? ?%)(?!\w)"
)
# What only divides words. Not "?", "~~", "//" or a minus sign, which say something of a card.
_DIVIDER: Final = (
    rf"""{EXTENSION}|\(s\)|\b!(?!\S)|(?<=\d )[x\xd7](?= )|(?<=\w)-|-(?!\d)|/(?![/*])"""
    r"""|[\s,;|:=.&"'`*_()\[\]{}<>\\\xab\xbb\xb7•\x1a\u2010-\u201f\u2500-\u2503\u3001]"""
)
_JOINT: Final = "[ _\u2010\u2013-]"  # within a phrase


class Kind(Enum):
    VALUE = auto()
    CODE = auto()
    CONFIDENCE = auto()
    UNKNOWN = auto()
    END = auto()


class Token(NamedTuple):
    kind: Kind
    text: str
    gap: str  # the punctuation and the filler words before it
    value: int = 0  # what it adds to an id
    attribute: str = ""


class Dialect:
    """One pack's words, with the codes of a notation or else with our own, for the cards `ids`."""

    def __init__(self, scheme: Scheme, codes: Codes | None, ids: bytes, default: "Dialect | None"):
        self.scheme, self.codes, self.ids = scheme, codes, ids
        self.default: Dialect = default or self  # where no notation is named
        self.own_codes = None if default else named_codes(scheme).get("code")
        self.are_numbers = codes is not None and codes.are_numbers
        digits = {name: {scheme.digit(id, name) for id in ids} for name in scheme.words}
        # A value that all the cards share may be left out.
        self.shared = {name: min(each) for name, each in digits.items() if len(each) == 1}
        self.needed = [name for name in scheme.words if name not in self.shared]
        forms = meanings_in(scheme)
        self.meanings = {form.replace(" ", ""): meaning for form, meaning in forms.items()}
        names = [each for name in scheme.words for each in COLUMNS.get(name, [folded(name)])]
        self._known = {*self.meanings, *FILLERS, *re.findall(r"[^\W_]+", " ".join(names))}
        phrases = [form.replace(" ", _JOINT) for form in forms if " " in form]
        self._phrase = re.compile("|".join(phrases) or "(?!)")
        marks = re.escape(re.sub(r"\w", "", "".join(self.meanings)))  # the vowels of some scripts
        word = rf"\d++\.\d++(?!\w)|n/a\b|(?:[^\W_]|[\u0300-\u036f{marks}])++"
        self._piece = re.compile(rf"({_CONFIDENCE})|({_DIVIDER})|({word}|.)")

    def id_of(self, code: str) -> int | None:
        return self.codes.id_of(code) if self.codes else None

    def tokens(self, text: str) -> list[Token]:
        """They close with an END, whose gap is what follows the others."""
        tokens, gap = [], []
        for token in self._pieces(text):
            if isinstance(token, str):
                gap.append(token)
            else:
                tokens.append(token._replace(gap="".join(gap)) if gap else token)
                gap.clear()
        return [*tokens, Token(Kind.END, "", "".join(gap))]

    def value_token(self, word: str) -> Token | None:
        if not (meaning := self.meanings.get(word)):
            return None
        value = self.scheme.places[meaning.attribute] * meaning.digit
        return Token(Kind.VALUE, word, "", value, meaning.attribute)

    def _pieces(self, text: str) -> Iterator[Token | str]:
        """Each token, and each piece of a gap."""
        start = 0
        for code in self.codes.pattern.finditer(text) if self.codes else ():
            yield from self._words(text[start : code.start()])
            id, start = self.codes and self.codes.id_of_match(code[0]), code.end()
            yield Token(Kind.CODE, code[0], "", id) if isinstance(id, int) else _unknown(code[0])
        yield from self._words(text[start:])

    def _words(self, text: str) -> Iterator[Token | str]:
        text = self._phrase.sub(lambda phrase: re.sub(_JOINT, "", phrase[0]), folded(text))
        for piece in self._piece.finditer(text):
            confidence, divider, word = piece.groups()
            if not word:
                yield divider or Token(Kind.CONFIDENCE, confidence, "")
            elif (id := self._own_code(word, text, piece.end())) is not None:
                yield Token(Kind.CODE, word, "", id)
            else:
                for part in parts_of(
                    re.sub(r"\.0+$", "", word) if "." in word else word, self._known
                ):
                    yield self.value_token(part) or (
                        part if part in self._known else _unknown(part)
                    )

    def _own_code(self, word: str, text: str, end: int) -> int | None:
        """The code "2RED" is also how "2red solid ovals" starts."""
        id = self.own_codes.id_of(word) if self.own_codes and len(word) == 4 else None
        if id is not None and word.endswith("red"):
            after = re.match(rf"{_JOINT}([a-z]+)", text[end : end + 20])
            meaning = self.meanings.get(after[1]) if after else None
            return None if meaning and meaning.attribute in ("shading", "shape") else id
        return id


def _unknown(word: str) -> Token:
    return Token(Kind.UNKNOWN, word, "")


_dialect: Final = cached_in_scheme(32)(Dialect)


def dialect_of(scheme: Scheme, notation: str | Codes | None, ids: bytes | None = None) -> Dialect:
    default = _dialect(scheme, None, ids or scheme.ids, None)
    if isinstance(notation, str):
        named = named_codes(scheme)
        return _dialect(scheme, named[one_of("notation", notation, named)], default.ids, default)
    return default if notation is None else _dialect(scheme, notation, default.ids, default)
