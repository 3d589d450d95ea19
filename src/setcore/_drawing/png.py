"""Renders a picture with resvg."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from numbers import Real
from typing import Final
from unicodedata import category

from .._support.errors import SetError, missing_extra, shown, wrong_type
from .lettering import Line, Part

_SMALLEST_SCALE: Final = 0.01
_LARGEST_SCALE: Final = 100
_MOST_PIXELS: Final = 50_000_000
_IN_NO_FONT: Final = "\U0010fffd"


def png_of(size: tuple[int, int], parts: Sequence[Part], scale: float) -> bytes:
    scale = checked_scale(scale)
    width, height = (ceil(round(side * scale, 6)) for side in size)
    if width * height > _MOST_PIXELS:
        raise SetError(
            f"the picture would be {width:,} by {height:,}, and the limit is {_MOST_PIXELS:,} "
            "pixels; use a smaller scale"
        )
    body = "".join(map(_markup, parts))
    return _rendered(width, height, f'<g transform="scale({scale})">{body}</g>')


def checked_scale(scale: object) -> float:
    if isinstance(scale, bool) or not isinstance(scale, Real):
        raise wrong_type("scale", "a number", scale)
    if scale < _SMALLEST_SCALE or not scale <= _LARGEST_SCALE:  # NaN fails the second
        wanted = f"from {_SMALLEST_SCALE} to {_LARGEST_SCALE}"
        raise SetError(f"scale must be {wanted}, not {shown(scale)}")
    return float(scale)


def _markup(part: Part) -> str:
    if isinstance(part, str):
        return part
    if not part.needs_font:
        return part.in_strokes()
    for letter in sorted(part.text, key=str.isascii):
        is_visible_alone = category(letter)[0] not in "MZ"
        if is_visible_alone and _sample(letter) in (_sample(""), _sample(_IN_NO_FONT)):
            raise SetError(
                f"cannot draw {shown(part.text)}: found no font for {letter!r}; "
                "install one, or use ASCII, which needs none"
            )
    return part.in_font()


@lru_cache(maxsize=1024)
def _sample(letter: str) -> bytes:
    """resvg draws a box or nothing for a letter that it lacks, and does not say so."""
    return _rendered(24, 24, Line(letter, 12, 18, 24, "#000").in_font())


def _rendered(width: int, height: int, body: str) -> bytes:
    try:
        from resvg_py import svg_to_bytes
    except ImportError:
        raise missing_extra("a PNG", "image") from None
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>'
    return svg_to_bytes(svg_string=svg, background="#fff", skip_system_fonts="<text" not in body)
