"""Splits a simulation into chunks, and runs them on threads or an executor."""

import pickle
from collections.abc import Callable
from concurrent import futures
from concurrent.futures import Executor
from functools import partial
from typing import Final

from .._game import Rules
from .._game.rules import resolve_rules
from .._support.checks import integer
from .._support.errors import SetError, wrong_type
from .._support.names import public
from .._support.seeds import Seed, checked_indexes, resolve_seed
from .._support.workers import progress_bar, results_from, results_of, split, worker_count
from .plan import Plan, StopFlag
from .policies import PICKLING_ERRORS, Policy, checked_policy, policy_name
from .simulation import Simulation, simulation_of
from .tally import Tally

_CHUNK_SECONDS: Final = 0.02
# An executor's task is longer, to outweigh the cost of sending it, but a process cannot be stopped.
_LONGEST_TASK_SECONDS: Final = 0.2
_TASKS_WANTED: Final = 256
_FEWEST_IN_FLIGHT: Final = 16


@public
def simulate(
    games: int,
    *,
    rules: str | Rules = "standard",
    policy: str | Policy = "random",
    seed: Seed = None,
    start: int = 0,
    workers: int = 1,
    executor: Executor | None = None,
    progress: bool = False,
) -> Simulation:
    """Play many games, and tally them. The result does not depend on how the work is split.

    >>> sim = simulate(100_000, seed=1)
    >>> round(sim.no_set_rate(12), 2)
    0.07

    Args:
        games: How many. Game ``i`` has the cards of ``Game(rules, seed=seed, index=i)``.
        rules: A :class:`Rules`, or one of :meth:`Rules.names`.
        policy: ``"random"``, ``"first"``, ``"most-alike"``, or a function
            ``policy(game, sets, rng)`` that returns one of ``sets``. It gets a copy of the game,
            and a :class:`random.Random` made from the seed and the game's index.
        seed: As for :class:`Game`.
        start: The index of the first game.
        workers: How many threads to use, or -1 for every core. With an executor, about how many
            workers it has.
        executor: Runs the work instead of threads: a process pool, or a cluster. A pool of
            interpreters is refused.
        progress: Show a bar on standard error.

    Raises:
        SetError: A number is out of range, a name is unknown, the policy returned something other
            than one of its sets, or the executor cannot pickle it.
        TypeError: An argument is of the wrong type.
    """
    games, workers = integer("games", games), worker_count(workers)
    indexes = checked_indexes(start, games)
    rules, policy = resolve_rules(rules), checked_policy(policy)
    if executor is not None and not callable(getattr(executor, "submit", None)):
        raise wrong_type("executor", "a concurrent.futures.Executor", executor)
    plan = Plan(rules, policy, resolve_seed(seed))

    tally, stop = Tally.empty(), StopFlag(1)
    work = partial(Plan.tally, plan, stop)
    if executor is None:
        running = results_of(work, split(indexes, plan.games_in(_CHUNK_SECONDS)), workers)
    else:
        _require_sendable(policy, executor, work)
        tasks = split(indexes, _task_size(plan, games))
        running = results_from(executor, work, tasks, max(4 * workers, _FEWEST_IN_FLIGHT))
    with progress_bar(progress, games, "games") as advance, running as results:
        try:
            for result in results:
                tally.add(result)
                advance(result.leftover.total())
        finally:
            stop.set()  # after Ctrl-C or an error, threads need not finish their games
    return simulation_of(plan, [indexes], tally)


def _task_size(plan: Plan, games: int) -> int:
    fewest, most = plan.games_in(_CHUNK_SECONDS), plan.games_in(_LONGEST_TASK_SECONDS)
    return min(max(fewest, games // _TASKS_WANTED), most)


def _require_sendable(
    policy: str | Policy, executor: Executor, work: Callable[[range], Tally]
) -> None:
    """Executors differ in what they can send, so try a task of no games, which calls no policy."""
    if isinstance(executor, getattr(futures, "InterpreterPoolExecutor", ())):
        raise SetError(
            "setcore's kernel cannot load in an InterpreterPoolExecutor; "
            "use workers= or a ProcessPoolExecutor"
        )
    if isinstance(executor, futures.ProcessPoolExecutor):  # it can hang if a task fails to pickle
        _require_picklable(policy)
    elif not isinstance(policy, str):
        try:
            executor.submit(work, range(0)).result()
        except PICKLING_ERRORS:
            _require_picklable(policy)
            raise


def _require_picklable(policy: str | Policy) -> None:
    try:
        pickle.dumps(policy)
    except PICKLING_ERRORS as error:
        raise SetError(
            f"the executor cannot pickle the policy {policy_name(policy)}; "
            "define it as a function at the top level of a module"
        ) from error
