"""Plays the claims that a site scored, though some take cards that it had not yet dealt."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .._core.card import Card
from .._game import Game, Rules


class SiteClaim(NamedTuple):
    name: str
    user: str
    cards: tuple[Card, ...]
    seconds: float | None


def undealt_cards(game: Game) -> Sequence[Card]:
    return game.deck[len(game.deck) - game.undealt :]


def dealt_in_time(rules: Rules, deck: Sequence[Card], claims: Sequence[SiteClaim]) -> Game:
    """The game of these claims, with the deck reordered just enough to show each one's cards."""
    game, made = Game(rules, deck=deck), 0
    while made < len(claims):
        claim = claims[made]
        if set(claim.cards).isdisjoint(undealt_cards(game)):
            game.claim(claim.cards, claim.user, at=claim.seconds)
            made += 1
        else:
            # Start again, since an earlier table may now hold a set, and so stop short of a card.
            # This ends: a card only ever takes the place of one that is claimed later.
            game, made = Game(rules, deck=_dealt_sooner(game, claim.cards)), 0
    return game


def untimed_where_changed(game: Game, deck: Sequence[Card], claims: Sequence[SiteClaim]) -> Game:
    """The same game, without a time on any claim whose table the site's deck did not give."""
    marked = Game(game.rules, deck=game.deck)
    for claim, shown in zip(claims, _site_tables(game.rules, deck, claims), strict=True):
        at = claim.seconds if set(marked.table) == shown else None
        marked.claim(claim.cards, claim.user, at=at)
    return marked


def _dealt_sooner(game: Game, cards: tuple[Card, ...]) -> list[Card]:
    """The deck, with the undealt of these cards in the places of the table's newest others."""
    undealt, spare = undealt_cards(game), set(game.table).difference(cards)
    dealt = list(game.deck[: -len(undealt)])
    wanted = [card for card in undealt if card in cards]
    displaced = [card for card in dealt if card in spare][-len(wanted) :]
    swaps = dict(zip(displaced, wanted, strict=True))
    rest = [card for card in undealt if card not in cards]
    return [swaps.get(card, card) for card in dealt] + displaced + rest


def _site_tables(
    rules: Rules, deck: Sequence[Card], claims: Sequence[SiteClaim]
) -> Iterator[set[Card]]:
    """What the site showed before each claim: the first few of the cards that were left."""
    left, size = list(deck), 0
    links: list[Card] = []
    for claim in claims:
        size = max(size, rules.table_size)
        while size < len(left) and not _holds_claim(rules, left[:size], links):
            size += rules.deal_size - size % rules.deal_size
        yield set(left[:size])
        size = min(size, len(left)) - len(set(claim.cards).intersection(left))
        left = [card for card in left if card not in claim.cards]
        links = list(claim.cards) if rules.chain else []


def _holds_claim(rules: Rules, table: list[Card], links: list[Card]) -> bool:
    needed = rules.chain if links else 0
    found = rules.find_sets(links + table)
    return any(sum(card in links for card in cards) == needed for cards in found)
