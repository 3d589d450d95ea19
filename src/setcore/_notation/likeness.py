"""Tells text that may be a spoilt card, which must never be passed over, from any other."""

import re
from typing import Final

from .._packs.built_in import WORDS
from .faults import nearest
from .lexicon import Dialect, Kind, Token
from .vocabulary import AMBIGUOUS, PLACEHOLDERS, SYNONYMS, forms_of

# The attribute of each word of any built-in pack.
ANY_PACKS_WORDS: Final = {
    form.replace(" ", ""): attribute
    for attribute, values in WORDS.items()
    for value in values
    for word in (value, *SYNONYMS.get(value, ()))
    for form in forms_of(word)
}
_ENOUGH: Final = 400  # characters


def resembles_a_card(text: str, dialect: Dialect) -> bool:
    """Whether it has a code, a near code or most of a card's words, or no other kind of word."""
    text = text[:_ENOUGH]
    words = [t for t in dialect.default.tokens(text)[:-1] if t.kind is not Kind.CONFIDENCE]
    if words and all(word.attribute or _is_a_placeholder(word) for word in words):
        return True
    has_code = any(word.kind is Kind.CODE for word in words) or _has_code(text, dialect)
    return has_code or 2 * len(_attributes_in(words, dialect)) > len(dialect.needed)


def _is_a_placeholder(word: Token) -> bool:
    return word.text in (*PLACEHOLDERS, *AMBIGUOUS, "?")


def _attributes_in(words: list[Token], dialect: Dialect) -> set[str]:
    """Other packs' words count, and so do slips, where there are about as few words as a card's."""
    own = {w.casefold(): name for name, each in dialect.scheme.words.items() for w in each}
    is_short = len(words) <= len(dialect.scheme.words) + 1
    found = set()
    for word in words:
        slip = nearest(word.text, own, 0.65) if is_short and word.text.isalpha() else None
        found.add(word.attribute or ANY_PACKS_WORDS.get(word.text) or own.get(slip or "", ""))
        if is_short and len(word.text) > 10:  # run together, with a slip
            found |= {name for value, name in own.items() if value[2:] and value in word.text}
    return found - {""}


def _has_code(text: str, dialect: Dialect) -> bool:
    if not (codes := dialect.codes or dialect.own_codes):
        return False
    words = re.findall(r"""[^\s,;|"':]+""", text)
    if codes.are_numbers:  # a title may have a few
        numbers = codes.pattern.findall(text)
        is_alone = re.match(r"\W*\d+(?![\w/.:-])|.*\D[:=]\W*\d+\W*$", text)
        return bool(is_alone) or 2 * len(numbers) > len(words)
    if dialect.codes and codes.pattern.search(text):
        return True
    tokens = [token.casefold() for token in codes.tokens]
    as_long = [word for word in words if len(word) == len(tokens[0])]
    has_digit = any(map(str.isdecimal, tokens[0]))  # else "Fred" would be near to "1RED"
    like = [word for word in as_long if not has_digit or any(map(str.isdecimal, word))]
    whole = "".join(words).casefold()
    is_run = any(whole.startswith(token) for token in tokens)
    is_near = (dialect.codes or not whole.isalpha()) and nearest(whole, tokens)
    return bool(is_run or is_near or any(nearest(word.casefold(), tokens) for word in like))
