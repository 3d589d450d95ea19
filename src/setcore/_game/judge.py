"""Says why a move is illegal, or a claim does not score. Nothing here changes anything."""

from collections.abc import Iterable
from itertools import islice

from .._core.checks import card_iterable, checked_card
from .._kernel.card_base import scheme_of
from .._kernel.engine import Verdict
from .._kernel.game_state import GameState
from .._kernel.table_base import ids_of, table_of_sequence
from .._packs.scheme import without
from .._support.errors import IllegalMoveError, counted
from .events import Outcome
from .matches import MATCHES
from .record import Opening
from .rules import Rules


def claimed_ids(cards: Iterable[object], rules: Rules) -> bytes:
    pack, set_size = rules.pack, rules.set_size
    if (table := table_of_sequence(cards, pack)) and len(table) == set_size:
        return ids_of(table)
    items = islice(card_iterable(cards), set_size + 1)
    ids = bytes(checked_card("each claimed card", item, pack).id for item in items)
    if len(ids) != set_size:
        given = "more" if len(ids) > set_size else len(ids)
        raise IllegalMoveError(f"a claim is {set_size} cards, not {given}")
    for id in ids:
        if ids.count(id) > 1:
            raise IllegalMoveError(f"{pack.cards[id]} is repeated; a claim is distinct cards")
    return ids


def require_shown(state: GameState, opening: Opening, ids: bytes) -> None:
    for id in ids:
        card = opening.rules.pack.cards[id]
        if id not in opening.deck:
            raise IllegalMoveError(f"{card} (id {id}) is not a card of this game")
        if id in state.undealt:
            raise IllegalMoveError(f"{card} (id {id}) is still in the deck")


def require_more_allowed(state: GameState, rules: Rules) -> None:
    if not state.undealt:
        raise IllegalMoveError("no card is undealt")
    if state.first and state.grown_size > rules.max_table:
        raise IllegalMoveError(
            f"a set shows, and the table would pass its limit of {rules.max_table} cards"
        )


def refusal(state: GameState, opening: Opening, ids: bytes) -> tuple[Outcome, str]:
    """The outcome of a claim that does not score, and the reason for it."""
    pack = opening.rules.pack
    if gone := without(ids, state.claimable):
        require_shown(state, opening, gone)
        late = "the game is over" if state.is_over else f"{pack.cards[gone[0]]} has been taken"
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
            lines = MATCHES[opening.rules.match].why_not(scheme_of(pack), ids, "classic")
            return Outcome.WRONG, "; ".join(lines)
