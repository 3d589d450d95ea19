"""`setcore puzzle`."""

import argparse

from setcore import Rules, Table, make_puzzle

from .._support.errors import counted
from . import options
from .errors import UsageError
from .files import OutputFile
from .loading import notation_from
from .output import show_table
from .terminal import printable
from .worksheet import worksheet

ABOUT = "make a table with an exact number of sets, or a worksheet of them"

_MOST_PUZZLES = 1000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    count = options.count
    parser.add_argument("--size", type=count, default=12, metavar="N", help="cards (default: 12)")
    parser.add_argument("--sets", type=count, default=6, metavar="K", help="sets (default: 6)")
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
    count = arguments.count
    if not 1 <= count <= _MOST_PUZZLES:
        raise UsageError(f"--count must be from 1 to {_MOST_PUZZLES}, not {count}")
    if count > 1 and not arguments.html:
        raise UsageError("--count needs --html FILE")
    if count > 1 and (arguments.json or arguments.svg or arguments.png):
        raise UsageError("--json, --svg and --png are for one puzzle, not for --count")
    rules = Rules()
    notation = notation_from(arguments.notation, rules.pack)
    seed = options.seed_or_chosen(arguments.seed)

    seeds = [seed, *(f"{seed}/{number}" for number in range(2, count + 1))]
    tables = [make_puzzle(arguments.size, arguments.sets, seed=each) for each in seeds]
    tables = [Table(sorted(table)) for table in tables] if arguments.sort else tables
    if arguments.html:
        arguments.html.write(worksheet(tables, printable(str(seed)), arguments.palette).encode())
    if count == 1:
        show_table(
            tables[0], rules, arguments, seed=seed, notation=notation, answers=arguments.answers
        )
    else:
        print(f"# seed {seed!r}\n# wrote {counted(count, 'puzzle')} to {arguments.html}")
