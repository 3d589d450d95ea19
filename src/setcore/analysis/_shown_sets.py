"""Counts a table's sets by kind, much faster than `setcore.kind` on each."""

from collections.abc import Iterable
from functools import cache
from typing import Any, Final

from .._core.kit import Kit
from .._kernel.game_state import GameState

_MOST_VALUES: Final = 4


class ShownSets:
    """A state, which the wrong claims on it share, so that its sets are counted once."""

    __slots__ = ("_by_kind", "kit", "state")

    def __init__(self, kit: Kit[Any, Any], state: "GameState[Any]") -> None:
        self.kit, self.state = kit, state
        self._by_kind: dict[int, int] | None = None

    def by_kind(self) -> dict[int, int]:
        if self._by_kind is None:
            counts = dict.fromkeys(kinds_in(self.kit), 0)
            for cards in self.state.sets():
                counts[kind_of(self.kit, cards)] += 1
            self._by_kind = counts
        return self._by_kind

    def count(self) -> int:
        return sum(self.by_kind().values())


@cache
def kinds_in(kit: Kit[Any, Any]) -> range:
    return range(1, len(kit.cards[0].vector) + 1)


def kind_of(kit: Kit[Any, Any], cards: Iterable[Any]) -> int:
    bits, shared = _value_bits(kit), -1
    for card in cards:
        shared &= bits[card.id]
    return bits[0].bit_count() - shared.bit_count()


@cache
def _value_bits(kit: Kit[Any, Any]) -> list[int]:
    """For each card, a bit for each attribute's value."""
    return [
        sum(1 << (_MOST_VALUES * place + digit) for place, digit in enumerate(card.vector))
        for card in kit.cards
    ]
