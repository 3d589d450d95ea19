"""What players may be shown."""

from typing import TypedDict

from .._core.card import cards_of
from .._support.attributes import CardDict
from .state import State


class RulesView(TypedDict):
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


class GameView(TypedDict):
    rules: RulesView
    table: list[CardDict]
    undealt: int
    previous: list[CardDict]
    found: list[list[CardDict]]
    scores: dict[str, int]
    is_over: bool
    winners: list[str]


def winners_of(state: State, scores: dict[str, int]) -> tuple[str, ...]:
    if not state.is_over:
        return ()
    best = max(scores.values(), default=0)
    return tuple(player for player, score in scores.items() if score == best)


def view_of(state: State, scores: dict[str, int]) -> GameView:
    rules = state.rules
    return {
        "rules": {
            "name": rules.name,
            "description": rules.description,
            "match": rules.match,
            "set_size": rules.set_size,
            "table_size": rules.table_size,
            "max_table": rules.max_table,
            "auto_deal": rules.auto_deal,
            "penalty": rules.penalty,
            "chain": rules.chain,
            "puzzle": rules.puzzle,
        },
        "table": _card_dicts(state.table),
        "undealt": state.undealt,
        "previous": _card_dicts(state.previous),
        "found": [_card_dicts(ids) for ids in state.found],
        "scores": dict(scores),
        "is_over": state.is_over,
        "winners": list(winners_of(state, scores)),
    }


def _card_dicts(ids: bytes) -> list[CardDict]:
    return [card.to_dict() for card in cards_of(ids)]
