"""What each network is shown of a scene, and what it should answer."""

import io
from collections.abc import Iterator
from typing import Final, NamedTuple

import numpy as np
from PIL import Image

from setcore.vision import _finder, _reader
from setcore.vision._outlines import SQUARE, encoded, length_of, mapped, perspective, place_within

from .paints import Array, Random, log_uniform
from .scenes import SIDE, Scene

TILE: Final = 192
UNKNOWN: Final = -100  # a label that the loss passes over
_CELLS: Final = TILE // _finder.CELL
_CELL_PLACES: Final = np.stack(np.meshgrid(*[np.arange(_CELLS)] * 2), -1) * float(_finder.CELL)
# Between these shares of its ink hidden, a card may be called whole or obscured.
_BARELY_HIDDEN: Final = 0.04
_HIDDEN: Final = 0.15
_MOSTLY_HIDDEN: Final = 0.7


class Tile(NamedTuple):
    pixels: Array
    heat: Array  # for each cell, how near the middle of a card it is
    counts: Array  # whether its heat is known
    shapes: Array  # the way to that middle, and the card's shape


class Crop(NamedTuple):
    pixels: Array
    digits: Array
    state: int
    is_sideways: float
    corners: Array


def opened(scene: Scene, random: Random) -> tuple[Image.Image, Array, Array]:
    """The picture, mirrored at random; the matrix that moves points so; and the corners' order."""
    picture, matrix = Image.open(io.BytesIO(scene.jpeg)), np.eye(3)
    mirrors = {
        Image.Transpose.FLIP_LEFT_RIGHT: [[-1, 0, SIDE], [0, 1, 0], [0, 0, 1]],
        Image.Transpose.FLIP_TOP_BOTTOM: [[1, 0, 0], [0, -1, SIDE], [0, 0, 1]],
        Image.Transpose.TRANSPOSE: [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
    }
    for mirror, moving in mirrors.items():
        if random.random() < 0.5:
            picture, matrix = picture.transpose(mirror), moving @ matrix
    curves = (np.linspace(0, 1, 256) ** log_uniform(random, 0.75, 1.3))[None] * random.uniform(
        0.85, 1.03, (3, 1)
    )
    picture = picture.point(np.minimum(curves * 255, 255).round().astype(int).ravel().tolist())
    return picture, matrix, np.array([0, 1, 2, 3] if np.linalg.det(matrix) > 0 else [1, 0, 3, 2])


def tiles(scene: Scene, random: Random) -> Iterator[Tile]:
    picture, matrix, order = opened(scene, random)
    side = int(random.integers(TILE * 3 // 4, TILE + 24))
    corner = random.integers(min(0, TILE - side), max(0, TILE - side) + 1, 2)
    tile = Image.new("RGB", (TILE, TILE))
    tile.paste(
        picture.resize((side, side), Image.Resampling.BILINEAR, reducing_gap=1.2),
        tuple(corner.tolist()),
    )

    heat, counts = np.zeros((_CELLS, _CELLS), np.float32), np.ones((_CELLS, _CELLS), np.float32)
    shapes = np.zeros((_CELLS, _CELLS, 7), np.float32)
    for truth in scene.cards:
        outline = mapped(matrix, truth.corners[order]) * side / SIDE + corner
        middle, length = outline.mean(axis=0), length_of(outline)
        if length > _finder.LONGEST * 1.25:  # so that it learns not to mark such a card's halves
            continue
        distance = np.linalg.norm(place_within(outline, _CELL_PLACES), axis=-1)
        if (
            truth.hidden > _MOSTLY_HIDDEN
            or not _finder.SHORTEST * 0.9 < length < _finder.LONGEST * 1.1
        ):
            counts[distance < 0.8] = 0
            continue
        nearness = np.exp(-((np.maximum(distance - distance.min(), 0) / 0.36) ** 2)) * (
            distance.min() < 0.8
        )
        is_nearest = nearness > heat
        heat[is_nearest] = nearness[is_nearest]
        shapes[is_nearest, :2] = (middle - _CELL_PLACES[is_nearest]) / _finder.CELL
        shapes[is_nearest, 2:] = encoded((outline - middle) / _finder.USUAL_HALF_SIDE)
    yield Tile(_finder.prepared(tile), heat, np.maximum(counts, heat > 0.1), shapes)


def crops(scene: Scene, random: Random) -> Iterator[Crop]:
    picture, matrix, order = opened(scene, random)
    levels = _reader.halvings(picture)
    outlines = [mapped(matrix, truth.corners[order]) for truth in scene.cards]
    for truth, outline in zip(scene.cards, outlines):
        if truth.hidden > _MOSTLY_HIDDEN or length_of(outline) < 45:
            continue
        is_sideways = random.random() < 0.07
        outline = np.roll(outline, is_sideways + 2 * random.integers(2), axis=0)
        guess = _roughly(outline, random)
        is_obscured = truth.card is None or truth.hidden > _HIDDEN
        state = (
            _reader.OBSCURED
            if is_obscured
            else _reader.WHOLE
            if truth.hidden < _BARELY_HIDDEN
            else UNKNOWN
        )
        digits = (
            np.full(4, UNKNOWN)
            if truth.card is None
            else np.array([truth.card.id // place % 3 for place in (27, 9, 3, 1)])
        )
        corners = (mapped(perspective(guess, SQUARE), outline) - SQUARE) / _reader.CORNER_UNIT
        yield Crop(
            _reader.straightened(levels, guess), digits, state, float(is_sideways), corners.ravel()
        )

    for guess in _false_outlines(
        [mapped(matrix, each[order]) for each in scene.others], outlines, random
    ):
        yield Crop(
            _reader.straightened(levels, guess),
            np.full(4, UNKNOWN),
            _reader.NO_CARD,
            0.0,
            np.zeros(8),
        )


def _roughly(outline: Array, random: Random) -> Array:
    """As the finder gives it, or the reader after one look."""
    error = log_uniform(random, 0.012, 0.11)
    moved = SQUARE @ (np.eye(2) + random.normal(0, error, (2, 2))) + random.normal(0, error, 2)
    return mapped(perspective(SQUARE, outline), moved + random.normal(0, error / 3, (4, 2)))


def _false_outlines(others: list[Array], cards: list[Array], random: Random) -> Iterator[Array]:
    """Other things, the ground, a part of a card, and parts of several."""
    guesses = [_roughly(each, random) for each in others[:2] if 45 < length_of(each) < SIDE]
    for _ in range(2 + len(cards) // 6):
        like = cards[random.integers(len(cards))] if cards else SQUARE * [60, 40]
        shape, sort = np.roll(like - like.mean(axis=0), random.integers(2), axis=0), random.random()
        if sort < 0.45:
            middle = random.uniform(0, SIDE, 2)
            if sort < 0.27:  # at an edge, where a card might be cut off
                middle[random.integers(2)] = random.choice([0, SIDE]) + random.normal(0, 25)
            guesses.append(shape * log_uniform(random, 0.5, 2) + middle)
        else:
            place = random.uniform(-1.3, 1.3, (1, 2)) * random.integers(2, size=2)
            guesses.append(
                shape * random.choice([0.35, 0.5, 1, 1, 2.2])
                + mapped(perspective(SQUARE, like), place)
            )
    for guess in guesses:
        if not any(
            np.abs(place_within(card, guess.mean(axis=0))).max() < 0.65
            and 0.55 < length_of(guess) / length_of(card) < 1.8
            for card in cards
        ):
            yield guess
