"""What a move returns."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, TypeAlias, TypedDict, final

from .._core.card import Card
from .._support.attributes import CardDict
from .._support.errors import public
from .._support.pickles import pickled_in_order

Placements: TypeAlias = tuple[tuple[Card, int], ...]


@public
class Outcome(StrEnum):
    """What came of a claim."""

    TAKEN = "taken"
    WRONG = "wrong"
    TOO_LATE = "too_late"
    ALREADY_FOUND = "already_found"


class PlacementDict(TypedDict):
    card: CardDict
    position: int


class DealDict(TypedDict):
    move: Literal["deal_more"]
    dealt: list[PlacementDict]


class ClaimDict(TypedDict):
    move: Literal["claim"]
    player: str
    cards: list[CardDict]
    outcome: str
    reason: str
    dealt: list[PlacementDict]
    moved: list[PlacementDict]


@final
@public
@pickled_in_order("player", "cards", "outcome", "reason", "dealt", "moved")
@dataclass(frozen=True, slots=True)
class Claim:
    """A player's attempt to take cards. It is true when it scored.

    Attributes:
        player: Who claimed.
        cards: The cards, in the order that they were given.
        outcome: What came of it.
        reason: Why, in words.
        dealt: A ``(card, position)`` for each card that came from the deck.
        moved: A ``(card, position)`` for each card that moved as the table shrank.
    """

    player: str
    cards: tuple[Card, ...]
    outcome: Outcome
    reason: str
    dealt: Placements = ()
    moved: Placements = ()

    def to_dict(self) -> ClaimDict:
        """The same fields, ready for JSON, and ``"move": "claim"``."""
        return {
            "move": "claim",
            "player": self.player,
            "cards": [card.to_dict() for card in self.cards],
            "outcome": self.outcome.value,
            "reason": self.reason,
            "dealt": _placement_dicts(self.dealt),
            "moved": _placement_dicts(self.moved),
        }

    def __bool__(self) -> bool:
        return self.outcome is Outcome.TAKEN


@final
@public
@pickled_in_order("dealt")
@dataclass(frozen=True, slots=True)
class Deal:
    """A request for more cards.

    Attributes:
        dealt: A ``(card, position)`` for each card that came from the deck.
    """

    dealt: Placements

    def to_dict(self) -> DealDict:
        """The same field, ready for JSON, and ``"move": "deal_more"``."""
        return {"move": "deal_more", "dealt": _placement_dicts(self.dealt)}


def _placement_dicts(placements: Placements) -> list[PlacementDict]:
    return [{"card": card.to_dict(), "position": position} for card, position in placements]
