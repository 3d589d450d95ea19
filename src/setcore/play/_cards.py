"""How cards and packs are written for the page, and read back."""

import json
from collections.abc import Iterable

from starlette.exceptions import HTTPException

from setcore import Card, Notation, Rules, SetError, Table
from setcore.packs import Pack

from .._support.json_text import load_json
from ._requests import Fields, field


def ids(cards: Iterable[Card]) -> list[int]:
    return [card.id for card in cards]


def shown_set(cards: tuple[Card, ...], rules: Rules) -> dict[str, object]:
    return {"cards": ids(cards), "pairs": [ids(pair) for pair in rules.pairs(cards)]}


def cards_in(text: str, rules: Rules) -> Table:
    return rules.pack.parse(text, _notation(rules.pack))


def text_of(cards: Iterable[Card], rules: Rules) -> str:
    notation = _notation(rules.pack)
    return " ".join(card.format(notation) for card in cards)


def pack_text(rules: Rules) -> str:
    """All of the pack, since two may share a name. As text, since JavaScript reorders keys."""
    return json.dumps(rules.to_dict()["pack"])


def pack_in(fields: Fields) -> Pack:
    try:
        return Rules.from_dict({"pack": load_json(field(fields, "pack", str, ""))}).pack
    except (SetError, TypeError) as error:
        raise HTTPException(400, f"that pack cannot be read: {error}") from None


def _notation(pack: Pack) -> str:
    """Frozen: links and stored selections are written in it."""
    return "code" if "code" in Notation.names(pack) else "id"
