"""`setcore odds`."""

import argparse
import sys
from fractions import Fraction
from math import comb

import setcore

from . import options
from .output import counted, print_json

ABOUT = "print the exact chance of no set for each size, or one size's distribution"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "size", nargs="?", type=options.count, metavar="SIZE", help="up to 15 cards"
    )
    options.add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    if arguments.size is None:
        _print_no_set(arguments.json)
    else:
        _print_distribution(arguments.size, arguments.json)


def _print_no_set(as_json: bool) -> None:
    odds = setcore.odds
    sizes = range(3, len(odds.largest_cap()) + 2)
    if as_json:
        rows = [
            {
                "size": size,
                "hands": comb(81, size),
                "set_free_hands": odds.set_free_hands(size),
                "no_set": float(odds.no_set(size)),
            }
            for size in sizes
        ]
        print_json({"sizes": rows})
        return
    print(f"cards{'hands without a set':>23}{'chance':>19}")
    for size in sizes:
        print(f"{size:5}{odds.set_free_hands(size):23,}{_chance(odds.no_set(size))}")


def _print_distribution(size: int, as_json: bool) -> None:
    is_long = size >= 14 and sys.stderr.isatty()
    hands = setcore.odds.distribution(size, workers=-1, progress=is_long)
    total = comb(81, size)
    if as_json:
        print_json({"size": size, "hands": total, "distribution": hands})
        return
    title = f"hands of {counted(size, 'card')}"
    print(f" sets{title:>23}{'chance':>19}")
    for sets, count in hands.items():
        print(f"{sets:5}{count:23,}{_chance(Fraction(count, total))}")


def _chance(chance: Fraction) -> str:
    if not chance:
        return f"{'0%':>19}   never"
    decimals = max(2, len(str(int(1 / chance))))  # three or four significant digits
    one_in = f"{round(1 / chance):,}" if chance < Fraction(1, 100) else f"{float(1 / chance):.3g}"
    return f"{float(chance):19.{decimals}%}   1 in {one_in}"
