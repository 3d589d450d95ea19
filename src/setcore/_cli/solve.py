"""`setcore solve`."""

import argparse
import warnings
from io import BufferedReader
from typing import IO

import setcore
from setcore import Rules, SetError, packs

from .._support.errors import listed, shown
from .._support.signatures import picture_format
from . import options
from .errors import BAD_INPUT, UsageError
from .files import InputFile
from .loading import notation_from, rules_from
from .output import show_best_guess, show_hint, show_table
from .terminal import tell

ABOUT = "read a table, or a photo of one, and print its sets"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        type=_source,
        metavar="FILE",
        help='text, CSV, JSON or, with the "vision" extra, a photo; - for standard input',
    )
    parser.add_argument("--hint", action="store_true", help="say only how many sets there are")
    options.add_rules(parser)
    options.add_notation(parser, "written in the file")
    parser.add_argument(
        "--strict", action="store_true", help="skip no title, and refuse any two words for a value"
    )
    options.add_table_output(parser)


def run(arguments: argparse.Namespace) -> int:
    rules = rules_from(arguments.rules)
    notation = notation_from(arguments.notation, rules.pack)
    with arguments.file.open() as file:
        start = file.peek(1) if isinstance(file, BufferedReader) else None
        if start == b"":
            raise UsageError(f"{arguments.file} is empty")
        try:
            if start and picture_format(start):
                photo = _photo_in(file, rules)
                table = photo.best_guess
            else:
                photo = None
                table = rules.read(file, notation, strict=arguments.strict, on_skip=_name_skipped)
        except SetError as error:
            faults = str(error).split("\n")
            raise UsageError(*(f"{arguments.file}: {fault}" for fault in faults)) from None
    if photo and (unsure := [str(n) for n, seen in enumerate(photo, 1) if not seen.is_sure]):
        show_best_guess(photo, arguments)
        tell(f"{arguments.file}: unsure of card{'s' * (len(unsure) > 1)} {listed(unsure, 'and')}")
        edit = 'rename "best_guess" to "cards"' if arguments.json else 'delete each "?"'
        tell(f"take another photo, or save this reading, correct it, {edit}, and solve that")
        return BAD_INPUT
    (show_hint if arguments.hint else show_table)(table, rules, arguments, photo=photo)
    return 0


def _photo_in(file: IO[bytes], rules: Rules) -> "setcore.vision.Photo":
    if rules.pack != packs.STANDARD:
        raise SetError(f"photos are read only for the standard pack, not for {rules.pack.name}")
    warnings.filterwarnings("ignore", module=r"PIL\.")  # of damaged metadata, which does no harm
    photo = setcore.vision.read(file)
    if not photo:
        raise SetError("no cards were found in the picture")
    for number, seen in enumerate(photo, 1):
        if seen.is_sure and seen.card not in rules.cards:
            raise SetError(f"card {number} is {seen.card}, which these rules do not have")
    return photo


def _source(name: str) -> InputFile:
    return InputFile(None if name == "-" else name)


def _name_skipped(number: int, line: str) -> None:
    tell(f"skipped line {number} as a title: {shown(line)}")
