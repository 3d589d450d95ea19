"""Makes a game from a request, and writes what would make it again."""

import json
from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any, TypeAlias
from urllib.parse import urlencode

from starlette.exceptions import HTTPException

from setcore import Game, RecordError, Rules, Table, analysis, make_puzzle, packs

from .._support.seeds import typed_seed
from ._requests import Fields, field

AnyGame: TypeAlias = Game[Any, Any]
AnyRules: TypeAlias = Rules[Any, Any]

# Even with every character escaped, the page can send such a record back.
_LONGEST_RECORD = 900_000
_LONGEST_SEED = 200


def rules_named(name: str) -> AnyRules:
    return packs.rules(name) if name in packs.names() else Rules.named(name)


def start(fields: Fields, rules: AnyRules, seed: int | str | None) -> AnyGame:
    """The rules and the seed given here are for a request that names none."""
    if "record" in fields:
        return restore(fields)
    if "like" in fields:
        return Game(packs.from_json(field(fields, "like", str, "")).rules)
    if "daily" in fields:
        return Game("puzzle", deck=make_puzzle(seed=_day(field(fields, "daily", str, ""))))
    if "rules" in fields:
        rules, seed = rules_named(field(fields, "rules", str, "")), None
    if "deck" in fields:
        return Game(rules, deck=cards_in(field(fields, "deck", str, ""), rules))
    if "seed" in fields:
        text = field(fields, "seed", str, "")
        if len(text) > _LONGEST_SEED:
            raise HTTPException(400, f"a seed is at most {_LONGEST_SEED} characters here")
        seed = typed_seed(text)
    return Game(rules, seed=seed)


def restore(fields: Fields) -> AnyGame:
    game: AnyGame = packs.from_json(field(fields, "record", str, ""))
    for card in cards_in(field(fields, "selected", str, ""), game.rules)[: game.rules.set_size - 1]:
        game.select(card)
    return game


def saved(game: AnyGame) -> dict[str, str]:
    """What `restore` takes."""
    record = game.to_json()
    if len(record) > _LONGEST_RECORD:
        raise HTTPException(413, f"a game's record is at most {_LONGEST_RECORD:,} characters here")
    return {"record": record, "selected": text_of(game.selected(), game.rules)}


def open_file(data: bytes) -> dict[str, str]:
    try:
        return saved(analysis.read_game(data))
    except RecordError:
        if _claims_to_be_a_game(data):
            raise
        raise HTTPException(400, "that file is not a saved game") from None


def link(game: AnyGame) -> str | None:
    """The query that deals this game again: by its seed, or else card by card."""
    rules, seed = game.rules.name, game.seed
    if rules is None:
        return None
    is_short = isinstance(seed, str) or (seed is not None and seed < 10**_LONGEST_SEED)
    text = str(seed) if is_short and not game.index else ""
    if text and len(text) <= _LONGEST_SEED and text.isprintable() and typed_seed(text) == seed:
        return urlencode({"rules": rules, "seed": text})
    return urlencode({"rules": rules, "deck": text_of(game.deck, game.rules)})


def cards_in(text: str, rules: AnyRules) -> Sequence[Any]:
    return rules.pack.parse(text, "id") if rules.pack else Table.parse(text, "code")


def text_of(cards: Iterable[Any], rules: AnyRules) -> str:
    return " ".join(str(card.id) if rules.pack else card.code for card in cards)


def _claims_to_be_a_game(data: bytes) -> bool:
    text = data.decode(json.detect_encoding(data), errors="replace")
    return '"setcore-game"' in text or '"gameData"' in text


def _day(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise HTTPException(400, "daily must be a date, such as 2030-01-31") from None
