"""Plans the opponent's moves. The page keeps the clock, and sends each back when it is due."""

from dataclasses import asdict
from random import Random
from typing import Any

from starlette.exceptions import HTTPException

from setcore import Game, SetError
from setcore.analysis import Opponent

from ._cards import text_of
from ._moves import PLAYER
from ._openings import rules_like
from ._profiles import own_games
from ._requests import Fields, field, items
from ._sizes import has_small_tables, is_small


def plan(game: Game, fields: Fields) -> dict[str, object] | None:
    """How long the opponent will take from now, and its cards, or none to ask for more."""
    if game.is_over or fields.get("opponent") is None:
        return None
    if not has_small_tables(game.rules):
        raise HTTPException(413, "this game's tables are too large for an opponent")
    if not is_small(game):
        return None
    figures: dict[str, Any] = field(fields, "opponent", dict, {})
    opponent = Opponent(items(figures, "seconds", float), field(figures, "reaction", float, 0))
    delay, cards = opponent.next_claim(game, Random()) or (max(opponent.seconds), ())
    return {"delay": delay, "cards": text_of(cards, game.rules)}


def likeness(fields: Fields) -> dict[str, object] | None:
    """The opponent who plays like the player, once there are enough timed sets to tell."""
    # Speeds under one set of rules say little about another.
    rules = rules_like(fields)
    alike = [game for game in own_games(fields) if game.rules == rules]
    try:
        return asdict(Opponent.fit(alike, PLAYER))
    except SetError:
        return None
