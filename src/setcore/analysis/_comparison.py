"""What a player took of each trait, against what chance would give."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, fsum, sqrt
from statistics import NormalDist
from typing import Final, final

import numpy as np

from .._support.pickles import pickled_by_name
from ._choices import Choice

# Shared among the traits. One in twenty is promised: the rest allows for turns that are not quite
# independent, since a set that is passed over stays on the table.
_FALSE_ALARMS: Final = 0.04
# Games are enough when they would name, this often, a trait that is spotted this readily.
_POWER, _READINESS = 0.8, 0.5


@final
@pickled_by_name("trait", "taken", "expected", "low", "high", "more_games")
@dataclass(frozen=True, slots=True)
class Comparison:
    """One row of a :class:`Profile`.

    Attributes:
        trait: A kind, such as ``"kind 4"``, or an attribute that varies. See :func:`traits`.
        taken: How many of the sets that the player took have it.
        expected: How many a pick at random would have taken.
        low: The fewest that chance explains. Fewer make a blind spot.
        high: The most that chance explains.
        more_games: About how many more such games would show, four times in five, that its sets
            are spotted half as readily as others. It is ``None`` if there was never a choice.
    """

    trait: str
    taken: int
    expected: float
    low: int
    high: int
    more_games: int | None

    @property
    def is_blind_spot(self) -> bool:
        """Whether fewer were taken than chance explains."""
        return self.taken < self.low


def compared(choices: Sequence[Choice], traits: Sequence[str], games: int) -> Sequence[Comparison]:
    """A row for each trait that was ever on offer."""
    offered = [trait for trait in traits if any(trait in each.chances for each in choices)]
    return [_comparison(choices, trait, _FALSE_ALARMS / len(offered), games) for trait in offered]


def _comparison(choices: Sequence[Choice], trait: str, tail: float, games: int) -> Comparison:
    chances = [each.chances[trait] for each in choices if trait in each.chances]
    free = [chance for chance in chances if chance < 1]
    forced = len(chances) - len(free)
    low, high = _interval(free, tail)
    taken = sum(each.has(trait) for each in choices)
    more = max(0, ceil(games * (_evidence_wanted(free, tail) - 1))) if free else None
    return Comparison(trait, taken, fsum(chances), forced + low, forced + high, more)


def _interval(chances: list[float], tail: float) -> tuple[int, int]:
    """How many of these events may happen, leaving out at most `tail` at each end.

    The exact distribution is the product of the polynomials `1 - p + p x`, multiplied in pairs.
    """
    padded = np.zeros(1 << len(chances).bit_length())
    padded[: len(chances)] = chances
    terms = np.stack([1 - padded, padded], axis=1)
    while len(terms) > 1:
        size = 2 * terms.shape[1]
        spectra = np.fft.rfft(terms, size)
        terms = np.fft.irfft(spectra[::2] * spectra[1::2], size)
    low, high = np.searchsorted(terms[0].cumsum(), [tail, 1 - tail])
    return int(low), int(high)


def _evidence_wanted(chances: list[float], tail: float) -> float:
    """How many times these choices would be enough, by the normal approximation."""
    dimmed = [_READINESS * p / (1 - p + _READINESS * p) for p in chances]
    z = NormalDist().inv_cdf
    noise = z(1 - tail) * _deviation(chances) + z(_POWER) * _deviation(dimmed)
    return (noise / (fsum(chances) - fsum(dimmed))) ** 2


def _deviation(chances: list[float]) -> float:
    return sqrt(fsum(p * (1 - p) for p in chances))
