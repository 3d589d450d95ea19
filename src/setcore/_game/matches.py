"""What each match is, in words and limits. Its test and its search are in the kernel."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import Final, Literal, NamedTuple, TypeAlias

from .._core.explanation import compared
from .._support.errors import listed
from .._support.schemes import BIG_QUADS, MEGA, QUADS, STANDARD, Scheme

Match: TypeAlias = Literal["set", "ultra", "ghost", "quad"]


class Traits(NamedTuple):
    size: int
    longest_chain: int  # with one previous card more, only the previous set itself would match
    # For each pack that has the match, what keeps a puzzle's table to about two thousand sets.
    largest_puzzle: dict[Scheme, int]
    definition: str
    why_not: Callable[[Scheme, bytes, tuple[str, ...]], tuple[str, ...]]  # given the colors' words


@lru_cache(4096)  # wording it takes longer than all the rest of a move
def _failing_attributes(scheme: Scheme, ids: bytes, colors: tuple[str, ...]) -> tuple[str, ...]:
    """An attribute passes if its values come in groups of one size: alike, different, or pairs."""
    cards = list(map(scheme.digits, ids))
    words = scheme.words | {"color": colors}
    given = {name: [words[name][card[name]] for card in cards] for name in words}
    failing = (name for name in given if len(set(Counter(given[name]).values())) > 1)
    return tuple(compared(name, given[name]) for name in failing)


def _unbalanced_attributes(scheme: Scheme, ids: bytes, _: object) -> tuple[str, ...]:
    failing = (name for name in scheme.words if sum(scheme.digits(id)[name] for id in ids) % 3)
    return (f"these cards do not balance in {listed(failing, 'and')}",)


MATCHES: Final = {
    "set": Traits(
        size=3,
        longest_chain=1,
        largest_puzzle={STANDARD: 81, MEGA: 144},
        definition="three cards that are all alike or all different in each attribute",
        why_not=_failing_attributes,
    ),
    "ultra": Traits(
        size=4,
        longest_chain=3,
        largest_puzzle={STANDARD: 24},
        definition="four cards that split into two pairs with the same third card",
        why_not=lambda *_: ("these cards do not split into two pairs with the same third card",),
    ),
    "ghost": Traits(
        size=6,
        longest_chain=4,
        largest_puzzle={STANDARD: 24},
        definition="six cards in three pairs whose third cards are a set, or all one card",
        why_not=_unbalanced_attributes,
    ),
    "quad": Traits(
        size=4,
        longest_chain=2,
        largest_puzzle={QUADS: 42, BIG_QUADS: 60},
        definition="four cards that are all alike, all different or two pairs in each attribute",
        why_not=_failing_attributes,
    ),
}
