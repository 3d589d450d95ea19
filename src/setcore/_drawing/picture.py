"""A drawing that is ready to be written as SVG or rendered."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from .lettering import Part
from .png import png_of


class Picture(NamedTuple):
    width: int
    height: int
    name: str
    parts: Sequence[Part]

    def to_svg(self) -> str:
        name, body = escape(self.name), "".join(map(_markup, self.parts))
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width} {self.height}" '
            f'width="{self.width}" height="{self.height}" role="img" aria-label="{name}">'
            f"<title>{name}</title>{body}</svg>"
        )

    def to_png(self, scale: float) -> bytes:
        return png_of((self.width, self.height), self.parts, scale)


def _markup(part: Part) -> str:
    if isinstance(part, str):
        return part
    return part.in_font() if part.prefers_font or part.needs_font else part.in_strokes()
