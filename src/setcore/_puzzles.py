"""Tables to order. Some draws are frozen: docs/seeds.md is the specification."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, groupby
from math import comb
from typing import Final

from ._core.affine_maps import draw_map
from ._core.table import Table
from ._game import Rules
from ._game.rules import resolve_rules
from ._kernel import canonical_form
from ._kernel.puzzle_search import Finder
from ._kernel.streams import PUZZLE, Stream, key_of
from ._kernel.table_base import ids_of, table_of
from ._packs.scheme import without
from ._support.checks import integer
from ._support.errors import SetError, counted, listed, shown
from ._support.names import public
from ._support.seeds import Seed, resolve_seed
from .odds import always_holds_a_set, distribution
from .odds._bounds import bounds
from .odds._classes import classes_by_sets, set_free_classes
from .odds._layers import example, sets_with_complement
from .odds._spaces import LAYERED, Space, space_of

_USUAL_SETS: Final = 6
_DEALS: Final = 1024
# For the space that is counted by layers.
_LARGEST_BY_CLASSES: Final = 12
_LARGEST_QUICK_COUNT: Final = 18
_SEARCHES_BEFORE_A_QUICK_COUNT: Final = 10

_SEARCHES: Final = 200
_STEPS_IN_A_SEARCH: Final = 2000
_WORK_IN_A_SEARCH: Final = 10**7  # cards looked at, so that giving up takes seconds
_MOST_WORK: Final = _SEARCHES * _WORK_IN_A_SEARCH


@public
def make_puzzle(
    size: int | None = None,
    sets: int = _USUAL_SETS,
    *,
    rules: str | Rules = "standard",
    seed: Seed = None,
) -> Table:
    """A table with exactly that many sets, in shuffled order.

    Wherever :func:`odds.distribution <setcore.odds.distribution>` has the counts, every possible
    request succeeds, though a rare or impossible one may wait for them. Elsewhere the search may
    give up. For standard tables of up to 12 cards, each is equally likely, and a seed gives the
    same one in every release.

    >>> make_puzzle(seed="2026-12-25").count_sets()
    6
    >>> len(make_puzzle(sets=26, rules="quads", seed=1))
    11

    Args:
        size: How many cards. The default is the rules' table.
        sets: How many sets, under the rules' match. Six will not do for ``ultra`` and
            ``ultra-chain``, whose 12 cards hold at least nine.
        rules: Their cards are the ones that it takes from.
        seed: As for :class:`Game`.

    Raises:
        SetError: No such table exists, or the search gave up. The message says which.
        TypeError: An argument is of the wrong type.
    """
    rules = resolve_rules(rules)
    cards = ids_of(rules.cards)
    size = min(rules.table_size, len(cards)) if size is None else size
    size, sets = integer("size", size, 0, len(cards)), integer("sets", sets)
    key = key_of(resolve_seed(seed))
    finder = Finder(rules.pack, rules.match, cards, key)
    if sets in bounds(None, rules.match, size):
        work = min(sets, comb(size, rules.set_size)) + 1
        ids = finder.first_deal_with(size, sets, min(_DEALS, _MOST_WORK // work + 1))
        if ids is not None:
            return table_of(rules.pack, ids)

    stream = Stream(key, _DEALS, PUZZLE)
    if (ids := _rare_hand(rules, size, sets, finder, stream)) is None:
        raise _refusal(rules, size, sets)
    return table_of(rules.pack, stream.shuffled(ids))


def _rare_hand(rules: Rules, size: int, sets: int, finder: Finder, stream: Stream) -> bytes | None:
    space, cards = space_of(rules, rules.match), ids_of(rules.cards)
    if sets not in bounds(space, rules.match, size):
        return None
    if sets == 0 and always_holds_a_set(rules, size):
        return None
    if space is None:
        return _search(rules, size, sets, finder, _SEARCHES)
    if space == LAYERED and 2 * size > space.cards:
        others = space.cards - size, sets_with_complement(size) - sets
        absent = _rare_hand(rules, *others, finder, stream)
        return None if absent is None else without(cards, absent)
    if size <= _LARGEST_BY_CLASSES or (space != LAYERED and space.is_counted(size)):
        is_possible = space != LAYERED or sets in distribution(size)
        return _draw(_classes_with(space, size, sets) if is_possible else [], cards, stream)
    if sets == 0:
        return _draw(list(set_free_classes(space, size).items()), cards, stream)

    is_quick = space == LAYERED and size <= _LARGEST_QUICK_COUNT
    searches = _SEARCHES_BEFORE_A_QUICK_COUNT if is_quick else _SEARCHES
    found = _search(rules, size, sets, finder, searches)
    if found is None and space.is_counted(size) and sets in distribution(size):
        return _draw([(example(size, sets), 1)], cards, stream)
    return found


def _search(rules: Rules, size: int, sets: int, finder: Finder, searches: int) -> bytes | None:
    step = size * (2 * comb(size, rules.set_size - 2) + len(rules.cards)) + 1
    steps = min(_STEPS_IN_A_SEARCH, max(_WORK_IN_A_SEARCH // step, 20))
    indexes = range(_DEALS + 1, _DEALS + 1 + min(searches, _MOST_WORK // (step * steps)))
    return next(filter(None, (finder.search(index, size, sets, steps) for index in indexes)), None)


@lru_cache(64)
def _classes_with(space: Space, size: int, sets: int) -> list[tuple[bytes, int]]:
    classes = classes_by_sets(space, size).get(sets, {}) if sets else set_free_classes(space, size)
    if space != LAYERED:
        return sorted(classes.items())
    return sorted((canonical_form.first_member(ids), hands) for ids, hands in classes.items())


def _draw(classes: Sequence[tuple[bytes, int]], cards: bytes, stream: Stream) -> bytes | None:
    """A class in proportion to its hands, and then a uniformly random affine map of it."""
    if not classes:
        return None
    ends = list(accumulate(hands for _, hands in classes))
    member, _ = classes[bisect_right(ends, stream.below(ends[-1]))]
    images = draw_map(stream, len(cards))
    return bytes(cards[images[id]] for id in member)


def _refusal(rules: Rules, size: int, sets: int) -> SetError:
    space = space_of(rules, rules.match)
    possible = bounds(space, rules.match, size)
    is_slow = space == LAYERED and min(size, LAYERED.cards - size) > _LARGEST_QUICK_COUNT
    if space and space.is_counted(size) and (sets in possible or not is_slow):
        reason = f"can hold only {listed(_in_runs(distribution(size, rules=rules)))}"
    elif sets > possible[-1]:
        reason = f"never hold more than {possible[-1]}"
    elif sets < possible[0] or (not sets and always_holds_a_set(rules, size)):
        reason = f"never hold fewer than {possible[0]}" if possible[0] else "always hold a set"
    else:
        return SetError(
            f"the search for {size} cards with {counted(sets, 'set')} gave up; such a table may "
            "or may not exist, so try another seed or another number of sets"
        )
    wanted = f"{shown(sets)} set{'' if sets == 1 else 's'}"
    if sets == _USUAL_SETS:
        wanted += " (the default)"
    return SetError(
        f"a table of {counted(size, 'card')} with {wanted} is impossible: that many cards {reason}"
    )


def _in_runs(counts: Iterable[int]) -> Iterator[str]:
    for _, numbered in groupby(enumerate(counts), key=lambda each: each[1] - each[0]):
        run = [str(count) for _, count in numbered]
        yield from run if len(run) < 3 else [f"{run[0]} to {run[-1]}"]
