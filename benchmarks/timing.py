"""Times contenders in turn, so that a slow moment falls on all of them."""

import subprocess
import sys
from collections import deque
from collections.abc import Callable, Sequence
from time import perf_counter
from typing import Any, NamedTuple

ROUNDS = 7


class Job(NamedTuple):
    work: Callable[[], object]
    items: int = 1


def each(function: Callable[[Any], object], items: Sequence[object]) -> Job:
    return Job(lambda: deque(map(function, items), maxlen=0), len(items))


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


def rounded(value: float) -> str:
    return f"{float(f'{value:.3g}'):,g}"


def _seconds(job: Job) -> float:
    began = perf_counter()
    job.work()
    return perf_counter() - began
