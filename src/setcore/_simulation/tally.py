"""The counts that games add up to."""

from collections import Counter
from collections.abc import Iterable, Mapping
from hashlib import blake2b
from typing import Any, Final, NamedTuple, TypedDict

from .._support.schemas import json_dict

GAMES_PER_FINGERPRINT: Final = 64  # frozen, since pickles hold fingerprints


@json_dict
class TableRecord(TypedDict):
    """A row of :meth:`Simulation.to_records`."""

    size: int
    undealt: int
    sets: int
    tables: int


class Tally(NamedTuple):
    tables: Counter[tuple[int, int, int]]  # by size, undealt and sets
    leftover: Counter[int]
    largest: Counter[int]
    # For the variance between games. Each is a sum over games, by size, of a product of a game's
    # tables of that size and its barren ones, which are those without a set.
    tables_squared: Counter[int]
    barren_by_tables: Counter[int]
    barren_squared: Counter[int]
    # For a user's policy, which may not play alike twice: by group of games, the sum of a hash of
    # each one's claims. Being a sum, it does not depend on how the work is split.
    fingerprints: Counter[int]

    @classmethod
    def empty(cls) -> "Tally":
        return cls.of({} for _ in cls._fields)

    @classmethod
    def of(cls, counts: Iterable[Mapping[Any, int]]) -> "Tally":
        return cls(*map(Counter, counts))

    @property
    def counts(self) -> tuple[Counter[Any], ...]:
        """All but the fingerprints."""
        return self[:-1]

    def add(self, other: "Tally") -> None:
        for name in self._fields:
            getattr(self, name).update(getattr(other, name))

    # Frozen: in a pickle, the key of a moment is a size and the power of the barren tables.

    def to_state(self) -> dict[str, dict[Any, int]]:
        moments = self.tables_squared, self.barren_by_tables, self.barren_squared
        return {
            "tables": dict(self.tables),
            "leftover": dict(self.leftover),
            "largest": dict(self.largest),
            "moments": {
                (size, power): total
                for power, totals in enumerate(moments)
                for size, total in totals.items()
            },
            "fingerprints": dict(self.fingerprints),
        }

    @classmethod
    def from_state(cls, state: dict[str, dict[Any, int]]) -> "Tally":
        moments: list[dict[int, int]] = [{}, {}, {}]
        for (size, power), total in state["moments"].items():
            moments[power][size] = total
        counts = state["tables"], state["leftover"], state["largest"], *moments
        return cls.of([*counts, state.get("fingerprints", {})])


def fingerprint(index: int, script: bytes) -> int:
    digest = blake2b(index.to_bytes(8, "little") + script, digest_size=8).digest()
    return int.from_bytes(digest, "little")
