"""Lays faces out, with their labels and highlights."""

from collections.abc import Container, Sequence
from html import escape
from itertools import zip_longest

from .._packs.scheme import Scheme
from .faces import face_of, monochrome_ink
from .labels import Label
from .layout import HEIGHT, WIDTH, Grid
from .lettering import Line, Part
from .palettes import Palette


class Canvas:
    def __init__(self, scheme: Scheme, palette: Palette, highlight: Container[int] = ()) -> None:
        self.parts: list[Part] = []
        self._scheme, self._palette, self._highlight = scheme, palette, highlight
        self._monochrome = monochrome_ink(scheme, palette)
        # This grey can be read on a light page and on a dark one.
        self._ink = self._monochrome or "#767676"

    def lay(self, ids: bytes, grid: Grid, labels: Sequence[Label] = ()) -> str:
        """Draws the cards, and returns their names."""
        return ", ".join(
            self._card(id, *grid.corner(position), label)
            for position, (id, label) in enumerate(zip_longest(ids, labels[: len(ids)]))
        )

    def lay_at(
        self, x: float, y: float, scale: float, ids: bytes, grid: Grid, labels: Sequence[Label] = ()
    ) -> str:
        self.parts.append(f'<g transform="translate({x:g} {y:g}) scale({scale:g})">')
        names = self.lay(ids, grid, labels)
        self.parts.append("</g>")
        return names

    def write(self, text: str, x: float, y: float, room: float, prefers_font: bool = False) -> None:
        self.parts.append(Line(text, x, y, room, self._ink, prefers_font))

    def rule_off(self, x: int, top: int, bottom: int) -> None:
        self.parts.append(f'<path d="M{x} {top}V{bottom}" stroke="{self._ink}"/>')

    def _card(self, id: int, x: int, y: int, label: Label | None) -> str:
        name, face = face_of(self._scheme, id, self._palette)
        if label and label.is_given and label.text:
            name = f"{label.text}: {name}"
        if id in self._highlight:
            name, face = f"{name} (highlighted)", [self._glow(), *face]
        self.parts += [f'<g transform="translate({x} {y})"><title>{escape(name)}</title>', *face]
        if label:
            self.write(label.text, WIDTH / 2, HEIGHT + 18, WIDTH, prefers_font=label.is_given)
        self.parts.append("</g>")
        return name

    def _glow(self) -> str:
        # At full strength, a single ink would look like one of the frames.
        fill = f'"{self._ink}" fill-opacity=".35"' if self._monochrome else '"#f5b800"'
        size = f'width="{WIDTH + 10}" height="{HEIGHT + 10}"'
        return f'<rect x="-5" y="-5" {size} rx="13" fill={fill}/>'
