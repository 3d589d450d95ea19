"""`setcore check`."""

import argparse

from setcore import Card, Notation, ParseError, Rules, explain, packs

from . import options
from .errors import UsageError
from .loading import notation_from, rules_from
from .symbols import pictured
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
    rules = rules_from(arguments.rules)
    size = rules.set_size
    if len(arguments.cards) not in (size - 1, size):
        raise UsageError(
            f"check takes {_NUMBERS[size - 1]} or {_NUMBERS[size]} cards, not "
            f"{len(arguments.cards)}; put quotes around a card of several words"
        )
    notation = notation_from(arguments.notation, rules.pack)
    cards = [_card(text, notation, rules) for text in arguments.cards]
    if len(cards) < size:
        return _complete(rules, cards)
    is_set = rules.is_set(cards)
    print("a set" if is_set else "not a set")
    if rules.match == packs.rules(rules.pack).match:
        print(explain(*cards))
    elif not is_set:
        print(_REPEAT if len(set(cards)) < size else "\n".join(rules.why_not(cards)))
    return 0 if is_set else 1


def _card(text: str, notation: str | Notation | None, rules: Rules) -> Card:
    """Only the rules know which values may be left out, but only a card is read so strictly."""
    try:
        card = Card.parse(text, notation, pack=rules.pack)
    except ParseError as fault:
        try:
            [card] = rules.parse(text, notation, strict=True)
        except ValueError:
            raise fault from None
    if card not in rules.cards:
        raise UsageError(f"these rules do not have {card}")
    return card


def _complete(rules: Rules, cards: list[Card]) -> int:
    if len(set(cards)) < len(cards):
        raise UsageError(_REPEAT)
    completing = rules.complete(cards)
    print("\n".join(pictured(completing)) or "no card completes these")
    return 0 if completing else 1
