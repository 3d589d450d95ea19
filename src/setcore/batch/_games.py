"""Many games, stepped together."""

from typing import Any, NamedTuple, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._core.pack_array import marked
from .._game import Rules
from .._game.rules import resolve_rules
from .._kernel.game_rows import BYTES_FOR_A_GAME, GameRows
from .._kernel.streams import key_of
from .._support.arrays import Integers, allocate, as_array, first_outside, place
from .._support.checks import integer, require_memory
from .._support.errors import SetError, counted
from .._support.seeds import Seed, checked_indexes, resolve_seed
from ._gaps import id_array
from ._guard import Guard
from ._rows import bad_id
from ._stored import Parts, restored, stored


class FoundSets(NamedTuple):
    """Every claim that would score, by row and then as :meth:`Game.find_sets` orders them.

    Attributes:
        rows: The row of each set, of shape ``(m,)``.
        cards: Its ids, of shape ``(m, set size)``.
    """

    rows: NDArray[np.int64]
    cards: Integers


class _Counts(NamedTuple):
    sizes: NDArray[np.int32]
    undealt: NDArray[np.int32]
    sets: NDArray[np.int32]


@final
class Games:
    """Many games under one set of rules, a row each. More cards come whenever no set shows.

    It has no players, scores or history. What it returns is never changed by a later call.
    It can be pickled. After Ctrl-C, each game has either made its move or not.

    >>> import numpy as np
    >>> games = batch.Games(1000, seed=1)
    >>> while not games.is_over.all():
    ...     rows, cards = games.find_sets()
    ...     choice = np.full((len(games), 3), -1)
    ...     choice[rows] = cards
    ...     scored = games.claim(choice)
    >>> int(games.undealt.max())
    0

    Args:
        count: How many games.
        rules: A :class:`~setcore.Rules`, or the name of one.
        seed: Row ``i`` starts as ``Game(rules, seed=seed, index=start + i)``.
        start: The index of the first game.

    Raises:
        SetError: A number is out of range, or the rules' name is unknown.
        MemoryError: The games cannot fit.
    """

    __slots__ = ("_guard", "_indexes", "_next_index", "_rows", "_rules", "_seed")

    def __init__(
        self,
        count: int,
        rules: str | Rules = "standard",
        *,
        seed: Seed = None,
        start: int = 0,
    ) -> None:
        count, self._rules = integer("count", count), resolve_rules(rules)
        self._next_index = checked_indexes(start, count).start
        require_memory(count * BYTES_FOR_A_GAME, counted(count, "game"))
        self._seed = resolve_seed(seed)
        self._rows = GameRows(key_of(self._seed), self._rules, count)
        self._indexes = np.empty(count, np.uint64)
        self._guard = Guard()
        self.restart(np.ones(count, np.bool_))

    @property
    def rules(self) -> Rules:
        """The rules that they are played by."""
        return self._rules

    @property
    def seed(self) -> int | str:
        """The seed that was given or chosen."""
        return self._seed

    @property
    def indexes(self) -> NDArray[np.uint64]:
        """Which of the seed's shuffles each row was dealt from."""
        return self._guard.read(self._indexes.copy)

    @property
    def tables(self) -> Integers:
        """The ids on each table, padded with -1 to ``max_table``, or to a game that needs more.

        A row has no more positions than the pack has cards.
        """
        return marked(self._guard.read(self._tables), self._rules.pack)

    @property
    def previous(self) -> Integers:
        """The ids of the last set taken in each game, or a row of -1."""
        previous = allocate((len(self), self._rules.set_size), np.int32)
        self._guard.read(self._rows.write_previous, previous)
        return marked(previous, self._rules.pack)

    @property
    def undealt(self) -> NDArray[np.int32]:
        """How many cards each deck still holds."""
        return self._guard.read(self._counts).undealt

    @property
    def is_over(self) -> NDArray[np.bool_]:
        """Whether each game has ended."""
        return np.logical_not(self.count_sets())

    def count_sets(self) -> NDArray[np.int32]:
        """How many claims would score in each game."""
        return self._guard.read(self._counts).sets

    def find_sets(self) -> FoundSets:
        """The row and the ids of every claim that would score.

        Raises:
            MemoryError: The result cannot fit.
        """
        return self._guard.read(self._sets)

    def claim(self, cards: ArrayLike) -> NDArray[np.bool_]:
        """Make a claim in each game, and return which scored. One that does not changes nothing.

        Args:
            cards: Ids, of shape ``(count, set size)``. A row of -1 makes no claim.

        Raises:
            SetError: The shape is wrong, or an id is out of range. No game is changed.
            TypeError: The ids are not ints.
        """
        ids = id_array("cards", cards, pack=self._rules.pack, whole_rows=True)
        shape = len(self), self._rules.set_size
        if ids.shape != shape:
            raise SetError(
                f"cards must have the shape {shape}, a row of {shape[1]} ids for each game, "
                f"not {ids.shape}"
            )
        if bad := first_outside(ids, -1, len(self._rules.pack.cards) - 1):
            raise bad_id(place("cards", bad), int(ids[bad]), self._rules.pack)
        scored = np.empty(len(self), np.uint8)
        self._guard.change(self._rows.claim, np.ascontiguousarray(ids, np.int16), scored)
        return scored.view(np.bool_)

    def restart(self, mask: ArrayLike) -> None:
        """Start new games where a mask is true. They take the next unused indexes, in row order.

        Raises:
            SetError: The mask does not have a bool for each game, or an index would reach 2**64.
            TypeError: It is not of bools.
        """
        chosen = as_array("mask", mask)
        if chosen.dtype != np.bool_ and chosen.size:
            raise TypeError(f"mask must hold a bool for each game, not {chosen.dtype}")
        if chosen.shape != (len(self),):
            raise SetError(f"mask must have the shape {(len(self),)}, not {chosen.shape}")
        self._guard.change(self._start, np.flatnonzero(chosen).astype(np.int64, copy=False))

    def copy(self) -> "Games":
        """Independent games in the same state, which restart with the same deals."""
        other = object.__new__(Games)
        other._take_over(self._guard.read(self._copied_parts))
        return other

    def _start(self, rows: NDArray[np.int64]) -> None:
        if len(rows):
            indexes = checked_indexes(self._next_index, len(rows))
            self._next_index = indexes.stop
            self._rows.start(rows, indexes.start, self._indexes)

    def _counts(self) -> _Counts:
        counts = _Counts(*np.empty((3, len(self)), np.int32))
        self._rows.write_counts(*counts)
        return counts

    def _tables(self) -> Integers:
        usual = min(self._rules.max_table, len(self._rules.pack.cards))
        width = int(self._counts().sizes.max(initial=usual))
        tables = allocate((len(self), width), np.int32)
        self._rows.write_tables(tables)
        return tables

    def _sets(self) -> FoundSets:
        count = int(self._counts().sets.sum(dtype=np.int64))
        rows = allocate((count,), np.int64)
        cards = allocate((count, self._rules.set_size), np.int32)
        self._rows.write_sets(rows, cards)
        return FoundSets(rows, marked(cards, self._rules.pack))

    def _parts(self) -> Parts:
        return Parts(self._rules, self._seed, self._next_index, self._indexes, self._rows)

    def _copied_parts(self) -> Parts:
        require_memory(2 * len(self) * BYTES_FOR_A_GAME, f"a copy of {counted(len(self), 'game')}")
        rows = GameRows(key_of(self._seed), self._rules, len(self))
        rows.copy_from(self._rows)
        return self._parts()._replace(indexes=self._indexes.copy(), rows=rows)

    def _take_over(self, parts: Parts) -> None:
        self._rules, self._seed, self._next_index, self._indexes, self._rows = parts
        self._guard = Guard()

    def __len__(self) -> int:
        return len(self._indexes)

    def __repr__(self) -> str:
        return f"<Games: {len(self):,} under {self._rules.name or 'house'} rules>"

    def __copy__(self) -> "Games":
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        return self._guard.read(lambda: stored(self._parts()))

    def __setstate__(self, state: object) -> None:
        self._take_over(restored(state))
