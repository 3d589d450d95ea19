"""Light, shadow and glare, and what a camera then does to a picture."""

from typing import Final

import cv2
import numpy as np

from .paints import Array, Random, flat, log_uniform, mixed, noise

_FIELD: Final = 128, 128  # light varies slowly, so it is worked out at this size


def photographed(random: Random, picture: Array, screenshots: float, glare: float) -> bytes:
    """A JPEG. With those chances it has no light or lens at all, or it has glare."""
    if random.random() > screenshots:
        picture = picture if random.random() < 1 - glare else _with_glare(random, picture)
        picture = _through_a_lens(random, picture * _light(random, picture.shape[1::-1]))
    pixels = cv2.convertScaleAbs(cv2.max(picture, (0, 0, 0, 0)), alpha=255)
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(55, 97))]
    return cv2.imencode(".jpg", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), quality)[1].tobytes()


def _tint(random: Random, spread: float) -> Array:
    warmth, green = random.normal(0, spread), random.normal(0, spread / 3)
    gains = np.exp(np.array([warmth, green, -1.2 * warmth], np.float32))
    return gains / gains.max()


def _light(random: Random, size: tuple[int, ...]) -> Array:
    light = flat(_tint(random, 0.12), _FIELD)
    light = mixed(
        light,
        light * _tint(random, 0.15) * random.uniform(0.55, 1),
        np.clip(noise(random, _FIELD, 1) * 0.5 + 0.3, 0, 1),
    )
    for _ in range(random.choice([0, 0, 1, 1, 2])):
        shape = noise(random, _FIELD, log_uniform(random, 1, 7)) - random.uniform(0, 1)
        shadow = np.clip(shape * log_uniform(random, 1.5, 25), 0, 1)
        light = mixed(light, light * _tint(random, 0.11) * random.uniform(0.45, 0.95), shadow)
    exposure = random.triangular(0.4, 0.95, 1.15) / np.percentile(light[::4, ::4], 93)
    return cv2.resize(light * float(exposure), size)


def _with_glare(random: Random, picture: Array) -> Array:
    line, glare = np.linspace(0, 1, _FIELD[0], dtype=np.float32), np.zeros(_FIELD, np.float32)
    for _ in range(random.integers(1, 5)):
        (x, y), wide, tall = random.random(2), *(log_uniform(random, 0.04, 0.3) for _ in "xy")
        spot = np.exp(-(((line - x) / wide) ** 2) - ((line[:, None] - y) / tall) ** 2)
        glare = np.maximum(glare, spot * random.uniform(0.2, 0.85), dtype=np.float32)
    size = picture.shape[1], picture.shape[0]
    glare = cv2.resize(glare, size) * (
        1 + random.uniform(0, 0.15) * noise(random, size, random.uniform(80, 300))
    )
    return mixed(picture, np.full(3, random.uniform(1, 1.35)), glare)


def _through_a_lens(random: Random, picture: Array) -> Array:
    height, width, _ = picture.shape
    if random.random() < 0.06:  # a screen's moire
        waves = np.sin(
            noise(random, (width, height), 1) * 9
            + np.arange(width, dtype=np.float32) * random.uniform(0.1, 2.5)
        )
        picture *= cv2.merge([1 + waves * random.uniform(0.02, 0.09) for _ in "rgb"])
    if random.random() < 0.08:  # a shaking hand
        streak = np.zeros((7, 7), np.float32)
        cv2.line(streak, (3, 3), random.integers(0, 7, 2).tolist(), 1)
        picture = cv2.filter2D(picture, -1, streak / streak.sum())
    picture = cv2.GaussianBlur(picture, (0, 0), log_uniform(random, 0.3, 1.3))
    if random.random() < 0.4:
        sharpening = random.uniform(0.3, 1.3)
        soft = cv2.GaussianBlur(picture, (0, 0), random.uniform(0.8, 2))
        picture = cv2.addWeighted(picture, 1 + sharpening, soft, -sharpening, 0)
    saturation, contrast = random.uniform(0.6, 1.3), random.uniform(0.85, 1.2)
    matrix = contrast * (saturation * np.eye(3) + (1 - saturation) * np.array([0.3, 0.55, 0.15]))
    picture = cv2.transform(picture, np.column_stack([matrix, np.full(3, (1 - contrast) * 0.4)]))
    grain = random.random((height * 2 // 3, width * 2 // 3, 3), np.float32) - 0.5
    return cv2.scaleAdd(
        cv2.resize(grain, (width, height)), log_uniform(random, 0.01, 0.14), picture
    )
