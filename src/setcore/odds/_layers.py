"""Counts hands by their sets, a layer of 27 cards at a time. docs/mathematics.md has the method."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache, partial
from itertools import permutations
from math import comb
from typing import Final, NamedTuple

from .._kernel import layer_classes, third_layer
from .._kernel.canonical_form import extend_span
from .._kernel.card_base import standard_pack
from .._kernel.puzzle_search import Finder
from .._kernel.table_base import table_of
from .._packs.built_in import STANDARD
from .._packs.scheme import without
from .._support.workers import progress_bar, results_of

_LAYER_SIZE: Final = 27
_PLANE_SIZE: Final = 9
_TURNS: Final = 3  # each plane of the third layer is last in turn


class _Start(NamedTuple):
    """Two layers, with what they give the third layer's first two planes."""

    gains: bytes
    sets: int
    hands: int
    ids: bytes


class _Batch(NamedTuple):
    """Starts that need as many cards more, and give the third layer's last plane the same."""

    missing: int
    last_gains: bytes
    starts: list[_Start]


class Census(NamedTuple):
    """For each number of sets, how many hands hold it, and the first batch with such a hand."""

    hands: dict[int, int]
    batches: dict[int, _Batch]


_censuses: dict[int, Census] = {}


def census(size: int, workers: int = 1, progress: bool = False) -> Census:
    if size not in _censuses:
        _censuses[size] = _take_census(size, workers, progress)
    return _censuses[size]


@cache
def example(size: int, sets: int) -> bytes:
    """A hand with a number of sets that the census has met."""
    missing, last_gains, starts = census(size).batches[sets]
    tally = partial(third_layer.Fillings(missing).tally, missing, last_gains)
    start = next(start for start in starts if sets in tally([start]))
    finder = Finder(standard_pack(), "set", STANDARD.ids, b"")
    return finder.completed(start.ids, 2 * _LAYER_SIZE, size, sets)


def sets_with_complement(size: int) -> int:
    """The sets in a hand and those among the other cards always add up to this."""
    return 1080 - size * (STANDARD.size - size) // 2


def layered_distribution(size: int, workers: int, progress: bool) -> dict[int, int]:
    if 2 * size < STANDARD.size:
        return dict(census(size, workers, progress).hands)
    left_out = census(STANDARD.size - size, workers, progress).hands
    return {sets_with_complement(size) - sets: left_out[sets] for sets in reversed(left_out)}


def _take_census(size: int, workers: int, progress: bool) -> Census:
    fillings = third_layer.Fillings(size)

    def tally(batch: _Batch) -> tuple[_Batch, dict[int, int]]:
        return batch, fillings.tally(*batch)

    totals: Counter[int] = Counter()
    batches: dict[int, _Batch] = {}
    with (
        progress_bar(progress, comb(STANDARD.size, size), "hands") as advance,
        results_of(tally, _batches(size), workers) as results,
    ):
        for batch, counts in results:
            done = totals.total() // _TURNS
            totals.update(counts)
            batches = dict.fromkeys(counts, batch) | batches
            advance(totals.total() // _TURNS - done)
    return Census({sets: totals[sets] // _TURNS for sets in sorted(totals)}, batches)


def _batches(size: int) -> Iterator[_Batch]:
    plane_maps = b"".join(_maps(b"", _PLANE_SIZE))
    for third in range(-(-size // 3), size + 1):
        starts = defaultdict(list)
        for first, second, sets, hands in _two_layers(size - third, third):
            ids = first + bytes(_LAYER_SIZE + id for id in second)
            for last_gains, gains in third_layer.planes(first, second, plane_maps):
                starts[last_gains].append(_Start(gains, sets, hands, ids))
        yield from (_Batch(third, *shared) for shared in starts.items())


def _two_layers(size: int, third: int) -> Iterator[tuple[bytes, bytes, int, int]]:
    """Each class of two layers that are no larger than the third, its sets, and its hands."""
    for larger in range(-(-size // 2), min(size, third) + 1):
        smaller = size - larger
        orders = len(set(permutations((smaller, larger, third))))
        for second, seconds, keeping in _layer_classes(larger):
            for first, firsts, _ in layer_classes.classes(smaller, keeping):
                sets = (
                    table_of(standard_pack(), first).count_sets(),
                    table_of(standard_pack(), second).count_sets(),
                )
                # Layers of one size can be swapped, so the one with fewer sets comes first.
                swaps = 1 if smaller < larger or sets[0] == sets[1] else 2 * (sets[0] < sets[1])
                if swaps:
                    yield first, second, sum(sets), orders * swaps * firsts * seconds


@cache
def _layer_classes(size: int) -> list[tuple[bytes, int, list[bytes]]]:
    return layer_classes.classes(size, _maps(STANDARD.ids[:1], _LAYER_SIZE))


@cache
def _maps(first_images: bytes, size: int) -> list[bytes]:
    """Every symmetry of the first `size` ids whose images begin so."""
    maps = [first_images]
    while len(maps[0]) < size:
        maps = [extend_span(span, id) for span in maps for id in without(STANDARD.ids[:size], span)]
    return maps
