"""Exact counts for fresh deals. Each is computed when it is first asked for, and then cached.

``rules`` is a :class:`~setcore.Rules` or the name of one. Only its cards and its match matter, so
a user's pack has the counts of any other with its shape. The cards must be at most 81, and be a
whole pack or, as in ``junior``, all of a pack's cards that share some values.
"""

from fractions import Fraction
from itertools import count, takewhile
from math import comb
from typing import Final

from .._core.table import Table
from .._game import Rules
from .._game.matches import MATCHES, Match
from .._game.rules import resolve_rules
from .._kernel.card_base import standard_pack
from .._kernel.table_base import table_of
from .._support.checks import integer, one_of
from .._support.errors import SetError
from .._support.workers import worker_count
from ._bounds import always_holds_a_set as always_holds_a_set
from ._classes import classes_by_sets, set_free_classes, show_progress
from ._layers import layered_distribution
from ._spaces import LAYERED, Space, space_of

__all__ = ["distribution", "largest_cap", "no_set", "set_free_hands"]

_SAMPLE: Final = (
    "in Python, sample other tables with "
    "batch.count_sets(batch.deal(count, size, rules=rules), rules=rules)"
)


def set_free_hands(
    size: int, *, rules: str | Rules = "standard", match: Match | None = None
) -> int:
    """How many of the hands of a size hold no set. ``match`` replaces the rules' own.

    >>> odds.set_free_hands(20), odds.set_free_hands(21)
    (682344, 0)
    >>> odds.set_free_hands(9, match="ultra"), odds.set_free_hands(10, rules="quads")
    (19712160, 0)

    Raises:
        SetError: The rules' cards cannot be counted or are fewer than the size, or their pack has
            no such match.
    """
    space = _counted_space(resolve_rules(rules), match)
    return sum(set_free_classes(space, integer("size", size, 0, space.cards)).values())


def no_set(size: int, *, rules: str | Rules = "standard", match: Match | None = None) -> Fraction:
    """The chance that a fresh deal of this size holds no set. ``match`` replaces the rules' own.

    >>> round(1 / odds.no_set(15))
    2742

    Raises:
        SetError: As for :func:`set_free_hands`.
    """
    hands = set_free_hands(size, rules=rules, match=match)
    return Fraction(hands, comb(len(resolve_rules(rules).cards), size))


def largest_cap() -> Table:
    """Twenty cards without a set. The search that finds them also shows that 21 always hold one."""
    *_, largest = takewhile(bool, (set_free_classes(LAYERED, size) for size in count()))
    return table_of(standard_pack(), next(iter(largest)))


def distribution(
    size: int, *, rules: str | Rules = "standard", workers: int = 1, progress: bool = False
) -> dict[int, int]:
    """How many of the hands of a size hold each number of sets.

    >>> odds.distribution(6)
    {0: 247615056, 1: 71772480, 2: 5068440, 3: 84240}
    >>> odds.distribution(5, rules="quads")
    {0: 6999552, 1: 624960}

    Args:
        size: Up to 21 cards, or all but 21. Ultra and ghost sets go up to 12 cards, and rules of
            up to 32 cards to any size. The largest counts take seconds.
        rules: The cards and the match.
        workers: How many threads count the sets of 81 cards, or -1 for every usable core.
        progress: Show a bar on standard error.

    Raises:
        SetError: The size or the rules' cards cannot be counted.
    """
    space, workers = _counted_space(resolve_rules(rules), None), worker_count(workers)
    size = integer("size", size, 0, space.cards)
    if not space.is_counted(size):
        small, *large = space.counted_sizes
        sizes = f"up to {small[-1]} cards" + "".join(f" and from {each[0]}" for each in large)
        raise SetError(f"exact distributions go {sizes}, not {size}; {_SAMPLE}")
    if space == LAYERED:
        return layered_distribution(size, workers, progress)
    if progress:
        show_progress(space, size)
    return {sets: sum(each.values()) for sets, each in classes_by_sets(space, size).items()}


def _counted_space(rules: Rules, match: Match | None) -> Space:
    radix = MATCHES[rules.match].radix
    if match is not None:
        one_of("match", match, [name for name, traits in MATCHES.items() if traits.radix == radix])
    if space := space_of(rules, match or rules.match):
        return space
    raise SetError(
        f"these rules' {len(rules.cards)} cards cannot be counted exactly, which takes at most 81 "
        f"that are a whole pack, or all of it that shares some values; {_SAMPLE}"
    )
