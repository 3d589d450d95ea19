"""The result of a simulation."""

import pickle
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from html import escape
from math import nan
from numbers import Real
from typing import TYPE_CHECKING, Any, Literal, final

from .._game import Game, Rules
from .._support.checks import integer
from .._support.errors import SetError, counted, shown, wrong_type
from .._support.intervals import wilson_interval
from .._support.lazy import LazyModule
from .._support.names import public
from .._support.seeds import checked_index
from .interval import effective_trials
from .plan import Plan
from .policies import PICKLING_ERRORS, Policy, policy_name
from .recall import scripts_near
from .report import draw, summary
from .tally import TableRecord, Tally

if TYPE_CHECKING:
    from matplotlib import figure
else:
    figure = LazyModule("matplotlib.figure")


@final
@public
class Simulation:
    """What :func:`simulate` returns: exact counts, which print as a summary.

    It cannot be changed. Pickle it to save it, and join runs with ``+``, which raises
    :class:`SetError` unless they have the same seed, rules and policy, and no game in common.

    >>> whole = simulate(600, seed=1) + simulate(400, seed=1, start=600)
    >>> whole == simulate(1000, seed=1), whole.indexes
    (True, (range(0, 1000),))
    """

    __slots__ = ("_indexes", "_marked", "_plan", "_recalled", "_tally")
    _indexes: tuple[range, ...]
    _marked: tuple[range, ...]  # the games that the tally's fingerprints cover
    _plan: Plan
    _recalled: dict[int, bytes]  # the scripts that the last replay checked
    _tally: Tally

    def __init__(self) -> None:
        raise TypeError("a Simulation is made by setcore.simulate")

    @property
    def games(self) -> int:
        """How many games it holds."""
        return self._tally.leftover.total()

    @property
    def seed(self) -> int | str:
        """The seed that was given or chosen."""
        return self._plan.seed

    @property
    def rules(self) -> Rules:
        """The rules that were played."""
        return self._plan.rules

    @property
    def policy(self) -> str | Policy:
        """The policy's name, or your function."""
        return self._plan.policy

    @property
    def indexes(self) -> tuple[range, ...]:
        """The ranges of games that it holds, in order."""
        return self._indexes

    @property
    def leftover(self) -> dict[int, int]:
        """How many games ended with each number of cards."""
        return dict(sorted(self._tally.leftover.items()))

    @property
    def largest_table(self) -> dict[int, int]:
        """How many games had each size as their largest table."""
        return dict(sorted(self._tally.largest.items()))

    def set_counts(self, size: int, undealt: int | None = None) -> dict[int, int]:
        """How many tables of a size held each number of sets.

        Each size that a table passed as it grew counts, and so does the last table of a game.

        Args:
            size: The number of cards on the table.
            undealt: Count only the tables that had this many cards behind them.

        Raises:
            SetError: Either is negative, or more than the pack has.
        """
        most = len(self.rules.pack.cards)
        size = integer("size", size, 0, most)
        undealt = None if undealt is None else integer("undealt", undealt, 0, most)
        counts: Counter[int] = Counter()
        for (its_size, its_undealt, sets), tables in self._tally.tables.items():
            if its_size == size and undealt in (None, its_undealt):
                counts[sets] += tables
        return dict(sorted(counts.items()))

    def no_set_rate(self, size: int, undealt: int | None = None) -> float:
        """The share of the tables in :meth:`set_counts` that held no set; NaN for no tables."""
        counts = self.set_counts(size, undealt)
        return counts.get(0, 0) / sum(counts.values()) if counts else nan

    def no_set_interval(
        self, size: int, undealt: int | None = None, *, confidence: float = 0.95
    ) -> tuple[float, float]:
        """A confidence interval for :meth:`no_set_rate`; ``(0.0, 1.0)`` if there were no tables.

        It is Wilson's interval, widened by the variance between games. It goes by the tables alone,
        so it ends above 0 even for a size that always holds a set.

        Raises:
            SetError: The confidence is not between 0 and 1.
        """
        if isinstance(confidence, bool) or not isinstance(confidence, Real | float):
            raise wrong_type("confidence", "a number", confidence)
        if not 0 < confidence < 1:
            raise SetError(f"confidence must be between 0 and 1, not {shown(confidence)}")
        counts = self.set_counts(size, undealt)
        if not counts:
            return 0.0, 1.0
        barren, tables = counts.get(0, 0), sum(counts.values())
        trials: float = tables  # no game has two tables of one size with as many cards undealt
        if undealt is None:
            trials = effective_trials(self._tally, size, barren, tables)
        return wilson_interval(barren / tables, trials, float(confidence))

    def replay(self, index: int) -> Game:
        """The game of this absolute index, played out. Its history has each move.

        A policy of your own plays up to 64 games again, to make sure that this one is the same.

        Raises:
            SetError: The simulation does not hold that game, or your policy now plays otherwise.
        """
        index = checked_index(index)
        if not any(index in held for held in self._indexes):
            raise SetError(f"game {index} is not among the indexes {shown(self._indexes)}")
        plan, scripts = self._plan, self._recalled
        if isinstance(plan.policy, str):
            return plan.replay(index, plan.script(index))
        if index not in scripts:
            scripts = scripts_near(index, plan, self._tally, self._indexes, self._marked)
            self._recalled = scripts
        return plan.replay(index, scripts[index])

    def to_records(self) -> list[TableRecord]:
        """Every count of tables, as rows for ``pandas.DataFrame`` or ``csv.DictWriter``."""
        return [
            {"size": size, "undealt": undealt, "sets": sets, "tables": tables}
            for (size, undealt, sets), tables in sorted(self._tally.tables.items())
        ]

    def plot(self) -> "figure.Figure":
        """A Matplotlib figure of the chance of no set through the game, and of the cards left over.

        Raises:
            ImportError: The ``plot`` extra is not installed.
        """
        return draw(self, self._heading())

    def _heading(self) -> str:
        rules, policy = self.rules.name or "house", policy_name(self._plan.policy)
        return (
            f"{counted(self.games, 'game')}, {rules} rules, {policy} policy, "
            f"seed {shown(self.seed)}"
        )

    def __add__(self, other: "Simulation") -> "Simulation":
        if not isinstance(other, Simulation):
            return NotImplemented
        if difference := _difference(self._plan, other._plan):
            raise SetError(f"cannot add runs that differ in {difference}")
        tally = Tally.empty()
        tally.add(self._tally)
        tally.add(other._tally)
        both = simulation_of(self._plan, self._indexes + other._indexes, tally)
        both._marked = _joined(self._marked + other._marked)
        return both

    def __radd__(self, other: Literal[0]) -> "Simulation":
        return self if type(other) is int and other == 0 else NotImplemented  # for sum()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Simulation):
            return NotImplemented
        same_games = self._indexes == other._indexes and not _difference(self._plan, other._plan)
        return same_games and self._tally.counts == other._tally.counts

    def __hash__(self) -> int:
        return hash((self.seed, self.rules, self._indexes))

    def __str__(self) -> str:
        return summary(self, self._heading())

    def __repr__(self) -> str:
        return f"<Simulation of {self._heading()}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        return f"<pre>{escape(str(self))}</pre>"

    def __getstate__(self) -> dict[str, Any]:
        plan = {"rules": self.rules, "policy": self.policy, "seed": self.seed}
        plan["numbering"] = self._plan.numbering
        tally = self._tally.to_state()
        return {"plan": plan, "indexes": self._indexes, "marked": self._marked, "tally": tally}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._plan, self._indexes = Plan(**{"numbering": 1} | state["plan"]), state["indexes"]
        self._tally = Tally.from_state(state["tally"])
        self._marked, self._recalled = state.get("marked", ()), {}


def simulation_of(plan: Plan, indexes: Iterable[range], tally: Tally) -> Simulation:
    simulation: Simulation = object.__new__(Simulation)
    simulation._plan, simulation._indexes, simulation._tally = plan, _joined(indexes), tally
    simulation._marked, simulation._recalled = simulation._indexes, {}
    return simulation


def _joined(ranges: Iterable[range]) -> tuple[range, ...]:
    joined: list[range] = []
    for held in sorted(filter(None, ranges), key=lambda held: held.start):
        if joined and held.start < joined[-1].stop:
            raise SetError(f"cannot add runs that overlap: both hold game {held.start}")
        if joined and held.start == joined[-1].stop:
            held = range(joined.pop().start, held.stop)
        joined.append(held)
    return tuple(joined)


def _difference(a: Plan, b: Plan) -> str | None:
    pairs = {"their seed": (a.seed, b.seed)} | {
        f"their rules' {name}": (value, getattr(b.rules, name))
        for name, value in vars(a.rules).items()
    }
    for name, (mine, theirs) in pairs.items():
        if mine != theirs:
            return f"{name}: {shown(mine)} and {shown(theirs)}"
    if not _same_policy(a.policy, b.policy):
        return f"their policy: {policy_name(a.policy)} and {policy_name(b.policy)}"
    if not a.draws_as(b):
        return "the sets that their policy draws, since one was saved by setcore 1; run it again"
    return None


def _same_policy(a: str | Policy, b: str | Policy) -> bool:
    # A partial or another callable object comes back from a pickle as an unequal twin.
    with suppress(*PICKLING_ERRORS):
        return a == b or pickle.dumps(a) == pickle.dumps(b)
    return False
