"""`setcore deal`."""

import argparse
from dataclasses import replace

from setcore import Game

from . import options
from .errors import UsageError
from .output import show_table
from .tables import table_of

ABOUT = "deal a table and print its sets"


class _UsualSize(int):
    """The default for --size: the standard 12, or the table of other rules."""


_USUAL_SIZE = _UsualSize(12)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_seed(parser)
    options.add_rules(parser)
    parser.add_argument(
        "--size",
        type=options.count,
        default=_USUAL_SIZE,
        metavar="N",
        help="cards to deal (default: the rules' table, 12 for standard)",
    )
    options.add_dealt_output(parser)


def run(arguments: argparse.Namespace) -> None:
    notation = options.notation_from(arguments.notation)
    seed = options.seed_or_chosen(arguments.seed)
    rules = options.rules_from(arguments.rules)
    size = rules.table_size if arguments.size is _USUAL_SIZE else arguments.size
    if size > len(rules.cards):
        raise UsageError(f"cannot deal {size} from a deck that holds {len(rules.cards)} cards")
    # A game whose table is the whole deck shows the shuffle.
    whole = replace(rules, table_size=len(rules.cards), max_table=len(rules.cards), puzzle=False)
    cards = Game(whole, seed=seed).table[:size]
    table = table_of(rules, sorted(cards) if arguments.sort else cards)
    show_table(table, rules, arguments, seed=seed, notation=notation)
