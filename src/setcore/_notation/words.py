"""Which words a pack has, and how text is cut into them."""

import re
import unicodedata
from collections.abc import Container
from typing import Final, NamedTuple

from .._packs.built_in import WORDS
from .._packs.scheme import Scheme
from .vocabulary import SYNONYMS, forms_of

_INVISIBLE: Final = dict.fromkeys([0xAD, 0x200B, 0x200C, 0x200D, 0x200E, 0x200F, 0x2060, 0xFEFF])
_LONGEST_RUN: Final = 200
_LONGEST_WORD: Final = 40
_DIGITS: Final = re.compile(r"\d+")


class Meaning(NamedTuple):
    attribute: str
    digit: int
    word: str  # as the vocabulary has it, so in the singular


def folded(text: str) -> str:
    """The text without differences of case, width, invisible characters or typed accents."""
    if not text.isascii():
        # Character by character, because normalising a long run of accents takes quadratic time.
        plain = {ord(each): unicodedata.normalize("NFKD", each.casefold()) for each in set(text)}
        text = text.translate(plain | _INVISIBLE)
    return text.casefold()


def meanings_in(scheme: Scheme) -> dict[str, Meaning]:
    """A value that a built-in pack has too takes its synonyms, unless the pack uses one of them."""
    own = {
        folded(word): Meaning(attribute, digit, word)
        for attribute, words in scheme.words.items()
        for digit, word in enumerate(words)
    }
    more: dict[str, Meaning] = {}
    for word, (attribute, digit, _) in own.items():
        for value in WORDS.get(folded(attribute), ()):
            kin = value, *SYNONYMS.get(value, ())
            if (word == value or word.isdecimal()) and own.keys() & kin == {word}:
                for each in reversed(kin):  # so that "stripes" is the plural of "stripe"
                    more |= dict.fromkeys(forms_of(each), Meaning(attribute, digit, each))
    return more | own


def parts_of(run: str, known: Container[str]) -> tuple[str, ...]:
    """Cuts "tworedovals" into the fewest known words and numbers, if only one way has so few."""
    if run in known or len(run) > _LONGEST_RUN:
        return (run,)
    ways: dict[int, list[tuple[str, ...]]] = {0: [()]}
    while ways and (start := min(ways)) < len(run):
        best, stops = _fewest(ways.pop(start)), range(start + 1, start + _LONGEST_WORD + 1)
        number = _DIGITS.match(run, start)
        for stop in stops[: len(run) - start]:
            is_word = run[start:stop] in known and not run[stop - 1 : stop + 1].isdecimal()
            if is_word or (number and stop == number.end()):
                ways.setdefault(stop, []).extend((*way, run[start:stop]) for way in best)
    whole = _fewest(ways[len(run)]) if ways else []
    return whole[0] if len(whole) == 1 else (run,)


def _fewest(ways: list[tuple[str, ...]]) -> list[tuple[str, ...]]:
    fewest = min(map(len, ways))
    return [way for way in ways if len(way) == fewest][:2]
