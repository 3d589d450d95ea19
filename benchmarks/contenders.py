"""The usual ways to do setcore's jobs, written as well as plain Python, NumPy and C allow."""

import ctypes
import os
import random
import subprocess
from collections.abc import Sequence
from functools import cache
from itertools import combinations, product
from math import comb
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Vector = tuple[int, ...]
Array = NDArray[np.integer]

VECTORS: list[Vector] = list(product(range(3), repeat=4))
THIRD = [
    [VECTORS.index(tuple(-(x + y) % 3 for x, y in zip(a, b))) for b in VECTORS] for a in VECTORS
]
THIRD_ARRAY = np.array(THIRD, np.int8)
_PLACES = 3 ** np.arange(5)
_MEGA_DIGITS = np.arange(243)[:, None] // _PLACES
_MEGA_THIRDS = -(_MEGA_DIGITS[:, None] + _MEGA_DIGITS) % 3 @ _PLACES
# The rule sets of plain.c, and the key of each pair of their cards.
C_KEYS: dict[str, Array] = {
    "standard": THIRD_ARRAY,
    "mega": _MEGA_THIRDS.astype(np.uint8),
    "ultra": THIRD_ARRAY,
    "quads": np.bitwise_xor.outer(range(64), range(64)).astype(np.uint8),
}


class TupleCard(NamedTuple):
    number: int
    color: str
    shading: str
    shape: str


def python_is_set(first: Vector, second: Vector, third: Vector) -> bool:
    return all(len({a, b, c}) != 2 for a, b, c in zip(first, second, third))


def naive_scan(cards: Sequence[Vector]) -> list[tuple[Vector, ...]]:
    return [
        triple
        for triple in combinations(cards, 3)
        if all(len({a, b, c}) != 2 for a, b, c in zip(*triple))
    ]


def naive_quad_scan(cards: Sequence[Vector]) -> list[tuple[Vector, ...]]:
    return [
        four for four in combinations(cards, 4) if all(a ^ b == c ^ d for a, b, c, d in zip(*four))
    ]


def naive_deal_and_scan(seed: int) -> list[tuple[Vector, ...]]:
    return naive_scan(random.Random(seed).sample(VECTORS, 12))


def python_pairs(ids: list[int]) -> list[tuple[int, int, int]]:
    position = {id: n for n, id in enumerate(ids)}
    return [
        (i, j, k)
        for (i, a), (j, b) in combinations(enumerate(ids), 2)
        if (k := position.get(THIRD[a][b], 0)) > j
    ]


@cache
def _pairs(size: int) -> tuple[Array, ...]:
    return np.triu_indices(size, 1)


def numpy_pairs(ids: Array) -> Array:
    first, middle = _pairs(len(ids))
    position = np.zeros(81, np.intp)
    position[ids] = np.arange(len(ids))
    last = position[THIRD_ARRAY[ids[first], ids[middle]]]
    found = last > middle
    return np.stack([first[found], middle[found], last[found]], axis=1)


def numpy_counts(tables: Array) -> Array:
    first, middle = _pairs(tables.shape[1])
    rows = np.arange(len(tables))[:, None]
    present = np.zeros((len(tables), 81), np.int8)
    present[rows, tables] = 1
    counts: Array = present[rows, THIRD_ARRAY[tables[:, first], tables[:, middle]]].sum(axis=1)
    return counts // 3


def numpy_deal(count: int, size: int) -> Array:
    decks = np.tile(np.arange(81, dtype=np.int8), (count, 1))
    return np.random.default_rng(1).permuted(decks, axis=1)[:, :size]


def python_game(deck: list[int], rng: random.Random | None = None) -> list[int]:
    """The cards left over, taking a random set, or the first if there is no `rng`."""
    cards, size = list(deck), 12
    while (sets := python_pairs(cards[:size])) or size < len(cards):
        if not sets:
            size += 3
            continue
        holes, cut = rng.choice(sets) if rng else sets[0], min(len(cards) - 3, 12)
        rest = [id for n, id in enumerate(cards[cut:], cut) if n not in holes]
        cards = [rest.pop(0) if n in holes else id for n, id in enumerate(cards[:cut])] + rest
        size = max(size - 3, 12)
    return cards


def numpy_is_cap(points: Array) -> bool:
    places = 3 ** np.arange(points.shape[1])
    present = np.zeros(3 * places[-1], bool)
    present[points @ places] = True
    thirds = ((-points[:n] - points[n]) % 3 @ places for n in range(1, len(points)))
    return not any(present[ids].any() for ids in thirds)


@cache
def _plain_c() -> ctypes.CDLL:
    source = Path(__file__).with_name("plain.c")
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        target = Path(folder, "plain.so")
        compiler = os.environ.get("CC", "cc").split()
        subprocess.run([*compiler, "-O3", "-fPIC", "-shared", source, "-o", target], check=True)
        return ctypes.CDLL(str(target))


def _call_c(job: str, rules: str, returns: type | None, *arguments: int | Array) -> Any:
    function = _plain_c()[f"{job}_{rules}"]
    function.restype = returns
    passed = (ctypes.c_size_t(each) if isinstance(each, int) else each.ctypes for each in arguments)
    return function(C_KEYS[rules].ctypes, *passed)


def c_counts(tables: Array, rules: str = "standard") -> Array:
    counts = np.empty(len(tables), np.int32)
    _call_c("count", rules, None, tables, tables.itemsize, *tables.shape, counts)
    return counts


def c_positions(tables: NDArray[np.int8]) -> tuple[Array, Array]:
    room = len(tables) * comb(tables.shape[1], 2) // 3 + 1
    rows, positions = np.empty(room, np.int64), np.empty((room, 4), np.uint8)
    count = _call_c("list", "standard", ctypes.c_size_t, tables, *tables.shape, rows, positions)
    return rows[:count], positions[:count, :3]


def c_mean_leftover(games: int, rules: str = "standard") -> float:
    return float(_call_c("mean_leftover", rules, ctypes.c_double, games))
