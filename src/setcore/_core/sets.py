"""The rule, and the search for sets among any cards."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, Final

import setcore

from .._kernel import card_base, repeat_search, table_base
from .._support.attributes import DECK_SIZE
from .._support.checks import require_memory
from .._support.compiled import compiled
from .._support.errors import DuplicateCardError, SetError
from .._support.names import public
from .card import Card, card_iterable, checked_card, repeated
from .table import Table

MAX_POSITIONS: Final = 10_000
_MOST_CARDS: Final = 256
_GAP: Final = DECK_SIZE
_BYTES_FOR_A_TRIPLE: Final = 80


@public
@compiled(card_base.is_set)
def is_set(a: Card, b: Card, c: Card) -> bool:
    """Whether three cards are a set. With a repeated card they never are.

    >>> is_set(Card.from_id(0), Card.from_id(1), Card.from_id(2))
    True

    Raises:
        TypeError: An argument is not a :class:`Card`.
    """
    return card_base.is_set(checked_card("a", a), checked_card("b", b), checked_card("c", c))


@public
@compiled(card_base.third_card)
def third_card(a: Card, b: Card) -> Card:
    """The one card that makes a set with two others.

    >>> third_card(Card(1, "red", "solid", "oval"), Card(2, "red", "open", "oval"))
    Card(3, 'red', 'striped', 'oval')

    Raises:
        DuplicateCardError: They are the same card.
        TypeError: An argument is not a :class:`Card`.
    """
    if checked_card("a", a) is checked_card("b", b):
        raise DuplicateCardError(f"both cards are {a}; a third card needs two distinct ones")
    return card_base.third_card(a, b)


@public
@compiled(table_base.find_sets)
def find_sets(cards: Iterable[Card]) -> list[tuple[Card, Card, Card]]:
    """Every set among the cards, in the order of :func:`itertools.combinations`.

    >>> len(find_sets(Deck()))
    1080

    Raises:
        DuplicateCardError: A card is repeated.
        TypeError: An item is not a :class:`Card`.
    """
    return table_base.sets_on(Table(cards))


@public
def kind(cards: "Iterable[Card] | Iterable[setcore.packs.PackCard]") -> int:
    """How many attributes vary among the cards of a set. People find the higher kinds harder.

    The cards may be a set of any match and pack, so nothing checks that they are one.

    >>> kind(Table.parse("1RSO 2RSO 3RSO")), kind(Table.parse("1RSO 2GHD 3PEW"))
    (1, 4)

    Raises:
        DuplicateCardError: A card is repeated.
        TypeError: An item is not a :class:`Card`.
    """
    given: list[Any] = list(islice(card_iterable(cards), _MOST_CARDS + 1))
    pack = getattr(given[0], "pack", None) if given else None
    from .pack import PackTable  # here, so that `import setcore` makes no other cards

    checked = PackTable(pack, given) if pack else Table(given)
    return sum(len(set(digits)) > 1 for digits in zip(*(card.vector for card in checked)))


@public
def find_positions(
    cards: Iterable[Card | None], *, allow_repeats: bool = False
) -> list[tuple[int, int, int]]:
    """The positions of every set, for a row of cards that may have gaps and repeats.

    Args:
        cards: Up to 10,000 positions. ``None`` marks a gap.
        allow_repeats: Count each copy of a card at its own position.

    >>> a, b, c = Deck().deal(3)
    >>> find_positions([a, None, b, c, a], allow_repeats=True)
    [(0, 2, 3), (2, 3, 4)]

    Raises:
        DuplicateCardError: A card is repeated, and ``allow_repeats`` is false.
        SetError: There are too many positions.
        TypeError: An item is neither a :class:`Card` nor ``None``.
        MemoryError: The repeats make more sets than memory can hold.
    """
    ids = table_base.ids_of_sequence(cards)
    if ids is not None:
        return table_base.table_of(ids).find_positions()
    ids = _ids_with_gaps(cards, allow_repeats)
    if len(ids) > DECK_SIZE:
        count = repeat_search.count_sets(ids)
        require_memory(count * _BYTES_FOR_A_TRIPLE, f"the positions of {count:,} sets")
    return repeat_search.find_positions(ids)


def _ids_with_gaps(cards: Iterable[Card | None], allow_repeats: bool) -> bytes:
    ids = bytearray()
    for position, item in enumerate(card_iterable(cards)):
        if position == MAX_POSITIONS:
            raise SetError(f"cards has more than {MAX_POSITIONS:,} positions, which is the limit")
        if item is None:
            ids.append(_GAP)
            continue
        card = item if type(item) is Card else checked_card(f"position {position}", item)
        if not allow_repeats and card.id in ids:
            error = repeated(card, ids.index(card.id), position)
            raise DuplicateCardError(f"{error} unless allow_repeats=True")
        ids.append(card.id)
    return bytes(ids)
