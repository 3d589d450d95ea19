"""Which tokens make one card. The strict grammar and the search of prose share these rules."""

import re
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from .lexicon import Dialect, Kind, Token

# How sharply a gap divides two words.
_SPACE, _PUNCTUATION, _LINE_END, _FULL_STOP = range(4)
_DIVISIONS: Final = {
    _FULL_STOP: re.compile(r"\.\s|\n[^\S\n]*+\n"),
    _LINE_END: re.compile(r"\n|[)\]}][\s,]*+[(\[{]"),
    _PUNCTUATION: re.compile(r"[,;|\t/()\[\]{}<>]|\band\b"),
}
_ARTICLE: Final = re.compile(r"\ban?[\s*_]+$")


class Span(NamedTuple):
    """A card, and which tokens make it."""

    ids: tuple[int, ...]  # two, if a code and its description disagree
    start: int
    stop: int
    kinds: frozenset[Kind]


def span_at(tokens: Sequence[Token], start: int, dialect: Dialect) -> Span | None:
    """The card that starts here: a code, or adjacent words that give each attribute once."""
    if tokens[start].kind is Kind.CODE:
        return Span((tokens[start].value,), start, start + 1, frozenset([Kind.CODE]))
    values, stop = {}, start
    while tokens[stop].attribute and tokens[stop].attribute not in values:
        values[tokens[stop].attribute] = tokens[stop].value
        stop += 1
        if one := _article_of(tokens[start:stop], dialect):
            values[one.attribute] = one.value
    if not values or any(name not in values for name in dialect.needed):
        return None
    shared = {name: dialect.scheme.places[name] * digit for name, digit in dialect.shared.items()}
    span = Span((sum((shared | values).values()),), start, stop, frozenset([Kind.VALUE]))
    return span if _holds_together(tokens, start, stop) else None


def with_descriptions(tokens: Sequence[Token], spans: Iterable[Span]) -> list[Span]:
    """Joins each code to its description."""
    joined: list[Span] = []
    for span in spans:
        if joined and _restates(tokens, first := joined[-1], span):
            ids = tuple(dict.fromkeys(first.ids + span.ids))
            joined[-1] = Span(ids, first.start, span.stop, first.kinds | span.kinds)
        else:
            joined.append(span)
    return joined


def _article_of(words: Sequence[Token], dialect: Dialect) -> Token | None:
    """The "one" that "a" stands for in "a red open oval"."""
    if len(words) != len(dialect.needed) - 1 or not (one := dialect.value_token("one")):
        return None
    is_single = all(
        word.attribute != one.attribute and (word.attribute, word.text[-1]) != ("shape", "s")
        for word in words
    )
    return one if is_single and _ARTICLE.search(words[0].gap[-9:]) else None


def _holds_together(tokens: Sequence[Token], start: int, stop: int) -> bool:
    """Whether words are no more sharply divided from one another than from values beside them."""
    within = [_division(token.gap) for token in tokens[start + 1 : stop]] or [_SPACE]
    least, most = min(within), max(within)
    if least == most <= _PUNCTUATION:
        return True
    if least < most == _FULL_STOP:  # "I have two. Red solid ovals are rare."
        return False
    wanted = _LINE_END if least and most >= _LINE_END else _PUNCTUATION
    return all(
        max(_division(tokens[edge].gap), "  " in tokens[edge].gap) >= wanted
        for neighbor, edge in ((start - 1, start), (stop, stop))
        if tokens[neighbor].attribute
    )


def _division(gap: str) -> int:
    return next((each for each, marks in _DIVISIONS.items() if marks.search(gap)), _SPACE)


def _restates(tokens: Sequence[Token], first: Span, second: Span) -> bool:
    """As in "2RHO (two red ...)", "[2RHO] two red ..." or "2RHO: two red ..."."""
    between = tokens[first.stop : second.start + 1]
    if first.kinds & second.kinds or any(t.kind is not Kind.CONFIDENCE for t in between[:-1]):
        return False
    joint = "".join(token.gap for token in between)
    if re.search(r"[\n\t,;|]|\band\b", between[-1].gap):
        return False
    opens, closes = (any(mark in joint for mark in marks) for marks in ("([{<", ")]}>"))
    return opens != closes or (not opens and bool(re.search(r"[:=]| [-\u2013\u2014] ", joint)))
