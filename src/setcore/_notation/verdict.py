"""Judges a text's cards together, and reports its faults all at once."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Final

from .._support.errors import DuplicateCardError, ParseError, SetError, shown
from .faults import NAME_A_NOTATION, LayoutError
from .grammar import Found
from .lexicon import Dialect
from .vocabulary import DOUBTFUL

_MOST_FAULTS: Final = 10


def distinct_ids(results: Iterable[Found | ParseError], dialect: Dialect, strict: bool) -> bytes:
    cards: dict[int, Found] = {}
    faults = list(islice(_faults(results, cards, dialect, strict), _MOST_FAULTS + 1))
    if not faults:
        return bytes(cards)
    # Naming a notation would lose the cards that there are.
    causes = [str(fault).replace(NAME_A_NOTATION * bool(cards), "") for fault in faults]
    causes = sorted(causes[:_MOST_FAULTS], key=_line_of)
    if faults[_MOST_FAULTS:]:
        causes.append("there are more faults below")
    if any(isinstance(fault, LayoutError) for fault in faults):
        causes.append("to pick cards out of other text, use setcore.find_cards")
    are_repeats = all(isinstance(fault, DuplicateCardError) for fault in faults)
    raise (DuplicateCardError if are_repeats else ParseError)("\n".join(causes))


def _line_of(cause: str) -> int:
    return int(line[1]) if (line := re.match(r"line (\d+)", cause)) else 1 << 30


def _faults(
    results: Iterable[Found | ParseError], cards: dict[int, Found], dialect: Dialect, strict: bool
) -> Iterator[SetError]:
    """Fills `cards` as it goes."""
    for card in results:
        if isinstance(card, ParseError):
            yield card
            continue
        name, first = dialect.scheme.names[card.id], cards.setdefault(card.id, card)
        if card.id not in dialect.ids:
            yield ParseError(f"{card.place or 'the JSON'}: these rules do not have {name}")
        elif first is not card:
            yield DuplicateCardError(
                f"{name} is at {first.place} and again at {card.place}; cards must be distinct"
            )
    yield from _mixed_words(cards.values(), dialect, strict)


def _mixed_words(cards: Iterable[Found], dialect: Dialect, strict: bool) -> Iterator[ParseError]:
    """Their writer may have meant two values by "shaded" and "striped"."""
    places: dict[tuple[str, int], dict[str, str]] = {}
    for card in cards:
        for word in card.words:
            if word.attribute and not word.text.isdecimal():
                attribute, digit, singular = dialect.meanings[word.text]
                places.setdefault((attribute, digit), {}).setdefault(singular, card.place)
    for (attribute, _), words in places.items():
        first, *others = sorted(words, key=lambda word: word not in DOUBTFUL)
        if others and (strict or first in DOUBTFUL):
            both = f"{shown(first)} at {words[first]} and {shown(others[0])} at {words[others[0]]}"
            yield ParseError(f"{both} would be the same {attribute}; write one word for a value")
