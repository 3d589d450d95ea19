"""A card's JSON in pydantic, and the way back from it, which must work out the pack."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, NotRequired, TypedDict

import setcore

from .._kernel.card_base import PackBase, scheme_of
from .._packs.built_in import BUILT_IN, STANDARD, WORDS
from .._packs.scheme import LARGEST_PACK, Scheme
from .._support.errors import SetError, counted, shown, wrong_type
from .._support.names import public
from .checks import checked_pack
from .interning import living_pack

_ADVICE: Final = "name their pack, with context={'pack': ...}"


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
    from pydantic_core import core_schema as schema

    value = schema.union_schema([schema.int_schema(strict=True), schema.str_schema()])
    fields = {
        "id": schema.typed_dict_field(schema.int_schema(ge=0, lt=LARGEST_PACK)),
        **{name: schema.typed_dict_field(value, required=False) for name in WORDS},
    }
    return schema.with_info_after_validator_function(
        lambda card, info: _checked_dict(card, info.context),
        schema.typed_dict_schema(
            fields, cls=CardDict, extra_behavior="allow", ref="setcore.CardDict"
        ),
    )


CardDict.__get_pydantic_core_schema__ = staticmethod(_schema)  # type: ignore[attr-defined]


def _checked_dict(card: dict[str, Any], context: object) -> dict[str, Any]:
    """A card of the context's pack. With none, it is one that some pack could have."""
    try:
        if pack_in(context):
            cards_of_dicts([card], context)
        elif not _implied_scheme([card]):
            _require_possible(card)
    except TypeError as error:  # which pydantic would let through
        raise ValueError(str(error)) from None
    return card


def _require_possible(card: Mapping[str, Any]) -> None:
    values = {name: value for name, value in card.items() if name not in ("id", "pack")}
    for name, value in values.items():
        if isinstance(value, bool) or not isinstance(value, int | str):
            raise wrong_type(f"a card's {shown(name)}", "a word or an int", value)
    if not values or card["id"] >= 4 ** len(values):
        raise SetError(f"no card with {counted(len(values), 'attribute')} has the id {card['id']}")


def pack_in(context: object) -> "setcore.packs.Pack | None":
    """The pack that pydantic's ``context`` names."""
    named = context.get("pack") if isinstance(context, Mapping) else None
    return None if named is None else checked_pack(named)


def check_pack(value: Any, context: object) -> None:
    """Refuse a card, a table or rules of another pack than the context's."""
    if (named := pack_in(context)) not in (value.pack, None):
        raise SetError(f"the context's pack is {named}, and this is of another, {value.pack}")


def name_pack_if_needed(dicts: Sequence[Any], pack: PackBase) -> None:
    """Add ``pack`` to the dicts of cards that would be read back as another pack's."""
    scheme = scheme_of(pack)
    if _implied_scheme(dicts) not in (scheme, None):
        for each in dicts:
            each["pack"] = scheme.name


def has_an_id(value: object) -> bool:
    return isinstance(value, dict) and type(value.get("id")) is int


def cards_of_dicts(dicts: Sequence[Mapping[str, Any]], context: object) -> "list[setcore.Card]":
    if pack := pack_in(context):
        return [_card_of(pack, each) for each in dicts]
    if not (scheme := _implied_scheme(dicts)):
        raise SetError(f"these are not the cards of one built-in pack; {_ADVICE}")
    try:
        return [_card_of(living_pack(scheme), each) for each in dicts]
    except SetError as error:
        raise SetError(f"{error}. If these are not {scheme.name} cards, {_ADVICE}") from None


def _card_of(pack: PackBase, fields: Mapping[str, Any]) -> "setcore.Card":
    from .._notation import read_card
    from .notation import dialect_for

    scheme, id = scheme_of(pack), fields["id"]
    if fields.get("pack", scheme.name) != scheme.name:
        raise SetError(f"this card is of the pack {shown(fields['pack'])}, not of {pack}")
    found: int = id if _is_of(scheme, fields) else read_card(fields, dialect_for(None, pack)[1])
    card = pack.cards[found]
    if card.id != id:
        raise SetError(f"the id of {card} is {card.id}, not {shown(id)}")
    return card


def _implied_scheme(dicts: Sequence[Mapping[str, Any]]) -> Scheme | None:
    """The first built-in pack that they fit exactly, or the standard one if they have its keys."""
    for scheme in BUILT_IN.values():
        if all(_is_of(scheme, each) for each in dicts):
            return scheme
    return STANDARD if all(each.keys() >= STANDARD.values.keys() for each in dicts) else None


def _is_of(scheme: Scheme, fields: Mapping[str, Any]) -> bool:
    id, named = fields["id"], {"pack": scheme.name}
    if not 0 <= id < scheme.size:
        return False
    return {**named, **fields} == {**named, "id": id, **scheme.values_of(id)}
