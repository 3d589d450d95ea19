"""What can make a set hard to see: its kind, and each attribute that varies in it."""

from collections import Counter
from collections.abc import Iterable, Sequence

from .._core.card import Card
from .._core.pack import Pack
from .._core.table import Table
from .._kernel.card_base import scheme_of
from .._kernel.game_state import GameState
from .._packs.scheme import Scheme, cached_in_scheme

Varying = tuple[str, ...]  # the attributes that vary in a set, so its length is the kind


def traits(cards: Iterable[Card]) -> tuple[str, ...]:
    """A set's kind and the attributes that vary in it, named as a :class:`Profile` names them.

    So a set lies in a blind spot if ``spot in traits(cards)``.

    >>> analysis.traits(Table.parse("1RSO 2RHO 3REO"))
    ('kind 2', 'shading', 'number')

    Raises:
        DuplicateCardError: A card is repeated.
        TypeError: An item is not a :class:`~setcore.Card`, or the cards are of different packs.
    """
    varying = varying_in(Table(cards))
    return kind_name(len(varying)), *varying


def varying_in(cards: Sequence[Card]) -> Varying:
    attributes = cards[0].pack.attributes if cards else ()
    return tuple(name for name in attributes if len({card[name] for card in cards}) > 1)


def kind_name(kind: int) -> str:
    return f"kind {kind}"


def kinds_in(pack: Pack) -> range:
    return range(1, len(pack.attributes) + 1)


class ShownSets:
    """A state, which the wrong claims on it share, so that its sets are counted once."""

    __slots__ = ("_by_varying", "pack", "state")

    def __init__(self, pack: Pack, state: GameState) -> None:
        self.pack, self.state = pack, state
        self._by_varying: Counter[Varying] | None = None

    def by_varying(self) -> Counter[Varying]:
        """Much faster than `varying_in` on each set."""
        if self._by_varying is None:
            scheme, counts = scheme_of(self.pack), Counter[Varying]()
            bits, values = _value_bits(scheme), (1 << scheme.radix) - 1
            places = [(name, scheme.radix * n) for n, name in enumerate(self.pack.attributes)]
            for shared, count in Counter(_shared(bits, each) for each in self.state.sets()).items():
                counts[tuple(name for name, at in places if not shared >> at & values)] += count
            self._by_varying = counts
        return self._by_varying

    def by_kind(self) -> dict[int, int]:
        counts = dict.fromkeys(kinds_in(self.pack), 0)
        for varying, count in self.by_varying().items():
            counts[len(varying)] += count
        return counts

    def count(self) -> int:
        return self.by_varying().total()


def _shared(bits: list[int], cards: Sequence[Card]) -> int:
    shared = -1
    for card in cards:
        shared &= bits[card.id]
    return shared


@cached_in_scheme(1)
def _value_bits(scheme: Scheme) -> list[int]:
    """For each card, a bit for each attribute's value."""
    return [
        sum(1 << (scheme.radix * place + digit) for place, digit in enumerate(vector))
        for vector in scheme.vectors
    ]
