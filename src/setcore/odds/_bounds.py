"""Numbers of sets that a hand can be shown not to pass, without a whole distribution."""

from math import comb
from typing import Final

from .._game import Rules
from .._game.matches import MATCHES, Match
from ._classes import set_free_classes
from ._layers import sets_with_complement
from ._spaces import LARGEST_SPACE, LAYERED, Space, space_of

# The most cards without a set, in packs too large to count. docs/mathematics.md has the sources.
_LARGEST_CAPS: Final = {Space(243, "set"): 45, Space(256, "quad"): 18}


def always_holds_a_set(rules: Rules, size: int) -> bool:
    """Whether that is proved. What holds for a whole pack holds for any of its cards."""
    space = space_of(rules, rules.match) or Space(len(rules.pack.cards), rules.match)
    if space.cards <= LARGEST_SPACE:
        return not set_free_classes(space, size)
    return size > _LARGEST_CAPS.get(space, size)


def bounds(space: Space | None, match: Match, size: int) -> range:
    """No count of sets outside this can occur, in the hand or in the cards left out."""
    if space != LAYERED:
        return range(_most_sets(match, size) + 1)
    others, total = LAYERED.cards - size, sets_with_complement(size)
    fewest = max(_fewest_sets(size), total - _most_sets(match, others))
    return range(fewest, min(_most_sets(match, size), total - _fewest_sets(others)) + 1)


def _most_sets(match: Match, size: int) -> int:
    if match == "ultra":  # pairs with one third card share no card
        return comb(size, 2) * max(size // 2 - 1, 0) // 2
    set_size = MATCHES[match].size  # all of a set but one card is in no other
    return comb(size, set_size - 1) // set_size


def _fewest_sets(size: int) -> int:
    """Any 21 of the 81 cards hold three sets, and so does the average 21."""
    return -(-3 * comb(size, 3) // comb(21, 3)) if size >= 21 else 0
