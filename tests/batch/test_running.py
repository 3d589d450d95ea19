"""Back ends, memory, threads, forks and Ctrl-C."""

import random
import re
import threading
import time
from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest

from setcore import SetError, batch, packs
from setcore._kernel import backends, table_rows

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
    ("call", "answer_bytes"),
    [("has_set(tables, workers=2)", 1), ("third_card(tables[:, 0], tables[:, 1])", 4)],
)
def test_memory_does_not_grow_with_the_rows(rows, call, answer_bytes):
    setup = (
        "import numpy; from setcore.batch import *\n"
        f"tables = numpy.broadcast_to(numpy.arange(12), ({rows}, 12))"
    )
    assert memory_growth(setup, call) < rows * answer_bytes + 16 * 2**20


@posix_only
@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c(workers):
    setup = "import numpy; tables = numpy.broadcast_to(numpy.arange(39), (10**9, 39))"
    interrupted(setup, f"setcore.batch.has_set(tables, workers={workers})")


@posix_only
@pytest.mark.parametrize(("rules", "size"), [("ghost", 60), ("big-quads", 256)])
def test_ctrl_c_among_large_tables(rules, size):
    setup = f"tables = setcore.batch.deal(20_000, {size}, rules={rules!r})"
    interrupted(setup, f"setcore.batch.count_sets(tables, rules={rules!r})")


@posix_only
@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_within_one_row(workers):
    setup = (
        "rules = setcore.Rules(pack=setcore.packs.MEGA, match='ghost')\n"
        "tables = setcore.batch.deal(2, 243, rules=rules)"
    )
    interrupted(setup, f"setcore.batch.count_sets(tables, rules=rules, workers={workers})")


def test_the_lanes_of_every_match_fit_a_stack_of_128_kb(backend):
    code = """
import threading
from setcore import batch, simulate

def work():
    for rules, size in ("mega", 39), ("ultra", 24), ("quads", 24):
        batch.find_positions(batch.deal(99, size, rules=rules), rules=rules)
        simulate(70, rules=rules)
    print("done")

threading.stack_size(128 * 1024)
threading.Thread(target=work).start()
"""
    assert run_python(code, SETCORE_BACKEND=backend).stdout == "done\n"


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


def rows_of_answers(ask, tables):
    """Each answer as a row, after the number of its table."""
    answer = ask(tables)
    return np.column_stack(answer if ask is batch.find_positions else (range(len(tables)), answer))


@pytest.mark.parametrize(("size", "dtype"), [(12, "i1"), (12, "i4"), (39, "i8"), (81, "i1")])
@pytest.mark.parametrize("ask", [batch.count_sets, batch.first_positions, batch.find_positions])
def test_another_thread_rewrites_the_array(backend, ask, size, dtype):
    # Small tables need more rows, or a call is over before the writer wakes.
    clean, steady = batch.deal(80 + 10**6 // size**3, size, dtype=dtype, seed=1), 16
    expected = rows_of_answers(ask, clean)
    not_ids = np.random.default_rng(0).integers(81, 255, clean.shape, np.uint8).view(np.int8)
    gaps, repeats = np.full_like(clean, -1), clean[:, :1]
    tables, done = clean.copy(), threading.Event()

    def rewrite():
        while not done.is_set():
            for source in not_ids, clean, gaps, clean, repeats, clean:
                tables[steady:] = source[steady:]
                if random.random() < 0.2:  # so that calls meet every state, even on one core
                    time.sleep(random.random() / 1000)

    def outcome():
        try:
            rows = rows_of_answers(ask, tables)
        except SetError as error:
            row = re.search(r"row (\d+)", str(error))
            assert int(row[1]) >= steady if row else "changed during" in str(error)  # noqa: PT017
            return "refused"
        assert np.array_equal(rows[rows[:, 0] < steady], expected[expected[:, 0] < steady])
        # No mix of the sources gives a table a card that it lacked.
        if ask is batch.count_sets:
            assert ((rows >= 0) & (rows <= expected)).all()
        else:
            assert ((rows >= -1) & (rows < [len(clean), size, size, size])).all()
        return "answered"

    wanted, seen = Counter(answered=15, refused=15), Counter()
    writer = threading.Thread(target=rewrite)
    writer.start()
    try:
        while not seen >= wanted and seen.total() < 50_000:
            time.sleep(1e-4)  # so that the writer runs even on one core
            seen[outcome()] += 1
    finally:
        done.set()
        writer.join()
    assert seen >= wanted


def rewrite_after_counting(monkeypatch, ids, new_ids):
    scanner = table_rows.Scanner(packs.STANDARD, "set")

    def count_sets(*arguments):
        done = scanner.count_sets(*arguments)
        ids[:] = new_ids
        return done

    meddler = SimpleNamespace(count_sets=count_sets, find_positions=scanner.find_positions)
    monkeypatch.setattr(table_rows, "Scanner", lambda *_: meddler)


@pytest.mark.parametrize("size", [12, 50])
@pytest.mark.parametrize(
    "changed",
    [[0, 1, 2, 3, 6], [0, 1, -1, 3, -1], [0, 1, 2, 3, 99], [0, 1, 2, 3, 3]],
    ids=["more sets", "fewer sets", "a bad id", "a repeat"],
)
def test_tables_that_change_between_counting_and_listing(backend, monkeypatch, size, changed):
    tables = np.full((70, size), -1, np.int8)
    tables[:, :4] = 0, 1, 2, 3
    rewrite_after_counting(monkeypatch, tables[-1, :5], changed)
    with pytest.raises(SetError, match="changed during the call"):
        batch.find_positions(tables)


@pytest.mark.parametrize(
    ("before", "after"),
    [([0, 1, 99], [0, 1, 2]), ([0, 1, 2], [0, 1, 3]), ([0, 1, 3], [0, 1, 2])],
    ids=["a bad id goes", "a set goes", "a set comes"],
)
def test_a_change_between_two_readings_is_reported(before, after, monkeypatch):
    tables = np.array([before], np.int8)
    rewrite_after_counting(monkeypatch, tables[0], after)
    with pytest.raises(SetError, match="changed during the call"):
        batch.find_positions(tables)
