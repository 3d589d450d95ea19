"""A review's turns as flat rows."""

from collections.abc import Iterable
from typing import Any

from .._core.pack import Pack
from .._kernel.card_base import scheme_of
from ._turns import Step


def record_of(step: Step, rules_name: str | None) -> dict[str, Any]:
    shown = step.shown
    return {
        "rules": rules_name,
        "turn": step.number,
        "player": step.move.player,
        "outcome": step.outcome,
        "at": step.move.at,
        "seconds": step.seconds,
        "cards": codes_of(shown.pack, (card.id for card in step.claimed)),
        "kind": step.kind,
        "table": codes_of(shown.pack, shown.state.table),
        "table_size": len(shown.state.table),
        "undealt": len(shown.state.undealt),
        "shown": shown.count(),
        **{f"shown_{kind}": count for kind, count in shown.by_kind().items()},
    }


def codes_of(pack: Pack, ids: Iterable[int]) -> str:
    """In the pack's first notation, which is setcore's code or else the ids."""
    tokens = next(iter(scheme_of(pack).tokens.values()))
    return " ".join(map(tokens.__getitem__, ids))
