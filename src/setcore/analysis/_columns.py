"""Names and times as text, in columns."""

from collections.abc import Iterator, Sequence
from typing import Final
from unicodedata import combining, east_asian_width

from .._support.errors import escaped

_LONGEST_NAME: Final = 40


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


def aligned(rows: Sequence[Sequence[str]], left: tuple[int, ...]) -> Iterator[str]:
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
