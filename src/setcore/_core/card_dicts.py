"""A card's JSON, and the way back from it, which must work out the pack."""

from collections.abc import Mapping, Sequence
from typing import Any, NotRequired, TypedDict

import setcore

from .._kernel.card_base import PackBase, scheme_of
from .._support.errors import SetError, listed, shown
from .._support.names import public
from .checks import checked_pack
from .interning import living_packs


@public
class CardDict(TypedDict):
    """What :meth:`Card.to_dict` returns: an id, and a key for each attribute of the card's pack.

    These are the built-in packs' keys. For any pack, ``card[name]`` is the typed way to a value.
    """

    id: int
    number: int
    color: str
    shading: str
    border: NotRequired[str]
    shape: str


def _schema(_source: object, _handler: object) -> object:
    from pydantic_core import core_schema

    fields = {"id": core_schema.typed_dict_field(core_schema.int_schema())}
    return core_schema.typed_dict_schema(
        fields, cls=CardDict, extra_behavior="allow", ref="setcore.CardDict"
    )


CardDict.__get_pydantic_core_schema__ = staticmethod(_schema)  # type: ignore[attr-defined]


def pack_in(context: object) -> "setcore.packs.Pack | None":
    """The pack that pydantic's ``context`` names."""
    named = context.get("pack") if isinstance(context, Mapping) else None
    return None if named is None else checked_pack(named)


def cards_of_dicts(dicts: Sequence[Mapping[str, Any]], context: object) -> "list[setcore.Card]":
    pack = pack_in(context) or _pack_of(dicts)
    cards = [pack.cards[0].from_dict(each, pack=pack) for each in dicts]
    for card, each in zip(cards, dicts):
        if card.id != each.get("id"):
            raise SetError(f"the id of {card} is {card.id}, not {shown(each.get('id'))}")
    return cards


def _pack_of(dicts: Sequence[Mapping[str, Any]]) -> "setcore.packs.Pack":
    """The pack whose cards these are to the letter. The standard one has the first claim."""
    fitting = [pack for pack in living_packs() if all(_is_of(pack, each) for each in dicts)]
    if not fitting or checked_pack(None) in fitting:
        return checked_pack(None)
    if fitting[1:]:
        names = listed(map(str, fitting))
        raise SetError(f"these cards could be of {names}; pass context={{'pack': ...}}")
    return checked_pack(fitting[0])


def _is_of(pack: PackBase, card: Mapping[str, Any]) -> bool:
    scheme, id = scheme_of(pack), card.get("id")
    return type(id) is int and 0 <= id < scheme.size and card == {"id": id, **scheme.values_of(id)}
