"""Draws a card's symbols and border, and marks its color where ink cannot show it."""

from collections.abc import Mapping
from math import tau
from typing import Final, NamedTuple

from .._packs.built_in import WORDS
from .layout import HEIGHT, WIDTH
from .lettering import Line, Part
from .looks import Feature
from .shadings import symbol

# What a card shows for an attribute that its pack lacks: one solid oval, with no border.
_PLAIN: Final = {"number": 0, "shading": 0, "shape": 2, "border": 0}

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


class _Placing(NamedTuple):
    """How far apart the symbols are, how far down, and how much they shrink."""

    step: int
    y: int
    scaling: str = ""


def symbol_face(
    features: Mapping[str, Feature], looks: Mapping[str, int], ink: str, color_word: str | None
) -> list[Part]:
    looks = {**_PLAIN, **looks}
    one, number = symbol(looks["shape"], looks["shading"], ink), looks["number"]
    step, y, scaling = _placing(features, marked=bool(color_word))
    symbols = "".join(
        f'<g transform="translate({WIDTH // 2 + step * (2 * i - number) // 2} {y}){scaling}">'
        f"{one}</g>"
        for i in range(number + 1)
    )
    markup = (
        f'<g stroke="{ink}" stroke-width="3" stroke-linejoin="round">{symbols}</g>'
        f"{_border(looks['border'], ink)}"
    )
    # A frame for the color would be taken for a border.
    mark = _color_tag if "border" in features else _color_frame
    return [markup, *mark(looks["color"], color_word, ink)] if color_word else [markup]


def _placing(features: Mapping[str, Feature], marked: bool) -> _Placing:
    has_four = "number" in features and 3 in features["number"].looks
    if "border" in features and has_four:
        return _Placing(29, 40, " scale(.7)") if marked else _Placing(30, 50, " scale(.76)")
    if "border" in features:
        return _Placing(36, 40, " scale(.7)") if marked else _Placing(39, 50, " scale(.9)")
    if has_four:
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


def _color_frame(color: int, word: str, ink: str) -> list[Part]:
    if color == len(_FRAMES):
        frame = f'<path d="{_CORNERS}" fill="none" stroke="{ink}" stroke-width="5" '
        frame += 'stroke-linejoin="round"/>'
    else:
        frame = f'<rect x="4.5" y="4.5" width="{WIDTH - 9}" height="{HEIGHT - 9}" rx="6" '
        frame += f'fill="none" stroke="{ink}" {_FRAMES[color]}/>'
    return [frame, _color_line(color, word, 88, WIDTH - 20, ink)]


def _color_tag(color: int, word: str, ink: str) -> list[Part]:
    """The color's word: alone, or on an outlined, a filled or a dashed tag."""
    fill, outline, lettering, dashes = (
        ("none", "none", ink, ""),
        ("none", ink, ink, ""),
        (ink, ink, "#fff", ""),
        ("none", ink, ink, ' stroke-dasharray="5 4"'),
    )[color]
    return [
        f'<rect x="35" y="69" width="80" height="17" rx="8.5" fill="{fill}" stroke="{outline}" '
        f'stroke-width="2"{dashes}/>',
        _color_line(color, word, 81.5, 70, lettering),
    ]


def _color_line(color: int, word: str, baseline: float, room: int, ink: str) -> Line:
    is_ours = word == WORDS["color"][color]
    return Line(word, WIDTH / 2, baseline, room, ink, prefers_font=not is_ours)
