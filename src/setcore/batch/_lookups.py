"""A pack's arithmetic, as arrays to index with ids. They are made once, and freed with the pack."""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import or_
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from .._packs.scheme import Scheme, Value, cached_in_scheme

_BIT_COUNTS: Final = np.array([bits.bit_count() for bits in range(256)], np.int8)


@cached_in_scheme(1)
def vectors(scheme: Scheme) -> NDArray[np.int8]:
    """It ends with a row for the empty position, which an index of -1 reaches."""
    return np.array([*scheme.vectors, [-1] * len(scheme.attributes)], np.int8)


@cached_in_scheme(1)
def values(scheme: Scheme) -> dict[str, NDArray[Any]]:
    """For each attribute, the value of each card and then of the empty position."""
    return {
        name: _with_a_blank(each)[[*(scheme.digit(id, name) for id in scheme.ids), -1]]
        for name, each in scheme.values.items()
    }


@cached_in_scheme(1)
def thirds(scheme: Scheme) -> NDArray[np.uint8]:
    """The third card of each pair, in a pack of threes. That of a card and itself is the same."""
    digits = vectors(scheme)[:-1]
    ids: NDArray[np.int64] = -(digits[:, None] + digits) % 3 @ list(scheme.places.values())
    return ids.astype(np.uint8)


def kind_in(scheme: Scheme) -> Callable[..., NDArray[np.int8]]:
    differences = _differences(scheme)
    return lambda a, *others: _BIT_COUNTS.take(reduce(or_, (differences[a, b] for b in others)))


def test_of(scheme: Scheme, match: str) -> Callable[..., NDArray[np.bool_]]:
    """Whether distinct ids are a set."""
    if match == "quad":
        return lambda a, b, c, d: a ^ b == c ^ d
    third = thirds(scheme)
    if match == "ultra":
        return lambda a, b, c, d: (
            (third[a, b] == third[c, d])
            | (third[a, c] == third[b, d])
            | (third[a, d] == third[b, c])
        )
    if match == "ghost":
        return lambda a, b, c, d, e, f: third[third[a, b], third[c, d]] == third[e, f]
    return lambda a, b, c: third[a, b] == c


@cached_in_scheme(1)
def _differences(scheme: Scheme) -> NDArray[np.uint8]:
    """For each pair, a bit for each attribute that they differ in."""
    digits = vectors(scheme)[:-1]
    return np.packbits(digits[:, None] != digits, axis=2)[..., 0]


def _with_a_blank(values: Sequence[Value]) -> NDArray[Any]:
    numbers = [value for value in values if isinstance(value, int)]
    if len(numbers) < len(values):
        return np.array([*values, ""], object if numbers else str)
    smallest_signed = np.min_scalar_type(-1 - max(map(abs, numbers)))
    return np.array([*numbers, -1 if 0 in numbers else 0], smallest_signed)
