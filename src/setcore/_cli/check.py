"""`setcore check`."""

import argparse

from setcore import Card, explain, third_card

from . import options
from .output import pictured

ABOUT = "say why three cards are a set (status 0) or are not (1), or give the third to two"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cards", nargs="+", metavar="CARD", help='2RHO or "two red striped ovals"')
    options.add_notation(parser, "written")


def run(arguments: argparse.Namespace) -> int:
    if len(arguments.cards) not in (2, 3):
        raise options.UsageError(
            f"check takes two or three cards, not {len(arguments.cards)}; "
            "put quotes around a card of several words"
        )
    notation = options.notation_from(arguments.notation)
    cards = [Card.parse(text, notation) for text in arguments.cards]
    if len(cards) == 2:
        third = third_card(*cards)
        print(f"{pictured(third)}{third}")
        return 0
    why = explain(*cards)
    print("a set" if why else "not a set")
    print(why)
    return 0 if why else 1
