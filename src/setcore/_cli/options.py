"""Options that several commands share."""

import argparse
import re
import secrets

from setcore import Notation, Palette, Rules

from .._support.seeds import typed_seed
from .files import InputFile, OutputFile
from .terminal import typed_text

_COUNT = re.compile(r"(\d{1,20}|\d{1,3}(?:[,_]\d{3}){1,6})(?:e(\d\d?))?", re.ASCII)


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed",
        type=lambda text: typed_seed(typed_text(text)),
        metavar="S",
        help="a whole number or any text, such as a date (default: one is chosen)",
    )


def seed_or_chosen(seed: int | str | None) -> int | str:
    return secrets.randbelow(10**12) if seed is None else seed


def add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        type=_name_or_file,
        default="standard",
        metavar="NAME",
        help=f"{', '.join(Rules.names())}, or FILE.json (default: standard)",
    )


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_notation(parser: argparse.ArgumentParser, purpose: str) -> None:
    parser.add_argument(
        "--notation",
        type=_name_or_file,
        metavar="NAME",
        help=f"how cards are {purpose}: FILE.json, or a name; the standard pack has "
        f"{', '.join(Notation.names())}",
    )


def _name_or_file(text: str) -> str | InputFile:
    return InputFile(text) if text.lower().endswith(".json") else typed_text(text)


def add_table_output(parser: argparse.ArgumentParser) -> None:
    add_json(parser)
    parser.add_argument("--svg", type=OutputFile, metavar="FILE", help="also draw the table")
    parser.add_argument(
        "--png",
        type=OutputFile,
        metavar="FILE",
        help='the same as a PNG; drawing needs the "image" extra',
    )
    add_palette(parser)


def add_palette(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--palette",
        choices=Palette.names(),
        default="classic",
        metavar="NAME",
        help=f"one of {', '.join(Palette.names())} (default: classic)",
    )


def add_dealt_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--sort", action="store_true", help="order the table by id")
    add_notation(parser, "printed")
    add_table_output(parser)


def count(text: str) -> int:
    found = _COUNT.fullmatch(text)
    if not found:
        raise argparse.ArgumentTypeError(f"must be a whole number, 0 or more, not {text[:40]!r}")
    multiplier: int = 10 ** int(found[2] or 0)
    return int(found[1].replace(",", "")) * multiplier
