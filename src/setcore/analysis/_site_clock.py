"""A site's times, less the pauses of Set with Forks."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import inf
from numbers import Real
from typing import Any, NamedTuple

from .._support.errors import SetError, shown, wrong_type
from .._support.seeds import EXACT_AS_DOUBLE


class Pauses(NamedTuple):
    """In milliseconds. Forks keeps when the last pause was, but only the sum of those before it."""

    earlier: float
    start: float = inf  # from the game's start
    end: float = inf


def read_pauses(game: Mapping[str, Any], game_data: Mapping[str, Any], started: float) -> Pauses:
    pause = game_data.get("pause")
    if pause is None:
        return Pauses(_optional(game, "pauseTime", 0))
    if not isinstance(pause, Mapping):
        raise wrong_type("it", "an object", pause)
    start, end = (_optional(pause, name, inf) - started for name in ("start", "end"))
    if end < start:
        raise SetError("it must have a start before its end")
    return Pauses(_optional(pause, "previous", 0), max(0, start), max(0, end))


def seconds_played(times: Sequence[float], pauses: Pauses) -> list[float | None]:
    """The game's clock at each of these rising times, or None where it is in doubt.

    If only one wait was long enough to hold the earlier pauses, they are taken to be in it.
    """
    earlier, start, end = pauses
    marks = [0, *(time for time in times if time < start), *([start] if start < inf else [])]
    ends = [after for before, after in pairwise(marks) if after - before >= earlier]
    resumed = ends[0] if len(ends) == 1 else start
    is_known = len(ends) == 1 or not earlier

    def clock(time: float) -> float | None:
        if time < resumed:
            return time / 1000 if is_known else None
        return max(0, time - earlier - max(0, min(time, end) - start)) / 1000

    return list(map(clock, times))


def milliseconds(name: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, Real):
        raise wrong_type(name, "a number of milliseconds", value)
    if value < 0 or not value < EXACT_AS_DOUBLE:  # NaN fails the second
        raise SetError(f"{name} must be from 0 to 2**53 - 1 milliseconds, not {shown(value)}")
    return float(value)


def _optional(values: Mapping[Any, object], name: str, default: float) -> float:
    return default if values.get(name) is None else milliseconds(name, values[name])
