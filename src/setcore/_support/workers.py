"""Runs chunks of work inline, on threads or on an executor, and shows progress.

No more threads run than there are usable cores, or two on one core.
"""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from typing import TYPE_CHECKING, Final, TypeVar

from .checks import integer
from .errors import SetError

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

_Chunk = TypeVar("_Chunk")
_Result = TypeVar("_Result")

MAX_THREADS: Final = 1024


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def worker_count(workers: object) -> int:
    count = integer("workers", workers, -1, MAX_THREADS)
    if count == 0:
        raise SetError("workers must be 1 or more, or -1 for every core, not 0")
    return usable_cores() if count == -1 else count


def split(whole: range, size: int) -> Iterator[range]:
    for start in range(whole.start, whole.stop, size):
        yield range(start, min(start + size, whole.stop))


@contextmanager
def results_of(
    work: Callable[[_Chunk], _Result], chunks: Iterable[_Chunk], workers: int
) -> Iterator[Iterator[_Result]]:
    """The results of the chunks, in order. Keep chunks short: Ctrl-C is noticed between them.

    The threads live for one call, because a pool that outlives it hangs in a forked child.
    """
    chunks = iter(chunks)
    first_two = list(islice(chunks, 2))
    chunks = chain(first_two, chunks)
    # Threads beyond the cores gain nothing, and would each hold up Ctrl-C by a chunk.
    threads = min(workers, max(2, usable_cores())) if workers > 1 else 1
    if threads == 1 or len(first_two) < 2:
        yield map(work, chunks)
        return

    from concurrent.futures import ThreadPoolExecutor

    with (
        ThreadPoolExecutor(threads, thread_name_prefix="setcore") as pool,
        results_from(pool, work, chunks, in_flight=4 * threads) as results,
    ):
        yield results


@contextmanager
def results_from(
    executor: "Executor",
    work: Callable[[_Chunk], _Result],
    chunks: Iterable[_Chunk],
    in_flight: int,
) -> Iterator[Iterator[_Result]]:
    """Like ``Executor.map``, but it submits only a few chunks ahead, and cancels them on exit."""
    pending: deque[Future[_Result]] = deque()

    def results() -> Generator[_Result]:
        for chunk in chunks:
            pending.append(executor.submit(work, chunk))
            if len(pending) >= in_flight:
                yield oldest_result()
        while pending:
            yield oldest_result()

    def oldest_result() -> _Result:
        result = pending[0].result()
        pending.popleft()
        return result

    try:
        yield results()
    finally:
        for future in pending:
            future.cancel()


def run_all(work: Callable[[_Chunk], object], chunks: Iterable[_Chunk], workers: int) -> None:
    with results_of(work, chunks, workers) as results:
        deque(results, maxlen=0)


@contextmanager
def progress_bar(shown: bool, total: int, unit: str) -> Iterator[Callable[[int], object]]:
    """Gives the function that advances the bar."""
    if not shown:
        yield lambda _done: None
        return

    from tqdm import std, tqdm

    # tqdm's monitor is a thread that would outlive the call, and its lock between processes would
    # fix multiprocessing's start method.
    thread_lock = vars(std)["TqdmDefaultWriteLock"].th_lock
    unmonitored = type("tqdm", (tqdm,), {"monitor_interval": 0, "_lock": thread_lock})
    with unmonitored(total=total, unit=f" {unit}", unit_scale=True, miniters=1) as bar:
        yield bar.update
