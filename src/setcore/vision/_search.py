"""Finds each card in a picture once, with a settled reading, in reading order."""

from collections.abc import Sequence
from typing import Final

import numpy as np
from PIL import Image

from ._finder import is_same_card, proposals
from ._outlines import SQUARE, Floats, axes_of, is_sized_like, overlapping, place_within
from ._reader import NO_CARD, WHOLE, Reading, halvings, read_outline

_MOST_LOOKS: Final = 4
_WELL_FRAMED: Final = 0.2  # the most that a corner may then move, in SQUARE's units
# Below these odds of a card, from both networks together, it is not even reported as unsure.
_LEAST_ODDS: Final = 1.0
_SPREAD: Final = np.mgrid[-0.8:0.9:0.4, -0.8:0.9:0.4].reshape(2, -1).T  # points all over SQUARE


def readings_in(picture: Image.Image) -> list[Reading]:
    levels = halvings(picture)
    settled = (_settled(levels, outline, odds) for odds, outline in proposals(picture))
    kept: list[Reading] = []
    for reading in sorted(filter(None, settled), key=lambda each: -each.odds * each.states[WHOLE]):
        is_new = not any(_shows_again(reading, other) for other in _beside(reading, kept))
        if is_new and _fits_among(reading, kept):
            kept.append(reading)
    return _in_reading_order(
        [one for one in kept if not any(_gives_way(one, other) for other in _beside(one, kept))]
    )


def _beside(reading: Reading, others: Sequence[Reading]) -> list[Reading]:
    near = overlapping(reading.outline, [other.outline for other in others])
    return [others[n] for n in near if others[n] is not reading]


def _settled(levels: Sequence[Image.Image], outline: Floats, odds: float) -> Reading | None:
    """Each look corrects the outline. Two that are well framed, one upside down, are averaged."""
    looks = []
    for _ in range(_MOST_LOOKS):
        look = read_outline(levels, outline)
        if odds * (1 - look.states[NO_CARD]) < _LEAST_ODDS / 10 * look.states[NO_CARD]:
            return None
        if np.abs(place_within(outline, look.outline) - SQUARE).max() < _WELL_FRAMED:
            looks.append(look)
        if len(looks) == 2:
            break
        outline = np.roll(look.outline, 2, axis=0)
    first, last = looks[0] if looks else look, look
    states = (first.states + last.states) / 2
    if odds * (1 - states[NO_CARD]) < _LEAST_ODDS * states[NO_CARD]:
        return None
    return last._replace(digits=(first.digits + last.digits) / 2, states=states, odds=odds)


def _shows_again(reading: Reading, better: Reading) -> bool:
    """Whether it is a worse outline round the same symbols."""
    if _lies_within(reading, better) or is_same_card(reading.outline, better.outline):
        return True
    place = place_within(reading.outline, better.outline.mean(axis=0))
    return bool(better.states[WHOLE] > 0.5 > reading.states[WHOLE] and np.abs(place).max() < 0.62)


def _fits_among(reading: Reading, others: Sequence[Reading]) -> bool:
    """One that is not plainly a card must be about as large as the nearest that is."""
    wholes = [other.outline for other in others if other.states[WHOLE] > 0.9]
    return reading.states[WHOLE] > 0.9 or is_sized_like(reading.outline, wholes)


def _gives_way(reading: Reading, other: Reading) -> bool:
    """A symbol or a half gives way to its card, and a card's surroundings to the card."""

    def outer_wins(inner: Reading, outer: Reading) -> bool:
        return bool(outer.states[WHOLE] > 0.5 and 4 * outer.odds > inner.odds)

    if _lies_within(reading, other):
        return outer_wins(reading, other)
    return (
        other.states[WHOLE] > 0.5
        and _lies_within(other, reading)
        and not outer_wins(other, reading)
    )


def _lies_within(reading: Reading, other: Reading) -> bool:
    points = reading.outline.mean(axis=0) + _SPREAD @ axes_of(reading.outline).T
    return bool((np.abs(place_within(other.outline, points)).max(axis=1) < 1).mean() > 0.75)


def _in_reading_order(readings: list[Reading]) -> list[Reading]:
    """A row is followed from card to card, so that it may slope."""

    def y_of(reading: Reading) -> float:
        return float(reading.outline[:, 1].mean())

    rows: list[list[Reading]] = []
    for reading in sorted(readings, key=lambda each: each.outline[:, 0].sum()):
        row = min(rows, key=lambda row: abs(y_of(row[-1]) - y_of(reading)), default=None)
        if row and abs(y_of(row[-1]) - y_of(reading)) < np.ptp(reading.outline[:, 1]) / 2:
            row.append(reading)
        else:
            rows.append([reading])
    rows.sort(key=lambda row: float(np.mean([y_of(each) for each in row])))
    return [reading for row in rows for reading in row]
