"""Makes cards of words. Its errors give the cause; the caller adds the place."""

import re
from collections.abc import Iterator
from typing import Final

from .._support.attributes import SPOKEN_ORDER, WORDS, id_of
from .._support.errors import ParseError, listed, shown
from .codes import NAME_A_NOTATION
from .spelling import nearest
from .tokens import Kind, Token, tokens_of
from .vocabulary import AMBIGUOUS, MEANINGS

_PUNCTUATION: Final = re.compile(r"[^\w -]")
_FOREIGN_CODE: Final = re.compile(r"(?=.*\d).{1,5}|.")


def card_from(tokens: list[Token]) -> int:
    """The one card that all of the tokens make."""
    if len(tokens) == 1 and tokens[0].kind is Kind.CODE:
        return tokens[0].value
    found: dict[str, Token] = {}
    for token in tokens:
        if token.kind is Kind.UNKNOWN:
            raise ParseError(_why_unknown(token, tokens))
    for token in tokens:
        if token.kind is Kind.CODE:
            raise ParseError(f"{token.text.upper()!r} is a whole card, and there is more")
        if token.attribute in found:
            if all(each.is_digits for each in tokens):
                raise ParseError(NAME_A_NOTATION)
            both = f"{found[token.attribute].text!r} and {token.text!r}"
            raise ParseError(f"the {token.attribute} is given twice, as {both}{_lacking(tokens)}")
        found[token.attribute] = token
    if len(found) < len(SPOKEN_ORDER):
        if tokens and all(token.is_digits for token in tokens):
            raise ParseError(NAME_A_NOTATION)
        raise ParseError(_lacking(tokens).removeprefix("; "))
    return id_of({attribute: token.value for attribute, token in found.items()})


def cards_from(tokens: list[Token]) -> Iterator[tuple[Token | None, int]]:
    """The cards of a line, each with its row number if it has one.

    Digits are row numbers only where they are left over: one for the line, or one for each card.
    """
    given = [token.attribute for token in tokens]
    in_words = sorted(map(given.count, ("color", "shading", "shape")))[1]  # one may be at fault
    cards = in_words + sum(token.kind is Kind.CODE for token in tokens)
    spare = sum(token.is_digits or token.attribute == "number" for token in tokens) - in_words
    if not cards:
        card_from(tokens)  # which raises, and says what is missing
    numbered = spare if spare in (1, cards) else 0
    start = 0
    while start < len(tokens):
        row_number = None
        if numbered and tokens[start].is_digits and start + 1 < len(tokens):
            row_number, start = tokens[start], start + 1
        numbered = max(numbered - 1, 0)
        end = start + (1 if tokens[start].kind is Kind.CODE else len(SPOKEN_ORDER))
        if cards == 1 and end < len(tokens):
            end = len(tokens)  # so that the error says what is doubled
        id = card_from(tokens[start:end])
        _require_clear_edges(tokens, start, end)
        yield row_number, id
        start = end


def value_from(attribute: str, text: str) -> int:
    """The digit of a cell that holds one attribute."""
    tokens = tokens_of(text)
    if len(tokens) == 1 and tokens[0].attribute == attribute and not text.startswith("-"):
        return tokens[0].value
    wanted = f"the {attribute} must be {listed(WORDS[attribute])}"
    if not text:
        raise ParseError(f"the {attribute} is missing")
    cause = ""
    if len(tokens) == 1 and tokens[0].is_digits and attribute != "number":
        cause = f"; {NAME_A_NOTATION}"
    elif len(tokens) == 1 and tokens[0].kind is Kind.UNKNOWN and not tokens[0].is_digits:
        cause = f"; {_why_unknown(tokens[0], tokens, lacking=[attribute])}"
    raise ParseError(f"{wanted}, not {shown(text)}{cause}")


def _require_clear_edges(tokens: list[Token], start: int, end: int) -> None:
    """Refuse a card that is divided more sharply within than from what stands beside it."""
    within = {bool(_PUNCTUATION.search(token.gap)) for token in tokens[start + 1 : end]}
    edges = [tokens[edge].gap for edge in (start, end) if 0 < edge < len(tokens)]
    if len(within) == 2 and not all("  " in gap or _PUNCTUATION.search(gap) for gap in edges):
        words = " ".join(token.text for token in tokens[start:end])
        raise ParseError(f"it is not clear that {words!r} is one card; put a line end after each")


def _missing(tokens: list[Token]) -> list[str]:
    given = {token.attribute for token in tokens}
    return [attribute for attribute in SPOKEN_ORDER if attribute not in given]


def _lacking(tokens: list[Token]) -> str:
    missing = [f"the {name} ({listed(WORDS[name])})" for name in _missing(tokens)]
    if not missing:
        return ""
    return f"; {listed(missing, 'and')} {'is' if len(missing) == 1 else 'are'} missing"


def _why_unknown(token: Token, tokens: list[Token], lacking: list[str] | None = None) -> str:
    word = token.text
    rest = "" if lacking else _lacking(tokens)
    if word.startswith("?"):
        return f"{shown(word)} stands where a card or a value is missing"
    has_words = any(each.kind is Kind.VALUE and not each.is_digits for each in tokens)
    if meanings := AMBIGUOUS.get(word) or AMBIGUOUS.get(word.removesuffix("s")):
        return f"{word!r} could mean {meanings}{rest}"
    if token.is_digits and has_words and "number" in _missing(tokens):
        return f"a card's number is 1, 2 or 3, not {shown(word)}"
    wanted = lacking or _missing(tokens) or SPOKEN_ORDER
    guess = nearest(word, (known for known, (name, _) in MEANINGS.items() if name in wanted))
    if not has_words and (_FOREIGN_CODE.fullmatch(word) or word.isdecimal()):
        return f"{shown(word.upper())} is not a code like '2RHO'; {NAME_A_NOTATION}"
    if not has_words and not guess and not lacking:
        may_be_code = len(word) <= len(SPOKEN_ORDER)
        return f"{shown(word)} is not a known word" + f"; {NAME_A_NOTATION}" * may_be_code
    hint = f" (did you mean {guess!r}?)" if guess else ""
    return f"{shown(word)} is not a known word{hint}{rest}"
