"""Draws and names the face of one card, wherever it may be laid."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from .._packs.scheme import Scheme, Words, cached_in_scheme
from .inks import paint_of
from .layout import HEIGHT, WIDTH
from .lettering import Part
from .looks import colors_of, features_of
from .palettes import Palette, resolve_palette
from .symbol_faces import symbol_face
from .word_faces import word_face

# For cards that have no color. Black would be one in the colorblind palette.
_GREY: Final = "#59616d"
_EDGE: Final = "#b9bcc2"


class Face(NamedTuple):
    name: str
    parts: Sequence[Part]


class _ColorWords(Sequence[str]):
    """Asks for a word only when it is needed, since a palette may have none for orange."""

    def __init__(self, colors: Sequence[str], spellings: Sequence[str], palette: Palette) -> None:
        self._colors, self._spellings, self._palette = colors, spellings, palette

    def __len__(self) -> int:
        return len(self._colors)

    def __getitem__(self, digit: Any) -> Any:
        word = self._palette.word(self._colors[digit])
        return self._spellings[digit] if word == self._colors[digit] else word


def words_in(scheme: Scheme, palette: str | Palette) -> Words:
    """A pack's words, with each color that is drawn called what a palette calls its ink."""
    palette, color = resolve_palette(palette), features_of(scheme).get("color")
    if not color:
        return scheme.words
    words = _ColorWords(colors_of(scheme), scheme.words[color.attribute], palette)
    return {**scheme.words, color.attribute: words}


@cached_in_scheme(64)
def monochrome_ink(scheme: Scheme, palette: Palette) -> str | None:
    """The ink for labels and edges where color tells nothing, as in print. Otherwise None."""
    colors = colors_of(scheme)
    inked = [each for each in colors or ("red", "purple", "green") if getattr(palette, each)]
    paints = {paint_of(palette.ink(color)) for color in inked}
    is_monochrome = len(paints - {None}) < len(inked) if colors else len(paints) == 1
    return _paint(palette, inked[0]) if is_monochrome else None


@cached_in_scheme(1024)
def face_of(scheme: Scheme, id: int, palette: Palette) -> Face:
    features, monochrome = features_of(scheme), monochrome_ink(scheme, palette)
    looks = {kind: each.looks[scheme.digit(id, each.attribute)] for kind, each in features.items()}
    ink, color_word = monochrome or _GREY, None
    if "color" in features:
        color = colors_of(scheme)[scheme.digit(id, features["color"].attribute)]
        ink, color_word = _paint(palette, color), palette.word(color) if monochrome else None
    blank = (
        f'<rect x=".5" y=".5" width="{WIDTH - 1}" height="{HEIGHT - 1}" rx="9" fill="#fff" '
        f'stroke="{ink if monochrome else _EDGE}"/>'
    )
    parts = symbol_face(features, looks, ink, color_word) if looks else word_face(scheme, id, ink)
    return Face(scheme.words_of(id, words_in(scheme, palette)), (blank, *parts))


def _paint(palette: Palette, color: str) -> str:
    return paint_of(palette.ink(color)) or "#000"
