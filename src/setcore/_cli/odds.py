"""`setcore odds`."""

import argparse
import sys
from fractions import Fraction
from itertools import count
from math import comb
from typing import Literal

import setcore

from .._support.errors import counted
from . import options
from .errors import UsageError
from .loading import rules_from
from .output import print_json

ABOUT = "print the exact chance of no set for each size, or one size's distribution"

_CARDS = 81


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "size", nargs="?", type=options.count, metavar="SIZE", help="up to 21 cards, or from 60"
    )
    options.add_rules(parser)
    options.add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    rules = rules_from(arguments.rules)
    cards, whole = len(rules.cards), len(rules.pack.cards)
    # Every whole pack of this size has the same sets, whatever its words.
    if rules.match == "quad" or not cards == whole == _CARDS:
        has = f"{cards} cards" if cards == whole else f"{cards} of its pack's {whole}"
        raise UsageError(
            f"exact odds are for a whole pack of {_CARDS} cards, and {arguments.rules} has {has}; "
            "try setcore simulate"
        )
    if arguments.size is None:
        _print_no_set(rules.match, arguments.json)
    elif rules.match == "set":
        _print_distribution(arguments.size, arguments.json)
    else:
        raise UsageError(
            f"only the chance of no {rules.match} set is counted exactly, so leave out SIZE"
        )


def _print_no_set(match: Literal["set", "ultra", "ghost"], as_json: bool) -> None:
    odds = setcore.odds
    sure_size = next(size for size in count() if not odds.set_free_hands(size, match=match))
    sizes = range(setcore.Rules(match=match).set_size, sure_size + 1)
    if as_json:
        rows = [
            {
                "size": size,
                "hands": comb(_CARDS, size),
                "set_free_hands": odds.set_free_hands(size, match=match),
                "no_set": float(odds.no_set(size, match=match)),
            }
            for size in sizes
        ]
        print_json({"sizes": rows})
        return
    print(f"cards{'hands without a set':>23}{'chance':>19}")
    for size in sizes:
        hands = odds.set_free_hands(size, match=match)
        print(f"{size:5}{hands:23,}{_chance(Fraction(hands, comb(_CARDS, size)))}")


def _print_distribution(size: int, as_json: bool) -> None:
    is_long = min(size, _CARDS - size) >= 18 and sys.stderr.isatty()
    hands = setcore.odds.distribution(size, workers=-1, progress=is_long)
    total = comb(_CARDS, size)
    if as_json:
        print_json({"size": size, "hands": total, "distribution": hands})
        return
    title = f"hands of {counted(size, 'card')}"
    width = max(23, len(f"{max(hands.values()):,}") + 2)
    chances = max(19, len(str(total // min(hands.values()))) + 5)
    print(f" sets{title:>{width}}{'chance':>{chances}}")
    for sets, holding in hands.items():
        print(f"{sets:5}{holding:{width},}{_chance(Fraction(holding, total), chances)}")


def _chance(chance: Fraction, width: int = 19) -> str:
    if not chance:
        return f"{'0%':>{width}}   never"
    decimals = max(2, len(str(int(1 / chance))))  # three or four significant digits
    one_in = f"{round(1 / chance):,}" if chance < Fraction(1, 100) else f"{float(1 / chance):.3g}"
    return f"{float(chance):{width}.{decimals}%}   1 in {one_in}"
