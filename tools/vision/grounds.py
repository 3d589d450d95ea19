"""What cards lie on."""

import cv2
import numpy as np

from .paints import Array, Random, color, flat, log_uniform, mixed, noise


def ground(random: Random, side: int) -> Array:
    picture = _surface(random, side)
    if random.random() < 0.3:  # the table's edge, and the floor
        x, y = _coordinates(random, side)
        picture = mixed(
            picture,
            _surface(random, side),
            x + 0.1 * random.normal() * y**2 > random.uniform(0.1, 0.5),
        )
    return picture


def _surface(random: Random, side: int) -> Array:
    size, kind = (
        (side, side),
        random.choice(
            ["wood", "plain", "white", "dark", "cloth", "print"],
            p=[0.28, 0.14, 0.16, 0.1, 0.14, 0.18],
        ),
    )
    if kind == "wood":
        return _wood(random, side)
    if kind == "print":
        picture = flat(color(random, saturation=(0, 0.7)), size)
        for _ in range(random.integers(1, 4)):
            blots = noise(random, size, log_uniform(random, 3, 50)) - random.uniform(0, 1.3)
            picture = mixed(
                picture, color(random), np.clip(blots * log_uniform(random, 1, 30), 0, 1)
            )
        return picture
    saturation, value = {"white": ((0, 0.1), (0.72, 1.05)), "dark": ((0, 0.6), (0, 0.2))}.get(
        kind, ((0, 0.8), (0.15, 0.95))
    )
    picture = flat(np.minimum(color(random, saturation=saturation, value=value), 1), size)
    if kind == "cloth":
        paint, period, share = (
            color(random),
            log_uniform(random, 0.01, 0.4),
            random.uniform(0.05, 0.6),
        )
        for along in _coordinates(random, side)[: random.integers(1, 3)]:
            picture = mixed(picture, paint, (along % period < period * share) * np.float32(0.6))
    if random.random() < 0.75:
        grain = noise(random, size, log_uniform(random, 20, 400)) * log_uniform(random, 0.005, 0.2)
        picture *= cv2.merge([1 + grain] * 3)
    return picture


def _wood(random: Random, side: int) -> Array:
    size = side, side
    grain = noise(random, size, random.uniform(2, 12), log_uniform(random, 40, 300))
    rings = (
        noise(random, size, 1, 3) * random.uniform(2, 12)
        + np.linspace(0, log_uniform(random, 20, 250), side, dtype=np.float32)[:, None]
    )
    grain += random.uniform(0, 1.5) * np.sin(rings) + noise(random, size, 2, 8)
    if random.random() < 0.4:
        grain[:: random.integers(50, 250)] -= 8  # planks
    turn = cv2.getRotationMatrix2D((side / 2, side / 2), random.uniform(0, 180), 1.2)
    grain = cv2.warpAffine(grain, turn, size, borderMode=cv2.BORDER_REFLECT)
    paint = color(random, (10, 45), (0.05, 0.8), (0.2, 0.95))
    return flat(paint, size) * cv2.merge([1 + grain * log_uniform(random, 0.02, 0.16)] * 3)


def _coordinates(random: Random, side: int) -> tuple[Array, Array]:
    """Of each pixel from the middle, in sides, along axes at a random angle."""
    line, angle = np.linspace(-0.5, 0.5, side, dtype=np.float32), random.uniform(0, 2 * np.pi)
    cos, sin = float(np.cos(angle)), float(np.sin(angle))
    return line * cos + line[:, None] * sin, line[:, None] * cos - line * sin
