"""Checks which cards a drawing is to mark."""

from collections.abc import Iterable

from .._support.errors import SetError, wrong_type
from .card import Card


def highlighted_ids(highlight: Iterable[Card] | None, drawn: bytes) -> set[int]:
    if not isinstance(highlight, Iterable | None):
        raise wrong_type("highlight", "an iterable of Card", highlight)
    marked = set()
    for card in () if highlight is None else highlight:
        if type(card) is not Card:
            raise wrong_type("each of highlight", "a Card, such as table[0]", card)
        if card.id not in drawn:
            raise SetError(f"cannot highlight {card}, which is not on the table")
        marked.add(card.id)
    return marked
