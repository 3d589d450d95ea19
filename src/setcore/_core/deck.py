"""The draw pile."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar, Self, SupportsIndex, overload

from .._kernel import deck_base
from .._kernel.deck_base import DeckBase, makes_decks
from .._kernel.streams import key_of
from .._support.checks import integer
from .._support.compiled import compiled
from .._support.errors import NotEnoughCardsError, counted, shown
from .._support.names import public
from .._support.seeds import Seed, checked_index, resolve_seed
from .array_like import ArrayLike
from .card import Card
from .checks import checked_pack
from .pack import STANDARD, Pack
from .table import Positions, Table

# Inheriting it would give Deck a metaclass, which a user's subclass might clash with.
if TYPE_CHECKING:
    _Sequence = Sequence[Card]
else:
    _Sequence = object


@public
@Sequence.register
@makes_decks
class Deck(DeckBase, ArrayLike, _Sequence):
    """A draw pile: the standard 81 cards in id order, or any others. A sequence, from the top.

    >>> deck = Deck.shuffled(seed=100)
    >>> top = deck[:12]
    >>> deck.deal(12) == top, len(deck)
    (True, 69)

    Raises:
        DuplicateCardError: A card is repeated.
        TypeError: An item is not a :class:`Card`, or is of another pack than the first.
    """

    __slots__ = ()
    __hash__: ClassVar[None]  # type: ignore[assignment]

    def __init__(self, cards: Iterable[Card] | None = None) -> None:
        self._cards = Table(STANDARD.cards if cards is None else cards)

    @classmethod
    @compiled(deck_base.shuffled)
    def shuffled(cls, seed: Seed = None, *, index: int = 0, pack: Pack | None = None) -> Self:
        """A whole pack, the standard one by default, shuffled as by :meth:`shuffle`."""
        deck = cls() if pack is None else cls(checked_pack(pack).cards)
        deck.shuffle(seed, index=index)
        return deck

    def shuffle(self, seed: Seed = None, *, index: int = 0) -> None:
        """Shuffle the cards that the deck holds, from their present order.

        A seed and an index name the same shuffle on every platform and in every release.

        Args:
            seed: A non-negative int or a str. A NumPy ``Generator`` or ``None`` supplies one.
            index: Which of the seed's shuffles, from 0 to ``2**64 - 1``.

        Raises:
            SetError: The seed is negative, or the index is out of range.
            TypeError: Either is of another type.
        """
        index = checked_index(index)
        deck_base.shuffle(self, key_of(resolve_seed(seed)), index)

    @compiled(deck_base.deal)
    def deal(self, count: int = 12) -> Table:
        """Take cards off the top.

        Raises:
            NotEnoughCardsError: The deck holds fewer. None are taken.
            SetError: The count is negative.
        """
        count, held = integer("count", count), len(self)
        if count > held:
            raise NotEnoughCardsError(
                f"cannot deal {shown(count)} from a deck that holds {counted(held, 'card')}"
            )
        return deck_base.deal(self, count)

    def copy(self) -> Self:
        """An independent deck with the same cards."""
        other = DeckBase.__new__(type(self))
        other._cards = self._cards
        getattr(other, "__dict__", {}).update(getattr(self, "__dict__", {}))
        return other

    def index(self, value: object, start: int = 0, stop: int | None = None) -> int:
        """How many cards are above a card.

        Raises:
            SetError: The deck does not hold it.
        """
        return self._cards.index(value, start, stop)

    def count(self, value: object) -> int:
        """1 if the deck holds a card, or else 0."""
        return self._cards.count(value)

    @overload
    def __getitem__(self, position: SupportsIndex) -> Card: ...
    @overload
    def __getitem__(self, position: slice | Sequence[SupportsIndex]) -> Table: ...
    def __getitem__(self, position: Positions) -> Card | Table:
        return self._cards[position]

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __eq__(self, other: object) -> bool:
        return self._cards == other._cards if isinstance(other, Deck) else NotImplemented

    def __repr__(self) -> str:
        return f"<Deck of {counted(len(self), f'{self.pack.name} card')}>"

    def __reduce__(self) -> tuple[type["Deck"], tuple[Table]]:
        return type(self), (self._cards,)
