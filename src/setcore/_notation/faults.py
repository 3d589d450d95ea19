"""Says why words are not a card, in a line that a bot could post."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Final

from .._support.attributes import SPOKEN_ORDER, WORDS
from .._support.errors import ParseError, listed, shown
from .codes import NAME_A_NOTATION, Dialect
from .lexer import BITS, WHOLE, Token
from .vocabulary import AMBIGUOUS, MEANINGS

_FOREIGN_CODE: Final = re.compile(r"\d+|(?=.*\d).{2,5}|[^aeiouy]{4}|.")


@contextmanager
def located(place: str, text: object) -> Iterator[None]:
    try:
        yield
    except ParseError as error:
        raise ParseError(f"{place}{', ' if place else ''}{shown(text)}: {error}") from None


def nearest(word: str, known: Iterable[str], likeness: float = 0.75) -> str | None:
    return next(iter(get_close_matches(word[:140], known, n=1, cutoff=likeness)), None)


def why_not_a_card(tokens: Sequence[Token], dialect: Dialect) -> str:
    tokens = [token for token in tokens if token.text]
    if dialect.codes:
        return dialect.codes.why_not(" ".join(token.text for token in tokens))
    has_words = any(token.gives and not token.text.isdecimal() for token in tokens)
    if tokens and not has_words and dialect.own_codes and not any(map(_is_plain_word, tokens)):
        return f"this is not a code like '2RHO'; {NAME_A_NOTATION}"
    missing = [name for name in SPOKEN_ORDER if not any(t.gives & BITS[name] for t in tokens)]
    lacking = [f"the {name} ({listed(WORDS[name])})" for name in missing]
    lack = f"{listed(lacking, 'and')} {'are' if lacking[1:] else 'is'} missing" if lacking else ""
    fault = _first_fault(tokens, missing, has_words)
    unclear = "it is not clear which words make a card; put each card on its own line"
    return "; ".join(filter(None, [fault, lack if has_words or not fault else ""])) or unclear


def why_unknown(word: str, wanted: Iterable[str], likeness: float = 0.65) -> str:
    if word.startswith("?"):
        return f"{shown(word)} stands where a card or a value is missing"
    if meanings := AMBIGUOUS.get(word) or AMBIGUOUS.get(word.removesuffix("s")):
        return f"{word!r} could mean {meanings}, so write the one you mean, or define a Notation"
    known = [each for each, (attribute, _) in MEANINGS.items() if attribute in wanted]
    guess = nearest(word, known, likeness)
    return f"{shown(word)} is not a known word" + (f" (did you mean {guess!r}?)" if guess else "")


def _is_plain_word(token: Token) -> bool:
    return token.text.startswith("?") or not _FOREIGN_CODE.fullmatch(token.text)


def _first_fault(tokens: Sequence[Token], missing: list[str], has_words: bool) -> str:
    for word in (token.text for token in tokens if not token.gives):
        if word.isdecimal() and has_words and "number" in missing:
            return f"a card's number is 1, 2 or 3, not {shown(word)}"
        # With no word of a card beside it, a loose likeness is chance: "hello" is not "hollow".
        return why_unknown(word, missing or SPOKEN_ORDER, 0.65 if has_words else 0.85)
    first: dict[int, str] = {}
    for token in tokens:
        if token.gives == WHOLE:
            return f"{token.text.upper()!r} is a whole card, and there is more"
        if token.gives in first:
            name = next(name for name, bit in BITS.items() if bit & token.gives)
            return f"the {name} is given twice, as {first[token.gives]!r} and {token.text!r}"
        first[token.gives] = token.text
    return ""
