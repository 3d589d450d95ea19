"""Counts a table's sets by kind, much faster than `setcore.kind` on each."""

from collections.abc import Sequence

from .._core.card import Card
from .._core.pack import Pack
from .._kernel.card_base import scheme_of
from .._kernel.game_state import GameState
from .._packs.scheme import Scheme, cached_in_scheme


class ShownSets:
    """A state, which the wrong claims on it share, so that its sets are counted once."""

    __slots__ = ("_by_kind", "pack", "state")

    def __init__(self, pack: Pack, state: GameState) -> None:
        self.pack, self.state = pack, state
        self._by_kind: dict[int, int] | None = None

    def by_kind(self) -> dict[int, int]:
        if self._by_kind is None:
            counts, bits = dict.fromkeys(kinds_in(self.pack), 0), _value_bits(scheme_of(self.pack))
            for cards in self.state.sets():
                counts[_kind(bits, cards)] += 1
            self._by_kind = counts
        return self._by_kind

    def count(self) -> int:
        return sum(self.by_kind().values())


def kinds_in(pack: Pack) -> range:
    return range(1, len(pack.attributes) + 1)


def _kind(bits: list[int], cards: Sequence[Card]) -> int:
    shared = -1
    for card in cards:
        shared &= bits[card.id]
    return bits[0].bit_count() - shared.bit_count()


@cached_in_scheme(1)
def _value_bits(scheme: Scheme) -> list[int]:
    """For each card, a bit for each attribute's value."""
    return [
        sum(1 << (scheme.radix * place + digit) for place, digit in enumerate(vector))
        for vector in scheme.vectors
    ]
