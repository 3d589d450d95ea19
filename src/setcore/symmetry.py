"""The 1,965,150,720 relabellings of the 81 cards that keep every set.

A hand is any iterable of distinct cards, and its order does not matter. A symmetry is a dict from
each card, in id order, to the card that it becomes.

The functions that take a hand raise:

- :class:`~setcore.DuplicateCardError` for a repeated card;
- :class:`TypeError` for an item that is not a :class:`~setcore.Card`.
"""

from collections.abc import Iterable
from typing import Final, NamedTuple

from ._core.affine_maps import draw_map, map_onto
from ._core.card import Card
from ._core.checks import distinct_ids
from ._core.table import Table
from ._kernel import canonical_form
from ._kernel.card_base import standard_pack
from ._kernel.streams import SYMMETRY, Stream, key_of
from ._kernel.table_base import table_of
from ._packs.built_in import STANDARD
from ._packs.scheme import without
from ._support.seeds import Seed, resolve_seed

__all__ = ["canonical", "count", "find", "random"]

# The ways to choose the images of five cards, each outside the span of those before it.
_SYMMETRIES: Final = 81 * 80 * 78 * 72 * 54


def canonical(cards: Iterable[Card]) -> Table:
    """A table that is equal for two hands exactly when a symmetry takes one to the other.

    It is itself such a hand, in id order. A later release may choose another, so do not store it as
    a key.

    >>> one, other = Table.parse("1RSO 2RSO 3RSO"), Table.parse("1RSO 2GHD 3PEW")
    >>> symmetry.canonical(one) == symmetry.canonical(other)
    True
    """
    return table_of(standard_pack(), _classify(cards).member)


def count(cards: Iterable[Card]) -> int:
    """How many of all the symmetries take the hand to itself.

    >>> symmetry.count(odds.largest_cap()), symmetry.count([])
    (2880, 1965150720)
    """
    return _SYMMETRIES // _classify(cards).hands


def find(a: Iterable[Card], b: Iterable[Card]) -> dict[Card, Card] | None:
    """A symmetry that takes hand ``a`` to hand ``b``, or ``None`` if there is none.

    >>> a, b = Table.parse("1RSO 2RSO 3RSO"), Table.parse("1RSO 2GHD 3PEW")
    >>> found = symmetry.find(a, b)
    >>> {found[card] for card in a} == set(b)
    True
    >>> print(symmetry.find(a, Table.parse("1RSO 2RSO 3GSO")))
    None
    """
    source, target = _classify(a), _classify(b)
    if source.member != target.member:
        return None
    # Back from one hand to the member that they share, and on to the other.
    images = bytes.maketrans(map_onto(source.frame), map_onto(target.frame))
    return _as_dict(images[: STANDARD.size])


def random(seed: Seed = None) -> dict[Card, Card]:
    """A symmetry, each being equally likely. A seed gives the same one in every release.

    >>> disguise = symmetry.random(seed=1)
    >>> Table(disguise[card] for card in make_puzzle(12, 6)).count_sets()
    6

    Raises:
        SetError: The seed is negative.
    """
    return _as_dict(draw_map(Stream(key_of(resolve_seed(seed)), 0, SYMMETRY)))


class _HandClass(NamedTuple):
    member: bytes
    hands: int
    frame: bytes  # any map onto this takes the member to the hand


def _classify(cards: Iterable[Card]) -> _HandClass:
    # Both lists are in id order, so that the frame does not depend on the hand's.
    left_out = without(STANDARD.ids, distinct_ids(cards, standard_pack()))
    if len(left_out) > STANDARD.size // 2:
        return _HandClass(*canonical_form.classify(without(STANDARD.ids, left_out)))
    # The cards left out have the same symmetries, and fewer frames to try.
    member, hands, frame = canonical_form.classify(left_out)
    return _HandClass(without(STANDARD.ids, member), hands, frame)


def _as_dict(images: bytes) -> dict[Card, Card]:
    return dict(zip(standard_pack().cards, table_of(standard_pack(), images)))
