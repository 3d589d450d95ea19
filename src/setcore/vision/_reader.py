"""Straightens what lies within an outline, and reads it."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np
from PIL import Image

from ._networks import convolved, dense
from ._outlines import SQUARE, Floats, length_of, mapped, perspective

CROP: Final = 96, 64
_FILLED: Final = 0.8  # of the crop, by the card
_LOGS: Final = np.log(np.arange(256, dtype=np.float32) + 12)  # the 12 calms noise in the dark
_CARD_IN_CROP: Final = (1 + _FILLED * SQUARE) * CROP / 2

# The reader's answers: four attributes in the order of an id's digits, and then these.
WHOLE, OBSCURED, NO_CARD = range(3)
ATTRIBUTES: Final = slice(0, 12)
STATE: Final = slice(12, 15)
IS_SIDEWAYS: Final = 15
CORNERS: Final = slice(16, 24)  # how far each lies from the outline's, in SQUARE's units
CORNER_UNIT: Final = 0.1


class Reading(NamedTuple):
    outline: Floats  # corrected
    digits: Floats  # (4, 3): the logarithm of the chance of each value of each attribute
    states: Floats  # the chance of each
    crop: Floats
    odds: float = 1.0  # the finder's, that there is a card


def halvings(picture: Image.Image) -> list[Image.Image]:
    levels = [picture]
    while max(levels[-1].size) > 2 * CROP[0]:
        levels.append(levels[-1].reduce(2))
    return levels


def straightened(levels: Sequence[Image.Image], outline: Floats) -> Floats:
    """The logarithm of each pixel over the card's own white, which cancels the light's color."""
    shrinking = length_of(outline) / (_FILLED * CROP[0])
    level = int(np.clip(np.log2(shrinking * 1.2), 0, len(levels) - 1))
    warp = perspective(_CARD_IN_CROP, outline / 2**level).ravel()[:8].tolist()
    crop = levels[level].transform(
        CROP, Image.Transform.PERSPECTIVE, warp, Image.Resampling.BILINEAR
    )
    logs = _LOGS.take(np.asarray(crop))
    within = logs[9:-9:2, 13:-13:2].reshape(-1, 3)
    by_brightness = np.argsort(within.sum(axis=1))
    # Symbols can cover half of a card, and glare a part of the rest.
    white = within[by_brightness[len(within) * 6 // 10 : len(within) * 9 // 10]].mean(axis=0)
    relative: Floats = 2 * (logs - white)
    return relative


def read_outline(levels: Sequence[Image.Image], outline: Floats) -> Reading:
    crop = straightened(levels, outline)
    features = convolved("reader", crop[None]).ravel()
    answers = dense("reader.out", np.maximum(dense("reader.hidden", features), 0)).astype(float)
    moved = SQUARE + np.clip(CORNER_UNIT * answers[CORNERS].reshape(4, 2), -0.45, 0.45)
    corrected = np.roll(
        mapped(perspective(SQUARE, outline), moved), -int(answers[IS_SIDEWAYS] > 0), axis=0
    )
    digits = _log_chances(answers[ATTRIBUTES].reshape(4, 3))
    return Reading(corrected, digits, np.exp(_log_chances(answers[STATE])), crop)


def _log_chances(logits: Floats) -> Floats:
    logs: Floats = logits - np.logaddexp.reduce(logits, axis=-1, keepdims=True)
    return logs
