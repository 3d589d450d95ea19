"""Finds the cards in any text. It passes over everything else, and raises nothing."""

import re
from typing import Final

from .lexicon import Dialect, Kind
from .spans import Span, span_at, with_descriptions

# Numbers that could pass for a card's: "2. " where a line starts, "Card 2:", and "id=2".
_PLACE: Final = r"\b(?:card|row|position|set)s? ?#?\d{1,3}(?:,?(?: and| col\w*)? \d{1,3}){0,9}\**"
_NUMBERING: Final = rf"(?im){_PLACE}:|^[ \t*>•-]*+\d{{1,3}}[.)](?!\S)"
_NOISE: Final = re.compile(
    rf"{_NUMBERING}|{_PLACE}(?:\.(?!\S)| [-=\u2013\u2014] | (?=[(\[]))|\bid['\"]? ?[:=] ?\d+"
)
# Among bare numbers, "card 46 (top left)" and "id=46" name cards.
_NOISE_AMONG_NUMBERS: Final = re.compile(_NUMBERING)
_ENUM: Final = re.compile(r"<\w{1,20}\.(\w{1,20}): [^>\n]{1,20}>")  # "<Color.RED: 1>"


def spans_in(text: str, dialect: Dialect) -> list[Span]:
    noise = _NOISE_AMONG_NUMBERS if dialect.are_numbers else _NOISE
    tokens = dialect.tokens(noise.sub(";", _ENUM.sub(r"\1", text)))
    spans, position = [], 0
    while position < len(tokens):
        if span := span_at(tokens, position, dialect):
            spans.append(span)
        position = span.stop if span else position + 1
    spans = with_descriptions(tokens, spans)
    return [span for span in spans if Kind.CODE in span.kinds or not dialect.codes]
