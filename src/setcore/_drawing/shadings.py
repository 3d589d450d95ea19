"""Fills a symbol. Patterns are cut to the outline here, since a clip would need an id."""

from functools import cache
from itertools import pairwise, product
from typing import Final

from .shapes import outline, polygon, written

_SOLID, _STRIPED, _CHECKED = 0, 1, 3
_STRIPE_GAP: Final = 6
_STRIPES: Final = range(-5, 6)
# Finer checks would blur on a small card into the same tint as stripes.
_CHECK_SIDE: Final = 11.5
_CHECKS: Final = tuple(product(range(-2, 2), range(-3, 3)))


def symbol(shape: int, shading: int, ink: str) -> str:
    """Markup that takes its stroke from the group around it."""
    markup = f'<path d="{outline(shape)}" fill="{ink if shading == _SOLID else "none"}"/>'
    if shading == _STRIPED:
        markup += f'<path d="{_stripes(shape)}" stroke-width="1.8"/>'
    if shading == _CHECKED:
        markup += f'<path d="{_checks(shape)}" fill="{ink}" stroke="none"/>'
    return markup


@cache
def _stripes(shape: int) -> str:
    edges = list(pairwise(polygon(shape, steps=24)))
    data = ""
    for y in (_STRIPE_GAP * stripe for stripe in _STRIPES):
        crossings = sorted(
            a.real + (b.real - a.real) * (y - a.imag) / (b.imag - a.imag)
            for a, b in edges
            if (a.imag <= y) != (b.imag <= y)
        )
        for left, right in zip(crossings[::2], crossings[1::2]):
            data += f"M{left:.1f} {y}H{right:.1f}"
    return data


@cache
def _checks(shape: int) -> str:
    whole, data = polygon(shape, steps=4), ""
    for column, row in _CHECKS:
        if (column + row) % 2:
            continue
        center, piece = complex(column + 0.5, row + 0.5) * _CHECK_SIDE, whole
        for outward in (1, 1j, -1, -1j):
            piece = _cut(piece, center + outward * _CHECK_SIDE / 2, outward)
        if piece:
            data += f"M{' '.join(map(written, piece))}Z"
    return data


def _cut(points: list[complex], on_line: complex, outward: complex) -> list[complex]:
    """The part of a polygon that is not beyond a line."""
    kept = []
    for a, b in pairwise(points + points[:1]):
        a_beyond, b_beyond = (((point - on_line) / outward).real for point in (a, b))
        if a_beyond <= 0:
            kept.append(a)
        if a_beyond * b_beyond < 0:
            kept.append(a + (b - a) * a_beyond / (a_beyond - b_beyond))
    return kept
