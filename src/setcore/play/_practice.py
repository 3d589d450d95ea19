"""Deals practice: a puzzle whose tables each hold one set, with a chosen trait.

It is an ordinary game, so its tables share no card.
"""

from dataclasses import replace
from random import Random
from statistics import median_low

from starlette.exceptions import HTTPException

from setcore import Card, Game, Rules, analysis

_MOST_TABLES = 5
_TRIES = 200
_TRIES_FOR_THE_SIZE = 9


def traits_of(rules: Rules) -> list[str]:
    """Those that a set of the rules' cards can have, as `analysis.traits` names them."""
    varying = _varying(rules)
    values = len(rules.pack.values(rules.pack.attributes[0]))
    kinds = [kind for kind in range(1, len(varying) + 1) if values**kind >= rules.set_size]
    return [*(f"kind {kind}" for kind in kinds), *varying]


def practice(rules: Rules, trait: str, random: Random) -> Game:
    if trait not in traits_of(rules):
        raise HTTPException(400, "these cards have no sets of that sort to practise")
    cards = list(rules.cards)
    # Under some rules a full table holds several sets. The seeds keep each run to one size.
    size = median_low(
        len(_table(rules, trait, cards, rules.table_size, Random(seed)))
        for seed in range(_TRIES_FOR_THE_SIZE)
    )
    if not size:
        raise HTTPException(400, "these cards have too few sets of that sort to practise")
    deck: list[Card] = []
    for _ in range(_TRIES):
        table = _table(rules, trait, cards, size, random)
        if len(table) == size:
            deck += table
            cards = [card for card in cards if card not in table]
        if not table or len(deck) == _MOST_TABLES * size:
            break
    plain = replace(rules, puzzle=True, chain=0, penalty=0, auto_deal=True, table_size=size)
    return Game(plain, deck=deck)


def _table(rules: Rules, trait: str, cards: list[Card], size: int, random: Random) -> list[Card]:
    """A set with the trait, and as many cards as make no other. It is empty if none is found."""
    table = _set_with(rules, trait, cards, random)
    for card in random.sample(cards, len(cards)):
        has_room = 0 < len(table) < size and card not in table
        if has_room and len(rules.find_sets([*table, card])) == 1:
            table.append(card)
    return random.sample(table, len(table))


def _set_with(rules: Rules, trait: str, cards: list[Card], random: Random) -> list[Card]:
    """A low kind is rare by chance, so the search keeps to cards that are alike in the rest."""
    varying = _varying(rules)
    alike = 0 if trait in varying else len(varying) - int(trait.removeprefix("kind "))
    for _ in range(_TRIES if cards else 0):
        model, fixed = random.choice(cards), random.sample(varying, alike)
        pool = [card for card in cards if all(card[name] == model[name] for name in fixed)]
        if len(pool) >= rules.set_size:
            others = random.sample(pool, rules.set_size - 1)
            for last in rules.complete(others):
                if last in pool and trait in analysis.traits([*others, last]):
                    return [*others, last]
    return []


def _varying(rules: Rules) -> list[str]:
    return [name for name in rules.pack.attributes if len({c[name] for c in rules.cards}) > 1]
