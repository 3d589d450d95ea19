"""Reads text that must be cards and nothing else, but for their folders and confidences."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Final, NamedTuple

from .._support.errors import ParseError
from .faults import LayoutError, why_not_a_card
from .lexicon import EXTENSION, Dialect, Kind, Token
from .likeness import resembles_a_card
from .prose import spans_in
from .spans import Span, span_at, with_descriptions

# More than a whole pack needs, so a longer line is an error whatever it holds.
LONGEST_LINE: Final = 20_000
LONGEST_CELL: Final = 200
_AFTER_A_LABEL: Final = re.compile(r"\**[.:)]\**\s")
_BESIDE_A_LABEL: Final = re.compile(r"[-:=>\u2010-\u2015]|\.\s")
_PICTURE_OR_CELL_END: Final = re.compile(rf"""({EXTENSION}|[,;|\t"'])""")


class Found(NamedTuple):
    id: int
    words: Sequence[Token] = ()
    place: str = ""


def tokens_of(text: str, dialect: Dialect) -> list[Token]:
    if len(text) > LONGEST_LINE and len(text := " ".join(text.split())) > LONGEST_LINE:
        raise ParseError(f"a line of cards can have at most {LONGEST_LINE:,} characters")
    codes = [(word, dialect.id_of(word)) for word in text.split()]
    if all(id is not None for _, id in codes):  # a user's codes can look like anything
        return [*(Token(Kind.CODE, word, " ", id or 0) for word, id in codes), *dialect.tokens("")]
    tokens = dialect.tokens(_without_folders(text, dialect))
    if dialect.are_numbers and 0 < len(re.findall(EXTENSION, text)) < _count(Kind.CODE, tokens):
        raise ParseError("a bare number beside a picture could be a card or a row's number")
    return _with_float_one(tokens, dialect)


def cards_of(tokens: Sequence[Token], text: str, dialect: Dialect) -> list[Found]:
    """At least one card. Either each has a confidence, or none has."""
    spans, position = [], 0
    while tokens[position].kind is not Kind.END:
        if tokens[position].kind is Kind.CONFIDENCE:
            position += 1
        elif span := span_at(tokens, position, dialect):
            spans.append(span)
            position = span.stop
        else:
            break
    spans = with_descriptions(tokens, spans)
    # With a notation, words can only describe a code.
    is_whole = spans and all(Kind.CODE in span.kinds or not dialect.codes for span in spans)
    if not is_whole or tokens[position].kind is not Kind.END:
        fault = LayoutError if spans_in(text, dialect) else ParseError
        raise fault(why_not_a_card(text.strip(), tokens, position if is_whole else 0, dialect))
    if _count(Kind.CONFIDENCE, tokens) not in (0, len(spans)):
        raise ParseError("either each card has one confidence, or none has")
    if any(len(span.ids) > 1 for span in spans):
        raise ParseError("the code and its description are different cards")
    for span, after in zip(spans, [*spans[1:], None]):
        _require_no_label(tokens, span, after, dialect)
    return [Found(span.ids[0], tokens[span.start : span.stop]) for span in spans]


def one_card(text: str, dialect: Dialect) -> Found:
    text = text.replace("\n", " ")
    card, *others = cards_of(tokens_of(text, dialect), text, dialect)
    if others:
        raise ParseError(f"this is {len(others) + 1} cards, where one is wanted")
    return card


def ids_in(cell: str, dialect: Dialect) -> set[int]:
    """The cards that a cell holds, if it holds nothing else. Words and our codes always count."""
    for each in dict.fromkeys([dialect, dialect.default]) if 0 < len(cell) < LONGEST_CELL else ():
        tokens = each.tokens(_without_folders(cell, each))
        if each.id_of(cell) is not None or not _count(Kind.UNKNOWN, tokens):
            with suppress(ParseError):
                return {card.id for card in cards_of(tokens_of(cell, each), cell, each)}
    return set()


def _require_no_label(
    tokens: Sequence[Token], span: Span, after: Span | None, dialect: Dialect
) -> None:
    """As the 2 may be in "Card 2: red solid oval", and among bare numbers in "2 - 46"."""
    first, gap = tokens[span.start], tokens[span.start + 1].gap
    if dialect.are_numbers:
        is_label = after and after.start == span.start + 1 and _BESIDE_A_LABEL.search(gap)
    else:
        is_label = (
            first.text.isdecimal() and span.stop > span.start + 1 and _AFTER_A_LABEL.match(gap)
        )
    if is_label:
        raise ParseError(f"{first.text!r} could be a row number, and no part of a card")


def _count(kind: Kind, tokens: Sequence[Token]) -> int:
    return sum(token.kind is kind for token in tokens)


def _without_folders(text: str, dialect: Dialect) -> str:
    """The folder of "crops/2RHO.png" says nothing, but that of "two/red/open/oval.png" does."""
    if "/" not in text and "\\" not in text:
        return text
    pieces = _PICTURE_OR_CELL_END.split(text)
    for n in range(0, len(pieces) - 1, 2):
        folder, _, name = pieces[n].replace("\\", "/").rpartition("/")
        if folder and pieces[n + 1][0] == "." and not resembles_a_card(folder, dialect):
            pieces[n] = f" {name}"
    return "".join(pieces)


def _with_float_one(tokens: list[Token], dialect: Dialect) -> list[Token]:
    """A "1.0" is the number of words that have no other, unless it ends them as a confidence."""
    one = dialect.value_token("1")
    if not one or any(t.attribute == one.attribute or t.kind is Kind.CODE for t in tokens):
        return tokens
    words = [one._replace(gap=t.gap) if t.text.rstrip("0") == "1." else t for t in tokens[:-2]]
    return words + tokens[-2:]
