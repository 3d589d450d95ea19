"""Goes between ids and the cards of any pack, so that a game need not know which it has."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Final, Generic

from .._kernel.table_base import ids_of_sequence, table_of
from .._support.attributes import CardDict
from .._support.checks import integer
from .._support.schemes import STANDARD, Scheme
from .card import CARDS, Card, checked_card, checked_ids
from .pack import PACKS, Pack, PackCard, PackCardDict, PackTable, card_checker, pack_table_of
from .table import Table

# To a type checker, a plain Game or Rules is the standard pack's.
if TYPE_CHECKING:
    from typing_extensions import TypeVar

    CardT = TypeVar("CardT", bound=Card | PackCard, default=Card)
    TableT = TypeVar("TableT", bound=Table | PackTable, default=Table)
    DictT = TypeVar("DictT", bound=CardDict | PackCardDict, default=CardDict)
else:
    from typing import TypeVar

    CardT, TableT, DictT = TypeVar("CardT"), TypeVar("TableT"), TypeVar("DictT", bound=CardDict)


@dataclass(frozen=True, slots=True, eq=False)
class Kit(Generic[CardT, TableT]):
    scheme: Scheme
    cards: tuple[CardT, ...]
    table_of: Callable[[bytes], TableT]
    checked_card: Callable[[str, object], CardT]
    # The ids of a list or tuple of distinct cards of the pack; None for anything else.
    ids_of_sequence: Callable[[object], bytes | None]

    def cards_of(self, ids: bytes) -> tuple[CardT, ...]:
        return tuple(map(self.cards.__getitem__, ids))

    def card_of(self, id: object) -> CardT:
        return self.cards[integer("id", id, 0, len(self.cards) - 1)]

    def distinct_ids(self, cards: Iterable[object]) -> bytes:
        ids = self.ids_of_sequence(cards)
        return checked_ids(cards, self.checked_card) if ids is None else ids


def _ids_of_sequence(pack: Pack, cards: Any) -> bytes | None:
    if type(cards) not in (list, tuple, PackTable):
        return None
    ids = bytes(card.id for card in cards if type(card) is PackCard and card.pack is pack)
    return ids if len(set(ids)) == len(cards) else None


def _kit_of(pack: Pack) -> Kit[PackCard, PackTable]:
    table_of, ids_of = partial(pack_table_of, pack), partial(_ids_of_sequence, pack)
    return Kit(pack._scheme, pack.cards, table_of, card_checker(pack), ids_of)


KITS: Final[dict[Pack | None, Kit[Any, Any]]] = {
    None: Kit(STANDARD, CARDS, table_of, checked_card, ids_of_sequence),
    **{pack: _kit_of(pack) for pack in PACKS.values()},
}
