"""What a move returns."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, TypeAlias, TypedDict, final

from .._core.card import Card, card_of_dict
from .._support.attributes import CardDict
from .._support.errors import public
from .._support.pickles import pickled_in_order
from .._support.schemas import field_schema, json_dict

Placements: TypeAlias = tuple[tuple[Card, int], ...]


@public
class Outcome(StrEnum):
    """What came of a claim."""

    TAKEN = "taken"
    WRONG = "wrong"
    TOO_LATE = "too_late"
    ALREADY_FOUND = "already_found"


@json_dict
class PlacementDict(TypedDict):
    """A card, and the position that it came to."""

    card: CardDict
    position: int


@json_dict
class DealDict(TypedDict):
    """What :meth:`Deal.to_dict` returns."""

    move: Literal["deal_more"]
    dealt: list[PlacementDict]


@json_dict
class ClaimDict(TypedDict):
    """What :meth:`Claim.to_dict` returns."""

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

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, handler: object) -> object:
        return field_schema(cls, handler, ClaimDict, cls.to_dict, _claim_of_dict)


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

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, handler: object) -> object:
        return field_schema(
            cls, handler, DealDict, cls.to_dict, lambda deal: cls(_placements(deal["dealt"]))
        )


def _claim_of_dict(claim: ClaimDict) -> Claim:
    cards, outcome = tuple(map(card_of_dict, claim["cards"])), Outcome(claim["outcome"])
    dealt, moved = _placements(claim["dealt"]), _placements(claim["moved"])
    return Claim(claim["player"], cards, outcome, claim["reason"], dealt, moved)


def _placements(dicts: list[PlacementDict]) -> Placements:
    return tuple((card_of_dict(each["card"]), each["position"]) for each in dicts)


def _placement_dicts(placements: Placements) -> list[PlacementDict]:
    return [{"card": card.to_dict(), "position": position} for card, position in placements]
