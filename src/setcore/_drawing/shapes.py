"""The four symbols, upright and centered on the origin, as SVG path data."""

from functools import cache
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
# The fourth shape is not the same upside down, so it is given whole.
_TRIANGLE: Final = (_line(-34j, 16 + 33j), _line(16 + 33j, -16 + 33j), _line(-16 + 33j, -34j))


def _curves(shape: int) -> list[_Curve]:
    if shape == len(_HALVES):
        return list(_TRIANGLE)
    half = _HALVES[shape]
    return [*half, *((-a, -b, -end) for a, b, end in half)]


def written(point: complex) -> str:
    return f"{round(point.real, 1) + 0:g} {round(point.imag, 1) + 0:g}"


@cache
def outline(shape: int) -> str:
    curves = _curves(shape)
    parts = "".join(f"C{' '.join(map(written, curve))}" for curve in curves)
    return f"M{written(curves[-1][2])}{parts}Z"


def polygon(shape: int, steps: int) -> list[complex]:
    """The outline as points, with so many steps to a curve."""
    curves = _curves(shape)
    points = [curves[-1][2]]
    for a, b, end in curves:
        start = points[-1]
        for t in (step / steps for step in range(1, steps + 1)):
            u = 1 - t
            points.append(u**3 * start + 3 * u * u * t * a + 3 * u * t * t * b + t**3 * end)
    return points
