"""Back ends, memory, threads, forks and Ctrl-C."""

import contextlib
import threading

import numpy as np
import pytest

from setcore import SetError, batch
from setcore._kernel import backends

from support import interrupted, measures_memory, memory_growth, posix_only, run_python


@pytest.mark.parametrize("name", backends.usable())
def test_environment_forces_a_back_end(name):
    result = run_python("import setcore; print(setcore.backend())", SETCORE_BACKEND=name)
    assert result.stdout.strip() == name


def test_a_back_end_that_cannot_run_fails_loudly():
    result = run_python("import setcore", SETCORE_BACKEND="quantum")
    assert result.returncode
    assert "'quantum', but this CPU can run only: portable" in result.stderr


def test_results_too_large_for_memory():
    with pytest.raises(MemoryError):
        batch.count_sets(np.broadcast_to(np.arange(3), (10**15, 3)))
    with pytest.raises(MemoryError):
        batch.third_card(np.broadcast_to(0, (10**8, 1)), np.broadcast_to(1, 10**8))


@posix_only
def test_too_many_positions_for_memory():
    with pytest.raises(MemoryError, match="sets"):
        batch.find_positions(np.broadcast_to(np.arange(81, dtype=np.int8), (10**10, 81)))


@measures_memory
@pytest.mark.parametrize("rows", [10**7, pytest.param(10**8, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    "call", ["has_set(tables, workers=2)", "third_card(tables[:, 0], tables[:, 1])"]
)
def test_memory_does_not_grow_with_the_rows(rows, call):
    setup = (
        "import numpy; from setcore.batch import *\n"
        f"tables = numpy.broadcast_to(numpy.arange(12), ({rows}, 12))"
    )
    assert memory_growth(setup, call) < rows + 16 * 2**20


@posix_only
@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c(workers):
    setup = "import numpy; tables = numpy.broadcast_to(numpy.arange(39), (10**9, 39))"
    interrupted(setup, f"setcore.batch.has_set(tables, workers={workers})")


@posix_only
def test_threads_work_in_a_forked_child():
    result = run_python(
        "import os; from setcore import batch\n"
        "work = lambda: batch.deal(10**6, seed=1, workers=2).sum()\n"
        "expected = work()\n"
        "if not os.fork(): os._exit(int(work() != expected))\n"
        "raise SystemExit(os.wait()[1])"
    )
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("size", [12, 39, 81])
def test_another_thread_rewrites_the_array(backend, size):
    clean = batch.deal(3_000, size, seed=1)
    noise = np.random.default_rng(0).integers(-128, 128, clean.shape, np.int8)
    tables, done = clean.copy(), threading.Event()

    def rewrite():
        while not done.is_set():
            for source in noise, clean, np.sort(clean, axis=0), np.arange(size), clean:
                tables[:] = source

    writer = threading.Thread(target=rewrite)
    writer.start()
    try:
        for _ in range(15):
            with contextlib.suppress(SetError):
                assert batch.count_sets(tables).max() <= 1080
            with contextlib.suppress(SetError):
                assert batch.first_positions(tables).max() < size
            with contextlib.suppress(SetError):
                assert batch.find_positions(tables).positions.max(initial=0) < size
    finally:
        done.set()
        writer.join()
