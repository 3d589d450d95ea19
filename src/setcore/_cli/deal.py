"""`setcore deal`."""

import argparse

from setcore import Deck, Table

from . import options
from .output import show_table

ABOUT = "deal a table and print its sets"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_seed(parser)
    parser.add_argument(
        "--size", type=options.count, default=12, metavar="N", help="cards to deal (default: 12)"
    )
    options.add_dealt_output(parser)


def run(arguments: argparse.Namespace) -> None:
    notation = options.notation_from(arguments.notation)
    seed = options.seed_or_chosen(arguments.seed)
    table = Deck.shuffled(seed).deal(arguments.size)
    table = Table(sorted(table)) if arguments.sort else table
    show_table(table, arguments, seed=seed, notation=notation)
