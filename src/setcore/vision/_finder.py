"""Proposes where cards may be. It errs towards too many, since the reader checks each."""

from collections.abc import Iterator
from typing import Final

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image, ImageOps

from ._networks import convolved, dense
from ._outlines import Floats, decoded, length_of, overlapping, place_within

CELL: Final = 8  # pixels
# The network knows cards of these lengths, so it looks at the picture at several sizes.
SHORTEST: Final = 20
LONGEST: Final = 112
USUAL_HALF_SIDE: Final = 20  # lengths are given as multiples of this

_FIRST_SIDE: Final = 480
_LAST_SIDE: Final = 60
_MARGIN: Final = 16  # the middle of a card that is cut off can lie outside the picture
_LEAST_SCORE: Final = -1.0  # a logit
_MOST_PROPOSALS: Final = 150
_ROOTS: Final[Floats] = (np.sqrt(np.arange(256, dtype=np.float32) / 255) - 0.6) * 4


def prepared(picture: Image.Image) -> Floats:
    """Roots of brightness, which are much alike in light and in shadow."""
    return _ROOTS.take(np.asarray(picture))


def proposals(picture: Image.Image) -> list[tuple[float, Floats]]:
    """The odds that there is a card, and its outline. The likeliest come first."""
    scale = _FIRST_SIDE / max(picture.size)
    size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    level, found = picture.resize(size, Image.Resampling.BILINEAR, reducing_gap=1.2), []
    while max(level.size) >= _LAST_SIDE:
        found += [(score, outline / scale) for score, outline in _peaks(level)]
        level, scale = level.reduce(2), scale / 2
    kept: list[tuple[float, Floats]] = []
    for score, outline in sorted(found, key=lambda each: -each[0])[: 2 * _MOST_PROPOSALS]:
        others = [other for _, other in kept]
        if not any(is_same_card(outline, others[n]) for n in overlapping(outline, others)):
            kept.append((float(np.exp(score)), outline))
    return kept[:_MOST_PROPOSALS]


def is_same_card(outline: Floats, other: Floats) -> bool:
    is_alike = 0.7 < length_of(outline) / length_of(other) < 1 / 0.7
    return is_alike and bool(np.abs(place_within(other, outline.mean(axis=0))).max() < 0.4)


def _peaks(level: Image.Image) -> Iterator[tuple[float, Floats]]:
    features = convolved("finder", prepared(ImageOps.expand(level, _MARGIN))[None])
    cells = dense("finder.out", features[0])
    scores = cells[..., 0]
    nearby = sliding_window_view(np.pad(scores, 1, "edge"), (3, 3)).max(axis=(2, 3))
    for row, column in np.argwhere((scores == nearby) & (scores > _LEAST_SCORE)):
        score, across, down, *shape = cells[row, column]
        middle = np.array([column + across, row + down]) * CELL - _MARGIN
        outline = decoded(np.array(shape)) * USUAL_HALF_SIDE + middle
        if SHORTEST * 0.9 < length_of(outline) < LONGEST * 1.1:
            yield float(score), outline
