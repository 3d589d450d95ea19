import multiprocessing
import os
import pickle
import sys
import threading
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pandas as pd
import pytest

from setcore import SetError, simulate
from setcore._kernel import backends

from support import interrupted, library, measures_memory, memory_growth, posix_only, run_python
from support.policies import any_set, dies_once


@pytest.fixture(scope="module")
def pool():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        yield pool


def test_one_result_however_it_is_run(pool, backend):
    whole = simulate(70_001, seed=1)
    parts = [simulate(7, seed=1, start=9), simulate(69_985, seed=1, start=16), simulate(9, seed=1)]
    assert (parts[1] + parts[2]).indexes == (range(9), range(16, 70_001))
    assert pickle.loads(pickle.dumps(sum(parts))) == whole
    assert simulate(70_001, seed=1, workers=2) == simulate(70_001, seed=1, executor=pool) == whole
    backends.use("portable")
    assert simulate(70_001, seed=1) == whole != simulate(70_001, seed=2)


def test_own_policy_is_repeatable_and_gets_a_copy(pool):
    def meddler(game, sets, rng):
        game.claim(sets.pop())
        game.undo()
        sets = game.find_sets()
        game.claim(sets[0])
        return frozenset(rng.choice(sets))

    sim = simulate(70, policy=any_set, seed=1)
    assert simulate(70, policy=any_set, seed=1, executor=pool) == sim
    assert simulate(70, policy=meddler, seed=1, workers=2).to_records() == sim.to_records()
    saved = pickle.dumps(simulate(1, policy=partial(any_set), seed=1))
    assert (pickle.loads(saved) + simulate(1, policy=partial(any_set), seed=1, start=1)).games == 2


@pytest.mark.parametrize(
    ("other", "words"),
    [
        ({"start": 9}, "overlap.*game 9"),
        ({"start": 10, "seed": "1"}, "seed"),
        ({"start": 10, "rules": "official"}, "rules' auto_deal: True and False"),
        ({"start": 10, "policy": "first"}, "policy"),
    ],
)
def test_mismatched_runs_are_refused(other, words):
    with pytest.raises(SetError, match=words):
        simulate(10, seed=1) + simulate(10, **{"seed": 1} | other)


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"games": -1}, SetError, "games"),
        ({"games": 1e6}, TypeError, "games"),
        ({"start": 2**64 - 1}, SetError, "2\\*\\*64"),
        ({"policy": "best"}, SetError, "most-alike"),
        ({"policy": 3}, TypeError, "policy"),
        ({"executor": 4}, TypeError, "executor"),
        ({"policy": lambda game, sets, rng: 0}, SetError, "game 0.*returned 0"),
        ({"policy": lambda game, sets, rng: game.hint()}, SetError, "not one of its sets"),
        ({"policy": lambda game, sets, rng: next(iter(()))}, RuntimeError, "StopIteration"),
        ({"policy": lambda g, sets, rng: sets[0 // (g.index - 1)]}, ZeroDivisionError, "game 1 "),
    ],
)
def test_bad_call(arguments, error, words):
    with pytest.raises(error, match=words):
        simulate(**{"games": 2} | arguments)


def test_policy_that_cannot_be_pickled(pool):
    with pytest.raises(SetError, match="cannot pickle"):
        simulate(1, policy=lambda game, sets, rng: sets[0], executor=pool)


def test_replay_needs_a_game_that_is_held():
    with pytest.raises(SetError, match="game 4"):
        simulate(3, start=5).replay(4)


def test_few_chunks_are_in_flight():
    waiting, peaks = set(), []

    class Watched(Future):
        def result(self, timeout=None):
            waiting.discard(self)
            return super().result(timeout)

    class Inline(Executor):
        def submit(self, work, *arguments):
            future = Watched()
            future.set_result(work(*arguments))
            waiting.add(future)
            peaks.append(len(waiting))
            return future

    simulate(5_000_000, rules="junior", executor=Inline())
    assert len(peaks) > max(peaks) == 16


@pytest.mark.slow
def test_dask_cluster_with_a_worker_that_dies(tmp_path, monkeypatch):
    library("distributed")
    from dask.distributed import Client, LocalCluster

    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]), prepend=os.pathsep)
    policy = partial(dies_once, tmp_path / "died")
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **options) as cluster, Client(cluster) as client:
        executor = client.get_executor()
        assert simulate(100_000, seed=1, executor=executor) == simulate(100_000, seed=1)
        survived = simulate(300, seed=1, policy=policy, executor=executor)
    assert (tmp_path / "died").exists()
    assert survived == simulate(300, seed=1, policy=policy)


@posix_only
@pytest.mark.parametrize(
    "options",
    [
        "",
        "workers=2, progress=True",
        "workers=2, policy=slow",
        "rules=huge, policy='most-alike'",
        "rules=huge, policy='most-alike', workers=2",
        "rules=huge, policy='most-alike', executor=pool",
        "policy=slow, executor=pool",
    ],
)
def test_ctrl_c(options):
    setup = (
        "import time; from concurrent.futures import ThreadPoolExecutor\n"
        "slow = lambda game, sets, rng: time.sleep(0.3) or sets[0]\n"
        "huge = setcore.Rules(match='ghost', table_size=81, max_table=81)\n"
        # Imports come first, since Python loses track of a thread that is interrupted as it starts.
        "setcore.simulate(1, policy=lambda game, sets, rng: sets[0], progress=True)"
    )
    call = f"with ThreadPoolExecutor(2) as pool: setcore.simulate(10**13, {options})"
    assert interrupted(setup, call, "print('stopped')") == "stopped\n"


def test_executor_that_pickles_names_the_cause():
    class Pickling(ThreadPoolExecutor):
        def submit(self, work, *arguments):
            return super().submit(lambda: pickle.loads(pickle.dumps(work, 2))(*arguments))

    with Pickling(1) as executor:
        sim = simulate(3, policy=any_set, seed=1, executor=executor)
        assert sim == simulate(3, policy=any_set, seed=1)
        with pytest.raises(SetError, match="cannot pickle"):
            simulate(1, policy=lambda game, sets, rng: sets[0], executor=executor)
    with ThreadPoolExecutor(1) as executor, pytest.raises(AttributeError, match="nothing"):
        simulate(1, policy=lambda game, sets, rng: game.nothing, executor=executor)


def test_progress(capsys):
    threads = threading.active_count()
    simulate(1000, progress=True)
    assert "100%" in capsys.readouterr().err
    assert threading.active_count() <= threads


@pytest.mark.slow
@measures_memory
@pytest.mark.parametrize("games", [10**6, 10**8])
def test_memory_does_not_grow(games):
    call = f"setcore.simulate({games}, workers=2)"
    assert memory_growth("setcore.simulate(1)", call) < 8_000_000


def test_records_summary_and_plot():
    sim = simulate(2000, seed="$x^")
    frame = pd.DataFrame(sim.to_records())
    assert frame[frame["size"] == 12].groupby("sets").tables.sum().to_dict() == sim.set_counts(12)
    assert f"{sim.no_set_rate(12):.3%}" in str(sim)
    library("matplotlib")
    figure = sim.plot()
    figure.draw_without_rendering()
    rates, leftover = figure.axes
    assert rates.lines[0].get_ydata()[-1] == 100 * sim.no_set_rate(12, 69)
    assert sum(bar.get_height() for bar in leftover.patches) == pytest.approx(100)


def test_missing_extra():
    code = "import sys, setcore; sys.modules['matplotlib'] = None; setcore.simulate(1).plot()"
    assert "setcore[plot]" in run_python(code).stderr.splitlines()[-1]


def test_progress_leaves_the_start_method_open():
    code = "import multiprocessing, setcore; setcore.simulate(1, progress=True)\n"
    assert run_python(code + "multiprocessing.set_start_method('spawn')").returncode == 0


@pytest.mark.skipif(sys.version_info < (3, 14), reason="needs InterpreterPoolExecutor")
def test_pool_of_interpreters_is_refused():
    from concurrent.futures import InterpreterPoolExecutor

    with InterpreterPoolExecutor() as pool, pytest.raises(SetError, match="ProcessPoolExecutor"):
        simulate(1, executor=pool)


def test_playing_does_not_load_the_odds():
    code = "import sys, setcore; setcore.simulate(1); print('setcore.odds' in sys.modules)"
    assert run_python(code).stdout.strip() == "False"
