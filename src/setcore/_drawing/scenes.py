"""The pictures of a card, a table, a game and an explanation."""

from collections.abc import Container, Sequence
from typing import Final, NamedTuple

from .._packs.scheme import Scheme
from .._support.errors import counted
from .canvas import Canvas
from .faces import face_of
from .labels import Label, resolve_labels
from .layout import GAP, HEIGHT, WIDTH, Grid, resolve_columns
from .palettes import Palette, resolve_palette
from .picture import Picture
from .png import checked_scale

_CAPTION_BASELINE: Final = 24
_CAPTION_HEIGHT: Final = 26
_PREVIOUS_SCALE: Final = 0.88
_FOUND_SCALE: Final = 0.4
_FOUND_STEP: Final = 52
_FOUND_PER_COLUMN: Final = 6
_MOST_FOUND: Final = 60
_LINE_HEIGHT: Final = 22


class GameScene(NamedTuple):
    """What a game shows. The last two are None where the rules have no use for them."""

    scheme: Scheme
    table: bytes
    table_size: int
    max_table: int
    set_size: int
    previous: bytes | None
    found: Sequence[bytes] | None


def card_picture(scheme: Scheme, id: int, palette: str | Palette) -> Picture:
    return Picture(WIDTH, HEIGHT, *face_of(scheme, id, resolve_palette(palette)))


def table_picture(
    scheme: Scheme,
    ids: bytes,
    palette: str | Palette,
    labels: object,
    highlight: Container[int],
    columns: int | None,
    *,
    for_png: bool,
) -> Picture:
    canvas, texts = (
        Canvas(scheme, resolve_palette(palette), highlight),
        resolve_labels(labels, len(ids)),
    )
    # A PNG always has room for labels, so that its boxes do not depend on them.
    grid = Grid(resolve_columns(columns, len(ids), len(ids)), for_png or bool(texts))
    name = _table_name(ids, canvas.lay(ids, grid, texts))
    return Picture(grid.width, grid.height(len(ids), bool(texts)), name, canvas.parts)


def table_boxes(count: int, columns: int | None, scale: float) -> list[tuple[int, int, int, int]]:
    grid, scale = Grid(resolve_columns(columns, count, count), True), checked_scale(scale)
    return [grid.box(position, scale) for position in range(count)]


def game_picture(
    game: GameScene,
    palette: str | Palette,
    labels: object,
    highlight: Container[int],
    columns: int | None,
) -> Picture:
    """The columns come from the rules and all else goes beside them, so growth moves no card."""
    palette, count = resolve_palette(palette), len(game.table)
    canvas = Canvas(game.scheme, palette, highlight)
    texts = resolve_labels(labels, count, len(game.previous or b""))
    grid = Grid(resolve_columns(columns, game.table_size, max(count, game.max_table)), True)
    name = _table_name(game.table, canvas.lay(game.table, grid, texts))
    width, height = grid.width, grid.height(max(count, game.table_size), bool(texts))
    if game.previous is None and game.found is None:
        return Picture(width, height, name, canvas.parts)
    if game.found is None:
        side = _previous_picture(game, Canvas(game.scheme, palette, highlight), texts[count:])
    else:
        side = _found_picture(game.found, game.set_size, Canvas(game.scheme, palette))
    height = max(height, side.height)
    canvas.rule_off(width, GAP, height - GAP)
    parts = [*canvas.parts, f'<g transform="translate({width} 0)">', *side.parts, "</g>"]
    return Picture(width + side.width, height, f"{name}. {side.name}", parts)


def explanation_picture(scheme: Scheme, ids: bytes, lines: list[str]) -> Picture:
    canvas, grid = Canvas(scheme, resolve_palette("classic")), Grid(len(ids), False)
    names, top = canvas.lay(ids, grid), grid.height(len(ids), False)
    for number, line in enumerate(lines):
        y = top + GAP + number * _LINE_HEIGHT
        canvas.write(line, grid.width / 2, y, grid.width - 2 * GAP)
    height = top + len(lines) * _LINE_HEIGHT
    return Picture(grid.width, height, ". ".join([names, *lines]), canvas.parts)


def _table_name(ids: bytes, names: str) -> str:
    return counted(len(ids), "card") + (f": {names}" if ids else "")


def _previous_picture(game: GameScene, canvas: Canvas, labels: Sequence[Label]) -> Picture:
    grid = Grid(1 if game.set_size <= 3 else 2, True)
    width = round(grid.width * _PREVIOUS_SCALE)
    height = _CAPTION_HEIGHT + round(grid.height(game.set_size, bool(labels)) * _PREVIOUS_SCALE)
    canvas.write("Previous set", width / 2, _CAPTION_BASELINE, width)
    names = canvas.lay_at(0, _CAPTION_HEIGHT, _PREVIOUS_SCALE, game.previous or b"", grid, labels)
    return Picture(width, height, f"Previous set: {names or 'none'}", canvas.parts)


def _found_picture(found: Sequence[bytes], set_size: int, canvas: Canvas) -> Picture:
    drawn, grid = found[-_MOST_FOUND:], Grid(set_size, False)
    across, names = round(grid.width * _FOUND_SCALE) + GAP, []
    for number, ids in enumerate(drawn):
        column, row = divmod(number, _FOUND_PER_COLUMN)
        x, y = GAP / 2 + column * across, _CAPTION_HEIGHT + 4 + row * _FOUND_STEP
        names.append(canvas.lay_at(x, y, _FOUND_SCALE, ids, grid))
    caption = f"{counted(len(found), 'set')} found"
    caption += f", of which these are the last {len(drawn)}" if len(drawn) < len(found) else ""
    width = across * max(1, -(-len(drawn) // _FOUND_PER_COLUMN))
    height = _CAPTION_HEIGHT + min(len(drawn), _FOUND_PER_COLUMN) * _FOUND_STEP + 6
    canvas.write(caption, width / 2, _CAPTION_BASELINE, width)
    name = f"{caption}: {'; '.join(names)}" if names else caption
    return Picture(width, height, name, canvas.parts)
