"""Rules as JSON, in a file or a record. Frozen: docs/records.md is the specification."""

from collections.abc import Mapping
from typing import Any, Final, TypedDict, cast

from .._core.checks import card_with_id
from .._core.pack import BUILT_IN, Pack
from .._kernel.card_base import scheme_of
from .._support.checks import one_of, text_of, with_keys
from .._support.errors import SetError, shown, wrong_type
from .._support.schemas import json_dict
from .fields import RulesFields
from .matches import Match
from .named import plain_fields


@json_dict
class RulesDict(TypedDict, total=False):
    """What :meth:`Rules.to_dict` returns. :meth:`Rules.from_dict` needs none of the keys."""

    match: Match
    cards: list[int]
    table_size: int
    max_table: int
    auto_deal: bool
    penalty: int
    chain: int
    puzzle: bool
    pack: str | dict[str, object]
    deal_size: int
    order: list[str]


_FIRST_KEYS: Final = (
    *("match", "cards", "table_size", "max_table"),
    *("auto_deal", "penalty", "chain", "puzzle"),
)
# The keys of the rules in each version of a record.
KEYS: Final = {1: _FIRST_KEYS, 2: (*_FIRST_KEYS, "pack"), 3: (*_FIRST_KEYS, "pack", "deal_size")}
# JSON's objects have no order to a database, or to a program that sorts their keys. So `order`
# repeats that of a user's attributes, which decides what the ids mean.
OPTIONAL_KEYS: Final = {1: (), 2: (), 3: ("order",)}
# What a record means by a key that it lacks.
_IMPLIED: Final = {"pack": "standard", "deal_size": 3}


def dict_of(rules: RulesFields) -> RulesDict:
    values = {key: getattr(rules, key) for key in KEYS[3]}
    return cast("RulesDict", values | {"cards": list(rules.cards.ids), **_saved(rules.pack)})


def lowest_version(rules: RulesFields) -> int:
    if rules.deal_size != _IMPLIED["deal_size"] or not scheme_of(rules.pack).is_built_in:
        return 3
    return 1 if rules.pack.name == _IMPLIED["pack"] else 2


def saved_rules(rules: RulesFields, version: int | None = None) -> dict[str, object]:
    """The rules in a record of that version, or of the lowest that can hold them."""
    version, values = version or lowest_version(rules), dict(dict_of(rules))
    if version == 2 and values["pack"] == _IMPLIED["pack"]:
        values["pack"] = None
    return {key: values[key] for key in (*KEYS[version], *OPTIONAL_KEYS[version]) if key in values}


def fields_of(mapping: object) -> dict[str, Any]:
    """The arguments of Rules. Those that are left out are as in plain rules for the pack."""
    if not isinstance(mapping, Mapping):
        raise wrong_type("rules", "a mapping", mapping)
    given = dict(with_keys("the rules' JSON", mapping, (), (*KEYS[3], *OPTIONAL_KEYS[3])))
    pack = _read_pack(given.pop("pack", None))
    if "order" in given:
        pack = _in_order(pack, given.pop("order"))
    if isinstance(cards := given.get("cards"), list | tuple):
        given["cards"] = (card_with_id(pack, id) for id in cards)
    return plain_fields(pack) | given


def _saved(pack: Pack) -> dict[str, object]:
    if scheme_of(pack).is_built_in:
        return {"pack": pack.name}
    values = {name: list(pack.values(name)) for name in pack.attributes}
    return {"pack": {"name": pack.name, "attributes": values}, "order": list(values)}


def _read_pack(saved: object) -> Pack:
    if isinstance(saved, Mapping):
        return Pack(**with_keys("the pack", saved, ("name", "attributes")))
    if not isinstance(saved, str | None):
        raise wrong_type("pack", "a name, or an object with a name and attributes", saved)
    try:
        return BUILT_IN[one_of("pack", _IMPLIED["pack"] if saved is None else saved, BUILT_IN)]
    except SetError as error:
        raise SetError(f"{error}; your own is an object with a name and attributes") from None


def _in_order(pack: Pack, order: object) -> Pack:
    if scheme_of(pack).is_built_in:
        raise SetError(f"order is for a pack of your own; that of {pack} is fixed")
    if not isinstance(order, list | tuple):
        raise wrong_type("order", "a list", order)
    names = [text_of("each of order", name) for name in order]
    if sorted(names) != sorted(pack.attributes):
        raise SetError(f"order must name each of the pack's attributes once, not {shown(order)}")
    return Pack(pack.name, {name: pack.values(name) for name in names})
