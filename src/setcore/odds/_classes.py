"""The classes of hands under the symmetries, extended a card at a time and then kept."""

from collections import defaultdict
from functools import cache, lru_cache
from typing import TypeAlias

from .._kernel import canonical_form
from .._packs.scheme import without
from .._support.workers import progress_bar
from ._spaces import Space

# A member of each class, and how many hands the class has.
Classes: TypeAlias = dict[bytes, int]


@cache
def hand_classes(cards: int, size: int) -> Classes:
    if size == 0:
        return {b"": 1}
    return canonical_form.grow(list(hand_classes(cards, size - 1)), cards, False)


@cache
def set_free_classes(space: Space, size: int) -> Classes:
    if size == 0:
        return {b"": 1}
    parents = list(set_free_classes(space, size - 1))
    children = canonical_form.grow(parents, space.cards, space.match == "set")
    return {ids: hands for ids, hands in children.items() if not space.count_sets(ids)}


def show_progress(space: Space, size: int) -> None:
    """Work out the classes that a size needs, under a bar."""
    sizes = range(1, min(size, space.cards - size) + 1)
    with progress_bar(True, len(sizes), "cards") as advance:
        for each in sizes:
            hand_classes(space.cards, each)
            advance(1)


@lru_cache(8)
def classes_by_sets(space: Space, size: int) -> dict[int, Classes]:
    """A hand of more than half the cards is known by those that it leaves out."""
    by_sets: dict[int, Classes] = defaultdict(dict)
    smaller, every_id = min(size, space.cards - size), space.ids
    for ids, hands in hand_classes(space.cards, smaller).items():
        hand = ids if size == smaller else without(every_id, ids)
        by_sets[space.count_sets(hand)][hand] = hands
    return dict(sorted(by_sets.items()))
