"""The faces of cards, in editions that vary as printed ones do, and things that are not cards."""

import io
import string
from functools import cache
from typing import Final

import cv2
import numpy as np
from PIL import Image

from setcore import Card
from setcore._drawing.shapes import polygon

from .paints import Array, Random, color, fixed_point, flat, log_uniform, mixed, noise

HEIGHT: Final = 160
_INKS: Final = {  # hue, saturation and value
    "red": ((-17, 24), (0.62, 1), (0.6, 1)),
    "green": ((100, 175), (0.5, 1), (0.28, 0.8)),
    "purple": ((228, 308), (0.42, 0.95), (0.24, 0.75)),
}
_TURN: Final = np.linspace(0, 2 * np.pi, 64, endpoint=False)


class Edition:
    """One maker's cards. A face lies on its long side, and is RGBA with HEIGHT rows."""

    def __init__(self, random: Random, ours: float = 0.1) -> None:
        self.random, self.is_ours = random, random.random() < ours
        self.aspect = 1.5 if self.is_ours else random.uniform(1.38, 1.68)
        self.size = round(HEIGHT * self.aspect), HEIGHT
        self.paper = color(random, saturation=(0, 0.06), value=(0.92, 1))
        self.inks = {name: color(random, *ranges) for name, ranges in _INKS.items()}
        self.blank = rounded(self.size, random.uniform(0.02, 0.12))
        self.is_european = random.random() < 0.35
        self.tall = HEIGHT * random.uniform(*((0.52, 0.72) if self.is_european else (0.6, 0.82)))
        slimness = random.uniform(*((0.3, 0.47) if self.is_european else (0.4, 0.56)))
        self.wide = min(self.tall * slimness, self.size[0] * 0.265)
        self.step = min(
            self.wide * random.uniform(1.1, 1.55), (self.size[0] * 0.93 - self.wide) / 2
        )
        self.stroke = log_uniform(random, 0.009, 0.04) * HEIGHT
        self.outlines = {
            "squiggle": _squiggle(random),
            "diamond": _diamond(self.is_european),
            "oval": _oval(1 if self.is_european else self.wide / self.tall),
        }
        self.pattern = _half_shading(random, self.is_european)
        self.edge = random.uniform(0, 0.8) * (random.random() < 0.2)

    def face(self, card: Card) -> Array:
        if self.is_ours:
            return _our_face(card)
        return self._printed(
            self.outlines[card.shape], card.shading, card.number, self.inks[card.color]
        )

    def stranger(self) -> Array:
        """A card of another pack, or one without color, of which no reading is right."""
        random = self.random
        outline, ink = (
            self.outlines[random.choice(list(self.outlines))],
            self.inks[random.choice(list(_INKS))],
        )
        shading, number = random.choice(["solid", "striped", "open"]), random.integers(1, 4)
        oddity = random.integers(3)
        if oddity == 0:
            return self._printed(outline * [0.75, 1], shading, 4, ink)
        if oddity == 1:
            return self._printed(np.array([[0, -1], [1, 1], [-1, 1]]), shading, number, ink)
        return self._printed(
            outline, shading, number, color(random, saturation=(0, 0.03), value=(0, 0.3))
        )

    def _printed(self, outline: Array, shading: str, number: int, ink: Array) -> Array:
        """It is drawn at twice the size, for fine lines."""
        width, height = 2 * self.size[0], 2 * HEIGHT
        step = 2 * self.step * min(1, 2.2 / max(number - 1, 1))
        middle = np.array([width, height]) / 2 + self.random.normal(0, 2, 2)
        symbols = [
            fixed_point(
                outline * [self.wide, self.tall] + middle + [step * (n - (number - 1) / 2), 0]
            )
            for n in range(number)
        ]
        inked = np.zeros((height, width), np.uint8)
        if shading != "open":
            cv2.fillPoly(inked, symbols, 255, shift=4)
        if shading == "striped":
            inked = cv2.min(inked, self.pattern[:, :width])
        cv2.polylines(inked, symbols, True, 255, round(2 * self.stroke), shift=4)
        share = cv2.resize(inked, self.size, interpolation=cv2.INTER_AREA) / np.float32(255)
        face = mixed(self.paper, ink, share)
        if self.edge:
            rim = self.blank - cv2.erode(self.blank, np.ones((5, 5)), borderValue=0)
            face *= (1 - self.edge * rim)[..., None]
        return cv2.merge([face, self.blank])


def other_thing(random: Random, size: tuple[int, int]) -> Array:
    """The back of a card, a box, a playing card, a note, a mat or a phone."""
    is_white = random.random() < 0.45
    ground = color(random, saturation=(0, 0.08), value=(0.85, 1)) if is_white else color(random)
    face, (width, height) = (flat(ground, size) * 255).astype(np.uint8), size
    if random.random() < 0.4:
        inset, paint = int(random.integers(4, 22)), color(random, saturation=(0.2, 1)) * 255
        thickness = int(random.choice([-1, -1, 3]))
        cv2.rectangle(
            face, (inset, inset), (width - inset, height - inset), paint.tolist(), thickness
        )
    for _ in range(random.choice([0, 1, 1, 2, 4, 8])):
        paint = (
            (color(random, value=(0, 0.9)) * 255).tolist() if random.random() < 0.8 else [255] * 3
        )
        x, y = map(int, random.uniform([0, 0.2], [0.5, 1]) * size)
        if random.random() < 0.7:
            text = "".join(
                random.choice(list(string.ascii_letters + "2345679 "), random.integers(2, 12))
            )
            scale = log_uniform(random, 0.5, 3.5)
            cv2.putText(face, text, (x, y), int(random.integers(8)), scale, paint, int(scale * 3))
        else:
            cv2.fillPoly(face, [random.integers(0, size, (random.integers(3, 7), 2))], paint)
    for place in random.uniform(0.1, 0.9, (random.choice([0, 0, 0, 5, 9]), 2)) * size:
        pip = fixed_point(_diamond(False) * [18, 13] + place)
        cv2.fillPoly(face, [pip], (200, 20, 30), shift=4)
    outline = rounded(size, random.choice([0.01, 0.08, 0.08, 0.5]))
    return cv2.merge([face / np.float32(255), outline])


def lettered_thing(random: Random, size: tuple[int, int]) -> Array:
    """A back or a box with a few large letters in a row, which look much like symbols."""
    ink = color(random, *_INKS[random.choice(list(_INKS))])
    tint = random.choice([0, random.uniform(0.1, 0.5), random.uniform(0.5, 1)])
    face = (flat(1 - tint * (1 - ink), size) * 255).astype(np.uint8)
    if random.random() < 0.5:
        inset = int(random.integers(6, 30))
        corners = (inset, inset), (size[0] - inset, size[1] - inset)
        cv2.rectangle(face, *corners, (255 * ink ** random.uniform(0, 1)).tolist(), -1)
    text = "".join(random.choice(list("ABEFGHKMNRSTXYZ"), random.integers(2, 5)))
    font, scale = int(random.integers(5)), random.uniform(6, 9) / len(text)
    (width, height), _ = cv2.getTextSize(text, font, scale, 1)
    for paint in random.permutation([ink, np.zeros(3), np.ones(3)])[: random.integers(1, 4)]:
        x, y = (np.array(size) + np.array([-width, height])) / 2 + random.normal(0, 3, 2)
        weight = int(random.integers(3, 16))
        cv2.putText(face, text, (int(x), int(y)), font, scale, (255 * paint).tolist(), weight)
    return cv2.merge([face / np.float32(255), rounded(size, 0.08)])


def rounded(size: tuple[int, int], radius: float) -> Array:
    x, y = (np.abs(np.arange(each, dtype=np.float32) - (each - 1) / 2) for each in size)
    radius *= min(size)
    beyond = np.maximum(x - size[0] / 2 + radius, 0), np.maximum(y - size[1] / 2 + radius, 0)
    return np.clip(radius + 0.5 - np.hypot(beyond[0], beyond[1][:, None]), 0, 1).astype(np.float32)


@cache
def _our_face(card: Card) -> Array:
    drawn = Image.open(io.BytesIO(card.to_png(scale=HEIGHT / 100))).convert("RGBA")
    return np.asarray(drawn.crop(drawn.getbbox()).resize((HEIGHT * 3 // 2, HEIGHT))) / np.float32(
        255
    )


# An outline fills the square from -1 to 1.


def _squiggle(random: Random) -> Array:
    if random.random() < 0.3:
        points = np.array([[each.real / 16, each.imag / 34] for each in polygon(0, 8)])
        x, y = points.T
        x = x + random.uniform(-0.25, 0.25) * np.sin(np.pi * y)
    else:
        x, y = (
            _bulged(np.cos(_TURN), random.uniform(0.4, 0.9)),
            _bulged(np.sin(_TURN), random.uniform(0.6, 1)),
        )
        y = y + x * random.uniform(-0.14, 0.14) * y**2
        x = (
            x
            + random.uniform(0.25, 0.85) * np.sin(np.pi * y * random.uniform(0.95, 1.5))
            + random.uniform(-0.5, 0.3) * y
        )
    return np.column_stack([x / np.abs(x).max() * random.choice([-1, 1]), y / np.abs(y).max()])


def _bulged(values: Array, power: float) -> Array:
    return np.sign(values) * np.abs(values) ** power


def _diamond(is_european: bool) -> Array:
    """That edition has rectangles."""
    if is_european:
        return np.array([[-0.9, -1], [0.9, -1], [0.9, 1], [-0.9, 1]])
    return np.array([[0, -1.04], [1.04, 0], [0, 1.04], [-1.04, 0]])


def _oval(round_part: float) -> Array:
    y = np.sin(_TURN + 0.01)
    return np.column_stack([np.cos(_TURN + 0.01), y * round_part + np.sign(y) * (1 - round_part)])


def _half_shading(random: Random, is_european: bool) -> Array:
    """Stripes, speckles or a tint, over a whole face at twice its size."""
    size = 4 * HEIGHT, 2 * HEIGHT
    if random.random() < (0.8 if is_european else 0.04):
        across = random.uniform(90, 300)
        inked = noise(random, size, across, across / 2) > random.uniform(-0.1, 0.7)
        return inked.astype(np.uint8) * 255
    if random.random() < 0.08:
        return np.full(size[::-1], random.integers(45, 120), np.uint8)
    angle = random.choice([0, 0, 0, 0, 0, np.pi / 2, random.uniform(0, np.pi)])
    down = np.arange(size[1], dtype=np.float32)[:, None] * float(np.cos(angle))
    along = down + np.arange(size[0] if angle else 1, dtype=np.float32) * float(np.sin(angle))
    gap, share = log_uniform(random, 6, 24), log_uniform(random, 0.14, 0.5)
    inked = np.clip(share * gap / 2 + 0.5 - np.abs(along % gap - gap / 2), 0, 1) * 255
    return np.broadcast_to(inked, size[::-1]).astype(np.uint8, order="C")
