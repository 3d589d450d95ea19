"""A review in words and columns."""

from collections.abc import Iterator, Sequence
from typing import Final
from unicodedata import combining, east_asian_width

from .._game import Game
from .._support.errors import counted, escaped
from ._clearing import Clearing
from ._players import PlayerReview, players_of
from ._review_records import text_of_cards
from ._turns import Step

_LONGEST_NAME: Final = 40
_VERBS: Final = {"taken": "took", "wrong": "wrongly claimed", "deal_more": "asked for cards"}
_HEADINGS: Final = "turn", "player", "seconds", "cards", "sets", "kind", "move"
_PLAYER, _MOVE = _HEADINGS.index("player"), _HEADINGS.index("move")


def text_of(game: Game, turns: Sequence[Step], clearing: Clearing | None) -> str:
    lines = [summary_of(game, len(turns)), *([str(clearing)] if clearing else [])]
    if turns:
        lines += ["", *_aligned([_HEADINGS, *map(_row, turns)], left=(_PLAYER, _MOVE))]
    for player, figures in players_of(turns).items():
        lines += ["", f"{printable(player)}: {player_summary(figures, turns)}"]
        lines += [f"  {line}" for line in _aligned(kind_rows(figures), left=(0,))]
    return "\n".join(lines)


def summary_of(game: Game, turns: int) -> str:
    left = counted(len(game.table) + game.undealt, "card")
    stage = "over" if game.is_over else "unfinished"
    return f"{game.rules.name or 'house rules'}: {counted(turns, 'turn')}, {stage}, {left} left"


def player_summary(figures: PlayerReview, turns: Sequence[Step]) -> str:
    parts = [counted(sum(figures.taken.values()), "set")]
    if figures.wrong:
        parts.append(counted(figures.wrong, "wrong claim"))
    if figures.requests:
        parts.append(f"{counted(figures.requests, 'request')} for cards")
    if figures.pace is None:
        return ", ".join(parts)
    slowest = ", ".join(f"{n} ({time_text(turns[n - 1].seconds)} s)" for n in figures.slowest)
    return f"{', '.join(parts)}; {time_text(figures.pace)} s a set; slowest turns: {slowest}"


def kind_rows(figures: PlayerReview) -> list[Sequence[str]]:
    if not any(figures.taken.values()):
        return []
    return [
        ["kind", *map(str, figures.taken)],
        ["shown", *(f"{count:,}" for count in figures.shown.values())],
        ["taken", *(f"{count:,}" for count in figures.taken.values())],
        ["expected", *(f"{count:,.1f}" for count in figures.expected.values())],
    ]


def move_text(turn: Step) -> str:
    cards = text_of_cards(turn.shown.pack, (card.id for card in turn.claimed))
    return f"{_VERBS[turn.outcome]} {cards}".rstrip()


def time_text(seconds: float | None) -> str:
    if seconds is None:
        return "-"
    return f"{seconds:.1f}" if seconds < 1e9 else f"{seconds:.2g}"


def printable(player: str | None) -> str:
    """A name that cannot break a line, steer a terminal or widen every row without bound."""
    if player is None:
        return "-"
    name = player if len(player) <= _LONGEST_NAME else f"{player[:_LONGEST_NAME]}..."
    return escaped(name) or '""'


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


def _aligned(rows: list[Sequence[str]], left: tuple[int, ...]) -> Iterator[str]:
    widths = [max(map(_width, column)) for column in zip(*rows)]
    for row in rows:
        cells = []
        for column, cell in enumerate(row):
            padding = " " * (widths[column] - _width(cell))
            cells.append(cell + padding if column in left else padding + cell)
        yield "  ".join(cells).rstrip()


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(1 + (east_asian_width(each) in "WF") for each in text if not combining(each))
