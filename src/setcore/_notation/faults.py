"""Says why words are not a card, in a line that a bot could post."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Final

from .._support.errors import ParseError, listed, shown
from .._support.schemes import STANDARD
from .codes import Dialect
from .lexer import CONFIDENCE, WHOLE, Token, attributes_in
from .vocabulary import AMBIGUOUS, BITS, Lexicon

NAME_A_NOTATION: Final = (
    "; programs differ on what numbers and codes mean, so name the notation: 'id', 'setgame', "
    "'setwithfriends' or your own"
)
_FOREIGN_CODE: Final = re.compile(r"(?!\?)(?:\d+|(?=.*\d).{2,5}|[^aeiouy]{4}|.)")


@contextmanager
def located(place: str, text: object) -> Iterator[None]:
    try:
        yield
    except ParseError as error:
        raise ParseError(f"{place}{', ' if place else ''}{shown(text)}: {error}") from None


def nearest(word: str, known: Iterable[str], likeness: float = 0.75) -> str | None:
    return next(iter(get_close_matches(word[:140], known, n=1, cutoff=likeness)), None)


def why_not_a_card(text: str, tokens: Sequence[Token], dialect: Dialect) -> str:
    tokens = [t for t in tokens if t.gives or (t.text and not CONFIDENCE.fullmatch(t.text))]
    lexicon = dialect.lexicon
    if dialect.codes:
        is_ours = attributes_in(text[:200], dialect) == lexicon.whole
        advice = "; with no notation named, words and setcore's codes are read" * is_ours
        return dialect.codes.why_not(text.strip()) + advice
    missing = [name for name in lexicon.words if not any(t.gives & BITS[name] for t in tokens)]
    unknown = next((token.text for token in tokens if not token.gives), "")
    if tokens and all(token.text.isdecimal() or not token.gives for token in tokens):
        if dialect.own_codes and all(_FOREIGN_CODE.fullmatch(token.text) for token in tokens):
            return f"this is not a code like '2RHO'{NAME_A_NOTATION}"
        if all(token.text.isdecimal() for token in tokens) and lexicon.scheme is not STANDARD:
            return "for numbers, name the notation: 'id' or 'setwithfriends'"
        if len(missing) == len(lexicon.words) and not unknown.startswith("?"):
            return f"{shown(text.strip())} is not a card"
    if unknown.isdecimal() and "number" in missing:
        numbers = listed(str(n + 1) for n in range(lexicon.scheme.radix))
        return f"a card's number is {numbers}, not {shown(unknown)}"
    if unknown:
        return why_unknown(unknown, missing or lexicon.words, lexicon)
    faults = [_surplus(tokens), _lack(missing, lexicon)]
    unclear = "it is not clear which words make a card; put each card on its own line"
    return "; ".join(filter(None, faults)) or unclear


def why_unknown(word: str, wanted: Iterable[str], lexicon: Lexicon) -> str:
    if word.startswith("?"):
        return f"{shown(word)} stands where a card or a value is missing"
    if meanings := AMBIGUOUS.get(word) or AMBIGUOUS.get(word.removesuffix("s")):
        return f"{word!r} could mean {meanings}, so write the one you mean, or define a Notation"
    known = [each for each, (attribute, _) in lexicon.meanings.items() if attribute in wanted]
    guess = nearest(word, known, likeness=0.65)
    return f"{shown(word)} is not a known word" + (f" (did you mean {guess!r}?)" if guess else "")


def _lack(missing: list[str], lexicon: Lexicon) -> str:
    if len(missing) == 1:
        return f"the {missing[0]} ({listed(lexicon.words[missing[0]])}) is missing"
    return f"the {listed(missing, 'and')} are missing" if missing else ""


def _surplus(tokens: Sequence[Token]) -> str:
    first: dict[int, str] = {}
    for token in tokens:
        if token.gives == WHOLE:
            return f"{token.text.upper()!r} is a whole card, and there is more"
        if token.gives in first:
            name = next(name for name, bit in BITS.items() if bit & token.gives)
            return f"the {name} is given twice, as {first[token.gives]!r} and {token.text!r}"
        first[token.gives] = token.text
    return ""
