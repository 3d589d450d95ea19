"""Draws the face of one card, wherever it may be laid."""

from functools import lru_cache
from math import tau
from typing import Final, NamedTuple

from .._packs.built_in import WORDS
from .._packs.scheme import Scheme, Words
from .lettering import Line, Part
from .palettes import Palette, resolve_palette
from .shadings import symbol

WIDTH: Final = 150
HEIGHT: Final = 100
_BORDER_INSET: Final = 7
_BORDER_RADIUS: Final = 4
_BORDER_DOTS: Final = 30
_BORDER_LENGTH: Final = 2 * (WIDTH + HEIGHT) - 8 * _BORDER_INSET - (8 - tau) * _BORDER_RADIUS
# Bare, framed and dotted.
_BORDERS: Final = (
    None,
    'stroke-width="5"',
    'stroke-width="7" stroke-linecap="round" '
    f'stroke-dasharray=".01 {_BORDER_LENGTH / _BORDER_DOTS - 0.01:.3f}"',
)

# Where ink cannot tell the colors apart, the frame does: none, dashed, continuous or corners.
_FRAMES: Final = ('stroke-width="0"', 'stroke-width="3" stroke-dasharray="8 6"', 'stroke-width="3"')
_CORNERS: Final = "M4 22V4H26M124 4H146V22M146 78V96H124M26 96H4V78"

# Decoding an id would take as long as drawing it.
_digits: Final = lru_cache(maxsize=1024)(Scheme.digits)


class Face(NamedTuple):
    name: str
    parts: list[Part]


class _Placing(NamedTuple):
    """How far apart the symbols are, how far down, and how much they shrink."""

    step: int
    y: int
    scaling: str = ""


def words_in(scheme: Scheme, palette: str | Palette) -> Words:
    """A pack's words, with each color that is drawn called what a palette calls its ink."""
    words = resolve_palette(palette)._words
    return scheme.words | {"color": words} if scheme.is_built_in else scheme.words


def face_of(scheme: Scheme, id: int, palette: Palette) -> Face:
    digits = _digits(scheme, id)
    color, number = digits["color"], digits["number"]
    palette._require(color)
    ink, marked = palette._paints[color], palette._needs_marks(scheme.radix)
    one = symbol(digits["shape"], digits.get("shading", 0), ink)
    step, y, scaling = _placing(scheme, marked)
    symbols = "".join(
        f'<g transform="translate({WIDTH // 2 + step * (2 * i - number) // 2} {y}){scaling}">'
        f"{one}</g>"
        for i in range(number + 1)
    )
    markup = (
        f'<rect x=".5" y=".5" width="{WIDTH - 1}" height="{HEIGHT - 1}" rx="9" fill="#fff" '
        f'stroke="{ink if marked else "#b9bcc2"}"/>'
        f'<g stroke="{ink}" stroke-width="3" stroke-linejoin="round">{symbols}</g>'
        f"{_border(digits.get('border', 0), ink)}"
    )
    # A frame for the color would be taken for a border.
    mark = _color_tag if "border" in digits else _color_frame
    marks = mark(color, palette) if marked else []
    return Face(scheme.words_of(id, words_in(scheme, palette)), [markup, *marks])


def _placing(scheme: Scheme, marked: bool) -> _Placing:
    if "border" in scheme.attributes:
        return _Placing(36, 40, " scale(.7)") if marked else _Placing(39, 50, " scale(.9)")
    if scheme.radix == 4:
        return _Placing(32, 44, " scale(.8)") if marked else _Placing(34, 50, " scale(.86)")
    return _Placing(42, 44, " scale(.86)") if marked else _Placing(42, 50)


def _border(border: int, ink: str) -> str:
    if not _BORDERS[border]:
        return ""
    return (
        f'<rect x="{_BORDER_INSET}" y="{_BORDER_INSET}" width="{WIDTH - 2 * _BORDER_INSET}" '
        f'height="{HEIGHT - 2 * _BORDER_INSET}" rx="{_BORDER_RADIUS}" fill="none" '
        f'stroke="{ink}" {_BORDERS[border]}/>'
    )


def _color_frame(color: int, palette: Palette) -> list[Part]:
    ink = palette._paints[color]
    if color == len(_FRAMES):
        corners = f'<path d="{_CORNERS}" fill="none" stroke="{ink}" stroke-width="5" '
        corners += 'stroke-linejoin="round"/>'
        return [corners, _color_word(color, palette, 88, WIDTH - 20, ink)]
    return [
        f'<rect x="4.5" y="4.5" width="{WIDTH - 9}" height="{HEIGHT - 9}" rx="6" fill="none" '
        f'stroke="{ink}" {_FRAMES[color]}/>',
        _color_word(color, palette, 88, WIDTH - 20, ink),
    ]


def _color_tag(color: int, palette: Palette) -> list[Part]:
    """The color's word: alone, on an outlined tag or on a filled one."""
    ink = palette._paints[color]
    outline, fill, lettering = (("none", "none", ink), (ink, "none", ink), (ink, ink, "#fff"))[
        color
    ]
    return [
        f'<rect x="35" y="69" width="80" height="17" rx="8.5" fill="{fill}" stroke="{outline}" '
        'stroke-width="2"/>',
        _color_word(color, palette, 81.5, 70, lettering),
    ]


def _color_word(color: int, palette: Palette, baseline: float, room: int, ink: str) -> Line:
    word = palette._words[color]
    is_ours = word == WORDS["color"][color]
    return Line(word, WIDTH / 2, baseline, room, ink, prefers_font=not is_ours)
