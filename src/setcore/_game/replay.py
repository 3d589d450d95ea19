"""Plays a record's moves again, through the same checks as live play."""

from collections.abc import Iterable
from typing import Any, Protocol

from .._support.errors import RecordError, SetError
from . import record
from .events import Claim


class _Unstarted(Protocol):
    """A game whose ``__init__`` has not yet been called."""

    _opening: record.Opening

    def claim(self, cards: Iterable[Any], player: str) -> Claim[Any]: ...
    def deal_more(self) -> object: ...


def replay(game: _Unstarted, saved: object, *, any_pack: bool) -> None:
    opening, moves = record.read_record(saved)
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
            _replay_move(game, record.read_move(move, rules))


def _replay_move(game: _Unstarted, saved: record.SavedClaim | None) -> None:
    if saved is None:
        game.deal_more()
    elif (claim := game.claim(saved.cards, saved.player)).outcome != saved.outcome:
        raise SetError(f"it is saved as {saved.outcome} but is {claim.outcome}: {claim.reason}")
