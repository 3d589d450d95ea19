"""Decides whether a move is legal, and what comes of a claim. Nothing here changes anything."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import Final

from .._core.card import Card, card_iterable, cards_of, checked_card
from .._core.explanation import explain
from .._kernel import match_search
from .._kernel.card_base import ids_of_sequence
from .._support.attributes import SPOKEN_ORDER, digit, words_of
from .._support.errors import IllegalMoveError, counted, listed
from .events import Outcome
from .state import State

_TAKEN: Final = Outcome.TAKEN, "these cards are a set"


def claimed_ids(cards: Iterable[Card], set_size: int) -> bytes:
    ids = ids_of_sequence(cards)
    if ids is not None and len(ids) == set_size:
        return ids
    items = islice(card_iterable(cards), set_size + 1)
    ids = bytes(checked_card("each claimed card", item).id for item in items)
    if len(ids) != set_size:
        given = "more" if len(ids) > set_size else len(ids)
        raise IllegalMoveError(f"a claim is {set_size} cards, not {given}")
    for id in ids:
        if ids.count(id) > 1:
            raise IllegalMoveError(f"{words_of(id)} is repeated; a claim is distinct cards")
    return ids


def require_shown(state: State, deck: bytes, ids: bytes) -> None:
    for id in ids:
        if id not in deck:
            raise IllegalMoveError(f"{words_of(id)} (id {id}) is not a card of this game")
        if state.cards.find(id) >= len(state.table):
            raise IllegalMoveError(f"{words_of(id)} (id {id}) is still in the deck")


def require_more_allowed(state: State) -> None:
    if not state.undealt:
        raise IllegalMoveError("no card is undealt")
    if state.first and state.next_size() > state.rules.max_table:
        raise IllegalMoveError(
            f"a set shows, and the table would pass its limit of {state.rules.max_table} cards"
        )


def verdict(state: State, deck: bytes, ids: bytes) -> tuple[Outcome, str]:
    """The outcome of a claim of the right number of distinct cards, and the reason for it."""
    if ids == state.first:
        return _TAKEN
    rules = state.rules
    gone = ids.translate(None, state.claimable)
    if gone:
        require_shown(state, deck, gone)
        late = "the game is over" if state.is_over else f"{words_of(gone[0])} has been taken"
        return Outcome.TOO_LATE, late
    if rules.chain and state.previous:
        used = len(ids.translate(None, state.table))
        if used == len(ids):  # whoever lost a race for the previous set
            return Outcome.TOO_LATE, "that set has been taken"
        if used != rules.chain:
            wanted = counted(rules.chain, "card")
            return Outcome.WRONG, f"a set must use exactly {wanted} of the last set, not {used}"
    if not match_search.find(len(ids), ids):
        return Outcome.WRONG, _why_not_a_set(rules.match, ids)
    if rules.puzzle and not state.is_unfound(ids):
        return Outcome.ALREADY_FOUND, "that set has been found already"
    return _TAKEN


@lru_cache(4096)  # wording it takes longer than all the rest of a move
def _why_not_a_set(match: str, ids: bytes) -> str:
    if match == "ultra":
        return "these cards do not split into two pairs with the same third card"
    if match == "ghost":
        failing = (name for name in SPOKEN_ORDER if sum(digit(id, name) for id in ids) % 3)
        return f"these cards do not balance in {listed(failing, 'and')}"
    return explain(*cards_of(ids)).describe(failing_only=True).replace("\n", "; ")
