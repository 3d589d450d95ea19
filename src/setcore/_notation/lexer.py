"""Finds the cards among tokens. It passes over everything else, and raises nothing."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from .codes import OWN_CODES
from .tokens import CODE, FRACTION, RED_CODE, UNKNOWN, Dialect, Token, kinds_of

# More than a whole pack needs, so a longer line is an error whatever it holds.
LONGEST_LINE: Final = 20_000
# "Card 2", "Row 2, col 3" or "Cards 1, 2 and 3".
_PLACE: Final = (
    r"(?i)(?:\*\*)?\b(?:(?:card|row|position|set) ?#?\d{1,3}(?:, col(?:umn)? \d{1,2})?"
    r"|cards \d{1,3}(?:,?(?: and)? \d{1,3}){1,9})\**"
)
_PLACE_AND_COLON: Final = re.compile(rf"{_PLACE}:\**(?!\S)")
_PLACE_AND_MARK: Final = re.compile(rf"{_PLACE}(?:[:.]\**(?!\S)| [-=\u2013\u2014] | (?=[(\[]))")
_NUMBERED_LINE: Final = re.compile(
    rf"(?m)^[ \t*>•-]*+\d{{1,3}}([.):])(?:[^\S\n]|(?<=\))(?=\w))(?!{FRACTION}$).*"
)
_OPENS: Final = re.compile(r"""["'`*_ \t]*+[(\[{<]["'`*_ \t]*+(?:an? )?""")
_CLOSES: Final = re.compile(r"""["'`*_ \t]*+[)\]}>]["'`*_ \t]*+(?:an? )?""")
_ARTICLE: Final = re.compile(r"(?<![^\W_]|/)an?[\s*_]+$")
_TWO_WORDS_OR_A_CODE: Final = re.compile(r"(?s)[^\W\d]{3}(?:(?<=\d...)|.*[^\W\d]{3})")
# How sharply a gap divides two words.
_SPACE, _PUNCTUATION, _LINE_END, _FULL_STOP = range(4)


class Span(NamedTuple):
    """A card, and which tokens make it."""

    ids: tuple[int, ...]  # two, if a code and its description disagree
    start: int
    stop: int
    form: str  # "code", "words" or "both"


def without_numbering(text: str, dialect: Dialect) -> str:
    """Blank out "Card 2:", and the numbers of "1) ... 2) ...", which could pass for a card's."""

    def blank(line: re.Match[str]) -> str:
        if line[1] == ":" and not dialect.codes:  # it may be the number of "2: red solid ovals"
            return line[0]
        number = rf"(?<![^\s,;*>•-])\d{{1,3}}[{line[1]}](?=\s+\S|(?<=\))\w)"
        # The 2 of "(red solid ovals 2) " is in brackets, and stays.
        return re.sub(rf"(\([^()]*+\))|{number}", lambda found: found[1] or ";", line[0])

    # Among bare numbers, "card 46 (top left)" names a card.
    place = _PLACE_AND_COLON if dialect.are_numbers else _PLACE_AND_MARK
    return _NUMBERED_LINE.sub(blank, place.sub(";", text))


def cards_in(tokens: Sequence[Token], dialect: Dialect) -> list[Span]:
    """A card is a code, adjacent words that give each attribute once, or a bracketed pair."""
    cards: list[Span] = []
    for card in _codes_and_words(tokens, dialect):
        if cards and _restates(tokens, first := cards[-1], card):
            ids = tuple(dict.fromkeys(first.ids + card.ids))
            cards[-1] = Span(ids, first.start, card.stop, "both")
        else:
            cards.append(card)
    # With a notation, words can only describe a code.
    return [card for card in cards if card.form != "words"] if dialect.codes else cards


def names_a_card(text: str, dialect: Dialect) -> bool:
    """Whether free text, such as a note, has most of a card in it."""
    if not _TWO_WORDS_OR_A_CODE.search(text):  # which spares most text the tokens
        return False
    kinds = {token.kind for token in dialect.words_in(text[:LONGEST_LINE])}
    return (
        bool(kinds & {CODE, RED_CODE}) or len({*map(dialect.attribute_of.get, kinds)} - {None}) >= 3
    )


def _codes_and_words(tokens: Sequence[Token], dialect: Dialect) -> Iterator[Span]:
    if not dialect.scheme.is_built_in:
        whole = f"K|{_in_any_order(*dialect.kinds.values())}"
        for own in re.finditer(whole, "".join(token.kind for token in tokens)):
            id = sum(token.value for token in tokens[own.start() : own.end()])
            yield Span((id,), *own.span(), "code" if own[0] == CODE else "words")
        return
    number, color, *rest = (dialect.kinds[attribute] for attribute in dialect.words)
    words = f"{_in_any_order(number, color, *rest)}|{_in_any_order(RED_CODE, *rest)}"
    kinds = _with_row_numbers(kinds_of(tokens), f"(?:{words}|[KR])")
    # Where a code (K or R) starts, or all the words of a card, or all but its number.
    search, stop = re.compile(f"K|({words})|R|{_in_any_order(color, *rest)}").search, 0
    while found := search(kinds, stop):
        start = found.start()
        is_whole = found[1] and _holds_together(tokens, start, found.end(), dialect)
        stop = found.end() if is_whole else start + 1 + len(rest)
        if not is_whole and kinds[start] in (CODE, RED_CODE):
            kind, value, text, _ = tokens[start]
            id = value if kind == CODE else OWN_CODES.tokens.index(text.upper())
            stop = start + 1
            yield Span((id,), start, stop, "code")
        elif is_whole or _is_one(tokens[start:stop]):
            yield Span((sum([token.value for token in tokens[start:stop]]),), start, stop, "words")
        else:
            stop = start + 1


def _in_any_order(*kinds: str) -> str:
    """A pattern over kinds, for as many tokens as there are arguments, with one of each."""
    ahead = [f"(?=.{{0,{len(kinds) - 1}}}[{each}])" for each in reversed(kinds)]
    return "".join(ahead) + "." * len(kinds)


def _with_row_numbers(kinds: str, card: str) -> str:
    """Digits (1) are no values (9) where a line's cards can spare them: "1 red solid oval 2"."""

    def marked(row: str) -> str:
        if re.fullmatch(f"(?:[19]{card})++(?<!u)", row):
            return re.sub(f"[19]({card})", r"9\1", row)
        return "9" + row[1:] if re.fullmatch(f"1{card}++(?<!u)", row) else row

    rows = kinds.removesuffix("$").split("\n")
    changed = {row: marked(row) for row in set(rows) if row[1:] and row[0] in "19"}
    return "".join(map(changed.get, rows, rows))


def _is_one(words: Sequence[Token]) -> bool:
    """Whether words have an article in place of their number, as in "a red open oval"."""
    return bool(_ARTICLE.search(words[0].gap[-9:])) and all(
        kind in "cfb" or (kind == "s" and not text.endswith("s")) for kind, _, text, _ in words
    )


def _holds_together(tokens: Sequence[Token], start: int, stop: int, dialect: Dialect) -> bool:
    """Whether words are no more sharply divided from one another than from values beside them."""
    within = [_division(token.gap) for token in tokens[start + 1 : stop]]
    least, most = min(within), max(within)
    if least == most <= _PUNCTUATION:
        return True
    if most == _FULL_STOP > least and UNKNOWN in (tokens[start - 1].kind, tokens[stop].kind):
        return False  # "I have two. Red solid ovals are rare."
    if within[-1] > least and _is_one(tokens[start : stop - 1]):
        return False  # "a red open oval, two ..."
    wanted = _LINE_END if least and most >= _LINE_END else _PUNCTUATION
    return all(
        max(_division(tokens[edge].gap), "  " in tokens[edge].gap) >= wanted
        for neighbor, edge in ((start - 1, start), (stop, stop))
        if tokens[neighbor].kind in dialect.attribute_of
    )


@lru_cache(16)
def _division(gap: str) -> int:
    if gap.count("\n") > 1 or re.search(r"[.!?]\s", gap):
        return _FULL_STOP
    if "\n" in gap:
        return _LINE_END
    return _PUNCTUATION if re.search(r"[^\w -]|\band\b", gap) else _SPACE


def _restates(tokens: Sequence[Token], first: Span, second: Span) -> bool:
    """Whether a code and a description stand side by side, with brackets round just one."""
    if {first.form, second.form} != {"code", "words"}:
        return False
    joint, position = _gap_after(tokens, first)
    if position != second.start:
        return False
    if _OPENS.fullmatch(joint):
        return bool(_CLOSES.match(_gap_after(tokens, second)[0]))
    return bool(_CLOSES.fullmatch(joint) and re.search(r"[(\[{<]", tokens[first.start].gap))


def _gap_after(tokens: Sequence[Token], card: Span) -> tuple[str, int]:
    """What stands before the next token that is not the card's confidence, and where that is."""
    after = tokens[card.stop]
    if after.kind not in "%u":
        return after.gap, card.stop
    return after.gap.strip(",;: ") + tokens[card.stop + 1].gap.lstrip(",;:"), card.stop + 1
