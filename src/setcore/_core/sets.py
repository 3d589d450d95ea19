"""Each pack's own rule, and the search for sets among any cards."""

from collections import Counter
from collections.abc import Iterable
from math import comb, prod
from typing import Final

from .._kernel import card_base, repeat_search, table_search
from .._kernel.card_base import scheme_of
from .._kernel.table_base import table_of_sequence
from .._support.checks import require_memory
from .._support.compiled import compiled
from .._support.errors import DuplicateCardError, SetError
from .._support.names import public
from .card import Card
from .checks import card_iterable, checked_card, repeated
from .table import Table

# By the size of a set. The search takes a step for each way to choose all of a set but one card.
_MOST_POSITIONS: Final = {3: 10_000, 4: 1_000}
_BYTES_FOR_A_SET: Final = 80


@public
@compiled(card_base.is_set)
def is_set(a: Card, b: Card, c: Card, d: Card | None = None) -> bool:
    """Whether three cards are a set, or four of Quads. With a repeated card they never are.

    >>> is_set(Card.from_id(0), Card.from_id(1), Card.from_id(2))
    True

    Raises:
        SetError: A set of their pack has another number of cards.
        TypeError: An argument is not a :class:`Card`, or the cards are of different packs.
    """
    return card_base.is_set(*cards_for_a_set(a, b, c, d))


def cards_for_a_set(a: object, b: object, c: object, d: object) -> tuple[Card, ...]:
    pack, given = checked_card("a", a).pack, (a, b, c) if d is None else (a, b, c, d)
    cards = tuple(checked_card(name, card, pack) for name, card in zip("abcd", given))
    if len(cards) != (size := scheme_of(pack).radix):
        advice = "; for an ultra set, use the rules' is_set and why_not" * (len(cards) > size)
        raise SetError(f"a set of {pack} is {size} cards, not {len(cards)}{advice}")
    return cards


@public
@compiled(card_base.third_card)
def third_card(a: Card, b: Card) -> Card:
    """The one card that makes a set with two others.

    >>> third_card(Card(1, "red", "solid", "oval"), Card(2, "red", "open", "oval"))
    Card(3, 'red', 'striped', 'oval')

    Raises:
        DuplicateCardError: They are the same card.
        SetError: A set of their pack is four cards, which :meth:`Rules.complete` completes.
        TypeError: An argument is not a :class:`Card`, or the cards are of different packs.
    """
    if checked_card("a", a) is checked_card("b", b, a.pack):
        raise DuplicateCardError(f"both cards are {a}; a third card needs two distinct ones")
    if scheme_of(a.pack).radix != 3:
        raise SetError(f"a set of {a.pack} is four cards; the rules' complete() gives the fourth")
    return card_base.third_card(a, b)


@public
@compiled(table_search.find_sets)
def find_sets(cards: Iterable[Card]) -> list[tuple[Card, ...]]:
    """Every set among cards of one pack, in the order of :func:`itertools.combinations`.

    >>> len(find_sets(Deck()))
    1080

    Raises:
        DuplicateCardError: A card is repeated.
        TypeError: An item is not a :class:`Card`, or the cards are of different packs.
    """
    return table_search.sets_on(Table(cards))


@public
def kind(cards: Iterable[Card]) -> int:
    """How many attributes vary among the cards of a set. People find the higher kinds harder.

    The cards may be a set of any match and pack, so nothing checks that they are one.

    >>> kind(Table.parse("1RSO 2RSO 3RSO")), kind(Table.parse("1RSO 2GHD 3PEW"))
    (1, 4)

    Raises:
        DuplicateCardError: A card is repeated.
        TypeError: An item is not a :class:`Card`, or the cards are of different packs.
    """
    return sum(len(set(digits)) > 1 for digits in zip(*(card.vector for card in Table(cards))))


@public
def find_positions(
    cards: Iterable[Card | None], *, allow_repeats: bool = False
) -> list[tuple[int, ...]]:
    """The positions of every set, for a row of cards that may have gaps and repeats.

    Args:
        cards: Up to 10,000 positions, or 1,000 where a set is four cards. ``None`` marks a gap.
        allow_repeats: Count each copy of a card at its own position.

    >>> a, b, c = Deck().deal(3)
    >>> find_positions([a, None, b, c, a], allow_repeats=True)
    [(0, 2, 3), (2, 3, 4)]

    Raises:
        DuplicateCardError: A card is repeated, and ``allow_repeats`` is false.
        SetError: There are too many positions.
        TypeError: An item is neither a :class:`Card` nor ``None``, or packs are mixed.
        MemoryError: The repeats make more sets than memory can hold.
    """
    if (table := table_of_sequence(cards, None)) is not None:
        return table.find_positions()
    row = _cards_by_position(cards, allow_repeats)
    present = list(row.values())
    size = scheme_of(present[0].pack).radix if present else 3
    if comb(len(present), size) > 1_000_000:
        copies = Counter(present)
        count = sum(prod(map(copies.__getitem__, found)) for found in find_sets(copies))
        require_memory(count * _BYTES_FOR_A_SET, f"the positions of {count:,} sets")
    return repeat_search.find_positions(bytes([card.id for card in present]), list(row), size)


def _cards_by_position(cards: Iterable[Card | None], allow_repeats: bool) -> dict[int, Card]:
    row, pack, most = {}, None, _MOST_POSITIONS[3]
    first: dict[Card, int] = {}
    for position, card in enumerate(card_iterable(cards)):
        if card is not None:
            if not (isinstance(card, Card) and card.pack is pack):
                card = checked_card(f"position {position}", card, pack)
                pack, most = card.pack, _MOST_POSITIONS[scheme_of(card.pack).radix]
            if not allow_repeats and first.setdefault(card, position) != position:
                error = repeated(card, first[card], position)
                raise DuplicateCardError(f"{error} unless allow_repeats=True")
            row[position] = card
        if position >= most:
            raise SetError(f"cards has more than {most:,} positions, which is the limit")
    return row
