"""`setcore deal`."""

import argparse

from setcore import Game, Table

from . import options
from .errors import UsageError
from .loading import notation_from, rules_from
from .output import show_table

ABOUT = "deal a table and print its sets"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_seed(parser)
    options.add_rules(parser)
    parser.add_argument(
        "--size",
        type=options.count,
        metavar="N",
        help="cards to deal (default: the rules' table, 12 for standard)",
    )
    options.add_dealt_output(parser)


def run(arguments: argparse.Namespace) -> None:
    rules = rules_from(arguments.rules)
    notation = notation_from(arguments.notation, rules.pack)
    seed = options.seed_or_chosen(arguments.seed)
    size = min(rules.table_size, len(rules.cards)) if arguments.size is None else arguments.size
    if size > len(rules.cards):
        raise UsageError(f"cannot deal {size} from a deck that holds {len(rules.cards)} cards")
    ids = [card.id for card in Game(rules, seed=seed).deck[:size]]
    table = Table.from_ids(sorted(ids) if arguments.sort else ids, pack=rules.pack)
    show_table(table, rules, arguments, seed=seed, notation=notation)
