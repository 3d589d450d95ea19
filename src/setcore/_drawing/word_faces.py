"""Draws a card as its words.

Each attribute has its own row, and each of its values a band of its own. So a set can be seen
without reading: in every row, the bands are all alike or all different.
"""

from math import inf
from typing import Final
from unicodedata import category

from .._packs.scheme import Scheme
from .glyphs import GLYPHS
from .layout import HEIGHT, WIDTH
from .lettering import Line, Part, font_width

# By digit: outlined, tinted, filled and dashed. Color would be taken for an attribute.
_BANDS: Final = (
    'fill="none" stroke="{ink}"',
    'fill="{ink}" fill-opacity=".22"',
    'fill="{ink}"',
    'fill="none" stroke="{ink}" stroke-width="2" stroke-dasharray="5 4"',
)
_FILLED: Final = 2
_MARGIN: Final = 6
_ROOM: Final = WIDTH - 2 * _MARGIN - 10
_TALLEST_ROW: Final = 52

# A line of text of size 1 is this tall, and its baseline is this far below its middle.
_LINE_HEIGHT: Final = 14.5
_BASELINE: Final = 4.4
_LARGEST: Final = 1.5
_SMALLEST_UNBROKEN: Final = 0.62
_MOST_LINES: Final = 4
# Small letters that are wider in a bold font than the rest, each with one about as wide.
_AS_WIDE_AS: Final = {"i": "l"} | dict.fromkeys("mæœжмфшщыюљњω", "W")


def word_face(scheme: Scheme, id: int, ink: str) -> list[Part]:
    rows = len(scheme.words)
    gap = 4 if rows <= 3 else 2
    height = min((HEIGHT - 2 * _MARGIN - (rows - 1) * gap) / rows, _TALLEST_ROW)
    parts: list[Part] = []
    for row, (attribute, words) in enumerate(scheme.words.items()):
        digit = scheme.digit(id, attribute)
        middle = HEIGHT / 2 + (row - (rows - 1) / 2) * (height + gap)
        parts.append(
            f'<rect x="{_MARGIN}" y="{middle - height / 2:g}" width="{WIDTH - 2 * _MARGIN}" '
            f'height="{height:g}" rx="4.5" {_BANDS[digit].format(ink=ink)}/>'
        )
        parts += _lines(words[digit], middle, height, "#fff" if digit == _FILLED else "#000")
    return parts


def _lines(word: str, middle: float, height: float, ink: str) -> list[Line]:
    """A word as large as its band allows. It is broken only if it would be too small to read."""

    def size_of(pieces: list[str]) -> float:
        tallest = (height - 1) / _LINE_HEIGHT / len(pieces)
        return min(tallest, _ROOM / max(map(_width, pieces)))

    pieces = [word]
    if size_of(pieces) < _SMALLEST_UNBROKEN:
        pieces = max((_broken(word, n) for n in range(1, _MOST_LINES + 1)), key=size_of)
    size = min(size_of(pieces), _LARGEST, 0.5 + height / 40)
    first = middle + size * (_BASELINE - _LINE_HEIGHT * (len(pieces) - 1) / 2)
    return [
        Line(piece, WIDTH / 2, first + n * size * _LINE_HEIGHT, inf, ink, True, size)
        for n, piece in enumerate(pieces)
    ]


def _broken(word: str, count: int) -> list[str]:
    """Up to so many even pieces. A mark stays with its letter."""
    starts = [n for n, each in enumerate(word) if category(each)[0] != "M"]
    cuts = sorted({starts[len(starts) * n // count] for n in range(count)})
    return [word[start:end] for start, end in zip(cuts, [*cuts[1:], len(word)])]


def _width(text: str) -> float:
    """A font's width is guessed widely for unknown letters, which would shrink most alphabets."""
    return font_width("".join(map(_stand_in, text)))


def _stand_in(letter: str) -> str:
    if category(letter) == "Mn":
        return ""
    return _AS_WIDE_AS.get(letter, "R" if letter.islower() and letter not in GLYPHS else letter)
