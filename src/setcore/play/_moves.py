"""Starts games from what the page asks, passes its moves on, and reports what it should show."""

from collections.abc import Mapping
from datetime import date
from typing import Any
from urllib.parse import urlencode

from starlette.exceptions import HTTPException

from setcore import Card, Claim, Game, Outcome, Palette, Rules, Table, explain, make_puzzle

from .._support.json_text import load_json
from .._support.seeds import typed_seed
from ._requests import field

START_FIELDS = {"rules", "seed", "deck", "daily", "record", "selected", "like"}
MOVE_FIELDS = {"move", "card", "palette"}

# Even with every character escaped, the page can send such a record back.
MAX_RECORD_LENGTH = 900_000
_LONGEST_SEED = 200
_RARE_SIZE = 15


def start(fields: Mapping[str, object], rules: str | Rules, seed: int | str | None) -> Game:
    """The rules and the seed given here are for a request that names none."""
    if "record" in fields:
        game = Game.from_json(field(fields, "record", str, ""))
        for card in Table.parse(field(fields, "selected", str, ""), "code")[
            : game.rules.set_size - 1
        ]:
            game.select(card)
        return game
    if "like" in fields:
        return Game(Game.from_json(field(fields, "like", str, "")).rules)
    if "daily" in fields:
        return Game("puzzle", deck=make_puzzle(seed=_day(field(fields, "daily", str, ""))))
    if "rules" in fields:
        rules, seed = field(fields, "rules", str, ""), None
    if "deck" in fields:
        return Game(rules, deck=Table.parse(field(fields, "deck", str, ""), "code"))
    if "seed" in fields:
        text = field(fields, "seed", str, "")
        if len(text) > _LONGEST_SEED:
            raise HTTPException(400, f"a seed is at most {_LONGEST_SEED} characters here")
        seed = typed_seed(text)
    return Game(rules, seed=seed)


def play(game: Game, fields: Mapping[str, object]) -> dict[str, str]:
    """Make a move, and say what came of it."""
    palette = Palette.named(field(fields, "palette", str, "classic"))
    match field(fields, "move", str, ""):
        case "select":
            claim = game.select(Card.from_id(field(fields, "card", int, -1)))
            return {} if claim is None else _verdict(game, claim, palette)
        case "clear":
            game.clear_selection()
            return {}
        case "reveal":
            game.clear_selection()
            for card in game.hint():
                game.select(card)
            return {"kind": "revealed" if game.selected() else "no_set"}
        case "more":
            game.deal_more()
            return {"kind": "dealt"}
        case "undo":
            game.undo()
            game.clear_selection()
            return {"kind": "undone"}
    raise HTTPException(400, "move must be select, clear, reveal, more or undo")


def report(game: Game) -> dict[str, object]:
    record, history = game.to_json(), game.history
    if len(record) > MAX_RECORD_LENGTH:
        raise HTTPException(
            413, f"a game's record is at most {MAX_RECORD_LENGTH:,} characters here"
        )
    return {
        **game.view(),
        "selected": [card.id for card in game.selected()],
        "sets_found": sum(isinstance(event, Claim) and bool(event) for event in history),
        **(_puzzle_progress(game) if game.rules.puzzle else {}),
        "can_undo": bool(history),
        "is_rare": _is_rare(game),
        "link": _link(game, record),
        # What the page keeps, to carry on after a reload or a restart.
        "saved": {"record": record, "selected": Table(game.selected()).format("code")},
    }


def _puzzle_progress(game: Game) -> dict[str, object]:
    """Once the game is over, the sets of the last table, which has been taken."""
    found = game.found
    if game.is_over and game.history and not game.table:
        before = game.copy()
        before.undo()
        found = (*before.found, game.previous)
    return {
        "found": [[card.to_dict() for card in cards] for cards in found],
        "sets_on_table": len(found) + len(game.find_sets()),
    }


def _verdict(game: Game, claim: Claim, palette: Palette) -> dict[str, str]:
    reason = claim.reason
    is_wrong_triple = claim.outcome is Outcome.WRONG and game.rules.match == "set"
    if is_wrong_triple and not (why := explain(*claim.cards)):
        # A phone has room for two attributes in full.
        lines = why.describe(palette, failing_only=True).splitlines()
        if len(lines) > 2:
            others = ", ".join(name for name in why.failing if not lines[0].startswith(name))
            lines[1:] = [f"also failing: {others}"]
        reason = "; ".join(lines)
    return {"kind": claim.outcome, "reason": reason}


def _is_rare(game: Game) -> bool:
    cards, rules = game.table[:_RARE_SIZE], game.rules
    is_usual_game = rules.match == "set" and not rules.chain
    return is_usual_game and len(cards) == _RARE_SIZE and not cards.has_set()


def _link(game: Game, record: str) -> str | None:
    """The query that deals this game again: by its seed, or else card by card."""
    rules, seed = game.rules.name, game.seed
    if rules is None:
        return None
    is_short = isinstance(seed, str) or (seed is not None and seed < 10**_LONGEST_SEED)
    text = str(seed) if is_short and not game.index else ""
    if text and len(text) <= _LONGEST_SEED and text.isprintable() and typed_seed(text) == seed:
        return urlencode({"rules": rules, "seed": text})
    saved: Any = load_json(record)
    deck = Table.from_ids(saved["deck"])
    return urlencode({"rules": rules, "deck": deck.format("code")})


def _day(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise HTTPException(400, "daily must be a date, such as 2030-01-31") from None
