"""Judges a photo's readings together: the cards share their inks and light, and are distinct."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from .._packs.built_in import STANDARD
from ._outlines import Floats, is_sized_like, length_of
from ._reader import WHOLE, Reading

SURE: Final = 0.9
_SHORTEST_READ: Final = 40  # pixels
_PLACES: Final = 27, 9, 3, 1
_COLOR: Final = _PLACES.index(STANDARD.places["color"])
_DIGITS: Final = np.arange(STANDARD.size)[:, None] // _PLACES % 3
# How far the hues of one ink lie apart in a photo, and the most that they can weigh, as a logit.
_HUE_SPREAD: Final = 0.2
_MOST_EVIDENCE: Final = 4
_FAINT: Final = 0.3  # an ink with less color than this says little by its hue


class Verdict(NamedTuple):
    id: int
    confidence: float


def verdicts(readings: Sequence[Reading]) -> list[Verdict]:
    """No two have one id, so there may be at most 81 readings."""
    if not readings:
        return []
    digits = np.array([reading.digits for reading in readings])
    digits[:, _COLOR] += _evidence_of_inks(
        np.array([_hue_of(each.crop) for each in readings]), digits[:, _COLOR]
    )
    alone = _normalised(np.exp(digits[:, range(4), _DIGITS].sum(axis=-1)))
    # A card is less likely to be one that another probably is.
    free = 1 - 0.99 * alone
    chances = _normalised(alone * free.prod(axis=0) / free)

    first_choices = alone.argmax(axis=1)
    found = []
    for reading, id, choice, its in zip(readings, _distinct_ids(chances), first_choices, chances):
        is_alike = id != choice or np.count_nonzero(first_choices == choice) > 1
        is_doubtful = is_alike or _is_odd(reading, readings)
        found.append(
            Verdict(id, float(its[id] * reading.states[WHOLE] * (0.5 if is_doubtful else 1)))
        )
    return found


def _is_odd(reading: Reading, readings: Sequence[Reading]) -> bool:
    """A blot on a cloth can read well, but is seldom of the cards' size."""
    others = [other.outline for other in readings if other is not reading]
    return length_of(reading.outline) < _SHORTEST_READ or not is_sized_like(reading.outline, others)


def _hue_of(crop: Floats) -> Floats:
    """The direction, apart from gray, in which the most strongly colored pixels lie."""
    pixels = crop[12:-12, 16:-16].reshape(-1, 3)
    colors = pixels - pixels.mean(axis=1, keepdims=True)
    ink = colors[np.argpartition((colors**2).sum(axis=1), -60)[-60:]].mean(axis=0)
    hue: Floats = ink / np.hypot(np.linalg.norm(ink), _FAINT)
    return hue


def _evidence_of_inks(hues: Floats, colors: Floats) -> Floats:
    """For each card and color, a logit from the nearest hue of another card that is surely so."""
    distances = ((hues[:, None] - hues) ** 2).sum(axis=-1) / (2 * _HUE_SPREAD**2)
    is_example = (colors > np.log(0.98)) & ~np.eye(len(hues), dtype=bool)[..., None]
    nearest = np.where(is_example, distances[..., None], np.inf).min(axis=1)
    # A color that no other card shows is neither likely nor ruled out.
    evidence: Floats = -np.where(
        np.isinf(nearest), _MOST_EVIDENCE / 2, np.minimum(nearest, _MOST_EVIDENCE)
    )
    return evidence


def _normalised(chances: Floats) -> Floats:
    shares: Floats = chances / chances.sum(axis=1, keepdims=True)
    return shares


def _distinct_ids(chances: Floats) -> list[int]:
    """The likeliest pairs of a reading and an id are settled first."""
    left, ids = chances.copy(), [0] * len(chances)
    for _ in ids:
        reading, id = np.unravel_index(left.argmax(), left.shape)
        ids[reading], left[reading], left[:, id] = int(id), -1, -1
    return ids
