"""Draws the face of one card, wherever it may be laid."""

from typing import Final, NamedTuple

from .._support.attributes import VECTORS, WORDS, words_of
from .._support.schemes import Scheme
from .lettering import Line, Part
from .palettes import Palette
from .shapes import outline, stripes

WIDTH: Final = 150
HEIGHT: Final = 100
_SYMBOL_STEP: Final = 42
_SOLID, _STRIPED = 0, 1

# Where ink cannot tell the colors apart, the frame does: none, dashed or continuous.
_FRAMES: Final = ('stroke-width="0"', 'stroke-width="3" stroke-dasharray="8 6"', 'stroke-width="3"')


class Face(NamedTuple):
    name: str
    parts: list[Part]


def face_of(scheme: Scheme, id: int, palette: Palette) -> Face:
    shading, shape, color, number = VECTORS[id]
    ink, marked = palette._paints[color], palette._needs_marks
    symbol = f'<path d="{outline(shape)}" fill="{ink if shading == _SOLID else "none"}"/>'
    if shading == _STRIPED:
        symbol += f'<path d="{stripes(shape)}" stroke-width="1.8"/>'
    placing = "44) scale(.86)" if marked else "50)"
    symbols = "".join(
        f'<g transform="translate({WIDTH // 2 + _SYMBOL_STEP * (2 * i - number) // 2} {placing}">'
        f"{symbol}</g>"
        for i in range(number + 1)
    )
    markup = (
        f'<rect x=".5" y=".5" width="{WIDTH - 1}" height="{HEIGHT - 1}" rx="9" fill="#fff" '
        f'stroke="{ink if marked else "#b9bcc2"}"/>'
        f'<g stroke="{ink}" stroke-width="3" stroke-linejoin="round">{symbols}</g>'
    )
    marks = _color_marks(color, palette) if marked else []
    return Face(words_of(id, palette._words), [markup, *marks])


def _color_marks(color: int, palette: Palette) -> list[Part]:
    ink, word = palette._paints[color], palette._words[color]
    return [
        f'<rect x="4.5" y="4.5" width="{WIDTH - 9}" height="{HEIGHT - 9}" rx="6" fill="none" '
        f'stroke="{ink}" {_FRAMES[color]}/>',
        Line(word, WIDTH / 2, 88, WIDTH - 20, ink, prefers_font=word not in WORDS["color"]),
    ]
