"""Checks of packs and cards that are given as arguments."""

from collections.abc import Iterable, Iterator
from typing import Any, Final, cast

import setcore

from .._kernel.card_base import CardBase, PackBase, scheme_of, standard_pack
from .._kernel.table_base import ids_of, table_of, table_of_sequence
from .._packs.scheme import Key
from .._support.checks import integer
from .._support.errors import DuplicateCardError, SetError, wrong_type
from .._support.names import is_python_name

PACK_MARK: Final = "setcore.pack"  # its key in a dtype's metadata. Frozen: pickles hold it


def checked_pack(pack: object) -> "setcore.packs.Pack":
    """None stands for the standard pack."""
    if not isinstance(pack, PackBase | None):
        raise wrong_type("pack", "a Pack, such as packs.QUADS", pack)
    return cast("setcore.packs.Pack", pack or standard_pack())


def mark_on(value: object) -> Key | None:
    """The key of the pack that setcore made an array for, unless that is the standard one."""
    metadata = getattr(getattr(value, "dtype", None), "metadata", None)
    return cast("Key | None", metadata.get(PACK_MARK)) if metadata else None


def require_pack(name: str, value: object, pack: PackBase, argument: str) -> None:
    """Refuse an array that was made for another pack. `argument` is how a caller names a pack."""
    if (mark := mark_on(value)) and mark != (key := scheme_of(pack).key):
        wanted = "another of that name" if mark[0] == key[0] else f"the {key[0]} one"
        raise SetError(
            f"{name} holds cards of the {mark[0]} pack, not of {wanted}; pass their {argument}="
        )


def pack_in_code(pack: PackBase) -> str:
    """What a repr calls a pack. A user's is likely to be in a variable of its name."""
    return str(pack) if is_python_name(str(pack)) else repr(pack)


def card_with_id(pack: PackBase, id: object, name: str = "id") -> "setcore.Card":
    if type(id) is not int:
        require_pack(name, id, pack, "pack")
    return pack.cards[integer(name, id, 0, len(pack.cards) - 1)]


def checked_card(name: str, value: object, pack: PackBase | None = None) -> "setcore.Card":
    """A card of the pack, or of any pack if none is given."""
    if not isinstance(value, CardBase):
        error = wrong_type(name, "a Card", value)
        if isinstance(value, str | int):
            maker = "Card.parse" if isinstance(value, str) else "Card.from_id"
            raise TypeError(f"{error}; {maker} makes one")
        raise error
    if pack and value.pack is not pack:
        other = f"another pack called {pack}" if str(pack) == str(value.pack) else value.pack
        raise TypeError(f"{name} must be a card of {pack}, not {value}, which is of {other}")
    return cast("setcore.Card", value)


def card_iterable(cards: object) -> Iterator[object]:
    if not isinstance(cards, str | bytes):
        try:
            return iter(cast("Iterable[object]", cards))
        except TypeError:
            pass
    raise wrong_type("cards", "an iterable of Card", cards)


def checked_table(cards: Any, pack: PackBase | None = None) -> "setcore.Table":
    """Distinct cards of the pack, or else of any one. An endless iterable soon repeats a card."""
    if (table := table_of_sequence(cards, pack)) is not None:
        return table
    ids = bytearray()
    for position, item in enumerate(card_iterable(cards)):
        card = checked_card(f"position {position}", item, pack)
        if card.id in ids:
            raise repeated(card, ids.index(card.id), position)
        ids.append(card.id)
        pack = card.pack
    return table_of(pack or checked_pack(getattr(cards, "pack", None)), bytes(ids))  # a Deck's


def distinct_ids(cards: object, pack: PackBase) -> bytes:
    return ids_of(checked_table(cards, pack))


def repeated(card: CardBase, first: int, second: int) -> DuplicateCardError:
    return DuplicateCardError(
        f"{card} (id {card.id}) is at positions {first} and {second}; cards must be distinct"
    )


def highlighted_ids(highlight: object, drawn: "Iterable[setcore.Card]") -> set[int]:
    if not isinstance(highlight, Iterable | None):
        raise wrong_type("highlight", "an iterable of Card", highlight)
    marked, shown = set(), set(drawn)
    for card in () if highlight is None else highlight:
        if not isinstance(card, CardBase):
            raise wrong_type("each of highlight", "a Card, such as table[0]", card)
        if card not in shown:
            raise SetError(f"cannot highlight {card}, which is not on the table")
        marked.add(card.id)
    return marked
