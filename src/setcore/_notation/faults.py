"""Says why tokens are not a card, in a line that a bot could post."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Final

from .._support.errors import ParseError, listed, shown
from .lexicon import Dialect, Kind, Token
from .prose import spans_in
from .vocabulary import AMBIGUOUS

NAME_A_NOTATION: Final = (
    "; programs differ on what numbers and codes mean, so name the notation: 'id', 'setgame', "
    "'setwithfriends' or your own"
)
# A number, a short word with a digit, four letters with no vowel, or one character.
_FOREIGN_CODE: Final = re.compile(r"(?!\?)(?:\d+|(?=.*\d).{2,5}|[b-df-hj-np-tv-xz]{4}|.)")


class LayoutError(ParseError):
    """The fault is in what stands around the cards, so `find_cards` may be what is wanted."""


def located(place: str, text: object, fault: ParseError) -> ParseError:
    quoted = "" if str(fault).startswith(shown(text)) else shown(text)
    where = ", ".join(filter(None, (place, quoted)))
    return type(fault)(f"{where}: {fault}" if where else str(fault))


def nearest(word: str, known: Iterable[str], likeness: float = 0.75) -> str | None:
    return next(iter(get_close_matches(word[:140], known, n=1, cutoff=likeness)), None)


def why_not_a_card(text: str, tokens: Sequence[Token], start: int, dialect: Dialect) -> str:
    """The tokens before `start` are cards."""
    rest = tokens[start:-1]
    if start:
        text = "".join(token.gap + token.text for token in rest).strip(" \t,;")
    if codes := dialect.codes:
        parts = (f"{name} ({' '.join(marks)})" for name, marks in codes.symbols.items())
        form = ", ".join(parts) or f"a whole number from {codes.tokens[0]} to {codes.tokens[-1]}"
        advice = "; with no notation named, words and setcore's codes are read"
        is_ours = bool(spans_in(text, dialect.default))
        return f"{shown(text)} is not a card in {codes.name}, which is {form}{advice * is_ours}"
    if rest and all(t.kind is Kind.UNKNOWN or t.text.isdecimal() for t in rest):
        is_a_letter = text.isalpha() and not text[1:]
        is_a_code = not is_a_letter and all(_FOREIGN_CODE.fullmatch(t.text) for t in rest)
        if not start and dialect.own_codes and is_a_code:
            return f"{shown(text)} is not a code like '2RHO'{NAME_A_NOTATION}"
        if not start and all(token.text.isdecimal() and not token.attribute for token in rest):
            return "for numbers, name the notation, such as 'id'"
        if "?" not in rest[0].text and not any(token.attribute for token in rest):
            return f"{shown(text)} is not a card"
    # A word or two after a card in words are likelier to be its faults than another card.
    is_one = len(rest) < 3 and start <= len(dialect.scheme.words) and tokens[0].attribute
    return _why_not_words(tokens[:-1] if is_one else rest, dialect)


def why_not_a_value(attribute: str, text: str, dialect: Dialect) -> str:
    if not text:
        return f"the {attribute} is missing"
    cause = f"the {attribute} must be {listed(dialect.scheme.words[attribute])}, not {shown(text)}"
    if dialect.codes and dialect.codes.symbols:
        return f"{cause}; in the notation, it is {listed(dialect.codes.symbols[attribute])}"
    if text.isdecimal() and attribute != "number":
        return f"{cause}; for numbers in its place, define a notation"
    is_unknown = text.isalpha() and text.lower() not in dialect.meanings
    return f"{cause}; {_why_unknown(text.lower(), [attribute], dialect)}" if is_unknown else cause


def _why_not_words(tokens: Sequence[Token], dialect: Dialect) -> str:
    words, is_built_in = dialect.scheme.words, dialect.scheme.is_built_in
    given = {name: [t.text for t in tokens if t.attribute == name] for name in words}
    missing = [name for name in dialect.needed if not given[name]]
    for word in (token.text for token in tokens if token.kind is Kind.UNKNOWN):
        if word.isdecimal() and "number" in missing:
            numbers = (
                map(str, range(1, len(words["number"]) + 1)) if is_built_in else words["number"]
            )
            return f"a card's number is {listed(numbers)}, not {shown(word)}"
        return _why_unknown(word, missing, dialect)
    twice = "the {} is given twice, as {!r} and {!r}"
    faults = [twice.format(name, *each) for name, each in given.items() if each[1:]][:1]
    if len(missing) == 1:
        faults.append(f"the {missing[0]} ({listed(words[missing[0]])}) is missing")
    elif missing:
        faults.append(f"the {listed(missing, 'and')} are missing")
    return "; ".join(faults) or "it is not clear which words make a card; put each on its own line"


def _why_unknown(word: str, wanted: Sequence[str], dialect: Dialect) -> str:
    if word == "-":
        return "a card has no negative number"
    if word == "?":
        return "'?' stands where a card or a value is missing or unsure"
    meanings = AMBIGUOUS.get(word) or AMBIGUOUS.get(word.removesuffix("s"))
    if meanings and dialect.scheme.is_built_in:
        return f"{word!r} could mean {meanings}, so write the one you mean, or define a Notation"
    known = [form for form, meaning in dialect.meanings.items() if meaning.attribute in wanted]
    guess = word[2:] and nearest(word, known, likeness=0.65)
    return f"{shown(word)} is not a known word" + (f" (did you mean {guess!r}?)" if guess else "")
