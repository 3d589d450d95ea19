"""`setcore solve`."""

import argparse
from io import BufferedReader

from setcore import SetError

from .._support.errors import shown
from . import options
from .errors import UsageError
from .files import InputFile
from .loading import notation_from, rules_from
from .output import show_table
from .terminal import tell

ABOUT = "read a table and print its sets"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=_source, metavar="FILE", help="text, CSV or JSON; - for standard input"
    )
    options.add_rules(parser)
    options.add_notation(parser, "written in the file")
    parser.add_argument(
        "--strict", action="store_true", help="skip no title, and refuse any two words for a value"
    )
    options.add_table_output(parser)


def run(arguments: argparse.Namespace) -> None:
    rules = rules_from(arguments.rules)
    notation = notation_from(arguments.notation, rules.pack)
    with arguments.file.open() as file:
        if isinstance(file, BufferedReader) and not file.peek(1):
            raise UsageError(f"{arguments.file} is empty")
        try:
            table = rules.read(file, notation, strict=arguments.strict, on_skip=_name_skipped)
        except SetError as error:
            faults = str(error).split("\n")
            raise UsageError(*(f"{arguments.file}: {fault}" for fault in faults)) from None
    show_table(table, rules, arguments)


def _source(name: str) -> InputFile:
    return InputFile(None if name == "-" else name)


def _name_skipped(number: int, line: str) -> None:
    tell(f"skipped line {number} as a title: {shown(line)}")
