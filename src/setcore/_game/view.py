"""What players may be shown."""

from typing import NotRequired, TypedDict

from .._core.card import Card
from .._core.card_dicts import CardDict
from .._kernel.card_base import cards_of, scheme_of
from .._kernel.game_state import GameState
from .._support.schemas import json_dict
from .record import Opening
from .wording import description_of


@json_dict
class RulesView(TypedDict):
    """The rules, as players are shown them."""

    name: str | None
    description: str
    match: str
    set_size: int
    table_size: int
    max_table: int
    auto_deal: bool
    penalty: int
    chain: int
    puzzle: bool
    deal_size: int
    pack: NotRequired[str]


@json_dict
class GameView(TypedDict):
    """What :meth:`Game.view` returns."""

    rules: RulesView
    table: list[CardDict]
    undealt: int
    previous: list[CardDict]
    found: list[list[CardDict]]
    scores: dict[str, int]
    is_over: bool
    winners: list[str]


def winners_of(state: GameState, scores: dict[str, int]) -> tuple[str, ...]:
    if not state.is_over:
        return ()
    best = max(scores.values(), default=0)
    return tuple(player for player, score in scores.items() if score == best)


def view_of(opening: Opening, state: GameState, scores: dict[str, int]) -> GameView:
    rules = opening.rules
    view: GameView = {
        "rules": {
            "name": rules.name,
            "description": description_of(rules, len(opening.deck)),
            "match": rules.match,
            "set_size": rules.set_size,
            "table_size": rules.table_size,
            "max_table": rules.max_table,
            "auto_deal": rules.auto_deal,
            "penalty": rules.penalty,
            "chain": rules.chain,
            "puzzle": rules.puzzle,
            "deal_size": rules.deal_size,
        },
        "table": _card_dicts(cards_of(rules.pack, state.table)),
        "undealt": len(state.undealt),
        "previous": _card_dicts(state.previous),
        "found": [_card_dicts(cards) for cards in state.found],
        "scores": dict(scores),
        "is_over": state.is_over,
        "winners": list(winners_of(state, scores)),
    }
    if not scheme_of(rules.pack).is_default:
        view["rules"]["pack"] = rules.pack.name
    return view


def _card_dicts(cards: tuple[Card, ...]) -> list[CardDict]:
    return [card.to_dict() for card in cards]
