"""Plays a record's moves again, through the same checks as live play."""

import setcore

from .._kernel.card_base import cards_of
from .._kernel.game_base import play_of
from .._support.errors import RecordError, SetError
from . import record
from .events import Claim, Deal


def replay(game: "setcore.Game", saved: object) -> None:
    """Start a game whose ``__init__`` has not yet been called, and make the moves."""
    opening, version, moves = record.read_record(saved)
    rules, seed, index, ids = opening
    with record.blamed_on("the record"):
        deck = cards_of(rules.pack, ids) if seed is None else None
        game.__init__(rules, seed=seed, index=index, deck=deck)
    if play_of(game).opening != opening:
        raise RecordError("the record's deck is not the one that its seed deals")
    for number, move in enumerate(moves, 1):
        with record.blamed_on(f"move {number}"):
            replay_move(game, record.read_move(move, rules, version))


def replay_move(game: "setcore.Game", move: Claim | Deal) -> None:
    if isinstance(move, Deal):
        game.deal_more(player=move.player, at=move.at)
    elif (claim := game.claim(move.cards, move.player, at=move.at)).outcome != move.outcome:
        raise SetError(f"it is saved as {move.outcome} but is {claim.outcome}: {claim.reason}")
