"""Sets a line of text, in our own strokes or in a font."""

from html import escape
from typing import Final, NamedTuple, TypeAlias

from .glyphs import GLYPHS

# resvg draws nothing unless one of the families is installed, so each system's usual one is here.
_FONT: Final = (
    'font-family="Helvetica, Arial, Liberation Sans, DejaVu Sans, Noto Sans, FreeSans, sans-serif" '
    'font-weight="bold"'
)
_FONT_SIZE: Final = 15
_SPACING: Final = 3
# Fonts differ, so a line is given the room that it would need in a wide one.
_WIDE_FONT: Final = 1.25
_WIDEST_LETTER: Final = 11


class Line(NamedTuple):
    """Text centered on x, with its baseline at y. It shrinks from its size to fit its room."""

    text: str
    x: float
    y: float
    room: float
    ink: str
    prefers_font: bool = False
    size: float = 1

    @property
    def needs_font(self) -> bool:
        return not set(self.text) <= GLYPHS.keys()

    def in_strokes(self) -> str:
        paths, left = "", 0.0
        for width, data in map(GLYPHS.__getitem__, self.text):
            paths += f'<path transform="translate({left:g})" d="{data}"/>' if data else ""
            left += width + _SPACING
        scale = min(self.size, self.room / max(left, 1))
        x, top = self.x - scale * (left - _SPACING) / 2, self.y - scale * 10.5
        return (
            f'<g aria-label="{escape(self.text)}" transform="translate({x:g} {top:g}) '
            f'scale({scale:.3g})" fill="none" stroke="{self.ink}" stroke-width="1.7" '
            f'stroke-linecap="round" stroke-linejoin="round">{paths}</g>'
        )

    def in_font(self) -> str:
        size = _FONT_SIZE * min(self.size, self.room / max(font_width(self.text), 1))
        return (
            f'<text x="{self.x:g}" y="{self.y:g}" font-size="{size:.3g}" fill="{self.ink}" '
            f'{_FONT} text-anchor="middle">{escape(self.text)}</text>'
        )


def font_width(text: str) -> float:
    return _WIDE_FONT * sum(GLYPHS.get(each, (_WIDEST_LETTER,))[0] + _SPACING for each in text)


# Markup, or a line that is set only once it is known whether the result is an SVG or a PNG.
Part: TypeAlias = str | Line
