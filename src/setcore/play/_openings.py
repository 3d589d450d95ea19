"""Makes a game from a request, and writes what would make it again."""

from datetime import date
from random import Random
from urllib.parse import urlencode

from starlette.exceptions import HTTPException

from setcore import Game, Rules, SetError, make_puzzle

from .._support.errors import shown
from .._support.seeds import typed_seed
from ._cards import cards_in, text_of
from ._practice import practice
from ._requests import Fields, field

# Even with every character escaped, the page can send such a record back.
_LONGEST_RECORD = 900_000
_LONGEST_SEED = 200


def start(fields: Fields, rules: Rules, seed: int | str | None) -> Game:
    """The rules and the seed given here are for a request that names none."""
    if "record" in fields:
        return restore(fields)
    if "like" in fields:
        trait = field(fields, "practice", str, "")
        return practice(rules_like(fields), trait, Random()) if trait else Game(rules_like(fields))
    if "daily" in fields:
        return daily_puzzle(field(fields, "daily", str, ""))
    if "rules" in fields:
        name = field(fields, "rules", str, "")
        if name not in Rules.names():
            raise _bad_link(f"there are no rules called {shown(name)}")
        rules, seed = Rules.named(name), None
    if "deck" in fields:
        return _from_cards(field(fields, "deck", str, ""), rules)
    if "seed" in fields:
        text = field(fields, "seed", str, "")
        if len(text) > _LONGEST_SEED:
            raise _bad_link(f"its seed is longer than {_LONGEST_SEED} characters")
        seed = typed_seed(text)
    return Game(rules, seed=seed)


def restore(fields: Fields) -> Game:
    game = Game.from_json(field(fields, "record", str, ""))
    for card in cards_in(field(fields, "selected", str, ""), game.rules)[: game.rules.set_size - 1]:
        game.select(card)
    return game


def rules_like(fields: Fields) -> Rules:
    """The page names rules by a game that has them."""
    return Game.from_json(field(fields, "like", str, "")).rules


def saved(game: Game) -> dict[str, str]:
    """What `restore` takes."""
    record = game.to_json()
    if len(record) > _LONGEST_RECORD:
        raise HTTPException(413, f"a game's record is at most {_LONGEST_RECORD:,} characters here")
    return {"record": record, "selected": text_of(game.selected(), game.rules)}


def daily_puzzle(day: str) -> Game:
    return Game("puzzle", deck=make_puzzle(seed=_day(day)))


def link(game: Game) -> str | None:
    """The query that deals this game again, by its seed or card by card. House rules have none."""
    rules, seed = game.rules.name, game.seed
    if rules is None or (game.is_over and not game.history):
        return None
    is_short = isinstance(seed, str) or (seed is not None and seed < 10**_LONGEST_SEED)
    text = str(seed) if is_short and not game.index else ""
    if text and len(text) <= _LONGEST_SEED and text.isprintable() and typed_seed(text) == seed:
        return urlencode({"rules": rules, "seed": text})
    return urlencode({"rules": rules, "deck": text_of(game.deck, game.rules)})


def _from_cards(text: str, rules: Rules) -> Game:
    try:
        game = Game(rules, deck=cards_in(text, rules))
    except SetError:
        raise _bad_link("its list of cards is damaged") from None
    if game.is_over:
        raise _bad_link("its cards hold no set" if game.deck else "its list of cards is empty")
    return game


def _bad_link(reason: str) -> HTTPException:
    return HTTPException(400, f"that link does not work: {reason}")


def _day(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise _bad_link("its day is not a date, such as 2030-01-31") from None
