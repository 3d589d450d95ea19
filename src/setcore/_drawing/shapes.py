"""The three symbols, upright and centered on the origin, as SVG path data."""

from functools import cache
from itertools import pairwise
from typing import Final

# Points are complex numbers. A curve is two control points and an end.
_Curve = tuple[complex, complex, complex]


def _line(start: complex, end: complex) -> _Curve:
    return start, end, end


# Half of each outline, from the top to the bottom. The other half is this one turned around.
_HALVES: Final[tuple[tuple[_Curve, ...], ...]] = (
    (
        (6 - 34j, 15 - 25j, 14.5 - 13j),
        (14.2 - 5j, 9.5 + 0j, 9.5 + 8j),
        (9.5 + 16j, 16 + 21j, 16 + 27j),
        (16 + 32j, 10 + 34j, 4 + 34j),
    ),
    (_line(-35j, 16.5), _line(16.5, 35j)),
    (
        (8.6 - 34j, 15.5 - 27.1j, 15.5 - 18.5j),
        _line(15.5 - 18.5j, 15.5 + 18.5j),
        (15.5 + 27.1j, 8.6 + 34j, 34j),
    ),
)
_STRIPE_GAP: Final = 6
_STRIPES: Final = range(-5, 6)
_STEPS: Final = 24


def _curves(shape: int) -> list[_Curve]:
    half = _HALVES[shape]
    return [*half, *((-a, -b, -end) for a, b, end in half)]


def _written(point: complex) -> str:
    return f"{round(point.real, 1) + 0:g} {round(point.imag, 1) + 0:g}"


@cache
def outline(shape: int) -> str:
    curves = _curves(shape)
    parts = "".join(f"C{' '.join(map(_written, curve))}" for curve in curves)
    return f"M{_written(curves[-1][2])}{parts}Z"


@cache
def stripes(shape: int) -> str:
    """Even lines cut to the outline here, since a clip or a pattern would need an id."""
    edges = list(pairwise(_polygon(shape)))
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


def _polygon(shape: int) -> list[complex]:
    curves = _curves(shape)
    points = [curves[-1][2]]
    for a, b, end in curves:
        start = points[-1]
        for t in (step / _STEPS for step in range(1, _STEPS + 1)):
            u = 1 - t
            points.append(u**3 * start + 3 * u * u * t * a + 3 * u * t * t * b + t**3 * end)
    return points
