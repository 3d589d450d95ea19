"""The saved form of a game. Frozen: docs/records.md is the specification."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Final, NamedTuple

from .._core.checks import card_with_id, distinct_ids
from .._support.checks import integer, one_of, with_keys
from .._support.errors import RecordError, SetError, shown, wrong_type
from .._support.json_text import load_json
from .._support.seeds import EXACT_AS_DOUBLE, checked_index
from .events import Claim, Deal, Outcome
from .matches import MATCHES
from .rules import Rules
from .rules_json import KEYS, OPTIONAL_KEYS, lowest_version, saved_rules

FORMAT: Final = "setcore-game"
NEWEST_VERSION: Final = 3
MAX_MOVES: Final = 100_000
MAX_LENGTH: Final = 16_000_000

_KEYS: Final = "format", "version", "rules", "seed", "index", "deck", "moves"
_OPTIONAL_RECORD_KEYS: Final = {1: (), 2: (), 3: ("notes",)}
_CLAIM_KEYS: Final = "move", "player", "cards", "outcome"
_DEAL_KEYS: Final = ("move",)
_OPTIONAL_MOVE_KEYS: Final = {1: (), 2: ("player", "at"), 3: ("player", "at")}

_HEX: Final = re.compile("[0-9a-f]+")
_SPLIT_CHARACTER: Final = re.compile("[\ud800-\udbff][\udc00-\udfff]")


class Opening(NamedTuple):
    """How a game began. The index is 0 where there is no seed."""

    rules: Rules
    seed: int | str | None
    stream_index: int
    deck: bytes


def to_record(opening: Opening, history: Iterable[Claim | Deal]) -> dict[str, Any]:
    rules, seed, index, deck = opening
    moves = [_saved_move(event) for event in history]
    is_plain = all(tuple(move) in (_CLAIM_KEYS, _DEAL_KEYS) for move in moves)
    version = max(lowest_version(rules), 1 if is_plain else 2)
    return {
        "format": FORMAT,
        "version": version,
        "rules": saved_rules(rules, version),
        "seed": _saved_int(seed) if isinstance(seed, int) else seed,
        "index": _saved_int(index),
        "deck": list(deck),
        "moves": moves,
    }


def to_text(record: dict[str, Any]) -> str:
    """JSON with a line for each move, in ASCII so that no choice of encoding can harm it."""
    moves = record["moves"]
    _require_within("the game", len(moves), MAX_MOVES, "moves")
    seeds = [record["seed"]] if isinstance(record["seed"], str) else []
    for text in {*seeds, *(move.get("player", "") for move in moves)}:
        if _SPLIT_CHARACTER.search(text):
            raise RecordError(f"JSON cannot keep the two surrogates in {shown(text)} apart")
    values = {key: json.dumps(value) for key, value in record.items() if key != "moves"}
    lines = ",\n".join(f"    {json.dumps(move)}" for move in moves)
    values["moves"] = f"[\n{lines}\n  ]" if moves else "[]"
    text = "{\n" + ",\n".join(f'  "{key}": {value}' for key, value in values.items()) + "\n}\n"
    # Room is left for line ends to become CRLF, and for a byte-order mark.
    _require_within("the game's record", len(text) + text.count("\n") + 3, MAX_LENGTH, "characters")
    return text


def from_text(text: str | bytes) -> object:
    if not isinstance(text, str | bytes | bytearray):
        raise wrong_type("text", "a str or bytes", text)
    _require_within("the record", len(text), MAX_LENGTH, "characters")
    try:
        record = load_json(text)
    except SetError as error:
        raise RecordError(f"the record's JSON {error}") from None
    if isinstance(record, dict) and isinstance(record.get("moves"), list):
        _require_within("the record", len(record["moves"]), MAX_MOVES, "moves")
    return record


def read_record(record: object) -> tuple[Opening, int, list[object]]:
    """The opening, the version, and the moves, which are still to be read."""
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise RecordError(f'this is not a saved game: it lacks "format": "{FORMAT}"')
    with blamed_on("the record"):
        version = integer("version", record.get("version"), 1)
        if version > NEWEST_VERSION:
            raise SetError(
                f"its version is {shown(version)}, which is newer than the {NEWEST_VERSION} that "
                "this setcore reads; upgrade setcore"
            )
        with_keys("it", record, _KEYS, _OPTIONAL_RECORD_KEYS[version])
        if not isinstance(record.get("notes", {}), dict):
            raise wrong_type("notes", "an object", record["notes"])
        seed = record["seed"]
        if seed is not None and not isinstance(seed, str):
            seed = _read_int("seed", seed)
        index = checked_index(_read_int("index", record["index"]))
        moves = _list("moves", record["moves"])
    with blamed_on("the record's rules"):
        rules = _read_rules(record["rules"], version)
    with blamed_on("the record's deck"):
        cards = (card_with_id(rules.pack, id) for id in _list("deck", record["deck"]))
        deck = distinct_ids(cards, rules.pack)
    return Opening(rules, seed, index, deck), version, moves


def read_move(move: object, rules: Rules, version: int) -> Claim | Deal:
    """As much of a move as is saved. Making it checks its player and its time."""
    kind = move.get("move") if isinstance(move, dict) else "claim"
    if one_of("move", kind, ("claim", "deal_more")) == "deal_more":
        values = with_keys("it", move, _DEAL_KEYS, _OPTIONAL_MOVE_KEYS[version])
        return Deal((), values.get("player"), values.get("at"))
    values = with_keys("it", move, _CLAIM_KEYS, _OPTIONAL_MOVE_KEYS[version])
    ids = _list("cards", values["cards"])[: rules.set_size + 1]
    cards = tuple(card_with_id(rules.pack, id) for id in ids)
    outcome = Outcome(one_of("outcome", values["outcome"], ("taken", "wrong")))
    return Claim(values["player"], cards, outcome, reason="", at=values.get("at"))


@contextmanager
def blamed_on(part: str) -> Iterator[None]:
    try:
        yield
    except (SetError, TypeError) as error:
        raise RecordError(f"{part}: {error}") from None


def _read_rules(saved: object, version: int) -> Rules:
    values = with_keys("it", saved, KEYS[version], OPTIONAL_KEYS[version])
    _list("cards", values["cards"])
    one_of("match", values["match"], MATCHES)
    if isinstance(values.get("pack"), dict) and version < 3:
        raise SetError("a pack of your own needs a record of version 3")
    return Rules.from_dict(values)


def _saved_move(event: Claim | Deal) -> dict[str, object]:
    saved: dict[str, object] = {"move": "deal_more", "player": event.player}
    if isinstance(event, Claim):
        ids = [card.id for card in event.cards]
        saved |= {"move": "claim", "cards": ids, "outcome": event.outcome.value}
    return {key: value for key, value in (saved | {"at": event.at}).items() if value is not None}


def _saved_int(value: int) -> int | dict[str, str]:
    """JavaScript and many databases would round a larger number."""
    return value if value < EXACT_AS_DOUBLE else {"hex": f"{value:x}"}


def _read_int(name: str, value: object) -> int:
    if not isinstance(value, dict):
        return integer(name, value)
    digits = with_keys("it", value, ("hex",))["hex"]
    if not isinstance(digits, str) or not _HEX.fullmatch(digits):
        raise SetError(f"the hex of {name} must be lower-case hexadecimal, not {shown(digits)}")
    return int(digits, 16)


def _list(name: str, value: object) -> list[Any]:
    if not isinstance(value, list):
        raise wrong_type(name, "a list", value)
    return value


def _require_within(what: str, count: int, limit: int, unit: str) -> None:
    if count > limit:
        raise RecordError(f"{what} has {count:,} {unit}, and a record's limit is {limit:,}")
