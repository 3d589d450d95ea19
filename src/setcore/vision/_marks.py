"""Draws outlines and numbers on a photo."""

import io
from collections.abc import Iterable
from typing import Final, NamedTuple

from PIL import Image, ImageDraw, ImageFont

from ._outlines import Floats, length_of

_SURE: Final = "#1668e3"
_UNSURE: Final = "#c2410c"
_HIGHLIGHT: Final = "#ffd400"


class Mark(NamedTuple):
    outline: Floats
    is_sure: bool
    is_highlighted: bool


def marked(picture: Image.Image, marks: Iterable[Mark]) -> bytes:
    """A PNG without the photo's metadata, which can say where it was taken."""
    pen, numbered = ImageDraw.Draw(picture), list(enumerate(marks, 1))
    for _, (outline, is_sure, is_highlighted) in sorted(
        numbered, key=lambda each: each[1].is_highlighted
    ):
        width = max(2, round(length_of(outline) / (20 if is_highlighted else 55)))
        points = [(x, y) for x, y in outline[[0, 1, 2, 3, 0, 1]].tolist()]
        color = _HIGHLIGHT if is_highlighted else _SURE if is_sure else _UNSURE
        pen.line(
            points, "black" if is_highlighted else "white", width + 2 * (width // 4 + 1), "curve"
        )
        pen.line(points, color, width, "curve")
    for number, (outline, is_sure, _) in numbered:
        size = max(11.0, length_of(outline) / 7)
        corner = outline[outline.sum(axis=1).argmin()] * 0.92 + outline.mean(axis=0) * 0.08
        x, y = (
            min(max(place, size), side - size) for place, side in zip(corner.tolist(), picture.size)
        )
        label, font = f"{number}{'' if is_sure else '?'}", ImageFont.load_default(size)
        half = max(0.65 * size, pen.textlength(label, font) / 2 + size / 4)
        box = x - half, y - 0.65 * size, x + half, y + 0.65 * size
        pen.rounded_rectangle(
            box, size / 2, _SURE if is_sure else _UNSURE, "white", round(size / 14)
        )
        pen.text((x, y), label, "white", font, "mm")
    picture.info.clear()
    png = io.BytesIO()
    picture.save(png, "PNG", compress_level=1)
    return png.getvalue()
