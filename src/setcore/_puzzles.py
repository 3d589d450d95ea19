"""Tables to order. Up to 12 cards the draw is frozen: docs/seeds.md is the specification."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from math import comb
from typing import Final

from ._core.table import Table
from ._kernel import canonical_form, puzzle_search
from ._kernel.streams import PUZZLE, Stream, key_of
from ._kernel.table_base import table_of
from ._support.attributes import ALL_IDS, DECK_SIZE, without
from ._support.checks import integer
from ._support.errors import SetError, counted, listed, shown
from ._support.seeds import Seed, resolve_seed
from .odds import distribution
from .odds._classes import hand_classes

_LARGEST_EXACT: Final = 12
_LARGEST_CAP: Final = 20
_DEALS: Final = 1024
_SEARCHES: Final = 200
_STEPS_IN_A_SEARCH: Final = 2000


def make_puzzle(size: int = 12, sets: int = 6, *, seed: Seed = None) -> Table:
    """A table with exactly that many sets, in shuffled order.

    Up to 12 cards, every possible request succeeds, each such table is equally likely, and a seed
    gives the same one in every release. Larger tables come from a bounded search.

    >>> make_puzzle(seed="2026-12-25").count_sets()
    6

    Raises:
        SetError: No such table exists, or the search gave up. The message says which.
        TypeError: An argument is of the wrong type.
    """
    size, sets = integer("size", size, 0, DECK_SIZE), integer("sets", sets)
    key = key_of(resolve_seed(seed))
    if sets <= _most_sets(size) and (ids := puzzle_search.first_deal_with(key, size, sets, _DEALS)):
        return table_of(ids)

    _require_possible(size, sets)
    stream = Stream(key, _DEALS, PUZZLE)
    if size <= DECK_SIZE // 2:
        ids = _rare_hand(size, sets, key, stream)
    else:
        absent = _rare_hand(DECK_SIZE - size, _sets_with_complement(size) - sets, key, stream)
        ids = None if absent is None else without(ALL_IDS, absent)
    if ids is None:
        raise SetError(
            f"the search for {size} cards with {counted(sets, 'set')} gave up; such a table may "
            "or may not exist, so try another seed or another number of sets"
        )
    return table_of(stream.shuffled(ids))


def _most_sets(size: int) -> int:
    """A bound: no pair is in two sets."""
    return comb(size, 2) // 3


def _sets_with_complement(size: int) -> int:
    """The sets in a hand and those among the other cards always add up to this."""
    return 1080 - 40 * size + comb(size, 2)


def _require_possible(size: int, sets: int) -> None:
    smaller = min(size, DECK_SIZE - size)
    total = _sets_with_complement(size)
    if smaller <= _LARGEST_EXACT:
        counts = sorted(n if smaller == size else total - n for n in distribution(smaller))
        if sets in counts:
            return
        reason = f"the counts that can occur are {listed(map(str, counts), 'and')}"
    else:
        fewest, most = int(smaller > _LARGEST_CAP), _most_sets(smaller)
        if smaller != size:
            fewest, most = total - most, total - fewest
        if fewest <= sets <= most:
            return
        reason = (
            f"that many cards hold {f'at most {most}' if sets > most else f'at least {fewest}'}"
        )
    wanted = f"{shown(sets)} set{'' if sets == 1 else 's'}"
    raise SetError(f"a table of {counted(size, 'card')} with {wanted} is impossible: {reason}")


def _rare_hand(size: int, sets: int, key: bytes, stream: Stream) -> bytes | None:
    if size <= _LARGEST_EXACT:
        return _draw_hand(_qualifying_classes(size, sets), stream)
    if sets == 0:
        return _draw_hand(hand_classes(size, caps_only=True), stream)
    indexes = range(_DEALS + 1, _DEALS + 1 + _SEARCHES)
    found = (puzzle_search.search(key, index, size, sets, _STEPS_IN_A_SEARCH) for index in indexes)
    return next(filter(None, found), None)


@cache
def _qualifying_classes(size: int, sets: int) -> list[tuple[bytes, int]]:
    return sorted(
        (canonical_form.first_member(ids), hands)
        for ids, hands in hand_classes(size, caps_only=sets == 0)
        if table_of(ids).count_sets() == sets
    )


def _draw_hand(weighted_classes: Sequence[tuple[bytes, int]], stream: Stream) -> bytes:
    """A class in proportion to its hands, and then a uniformly random affine map of it."""
    ends = list(accumulate(hands for _, hands in weighted_classes))
    member, _ = weighted_classes[bisect_right(ends, stream.below(ends[-1]))]
    images = b""
    while outside := without(ALL_IDS, images):
        images = canonical_form.extend_span(images, outside[stream.below(len(outside))])
    return bytes(images[id] for id in member)
