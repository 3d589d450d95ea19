"""A review in words and columns."""

from collections.abc import Sequence
from typing import Final

from .._game import Game
from .._support.errors import counted
from ._clearing import Clearing
from ._columns import aligned, printable, time_text
from ._players import PlayerReview, profiled_players
from ._profile import Profile
from ._profile_text import comparison_lines
from ._review_records import text_of_cards
from ._turns import Step

_VERBS: Final = {"taken": "took", "wrong": "wrongly claimed", "deal_more": "asked for cards"}
_HEADINGS: Final = "turn", "player", "seconds", "cards", "sets", "kind", "move"
_PLAYER, _MOVE = _HEADINGS.index("player"), _HEADINGS.index("move")


def text_of(game: Game, turns: Sequence[Step], clearing: Clearing | None) -> str:
    lines = [summary_of(game, len(turns)), *([str(clearing)] if clearing else [])]
    if turns:
        lines += ["", *aligned([_HEADINGS, *map(_row, turns)], left=(_PLAYER, _MOVE))]
    for figures, profile in profiled_players(turns):
        lines += ["", f"{printable(profile.player)}: {player_summary(figures, profile, turns)}"]
        lines += [f"  {line}" for line in (profile.verdict, *comparison_lines(profile))]
    return "\n".join(lines)


def summary_of(game: Game, turns: int) -> str:
    left = counted(len(game.table) + game.undealt, "card")
    stage = "over" if game.is_over else "unfinished"
    return f"{game.rules.name or 'house rules'}: {counted(turns, 'turn')}, {stage}, {left} left"


def player_summary(figures: PlayerReview, profile: Profile, turns: Sequence[Step]) -> str:
    parts = [counted(sum(figures.taken.values()), "set")]
    if figures.wrong:
        parts.append(counted(figures.wrong, "wrong claim"))
    if figures.requests:
        parts.append(f"{counted(figures.requests, 'request')} for cards")
    if profile.pace is None:
        return ", ".join(parts)
    slowest = ", ".join(f"{n} ({time_text(turns[n - 1].table_seconds)} s)" for n in figures.slowest)
    return f"{', '.join(parts)}; {time_text(profile.pace)} s a set; slowest turns: {slowest}"


def move_text(turn: Step) -> str:
    cards = text_of_cards(turn.shown.pack, (card.id for card in turn.claimed))
    return f"{_VERBS[turn.outcome]} {cards}".rstrip()


def _row(turn: Step) -> Sequence[str]:
    return (
        str(turn.number),
        printable(turn.move.player),
        time_text(turn.seconds),
        str(len(turn.shown.state.table)),
        f"{turn.shown.count():,}",
        str(turn.kind or "-"),
        move_text(turn),
    )
