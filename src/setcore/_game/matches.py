"""What each match is, in words and limits. Its test and its search are in the kernel."""

from collections.abc import Callable
from itertools import permutations
from typing import Final, Literal, NamedTuple, TypeAlias

import setcore

from .._core.card import Card
from .._core.explanation import comparisons
from .._core.sets import third_card
from .._packs.scheme import Scheme, cached_in_scheme
from .._support.errors import listed

Match: TypeAlias = Literal["set", "ultra", "ghost", "quad"]
Pair: TypeAlias = tuple[Card, Card, Card]


class Traits(NamedTuple):
    radix: int  # how many values the attributes of its packs have
    size: int
    longest_chain: int  # with one previous card more, only the previous set itself would match
    # By the size of a pack, what keeps a puzzle's table to about two thousand sets.
    largest_puzzle: dict[int, int]
    definition: str
    why_not: "Callable[[Scheme, bytes, setcore.Palette | str], tuple[str, ...]]"
    pairs: Callable[[tuple[Card, ...]], tuple[Pair, ...]] = lambda _: ()


@cached_in_scheme(4096)  # wording it takes longer than all the rest of a move
def _failing(scheme: Scheme, ids: bytes, palette: "setcore.Palette | str") -> tuple[str, ...]:
    return tuple(comparisons(scheme, ids, palette, failing_only=True))


def _unbalanced(scheme: Scheme, ids: bytes, _: object) -> tuple[str, ...]:
    failing = (name for name in scheme.words if sum(scheme.digit(id, name) for id in ids) % 3)
    return (f"these cards do not balance in {listed(failing, 'and')}",)


def _pairs_in_order(cards: tuple[Card, ...]) -> tuple[Pair, ...]:
    return tuple((a, b, third_card(a, b)) for a, b in zip(cards[::2], cards[1::2]))


def _pairs_with_one_third(cards: tuple[Card, ...]) -> tuple[Pair, ...]:
    splits = map(_pairs_in_order, permutations(cards))
    return next((pairs for pairs in splits if pairs[0][2] is pairs[1][2]), _pairs_in_order(cards))


MATCHES: Final = {
    "set": Traits(
        radix=3,
        size=3,
        longest_chain=1,
        largest_puzzle={243: 144},
        definition="three cards that are all alike or all different in each attribute",
        why_not=_failing,
    ),
    "ultra": Traits(
        radix=3,
        size=4,
        longest_chain=3,
        largest_puzzle={27: 24, 81: 24, 243: 24},
        definition="four cards that split into two pairs with the same third card",
        why_not=lambda *_: ("these cards do not split into two pairs with the same third card",),
        pairs=_pairs_with_one_third,
    ),
    "ghost": Traits(
        radix=3,
        size=6,
        longest_chain=4,
        largest_puzzle={27: 21, 81: 24, 243: 24},
        definition="six cards in three pairs whose third cards are a set, or all one card",
        why_not=_unbalanced,
        pairs=_pairs_in_order,  # any pairing will do
    ),
    "quad": Traits(
        radix=4,
        size=4,
        longest_chain=2,
        largest_puzzle={64: 42, 256: 60},
        definition="four cards that are all alike, all different or two pairs in each attribute",
        why_not=_failing,
    ),
}
