"""`setcore solve`."""

import argparse
import sys
from contextlib import nullcontext
from io import BufferedReader
from pathlib import Path

from setcore import SetError

from .._support.errors import shown
from . import options
from .output import show_table
from .saving import require_distinct
from .tables import read_table

ABOUT = "read a table and print its sets"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="text, CSV or JSON; - for standard input")
    options.add_rules(parser)
    options.add_notation(parser, "written in the file")
    parser.add_argument(
        "--strict", action="store_true", help="skip no title, and refuse two words for one value"
    )
    options.add_table_output(parser)


def run(arguments: argparse.Namespace) -> None:
    notation = options.notation_from(arguments.notation)
    rules = options.rules_from(arguments.rules)
    is_piped = arguments.file == "-"
    if is_piped and not sys.stdin:
        raise options.UsageError("standard input is closed")
    require_distinct(Path(arguments.file), arguments.svg, arguments.png)
    name = "standard input" if is_piped else arguments.file
    with nullcontext(sys.stdin.buffer) if is_piped else Path(name).open("rb") as file:
        if isinstance(file, BufferedReader) and not file.peek(1):
            raise options.UsageError(f"{name} is empty")
        try:
            table = read_table(rules, file, notation, arguments.strict, _name_skipped)
        except SetError as error:
            raise options.UsageError(f"{name}: {error}") from None
    show_table(table, rules, arguments)


def _name_skipped(number: int, line: str) -> None:
    if sys.stderr:
        print(f"setcore: skipped line {number} as a title: {shown(line)}", file=sys.stderr)
