"""Tables to order. Up to 12 cards the draw is frozen: docs/seeds.md is the specification."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, groupby
from math import comb
from typing import Final

from ._core.affine_maps import draw_map
from ._core.table import Table
from ._kernel import canonical_form, puzzle_search
from ._kernel.card_base import standard_pack
from ._kernel.streams import PUZZLE, Stream, key_of
from ._kernel.table_base import table_of
from ._packs.built_in import STANDARD
from ._packs.scheme import without
from ._support.checks import integer
from ._support.errors import SetError, counted, listed, shown
from ._support.names import public
from ._support.seeds import Seed, resolve_seed
from .odds import distribution
from .odds._classes import hand_classes
from .odds._layers import LARGEST_COUNTED, example, sets_with_complement

_LARGEST_FROZEN: Final = 12
_LARGEST_QUICK_COUNT: Final = 18
_DEALS: Final = 1024
_SEARCHES: Final = 200
_SEARCHES_BEFORE_A_QUICK_COUNT: Final = 10
_STEPS_IN_A_SEARCH: Final = 2000


@public
def make_puzzle(size: int = 12, sets: int = 6, *, seed: Seed = None) -> Table:
    """A table with exactly that many sets, in shuffled order.

    Up to 12 cards, each such table is equally likely, and a seed gives the same one in every
    release. Up to 21 and from 60, every possible request succeeds. In between, the search may
    give up. A rare or impossible request of 19 to 21 cards waits for :func:`odds.distribution
    <setcore.odds.distribution>`.

    >>> make_puzzle(seed="2026-12-25").count_sets()
    6

    Raises:
        SetError: No such table exists, or the search gave up. The message says which.
        TypeError: An argument is of the wrong type.
    """
    size, sets = integer("size", size, 0, STANDARD.size), integer("sets", sets)
    key = key_of(resolve_seed(seed))
    if sets <= _most_sets(size) and (ids := puzzle_search.first_deal_with(key, size, sets, _DEALS)):
        return table_of(standard_pack(), ids)

    stream = Stream(key, _DEALS, PUZZLE)
    if size <= STANDARD.size // 2:
        ids = _rare_hand(size, sets, key, stream)
    else:
        absent = _rare_hand(STANDARD.size - size, sets_with_complement(size) - sets, key, stream)
        ids = None if absent is None else without(STANDARD.ids, absent)
    if ids is None:
        raise _refusal(size, sets)
    return table_of(standard_pack(), stream.shuffled(ids))


def _most_sets(size: int) -> int:
    """A bound: no pair is in two sets."""
    return comb(size, 2) // 3


def _fewest_sets(size: int) -> int:
    """A bound: any 21 of the cards hold three sets, and so does the average 21."""
    return -(-3 * comb(size, 3) // comb(21, 3)) if size >= 21 else 0


def _bounds(size: int) -> range:
    """No count of sets outside this can occur, in the hand or in the cards left out."""
    others, total = STANDARD.size - size, sets_with_complement(size)
    fewest = max(_fewest_sets(size), total - _most_sets(others))
    return range(fewest, min(_most_sets(size), total - _fewest_sets(others)) + 1)


def _in_runs(counts: Iterable[int]) -> Iterator[str]:
    for _, numbered in groupby(enumerate(counts), key=lambda each: each[1] - each[0]):
        run = [str(count) for _, count in numbered]
        yield from run if len(run) < 3 else [f"{run[0]} to {run[-1]}"]


def _refusal(size: int, sets: int) -> SetError:
    smaller, bounds = min(size, STANDARD.size - size), _bounds(size)
    if smaller <= (LARGEST_COUNTED if sets in bounds else _LARGEST_QUICK_COUNT):
        reason = f"that many cards can hold only {listed(_in_runs(distribution(size)))}"
    elif sets not in bounds:
        bound = f"more than {bounds[-1]}" if sets > bounds[-1] else f"fewer than {bounds[0]}"
        reason = f"that many cards never hold {bound}"
    else:
        return SetError(
            f"the search for {size} cards with {counted(sets, 'set')} gave up; such a table may "
            "or may not exist, so try another seed or another number of sets"
        )
    wanted = f"{shown(sets)} set{'' if sets == 1 else 's'}"
    return SetError(f"a table of {counted(size, 'card')} with {wanted} is impossible: {reason}")


def _rare_hand(size: int, sets: int, key: bytes, stream: Stream) -> bytes | None:
    if sets not in _bounds(size):
        return None
    if size <= _LARGEST_FROZEN:
        is_possible = sets in distribution(size)
        return _draw_hand(_qualifying_classes(size, sets), stream) if is_possible else None
    if sets == 0:
        return _draw_hand(hand_classes(size, free_of="set"), stream)

    searches = _SEARCHES_BEFORE_A_QUICK_COUNT if size <= _LARGEST_QUICK_COUNT else _SEARCHES
    for index in range(_DEALS + 1, _DEALS + 1 + searches):
        if ids := puzzle_search.search(key, index, size, sets, _STEPS_IN_A_SEARCH):
            return ids
    if size <= LARGEST_COUNTED and sets in distribution(size):
        return _draw_hand([(example(size, sets), 1)], stream)
    return None


@cache
def _qualifying_classes(size: int, sets: int) -> list[tuple[bytes, int]]:
    return sorted(
        (canonical_form.first_member(ids), hands)
        for ids, hands in hand_classes(size, free_of=None if sets else "set")
        if table_of(standard_pack(), ids).count_sets() == sets
    )


def _draw_hand(weighted_classes: Sequence[tuple[bytes, int]], stream: Stream) -> bytes:
    """A class in proportion to its hands, and then a uniformly random affine map of it."""
    ends = list(accumulate(hands for _, hands in weighted_classes))
    member, _ = weighted_classes[bisect_right(ends, stream.below(ends[-1]))]
    images = draw_map(stream)
    return bytes(images[id] for id in member)
