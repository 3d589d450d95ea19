"""A page of puzzles to print, with the answers on pages of their own."""

from html import escape

from setcore import Card, Rules, Table

from .._support.errors import counted, listed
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
/* Sets of more than three cards have longer instructions and wider answers. */
.long section:not(.large) > svg { max-height: 78mm }
.long .answers ol { grid-template-columns: repeat(2, 1fr) }
"""
_LARGEST_HALF_PAGE = 27

_THREE = "three cards whose {each} all alike or all different."
_TRIO = f"A trio is {_THREE} A pair's third card makes it a trio, and need not be shown."
_DEFINITIONS = {
    "set": f"A set is {_THREE}",
    "quad": "A set is four cards whose {each} all alike, all different or two pairs.",
    "ultra": f"{_TRIO} A set is four cards that split into two pairs with the same third card.",
    "ghost": f"{_TRIO} A set is six cards in three pairs whose third cards are a trio, or all one "
    "card.",
}


def worksheet(tables: list[Table], rules: Rules, seed: str, palette: str) -> str:
    pages = list(enumerate(tables, 1))
    puzzles = "\n".join(_puzzle(n, table, rules, palette) for n, table in pages)
    answers = "\n".join(_answers(n, table, rules, palette) for n, table in pages)
    title = "SET puzzles" if rules == Rules() else f"SET puzzles: {escape(_name_of(rules))}"
    length = ' class="long"' if rules.set_size > 3 else ""
    return f"""<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><title>{title}</title><style>{_STYLE}</style></head>
<body><main{length}>
<header><h1>{title}</h1><p>Name: ______________________________</p></header>
<p>{escape(_definition(rules), quote=False)}
On each line, write the labels of one set's cards. A card can be in several sets.</p>
{puzzles}
<div class="answers">
<header><h1>Answers</h1><p>Seed: {escape(seed)}</p></header>
{answers}
</div>
</main></body>
</html>
"""


def _name_of(rules: Rules) -> str:
    match = f", {rules.match}" if rules.match in ("ultra", "ghost") else ""
    return rules.name or rules.pack.name + match


def _definition(rules: Rules) -> str:
    """It names the attributes that vary among the rules' cards."""
    cards = rules.cards
    spoken = (name for name in cards[0].to_dict() if name in rules.pack.attributes)
    names = [name for name in spoken if len({card[name] for card in cards}) > 1]
    each = f"{listed(names, 'and')} {'are each' if len(names) > 1 else 'is'}"
    return _DEFINITIONS[rules.match].format(each=each)


def _puzzle(number: int, table: Table, rules: Rules, palette: str) -> str:
    sets = len(rules.find_sets(table))
    task = f"find {counted(sets, 'set')}" if sets else "show that there is no set"
    blanks = '<li class="blank"></li>' * sets
    size = ' class="large"' if len(table) > _LARGEST_HALF_PAGE else ""
    drawing = table.to_svg(palette, labels=True)
    return f"<section{size}><h2>Puzzle {number}: {task}</h2>{drawing}<ol>{blanks}</ol></section>"


def _answers(number: int, table: Table, rules: Rules, palette: str) -> str:
    items = "".join(_answer(cards, table, rules, palette) for cards in rules.find_sets(table))
    return f"<section><h2>Puzzle {number}</h2><ol>{items or '<li>No set</li>'}</ol></section>"


def _answer(cards: tuple[Card, ...], table: Table, rules: Rules, palette: str) -> str:
    """A set's cards in a row, pair by pair where the match has pairs."""
    groups: list[tuple[Card, ...]] = [pair[:2] for pair in rules.pairs(cards)] or [cards]
    row = Table(card for group in groups for card in group)
    labels = " | ".join(numbered(tuple(map(table.index, group))) for group in groups)
    return f"<li>{row.to_svg(palette, columns=len(row))}{labels}</li>"
