"""A review's turns as flat rows."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from .._core.kit import Kit
from .._support.schemes import STANDARD
from ._turns import Turn, claimed_in, outcome_of


def record_of(turn: Turn[Any, Any], rules_name: str | None) -> dict[str, Any]:
    shown = turn._shown
    return {
        "rules": rules_name,
        "turn": turn._number,
        "player": turn.move.player,
        "outcome": outcome_of(turn),
        "at": turn.move.at,
        "seconds": turn.seconds,
        "cards": codes_of(shown.kit, (card.id for card in claimed_in(turn))),
        "kind": turn.kind,
        "table": codes_of(shown.kit, shown.state.table),
        "table_size": len(shown.state.table),
        "undealt": turn.undealt,
        "shown": shown.count(),
        **{f"shown_{kind}": count for kind, count in shown.by_kind().items()},
    }


def codes_of(kit: Kit[Any, Any], ids: Iterable[int]) -> str:
    return " ".join(map(_codes(kit).__getitem__, ids))


@cache
def _codes(kit: Kit[Any, Any]) -> list[str]:
    notation = "code" if kit.scheme is STANDARD else "id"  # other packs have no codes
    return [kit.table_of(bytes([card.id])).format(notation) for card in kit.cards]
