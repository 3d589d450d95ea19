"""Says why a move is illegal, or a claim does not score. Nothing here changes anything."""

from collections.abc import Iterable
from itertools import islice

from .._core.card import Card, card_iterable, checked_card
from .._kernel.engine import Verdict
from .._kernel.game_state import GameState
from .._support.attributes import without, words_of
from .._support.errors import IllegalMoveError, counted
from .events import Outcome
from .matches import MATCHES
from .record import Opening
from .rules import Rules


def claimed_ids(cards: Iterable[Card], set_size: int) -> bytes:
    items = islice(card_iterable(cards), set_size + 1)
    ids = bytes(checked_card("each claimed card", item).id for item in items)
    if len(ids) != set_size:
        given = "more" if len(ids) > set_size else len(ids)
        raise IllegalMoveError(f"a claim is {set_size} cards, not {given}")
    for id in ids:
        if ids.count(id) > 1:
            raise IllegalMoveError(f"{words_of(id)} is repeated; a claim is distinct cards")
    return ids


def require_shown(state: "GameState[Card]", deck: bytes, ids: bytes) -> None:
    for id in ids:
        if id not in deck:
            raise IllegalMoveError(f"{words_of(id)} (id {id}) is not a card of this game")
        if id in state.undealt:
            raise IllegalMoveError(f"{words_of(id)} (id {id}) is still in the deck")


def require_more_allowed(state: "GameState[Card]", rules: Rules) -> None:
    if not state.undealt:
        raise IllegalMoveError("no card is undealt")
    if state.first and state.grown_size > rules.max_table:
        raise IllegalMoveError(
            f"a set shows, and the table would pass its limit of {rules.max_table} cards"
        )


def refusal(state: "GameState[Card]", opening: Opening, ids: bytes) -> tuple[Outcome, str]:
    """The outcome of a claim that does not score, and the reason for it."""
    if gone := without(ids, state.claimable):
        require_shown(state, opening.deck, gone)
        late = "the game is over" if state.is_over else f"{words_of(gone[0])} has been taken"
        return Outcome.TOO_LATE, late
    match state.verdict(ids):
        case Verdict.IS_PREVIOUS_SET:  # whoever lost a race for it
            return Outcome.TOO_LATE, "that set has been taken"
        case Verdict.BREAKS_CHAIN:
            wanted, used = counted(opening.rules.chain, "card"), len(without(ids, state.table))
            return Outcome.WRONG, f"a set must use exactly {wanted} of the last set, not {used}"
        case Verdict.FOUND_BEFORE:
            return Outcome.ALREADY_FOUND, "that set has been found already"
        case _:
            return Outcome.WRONG, MATCHES[opening.rules.match].why_not(ids)
