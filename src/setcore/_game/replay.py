"""Plays a record's moves again, through the same checks as live play."""

from collections.abc import Iterable
from typing import Any, Protocol

from .._support.errors import RecordError, SetError
from . import record
from .events import Claim, Deal


class _Game(Protocol):
    _opening: record.Opening

    def claim(self, cards: Iterable[Any], player: str, *, at: float | None) -> Claim[Any]: ...
    def deal_more(self, *, player: str | None, at: float | None) -> object: ...


def replay(game: _Game, saved: object, *, any_pack: bool) -> None:
    """Start a game whose ``__init__`` has not yet been called, and make the moves."""
    opening, version, moves = record.read_record(saved)
    rules, seed, index, ids = opening
    if rules.pack and not any_pack:
        raise RecordError(f"this game has the cards of {rules.pack}; open it with packs.from_json")
    with record.blamed_on("the record"):
        deck = rules._kit.cards_of(ids) if seed is None else None
        game.__init__(rules, seed=seed, index=index, deck=deck)  # type: ignore[misc]
    if game._opening != opening:
        raise RecordError("the record's deck is not the one that its seed deals")
    for number, move in enumerate(moves, 1):
        with record.blamed_on(f"move {number}"):
            replay_move(game, record.read_move(move, rules, version))


def replay_move(game: _Game, move: Claim[Any] | Deal[Any]) -> None:
    if isinstance(move, Deal):
        game.deal_more(player=move.player, at=move.at)
    elif (claim := game.claim(move.cards, move.player, at=move.at)).outcome != move.outcome:
        raise SetError(f"it is saved as {move.outcome} but is {claim.outcome}: {claim.reason}")
