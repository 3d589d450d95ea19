"""The geometry of cards. An outline is four (x, y) corners, clockwise on the screen."""

from collections.abc import Sequence
from typing import Any, Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]

SQUARE: Final = np.array([[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]])


def perspective(source: Floats, target: Floats) -> Floats:
    """The 3 x 3 matrix that takes one outline to another."""
    rows = [
        row
        for (x, y), (u, v) in zip(source, target)
        for row in ([x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y])
    ]
    return np.append(np.linalg.solve(rows, target.ravel()), 1).reshape(3, 3)


def mapped(matrix: Floats, points: Floats) -> Floats:
    lifted = points @ matrix[:, :2].T + matrix[:, 2]
    flat: Floats = lifted[:, :2] / lifted[:, 2:]
    return flat


def axes_of(outline: Floats) -> Floats:
    """The matrix that takes SQUARE nearest to the outline, about its middle."""
    axes: Floats = outline.T @ SQUARE / 4
    return axes


def length_of(outline: Floats) -> float:
    """That of the longer pair of sides."""
    return 2 * float(np.linalg.norm(axes_of(outline), axis=0).max())


def place_within(outline: Floats, points: Floats) -> Floats:
    """Where points lie, if the outline is taken for SQUARE."""
    places: Floats = (points - outline.mean(axis=0)) @ np.linalg.inv(axes_of(outline)).T
    return places


def overlapping(outline: Floats, others: Sequence[Floats]) -> list[int]:
    """Which of the others come near it, by their bounding boxes."""
    every = np.array(others).reshape(-1, 4, 2)
    meets = (every.min(axis=1) < outline.max(axis=0)) & (outline.min(axis=0) < every.max(axis=1))
    return np.flatnonzero(meets.all(axis=1)).tolist()


def is_sized_like(outline: Floats, others: Sequence[Floats]) -> bool:
    """Whether it is about as large as the nearest of the others, if there are any."""
    if not others:
        return True
    nearest = min(others, key=lambda other: np.abs((other - outline).sum(axis=0)).sum())
    return bool(0.4 < np.linalg.det(axes_of(outline)) / np.linalg.det(axes_of(nearest)) < 2.4)


def encoded(outline: Floats) -> Floats:
    """Five numbers for its shape, which are the same whichever corner comes first.

    The axes are a stretch after a turn. The numbers are the stretch's logarithm, which is a
    symmetric matrix, and the cosine and sine of four times the turn.
    """
    left, sizes, right = np.linalg.svd(axes_of(outline))
    stretch, turn = left * np.log(sizes) @ left.T, left @ right
    angle = 4 * np.arctan2(turn[1, 0], turn[0, 0])
    return np.array([stretch[0, 0], stretch[1, 1], stretch[0, 1], np.cos(angle), np.sin(angle)])


def decoded(shape: Floats) -> Floats:
    """The outline about the origin, with its longer side first."""
    xx, yy, xy, cos, sin = shape
    logs, directions = np.linalg.eigh([[xx, xy], [xy, yy]])
    angle = np.arctan2(sin, cos) / 4
    turn = [[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]]
    axes = directions * np.exp(logs) @ directions.T @ turn
    outline: Floats = SQUARE @ axes.T
    return np.roll(outline, -int(np.linalg.norm(axes, axis=0).argmax()), axis=0)
