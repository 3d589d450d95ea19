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
        "cards": _cell_of(shown.pack, (card.id for card in step.claimed)),
        "kind": step.kind,
        "table": _cell_of(shown.pack, shown.state.table),
        "table_size": len(shown.state.table),
        "undealt": len(shown.state.undealt),
        "shown": shown.count(),
        **{f"shown_{kind}": count for kind, count in shown.by_kind().items()},
    }


def text_of_cards(pack: Pack, ids: Iterable[int]) -> str:
    """For a person: in setcore's code where the pack has one, and otherwise in words."""
    scheme = scheme_of(pack)
    if codes := scheme.tokens.get("code"):
        return " ".join(codes[id] for id in ids)
    return ", ".join(scheme.names[id] for id in ids)


def _cell_of(pack: Pack, ids: Iterable[int]) -> str:
    """A built-in pack's ids mean the same to everyone. A user's would say nothing in a row."""
    scheme = scheme_of(pack)
    if scheme.is_built_in and "code" not in scheme.codes:
        return " ".join(map(str, ids))
    return text_of_cards(pack, ids)
