"""Prints a table and its sets, in a form that `setcore solve` reads back."""

import argparse
import json
import os
import sys
from collections.abc import Iterator

from setcore import Card, Color, Notation, Shading, Table

from .options import UsageError
from .saving import output_file, require_distinct

_SYMBOLS = {"squiggle": "≋≈~", "diamond": "◆◈◇", "oval": "●◍○"}
# The terminal's own colors, which suit its background, for red, purple and green.
_TERMINAL_COLORS = {"classic": (31, 35, 32), "colorblind": (33, 34, 39), "print": (39, 39, 39)}


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def numbered(positions: tuple[int, ...]) -> str:
    return ", ".join(str(position + 1) for position in positions)


def show_table(
    table: Table,
    arguments: argparse.Namespace,
    *,
    seed: int | str | None = None,
    notation: str | Notation | None = None,
    answers: bool = True,
) -> None:
    _draw(table, arguments, answers)
    if arguments.json:
        print_json(({} if seed is None else {"seed": seed}) | _as_json(table, answers))
        return
    if seed is not None:
        print(f"# seed {seed if isinstance(seed, int) else repr(seed)}")
    for line in _lines(table, notation, arguments.palette, answers):
        print(line)


def pictured(card: Card, palette: str = "classic") -> str:
    """A card's symbols and a space, on a terminal that can show them; otherwise nothing."""
    if not (sys.stdout and sys.stdout.isatty()) or not _can_print("".join(_SYMBOLS.values())):
        return ""
    symbols = f"{_SYMBOLS[card.shape][list(Shading).index(card.shading)] * card.number:3}"
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return f"{symbols} "
    return f"\x1b[{_TERMINAL_COLORS[palette][list(Color).index(card.color)]}m{symbols}\x1b[0m "


def _draw(table: Table, arguments: argparse.Namespace, answers: bool) -> None:
    for path, other in (arguments.svg, "png"), (arguments.png, "svg"):
        if path and path.name.lower().endswith(f".{other}"):
            raise UsageError(f"{path} would not hold {other.upper()}; use --{other} for that")
    require_distinct(arguments.svg, arguments.png)
    marked = table.first_set() if answers else None
    with output_file(arguments.svg) as svg, output_file(arguments.png) as png:
        if arguments.svg:
            svg.write(table.to_svg(arguments.palette, labels=True, highlight=marked).encode())
        if arguments.png:
            png.write(table.to_png(arguments.palette, labels=True, highlight=marked))


def _can_print(text: str) -> bool:
    return text.encode(sys.stdout.encoding, "ignore").decode(sys.stdout.encoding) == text


def _as_json(table: Table, answers: bool) -> dict[str, object]:
    document: dict[str, object] = {"cards": [card.to_dict() for card in table]}
    if answers:
        document["sets"] = [[card.to_dict() for card in found] for found in table.find_sets()]
        document["positions"] = table.find_positions()
    return document


def _lines(
    table: Table, notation: str | Notation | None, palette: str, answers: bool
) -> Iterator[str]:
    texts = [Table([card]).format(notation) for card in table]
    pictures = [pictured(card, palette) if notation in (None, "words") else "" for card in table]
    for position, (picture, text) in enumerate(zip(pictures, texts), 1):
        yield f"{position:2}. {picture}{text}"
    sets = table.find_positions()
    if not sets:
        yield "# no set" if table else "# no cards, and so no set"
        return
    yield f"# {counted(len(sets), 'set')}{':' if answers else ' to find'}"
    width = max(len(numbered(positions)) for positions in sets)
    for positions in sets if answers else ():
        cards = " | ".join(pictures[position] + texts[position] for position in positions)
        yield f"# {numbered(positions):{width}}  {cards}"
