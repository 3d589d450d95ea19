"""A profile as a chart, and as HTML.

Across, the chart is laid out in percent, so that its text keeps its size at any width. It has no
style sheet, which a page's security policy could refuse.
"""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import pairwise
from math import ceil
from typing import Final

import setcore

from ._columns import time_text
from ._comparison import Comparison
from ._html import name_of, styled
from ._profile_text import label_of, pace_runs, range_text, summary_of

_ALERT: Final = "#e0531f"  # stands out on white and on black
_FAINT: Final = 'stroke="currentColor" stroke-opacity=".3"'
_ROW, _HEADING, _PACE_HEIGHT = 42, 50, 110
_MOST_POINTS: Final = 40


def fragment_of(profile: "setcore.analysis.Profile") -> str:
    return styled(
        f"<h1>{name_of(profile.player)}</h1><p>{summary_of(profile)}</p>{findings_of(profile)}"
    )


def findings_of(profile: "setcore.analysis.Profile") -> str:
    return f'<p>{escape(profile.verdict)}</p><div class="chart">{chart_of(profile)}</div>'


def chart_of(profile: "setcore.analysis.Profile") -> str:
    parts: list[str] = []
    height = 0
    if rows := profile.comparisons:
        parts += _comparisons(rows)
        height += _HEADING + _ROW * len(rows) + 30
    if runs := pace_runs(profile, _MOST_POINTS):
        parts += _paces(runs, top=height + 10)
        height += _HEADING + _PACE_HEIGHT + 36
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="100%" height="{height}" role="group" '
        f'aria-label="{escape(profile.verdict)}" fill="currentColor" font-size="13" '
        f'font-family="system-ui, sans-serif">{"".join(parts)}</svg>'
    )


def _comparisons(rows: Sequence[Comparison]) -> Iterator[str]:
    """Each row is drawn as a share of what was expected, so that one axis serves them all."""
    widest = max(abs(n / row.expected - 1) for row in rows for n in (row.low, row.high, row.taken))
    reach = min(100, 10 * max(1, ceil(10 * widest)))

    def across(count: int, row: Comparison) -> float:
        return 50 + 48 * min(1, 100 * (count / row.expected - 1) / reach)

    yield _heading(0, "Sets taken", "A dot left of its bar is too few for chance.")
    for n, row in enumerate(rows):
        y = _HEADING + _ROW * n + 26
        low, high, taken = (across(count, row) for count in (row.low, row.high, row.taken))
        label = label_of(row)
        yield _text(0, y - 13, label, is_bold=row.is_blind_spot)
        yield _text(
            100, y - 13, f"{row.taken:,}; by chance {range_text(row)}", is_bold=row.is_blind_spot
        )
        yield _line(2, y, 98, y, _FAINT)
        yield _line(low, y, high, y, f'{_FAINT} stroke-width="12"')
        yield _line(50, y - 8, 50, y + 8, 'stroke="currentColor"')
        yield _dot(
            taken,
            y,
            6 if row.is_blind_spot else 4.5,
            _ALERT if row.is_blind_spot else "currentColor",
        )
    bottom = _HEADING + _ROW * len(rows) + 14
    most = f"{reach}% more" if widest <= 1 else "double or more"
    for x, label in (0, f"{reach}% fewer"), (50, "as expected"), (100, most):
        yield _text(x, bottom, label)


def _paces(runs: list[tuple[str, float]], top: int) -> Iterator[str]:
    first, last = runs[0][0], runs[-1][0]
    slowest, floor = max(pace for _, pace in runs) or 1.0, top + _HEADING + _PACE_HEIGHT
    points = [
        (16 + 82 * n / (len(runs) - 1), floor - _PACE_HEIGHT * (pace / slowest))
        for n, (_, pace) in enumerate(runs)
    ]
    yield _heading(top, "Seconds a set", "Lower is quicker.")
    for y, label in (floor - _PACE_HEIGHT, time_text(slowest)), (floor, "0"):
        yield _line(16, y, 98, y, _FAINT) + _text(14, y + 4, label, anchor="end")
    for start, end in pairwise(points):
        yield _line(*start, *end, 'stroke="currentColor" stroke-width="1.5"')
    yield from (_dot(x, y, 2.5, "currentColor") for x, y in points)
    yield _text(16, floor + 18, f"game {first}") + _text(100, floor + 18, f"game {last}")


def _heading(top: int, title: str, note: str) -> str:
    return _text(0, top + 16, title, is_bold=True) + _text(0, top + 34, note)


def _text(x: int, y: int, text: str, *, is_bold: bool = False, anchor: str = "") -> str:
    anchor = anchor or {50: "middle", 100: "end"}.get(x, "start")
    weight = ' font-weight="bold"' * is_bold
    return f'<text x="{x}%" y="{y}" text-anchor="{anchor}"{weight}>{escape(text)}</text>'


def _line(x1: float, y1: float, x2: float, y2: float, stroke: str) -> str:
    return f'<line x1="{x1:.1f}%" y1="{y1:.1f}" x2="{x2:.1f}%" y2="{y2:.1f}" {stroke}/>'


def _dot(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x:.1f}%" cy="{y:.1f}" r="{radius}" fill="{fill}"/>'
