"""The counts that games add up to."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypedDict


class TableRecord(TypedDict):
    size: int
    undealt: int
    sets: int
    tables: int


class Tally(NamedTuple):
    tables: Counter[tuple[int, int, int]]  # by size, undealt and sets
    leftover: Counter[int]
    largest: Counter[int]
    # For the variance between games. Where a game has t tables of a size, b of them without a
    # set, the key (size, n) sums b ** n * t ** (2 - n).
    moments: Counter[tuple[int, int]]

    @classmethod
    def empty(cls) -> "Tally":
        return cls(Counter(), Counter(), Counter(), Counter())

    @classmethod
    def of(cls, counts: Iterable[Mapping[Any, int]]) -> "Tally":
        return cls(*map(Counter, counts))

    def add(self, other: "Tally") -> None:
        self.tables.update(other.tables)
        self.leftover.update(other.leftover)
        self.largest.update(other.largest)
        self.moments.update(other.moments)

    def add_game(self, tables: list[tuple[int, int, int]]) -> None:
        """Add the tables of one game, from its first to its last."""
        self.tables.update(tables)
        sizes = Counter(size for size, _, _ in tables)
        barren = Counter(size for size, _, sets in tables if not sets)
        self.leftover[tables[-1][0]] += 1
        self.largest[max(sizes)] += 1
        for size, count in sizes.items():
            for n in range(3 if barren[size] else 1):
                self.moments[size, n] += barren[size] ** n * count ** (2 - n)
