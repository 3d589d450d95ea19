"""Passes the page's moves on, and says what came of them."""

from starlette.exceptions import HTTPException

from setcore import Claim, Deal, Game, Outcome, Palette, Rules

from ._cards import cards_in, ids, shown_set
from ._requests import Fields, field

PLAYER, OPPONENT = "player", "opponent"


def play(game: Game, fields: Fields) -> dict[str, object] | None:
    """Make a move, and return what there is to say of it."""
    at = field(fields, "at", float, 0) if "at" in fields else None
    match field(fields, "move", str, ""):
        case "select":
            id = field(fields, "card", int, -1)
            if id not in game.deck.ids:
                raise HTTPException(400, "card must be the id of a card of this game")
            claim = game.select(game.rules.pack.cards[id], at=at)
            return None if claim is None else _verdict(claim, game.rules)
        case "clear":
            game.clear_selection()
            return None
        case "reveal":
            game.clear_selection()
            for card in game.hint():
                game.select(card)
            return {"kind": "revealed" if game.selected() else "no_set", "cards": ids(game.hint())}
        case "more":
            return {"kind": "dealt", "player": game.deal_more(player=PLAYER, at=at).player}
        case "opponent":
            if cards := cards_in(field(fields, "cards", str, ""), game.rules):
                return _verdict(game.claim(cards, OPPONENT, at=at), game.rules)
            return {"kind": "dealt", "player": game.deal_more(player=OPPONENT, at=at).player}
        case "undo":
            while not changed_anything(game.undo(), game.rules):
                pass
            game.clear_selection()
            return {"kind": "undone"}
    raise HTTPException(400, "move must be select, clear, reveal, more, opponent or undo")


def changed_anything(move: Claim | Deal, rules: Rules) -> bool:
    return isinstance(move, Deal) or bool(move) or rules.penalty > 0


def _verdict(claim: Claim, rules: Rules) -> dict[str, object]:
    # In every palette's words, since the message outlasts a change of palette.
    why_not = {name: rules.why_not(claim.cards, name) for name in Palette.names()}
    return {
        "kind": claim.outcome,
        "player": claim.player,
        "reason": claim.reason,
        "why_not": why_not if claim.outcome is Outcome.WRONG else {},
        **shown_set(claim.cards, rules),
    }
