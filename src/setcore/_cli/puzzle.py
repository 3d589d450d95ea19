"""`setcore puzzle`."""

import argparse
from contextlib import suppress

import setcore
from setcore import Rules, SetError, Table, make_puzzle

from .._support.errors import counted
from . import options
from .errors import UsageError
from .files import OutputFile
from .loading import notation_from, rules_from
from .output import show_table
from .terminal import printable
from .worksheet import worksheet

ABOUT = "make a table with an exact number of sets, or a worksheet of them"

_USUAL_SETS = 6
_MOST_PUZZLES = 1000
_MOST_SETS_TO_DRAW = 2000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    count = options.count
    options.add_rules(parser)
    parser.add_argument(
        "--size", type=count, metavar="N", help="cards (default: the rules' table, 12 for standard)"
    )
    parser.add_argument(
        "--sets",
        type=count,
        metavar="K",
        help="sets (default: 6, or the nearest that the rules' table can hold)",
    )
    options.add_seed(parser)
    parser.add_argument("--answers", action="store_true", help="show the sets too")
    options.add_dealt_output(parser)
    parser.add_argument(
        "--html", type=OutputFile, metavar="FILE", help="write a worksheet to print"
    )
    parser.add_argument(
        "--count", type=count, default=1, metavar="N", help="puzzles on the worksheet (default: 1)"
    )


def run(arguments: argparse.Namespace) -> None:
    count, sets = arguments.count, arguments.sets
    if not 1 <= count <= _MOST_PUZZLES:
        raise UsageError(f"--count must be from 1 to {_MOST_PUZZLES}, not {count}")
    if count > 1 and not arguments.html:
        raise UsageError("--count needs --html FILE")
    if count > 1 and (arguments.json or arguments.svg or arguments.png):
        raise UsageError("--json, --svg and --png are for one puzzle, not for --count")
    if arguments.html and sets and sets > _MOST_SETS_TO_DRAW:
        raise UsageError(f"--sets must be at most {_MOST_SETS_TO_DRAW} on a worksheet, not {sets}")
    rules = rules_from(arguments.rules)
    notation = notation_from(arguments.notation, rules.pack)
    seed = options.seed_or_chosen(arguments.seed)
    if sets is None:
        sets = _usual_sets(rules) if arguments.size is None else _USUAL_SETS

    seeds = [seed, *(f"{seed}/{number}" for number in range(2, count + 1))]
    tables = [make_puzzle(arguments.size, sets, rules=rules, seed=each) for each in seeds]
    if arguments.sort:
        tables = [Table.from_ids(sorted(table.ids), pack=rules.pack) for table in tables]
    if arguments.html:
        page = worksheet(tables, rules, printable(str(seed)), arguments.palette)
        arguments.html.write(page.encode())
    if count == 1:
        show_table(
            tables[0], rules, arguments, seed=seed, notation=notation, answers=arguments.answers
        )
    else:
        print(f"# seed {seed!r}\n# wrote {counted(count, 'puzzle')} to {arguments.html}")


def _usual_sets(rules: Rules) -> int:
    """Six will not always do: twelve cards hold at least nine ultra sets."""
    try:
        make_puzzle(sets=_USUAL_SETS, rules=rules, seed=0)
    except SetError:
        with suppress(SetError):  # they are past counting
            size = min(rules.table_size, len(rules.cards))
            counts = setcore.odds.distribution(size, rules=rules)
            return min(counts, key=lambda sets: abs(sets - _USUAL_SETS))
    return _USUAL_SETS
