"""Random colors and noise. Pictures are float32 RGB, from 0 to 1."""

import colorsys
from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Random: TypeAlias = np.random.Generator


def color(
    random: Random,
    hue: tuple[float, float] = (0, 360),
    saturation: tuple[float, float] = (0, 1),
    value: tuple[float, float] = (0, 1),
) -> Array:
    hsv = random.uniform(*hue) % 360 / 360, random.uniform(*saturation), random.uniform(*value)
    return np.array(colorsys.hsv_to_rgb(*hsv), np.float32)


def log_uniform(random: Random, low: float, high: float) -> float:
    return float(np.exp(random.uniform(np.log(low), np.log(high))))


def noise(random: Random, size: tuple[int, int], across: float, down: float = 0) -> Array:
    """Smooth noise of about unit spread, with so many bumps each way. A size is (width, height)."""
    coarse = random.standard_normal((int(down or across) + 2, int(across) + 2), np.float32)
    return cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)


def mixed(under: Array, over: Array, share: Array) -> Array:
    """Either may be one color, and `share` has a number for each pixel."""
    share = share.astype(np.float32, copy=False)
    under, over = (
        flat(each, share.shape[::-1]) if each.ndim == 1 else each for each in (under, over)
    )
    return cv2.blendLinear(under, over, 1 - share, share)


def flat(paint: Array, size: tuple[int, ...]) -> Array:
    picture = np.empty((size[1], size[0], 3), np.float32)
    picture[:] = np.tile(paint, (size[0], 1))
    return picture


def fixed_point(points: Array) -> Array:
    """For OpenCV's drawing, with shift=4."""
    return np.round(points * 16).astype(np.int32)
