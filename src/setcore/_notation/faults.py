"""Says why tokens are not a card, in a line that a bot could post."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Final

from .._support.errors import ParseError, listed, shown
from .lexer import cards_in
from .tokens import CODE, CONFIDENCE, END, INTEGER, RED_CODE, UNKNOWN, Dialect, Token
from .vocabulary import AMBIGUOUS

NAME_A_NOTATION: Final = (
    "; programs differ on what numbers and codes mean, so name the notation: 'id', 'setgame', "
    "'setwithfriends' or your own"
)
# A number, a short word with a digit, four letters with no vowel, or one character.
_FOREIGN_CODE: Final = re.compile(r"(?!\?)(?:\d+|(?=.*\d).{2,5}|[b-df-hj-np-tv-xz]{4}|.)")


@contextmanager
def located(place: str, text: object) -> Iterator[None]:
    try:
        yield
    except ParseError as error:
        quoted = "" if str(error).startswith(shown(text)) else shown(text)
        where = ", ".join(filter(None, (place, quoted)))
        raise ParseError(f"{where}: {error}" if where else str(error)) from None


def nearest(word: str, known: Iterable[str], likeness: float = 0.75) -> str | None:
    return next(iter(get_close_matches(word[:140], known, n=1, cutoff=likeness)), None)


def why_not_a_card(text: str, tokens: Sequence[Token], dialect: Dialect) -> str:
    if codes := dialect.codes:
        parts = (f"{name} ({' '.join(marks)})" for name, marks in codes.symbols.items())
        form = ", ".join(parts) or f"a whole number from {codes.tokens[0]} to {codes.tokens[-1]}"
        is_ours = cards_in(dialect.default.tokens(text), dialect.default)
        advice = "; with no notation named, words and setcore's codes are read" if is_ours else ""
        return f"{shown(text)} is not a card in {codes.name}, which is {form}{advice}"
    tokens = [token for token in tokens if token.kind not in (CONFIDENCE, END)]
    given = {
        name: [t.text for t in tokens if t.kind in dialect.kinds[name]] for name in dialect.words
    }
    missing = [attribute for attribute, words in given.items() if not words]
    if text and all(token.kind == UNKNOWN or token.text.isdecimal() for token in tokens):
        if tokens and dialect.own_codes and all(_FOREIGN_CODE.fullmatch(t.text) for t in tokens):
            return f"{shown(text)} is not a code like '2RHO'{NAME_A_NOTATION}"
        if tokens and all(token.text.isdecimal() for token in tokens):
            return "for numbers, name the notation: 'id' or 'setwithfriends'"
        if not any(given.values()) and not text.startswith("?"):
            return f"{shown(text)} is not a card"
    for kind, _, word, _ in tokens:
        if kind == INTEGER and "number" in missing and any(given.values()):
            numbers = listed(str(n + 1) for n in range(dialect.scheme.radix))
            return f"a card's number is {numbers}, not {shown(word)}"
        if kind in (UNKNOWN, INTEGER):  # it can be a slip only for what part of a card lacks
            return _why_unknown(word, missing if any(given.values()) else (), dialect)
    if whole := [token.text for token in tokens if token.kind in (CODE, RED_CODE)]:
        return f"{whole[0].upper()!r} is a whole card, and there is more"
    twice = "the {} is given twice, as {!r} and {!r}"
    faults = [twice.format(name, *words) for name, words in given.items() if words[1:]][:1]
    if len(missing) == 1:
        faults.append(f"the {missing[0]} ({listed(dialect.words[missing[0]])}) is missing")
    elif missing:
        faults.append(f"the {listed(missing, 'and')} are missing")
    return "; ".join(faults) or "it is not clear which words make a card; put each on its own line"


def why_not_a_value(attribute: str, text: str, dialect: Dialect) -> str:
    if not text:
        return f"the {attribute} is missing"
    cause = f"the {attribute} must be {listed(dialect.words[attribute])}, not {shown(text)}"
    if dialect.codes and dialect.codes.symbols:
        return f"{cause}; in the notation, it is {listed(dialect.codes.symbols[attribute])}"
    if text.isdecimal() and attribute != "number" and dialect.own_codes:
        return f"{cause}; for numbers in its place, define a notation"
    is_unknown = text.isalpha() and text.lower() not in dialect.meanings
    return f"{cause}; {_why_unknown(text.lower(), [attribute], dialect)}" if is_unknown else cause


def _why_unknown(word: str, wanted: Iterable[str], dialect: Dialect) -> str:
    if word.startswith("?"):
        return f"{shown(word)} stands where a card or a value is missing"
    if meanings := AMBIGUOUS.get(word) or AMBIGUOUS.get(word.removesuffix("s")):
        return f"{word!r} could mean {meanings}, so write the one you mean, or define a Notation"
    kinds = "".join(dialect.kinds[attribute] for attribute in wanted)
    known = [each for each, (kind, _) in dialect.meanings.items() if kind in kinds]
    guess = nearest(word, known, likeness=0.65)
    return f"{shown(word)} is not a known word" + (f" (did you mean {guess!r}?)" if guess else "")
