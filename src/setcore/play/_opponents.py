"""Plans the opponent's moves. The page keeps the clock, and sends each back when it is due."""

from dataclasses import asdict
from math import comb
from random import Random
from typing import Any

from starlette.exceptions import HTTPException

from setcore import SetError, packs
from setcore.analysis import Opponent

from ._moves import PLAYER
from ._openings import AnyGame, text_of
from ._requests import Fields, field, items

# The subsets of a set's size on the largest table. Ghost's 21 cards have 54,264.
_MOST_SUBSETS = 200_000


def plan(game: AnyGame, fields: Fields) -> dict[str, object] | None:
    """How long the opponent will take from now, and its cards, or none to ask for more."""
    if game.is_over or fields.get("opponent") is None:
        return None
    if not is_small(game):
        raise HTTPException(413, "this game's tables are too large for an opponent")
    figures: dict[str, Any] = field(fields, "opponent", dict, {})
    opponent = Opponent(items(figures, "seconds", float), field(figures, "reaction", float, 0))
    delay, cards = opponent.next_claim(game, Random()) or (max(opponent.seconds), ())
    return {"delay": delay, "cards": text_of(cards, game.rules)}


def likeness(fields: Fields) -> dict[str, object] | None:
    """The opponent who plays like the player, once there are enough timed sets to tell."""
    games: list[AnyGame] = [packs.from_json(text) for text in items(fields, "records", str)]
    try:
        return asdict(Opponent.fit(filter(is_small, games), PLAYER))
    except SetError:
        return None


def is_small(game: AnyGame) -> bool:
    """Whether every set of every turn can be looked at in good time."""
    return comb(game.rules.max_table, game.rules.set_size) <= _MOST_SUBSETS
