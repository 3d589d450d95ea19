"""A page of puzzles to print, with the answers on pages of their own."""

from html import escape

from setcore import Table

from .._support.errors import counted
from .output import numbered

_STYLE = """
@page { margin: 14mm }
body { font: 11pt/1.3 Helvetica, Arial, sans-serif; color: #000; background: #fff;
       max-width: 180mm; margin: 0 auto }
@media screen { body { padding: 10mm } .answers { margin-top: 20mm } }
header { display: flex; justify-content: space-between; align-items: baseline; gap: 8mm }
h1 { font-size: 16pt; margin: 0 }
h2 { font-size: 12pt; margin: 4mm 0 1mm }
p { margin: 1mm 0; overflow-wrap: anywhere }
section { break-inside: avoid }
section > svg { display: block; width: 100%; height: auto; max-height: 84mm }
section.large > svg { max-height: 170mm }
ol { display: grid; grid-template-columns: repeat(3, 1fr); gap: 2mm 6mm; margin: 1mm 0;
     padding: 0; list-style: none }
li { break-inside: avoid; text-align: center }
li.blank { height: 7mm; border-bottom: 1px solid }
li svg { display: block; width: 100%; height: auto }
.answers { break-before: page }
"""
_LARGEST_HALF_PAGE = 27


def worksheet(tables: list[Table], seed: str, palette: str) -> str:
    puzzles = "\n".join(_puzzle(n, table, palette) for n, table in enumerate(tables, 1))
    answers = "\n".join(_answers(n, table, palette) for n, table in enumerate(tables, 1))
    return f"""<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><title>SET puzzles</title><style>{_STYLE}</style></head>
<body><main>
<header><h1>SET puzzles</h1><p>Name: ______________________________</p></header>
<p>A set is three cards whose number, color, shading and shape are each all alike or all different.
On each line, write the labels of one set's cards. A card can be in several sets.</p>
{puzzles}
<div class="answers">
<header><h1>Answers</h1><p>Seed: {escape(seed)}</p></header>
{answers}
</div>
</main></body>
</html>
"""


def _puzzle(number: int, table: Table, palette: str) -> str:
    sets = table.count_sets()
    task = f"find {counted(sets, 'set')}" if sets else "show that there is no set"
    blanks = '<li class="blank"></li>' * sets
    size = ' class="large"' if len(table) > _LARGEST_HALF_PAGE else ""
    drawing = table.to_svg(palette, labels=True)
    return f"<section{size}><h2>Puzzle {number}: {task}</h2>{drawing}<ol>{blanks}</ol></section>"


def _answers(number: int, table: Table, palette: str) -> str:
    items = "".join(
        f"<li>{Table(cards).to_svg(palette)}{numbered(positions)}</li>"
        for cards, positions in zip(table.find_sets(), table.find_positions())
    )
    return f"<section><h2>Puzzle {number}</h2><ol>{items or '<li>No set</li>'}</ol></section>"
