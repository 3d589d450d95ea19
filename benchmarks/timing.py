"""Times contenders in turn, so that a slow moment falls on all of them."""

import subprocess
import sys
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from itertools import starmap
from time import perf_counter
from typing import Any, NamedTuple

ROUNDS = 21
SHORTEST_ROUND = 0.03


class Job(NamedTuple):
    work: Callable[[], object]
    items: int = 1


def each(function: Callable[[Any], object], items: Sequence[object]) -> Job:
    return Job(lambda: deque(map(function, items), maxlen=0), len(items))


def each_unpacked(function: Callable[..., object], items: Sequence[Sequence[object]]) -> Job:
    return Job(lambda: deque(starmap(function, items), maxlen=0), len(items))


def enough_of(work: Callable[[int], object]) -> Job:
    """A job of as many items as make a round long enough to time."""
    work(1)  # A first call may import or compile something.
    items = 16
    while _seconds(job := Job(partial(work, items), items)) < SHORTEST_ROUND:
        items *= 2
    return job


def best_times(*jobs: Job) -> list[float]:
    """Seconds for an item of each job."""
    rounds = [[_seconds(job) / job.items for job in jobs] for _ in range(ROUNDS)]
    return list(map(min, zip(*rounds)))


def in_fresh_process(statement: str, setup: str = "pass", rounds: int = ROUNDS) -> float:
    clock = "time.perf_counter()"
    code = f"import time; {setup}; began = {clock}; {statement}; print({clock} - began)"
    return min(float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(rounds))


def require_agreement(job: str, *answers: object) -> None:
    if any(answer != answers[0] for answer in answers):
        raise SystemExit(f"the contenders disagree on {job}")


def duration(seconds: float) -> str:
    units = [(1, "s"), (1e-3, "ms"), (1e-6, "µs")]
    scale, unit = next((pair for pair in units if seconds >= pair[0]), (1e-9, "ns"))
    return f"{rounded(seconds / scale)}\u00a0{unit}"


def comparison(seconds: float, baseline: float) -> str:
    ratio = max(baseline / seconds, seconds / baseline)
    if ratio < 1.05:
        return "as fast"
    return f"{rounded(ratio, 2)}\u00d7\u00a0{'faster' if seconds < baseline else 'slower'}"


def rounded(value: float, digits: int = 3) -> str:
    return f"{float(f'{value:.{digits}g}'):,g}"


def _seconds(job: Job) -> float:
    began = perf_counter()
    job.work()
    return perf_counter() - began
