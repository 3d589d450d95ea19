"""What each match is, in words and limits. Its test and its search are in the kernel."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final, Literal, NamedTuple, TypeAlias

from .._core.explanation import explain
from .._kernel.card_base import cards_of
from .._support.attributes import SPOKEN_ORDER, digit
from .._support.errors import listed

Match: TypeAlias = Literal["set", "ultra", "ghost"]


class Traits(NamedTuple):
    size: int
    longest_chain: int  # with one previous card more, only the previous set itself would match
    largest_puzzle: int  # keeps a table to about two thousand sets
    definition: str
    why_not: Callable[[bytes], str]


@lru_cache(4096)  # wording it takes longer than all the rest of a move
def _failing_attributes(ids: bytes) -> str:
    return explain(*cards_of(ids)).describe(failing_only=True).replace("\n", "; ")


def _unbalanced_attributes(ids: bytes) -> str:
    failing = (name for name in SPOKEN_ORDER if sum(digit(id, name) for id in ids) % 3)
    return f"these cards do not balance in {listed(failing, 'and')}"


MATCHES: Final = {
    "set": Traits(
        size=3,
        longest_chain=1,
        largest_puzzle=81,
        definition="three cards that are all alike or all different in each attribute",
        why_not=_failing_attributes,
    ),
    "ultra": Traits(
        size=4,
        longest_chain=3,
        largest_puzzle=24,
        definition="four cards that split into two pairs with the same third card",
        why_not=lambda _: "these cards do not split into two pairs with the same third card",
    ),
    "ghost": Traits(
        size=6,
        longest_chain=4,
        largest_puzzle=24,
        definition="six cards in three pairs whose third cards are a set, or all one card",
        why_not=_unbalanced_attributes,
    ),
}
