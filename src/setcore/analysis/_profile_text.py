"""A profile in words and columns."""

import re
from collections.abc import Iterator
from typing import Final

import setcore

from .._support.errors import counted, listed
from ._columns import aligned, printable, time_text
from ._comparison import Comparison
from ._times import mean

_MOST_RUNS: Final = 10


def text_of(profile: "setcore.analysis.Profile") -> str:
    lines = [f"{printable(profile.player)}: {summary_of(profile)}", profile.verdict]
    if profile.comparisons:
        lines += ["", *comparison_lines(profile)]
    if runs := pace_runs(profile, _MOST_RUNS):
        rows = [(games, time_text(pace)) for games, pace in runs]
        lines += ["", *aligned([("games", "seconds a set"), *rows], left=(0,))]
    return "\n".join(lines)


def summary_of(profile: "setcore.analysis.Profile") -> str:
    pace = "" if profile.pace is None else f"; {time_text(profile.pace)} s a set"
    return f"{counted(profile.sets, 'set')} in {counted(len(profile.paces), 'game')}{pace}"


def verdict_of(profile: "setcore.analysis.Profile") -> str:
    spots = [label_of(row) for row in profile.comparisons if row.is_blind_spot]
    more = profile.more_games
    if more is None:
        return "With no choice among sets to go by, nothing can be said of blind spots."
    wanted = f"It would take about {counted(more, 'more game')}"
    if not spots and more:
        return f"Too few games to tell a blind spot from chance. {wanted}."
    if not spots:
        return "No blind spot shows."
    named = f"Blind spot{'s' * (len(spots) > 1)}: {listed(spots, 'and')}."
    return f"{named} {wanted} to tell if there are others." if more else named


def comparison_lines(profile: "setcore.analysis.Profile") -> Iterator[str]:
    rows = [
        (
            *(label_of(row), f"{row.taken:,}", f"{row.expected:,.1f}", range_text(row)),
            "blind spot" * row.is_blind_spot,
        )
        for row in profile.comparisons
    ]
    return aligned(
        [("sets of", "taken", "expected", "by chance", ""), *rows] if rows else [], left=(0, 4)
    )


def label_of(row: Comparison) -> str:
    return row.trait if re.fullmatch(r"kind \d", row.trait) else f"varied {printable(row.trait)}"


def range_text(row: Comparison) -> str:
    return f"{row.low:,}" if row.low == row.high else f"{row.low:,} to {row.high:,}"


def pace_runs(profile: "setcore.analysis.Profile", most: int) -> list[tuple[str, float]]:
    """The numbers and mean pace of runs of games, unless there are too few to show a change."""
    timed = [(number, pace) for number, pace in enumerate(profile.paces, 1) if pace is not None]
    count, runs = min(most, len(timed)), []
    for n in range(count if count > 1 else 0):
        numbers, paces = zip(*timed[n * len(timed) // count : (n + 1) * len(timed) // count])
        name = f"{numbers[0]}-{numbers[-1]}" if len(numbers) > 1 else str(numbers[0])
        runs.append((name, mean(paces) or 0.0))
    return runs
