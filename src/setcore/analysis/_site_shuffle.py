"""The shuffle that Set with Forks makes from a seed."""

import re
from collections.abc import Iterable, Iterator
from typing import Final, TypeVar

from .._support.errors import SetError, shown

_Item = TypeVar("_Item")

_VERSION: Final = "v1:"
_STATE: Final = re.compile("([0-9a-fA-F]{8})" * 4)
_WORD: Final = 2**32 - 1


def shuffled_as_on_forks(items: Iterable[_Item], seed: str) -> list[_Item]:
    if not seed.startswith(_VERSION):
        raise SetError(
            f"the seed {shown(seed)} is of an unknown version; only {_VERSION!r} is read"
        )
    state = _STATE.fullmatch(seed, len(_VERSION))
    if not state:
        raise SetError(f"the seed {shown(seed)} must have 32 hexadecimal digits after {_VERSION!r}")
    words, deck = _xoshiro128_star_star(*(int(word, 16) for word in state.groups())), list(items)
    for last in range(len(deck) - 1, 0, -1):
        chosen = next(words) * (last + 1) >> 32
        deck[last], deck[chosen] = deck[chosen], deck[last]
    return deck


def _xoshiro128_star_star(s0: int, s1: int, s2: int, s3: int) -> Iterator[int]:
    """Blackman and Vigna's generator of 32-bit words."""
    while True:
        yield _rotated(s1 * 5 & _WORD, 7) * 9 & _WORD
        s2, s3 = s2 ^ s0, s3 ^ s1
        s0, s1, s2, s3 = s0 ^ s3, s1 ^ s2, s2 ^ (s1 << 9 & _WORD), _rotated(s3, 11)


def _rotated(word: int, bits: int) -> int:
    return (word << bits | word >> (32 - bits)) & _WORD
