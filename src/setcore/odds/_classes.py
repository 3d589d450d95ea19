"""The classes of hands under the symmetries, computed once in a process."""

from functools import cache

from .._game import Rules
from .._game.matches import Match
from .._kernel import canonical_form
from .._kernel.card_base import standard_pack
from .._kernel.table_base import table_of


@cache
def hand_classes(size: int, *, free_of: Match | None) -> tuple[tuple[bytes, int], ...]:
    """A member of each class that holds no set of that match, and how many hands the class has."""
    if size == 0:
        return ((b"", 1),)
    parents = [ids for ids, _ in hand_classes(size - 1, free_of=free_of)]
    children = canonical_form.grow(parents, free_of == "set").items()
    if free_of is None or free_of == "set":
        return tuple(children)
    find_sets = Rules(match=free_of).find_sets
    return tuple(
        (ids, hands) for ids, hands in children if not find_sets(table_of(standard_pack(), ids))
    )
