"""`setcore check`."""

import argparse
from io import BytesIO
from typing import Any

from setcore import Card, Deck, Notation, Rules, explain

from . import options
from .errors import UsageError
from .output import pictured
from .tables import read_table
from .terminal import typed_text

ABOUT = "say why cards are a set (status 0) or are not (1), or give the card that completes them"

_NUMBERS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}
_REPEAT = "a card is repeated, and the cards of a set are distinct"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cards", nargs="+", type=typed_text, metavar="CARD", help='2RHO or "two red striped ovals"'
    )
    options.add_rules(parser)
    options.add_notation(parser, "written")


def run(arguments: argparse.Namespace) -> int:
    rules = options.rules_from(arguments.rules)
    size = rules.set_size
    if len(arguments.cards) not in (size - 1, size):
        raise UsageError(
            f"check takes {_NUMBERS[size - 1]} or {_NUMBERS[size]} cards, not "
            f"{len(arguments.cards)}; put quotes around a card of several words"
        )
    notation = options.notation_from(arguments.notation)
    cards = [_card(rules, text, notation) for text in arguments.cards]
    if len(cards) < size:
        return _complete(rules, cards)
    is_set = rules.is_set(cards)
    print("a set" if is_set else "not a set")
    if rules.match == "set" and not rules.pack:
        print(explain(*cards))
    elif not is_set:
        print(_REPEAT if len(set(cards)) < size else "\n".join(rules.why_not(cards)))
    return 0 if is_set else 1


def _card(rules: Rules, text: str, notation: str | Notation | None) -> Any:
    if not rules.pack:
        return Card.parse(text, notation)
    cards = read_table(rules, BytesIO(text.encode(errors="replace")), notation)
    if len(cards) != 1:
        raise UsageError(f"each argument must be one card, not {len(cards)}")
    return cards[0]


def _complete(rules: Rules, cards: list[Any]) -> int:
    if len(set(cards)) < len(cards):
        raise UsageError(_REPEAT)
    pack = rules.pack.cards if rules.pack else Deck()
    completing = [card for card in pack if rules.is_set([*cards, card])]
    for card in completing:
        print(f"{pictured(card)}{card}")
    if not completing:
        print("no card completes these")
    return 0 if completing else 1
