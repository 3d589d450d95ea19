"""Where cards go. It knows their size, and nothing of what is on them."""

from typing import Final, NamedTuple

from .._support.checks import integer

WIDTH: Final = 150
HEIGHT: Final = 100
GAP: Final = 12
LABEL_HEIGHT: Final = 16
_MOST_COLUMNS: Final = 9


class Grid(NamedTuple):
    """Places that are filled row by row."""

    columns: int
    is_spaced: bool  # whether rows have room for labels between them

    def corner(self, position: int) -> tuple[int, int]:
        row, column = divmod(position, self.columns)
        down = HEIGHT + GAP + self.is_spaced * LABEL_HEIGHT
        return GAP + column * (WIDTH + GAP), GAP + row * down

    def box(self, position: int, scale: float) -> tuple[int, int, int, int]:
        x, y = self.corner(position)
        left, top, right, bottom = (round(edge * scale) for edge in (x, y, x + WIDTH, y + HEIGHT))
        return left, top, right, bottom

    @property
    def width(self) -> int:
        return GAP + self.columns * (WIDTH + GAP)

    def height(self, count: int, has_labels: bool) -> int:
        if not count:
            return GAP
        return self.corner(count - 1)[1] + HEIGHT + has_labels * LABEL_HEIGHT + GAP


def resolve_columns(columns: int | None, usual_count: int, largest_count: int) -> int:
    if columns is None:
        # Three rows, as on a real table, until they would be too wide.
        return max(1, min(usual_count, max(3, -(-usual_count // 3)), _MOST_COLUMNS))
    return min(integer("columns", columns, 1), max(1, largest_count))
