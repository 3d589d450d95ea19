"""Lays symbols out on cards, and cards out on a table."""

from collections.abc import Container
from html import escape
from typing import Final

from .._support.attributes import VECTORS, words_of
from .._support.errors import counted
from .palettes import Palette
from .shapes import outline, stripes

_WIDTH: Final = 150
_HEIGHT: Final = 100
_SYMBOL_STEP: Final = 42
_GAP: Final = 12
_LABEL_HEIGHT: Final = 16
_MOST_COLUMNS: Final = 9
_SOLID, _STRIPED = 0, 1
_FONT: Final = 'font-family="Helvetica, Arial, sans-serif" font-weight="bold" text-anchor="middle"'

# Where ink cannot tell the colors apart, the frame does: none, dashed or continuous.
_FRAMES: Final = ('stroke-width="0"', 'stroke-width="3" stroke-dasharray="8 6"', 'stroke-width="3"')


def card_svg(id: int, palette: Palette) -> str:
    return _document(_WIDTH, _HEIGHT, _name(id, palette), _face(id, palette))


def table_svg(ids: bytes, palette: Palette, labels: bool, highlight: Container[int]) -> str:
    # Three rows, as on a real table, until they would be too wide.
    columns = max(1, min(len(ids), max(3, -(-len(ids) // 3)), _MOST_COLUMNS))
    rows = -(-len(ids) // columns)
    across, down = _WIDTH + _GAP, _HEIGHT + _GAP + labels * _LABEL_HEIGHT
    body, names = "", []
    for position, id in enumerate(ids):
        row, column = divmod(position, columns)
        names.append(_name(id, palette) + (" (highlighted)" if id in highlight else ""))
        body += (
            f'<g transform="translate({_GAP + column * across} {_GAP + row * down})">'
            f"<title>{names[-1]}</title>"
            f"{_highlight(palette) if id in highlight else ''}{_face(id, palette)}"
            f"{_label(position + 1, palette) if labels else ''}</g>"
        )
    name = counted(len(ids), "card") + (f": {', '.join(names)}" if ids else "")
    return _document(columns * across + _GAP, rows * down + _GAP, name, body)


def _document(width: int, height: int, name: str, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" role="img" aria-label="{name}"><title>{name}</title>{body}</svg>'
    )


def _name(id: int, palette: Palette) -> str:
    return escape(words_of(id, palette._words))


def _shares_ink(palette: Palette) -> bool:
    return len({ink.lower() for ink in palette._inks}) < 3


def _face(id: int, palette: Palette) -> str:
    shading, shape, color, number = VECTORS[id]
    ink, marked = palette._inks[color], _shares_ink(palette)
    symbol = f'<path d="{outline(shape)}" fill="{ink if shading == _SOLID else "none"}"/>'
    if shading == _STRIPED:
        symbol += f'<path d="{stripes(shape)}" stroke-width="1.8"/>'
    placing = "44) scale(.86)" if marked else "50)"
    symbols = "".join(
        f'<g transform="translate({_WIDTH // 2 + _SYMBOL_STEP * (2 * i - number) // 2} {placing}">'
        f"{symbol}</g>"
        for i in range(number + 1)
    )
    return (
        f'<rect x=".5" y=".5" width="{_WIDTH - 1}" height="{_HEIGHT - 1}" rx="9" fill="#fff" '
        f'stroke="{ink if marked else "#b9bcc2"}"/>'
        f'<g stroke="{ink}" stroke-width="3" stroke-linejoin="round">{symbols}</g>'
        + (_color_marks(color, palette) if marked else "")
    )


def _color_marks(color: int, palette: Palette) -> str:
    ink, word = palette._inks[color], escape(palette._words[color])
    return (
        f'<rect x="4.5" y="4.5" width="{_WIDTH - 9}" height="{_HEIGHT - 9}" rx="6" fill="none" '
        f'stroke="{ink}" {_FRAMES[color]}/>'
        f'<text x="{_WIDTH // 2}" y="89" font-size="15" fill="{ink}" {_FONT}>{word}</text>'
    )


def _highlight(palette: Palette) -> str:
    # At full strength, a single ink would look like one of the frames.
    fill = f'"{palette._inks[0]}" fill-opacity=".35"' if _shares_ink(palette) else '"#f5b800"'
    return (
        f'<rect x="-5" y="-5" width="{_WIDTH + 10}" height="{_HEIGHT + 10}" rx="13" fill={fill}/>'
    )


def _label(number: int, palette: Palette) -> str:
    # This grey can be read on a light page and on a dark one.
    ink = palette._inks[0] if _shares_ink(palette) else "#767676"
    return (
        f'<text x="{_WIDTH // 2}" y="{_HEIGHT + 19}" font-size="15" fill="{ink}" {_FONT}>'
        f"{number}</text>"
    )
