"""`setcore cards`."""

import argparse

from setcore import Card

from .._support.errors import counted
from . import options
from .files import OutputFile
from .loading import rules_from

ABOUT = "write a whole deck to print and cut out"

# Two cards by four take 178 by 229 mm, which leaves a margin on both A4 and Letter.
_PER_SHEET = 8
_STYLE = """
@page { margin: 10mm }
body { font: 9pt Helvetica, Arial, sans-serif; color: #000; background: #fff; margin: 0 }
section { width: 7in; margin: 0 auto; break-inside: avoid }
section + section { break-before: page }
p { margin: 0; padding: 3mm 0 }
ul { display: grid; grid-template-columns: 3.5in 3.5in; grid-auto-rows: 2.25in; margin: 0;
     padding: 0; list-style: none }
li { display: grid; place-items: center; outline: 1px solid #999; outline-offset: -.5px }
svg { width: 3.225in; height: 2.15in }
svg > rect:first-of-type { display: none } /* the cut is the card's edge */
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--html", type=OutputFile, required=True, metavar="FILE", help="where to write it"
    )
    options.add_rules(parser)
    options.add_palette(parser)


def run(arguments: argparse.Namespace) -> None:
    cards = list(rules_from(arguments.rules).cards)
    sheets = [cards[start : start + _PER_SHEET] for start in range(0, len(cards), _PER_SHEET)]
    arguments.html.write(_page(sheets, arguments.palette).encode())
    print(f"# wrote {len(cards)} cards on {counted(len(sheets), 'sheet')} to {arguments.html}")


def _page(sheets: list[list[Card]], palette: str) -> str:
    sections = "\n".join(
        f"<section><p>Sheet {number} of {len(sheets)}. Print at 100% and cut along the lines: "
        "a card is 89 by 57 mm (3.5 by 2.25 in).</p>"
        f"<ul>{''.join(f'<li>{card.to_svg(palette)}</li>' for card in cards)}</ul></section>"
        for number, cards in enumerate(sheets, 1)
    )
    return f"""<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><title>SET cards</title><style>{_STYLE}</style></head>
<body><main>
{sections}
</main></body>
</html>
"""
