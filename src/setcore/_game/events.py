"""What a move returns."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, Literal, TypeAlias, TypedDict, final, overload

from .._core.card import Card, card_of_dict
from .._core.kit import CardT, DictT
from .._core.pack import PackCard, PackCardDict
from .._support.attributes import CardDict
from .._support.errors import public
from .._support.pickles import pickled_in_order
from .._support.schemas import field_schema, json_dict

Placements: TypeAlias = tuple[tuple[CardT, int], ...]


@public
class Outcome(StrEnum):
    """What came of a claim."""

    TAKEN = "taken"
    WRONG = "wrong"
    TOO_LATE = "too_late"
    ALREADY_FOUND = "already_found"


@json_dict
class PlacementDict(TypedDict, Generic[DictT]):
    """A card, and the position that it came to."""

    card: DictT
    position: int


@json_dict
class DealDict(TypedDict, Generic[DictT]):
    """What :meth:`Deal.to_dict` returns."""

    move: Literal["deal_more"]
    dealt: list[PlacementDict[DictT]]


@json_dict
class ClaimDict(TypedDict, Generic[DictT]):
    """What :meth:`Claim.to_dict` returns."""

    move: Literal["claim"]
    player: str
    cards: list[DictT]
    outcome: str
    reason: str
    dealt: list[PlacementDict[DictT]]
    moved: list[PlacementDict[DictT]]


@final
@public
@pickled_in_order("player", "cards", "outcome", "reason", "dealt", "moved")
@dataclass(frozen=True, slots=True)
class Claim(Generic[CardT]):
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
    cards: tuple[CardT, ...]
    outcome: Outcome
    reason: str
    dealt: Placements[CardT] = ()
    moved: Placements[CardT] = ()

    @overload
    def to_dict(self: "Claim[Card]") -> ClaimDict[CardDict]: ...
    @overload
    def to_dict(self: "Claim[PackCard]") -> ClaimDict[PackCardDict]: ...
    def to_dict(self) -> ClaimDict[Any]:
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
        return field_schema(cls, handler, ClaimDict, _standard_dict, _claim_of_dict)


@final
@public
@pickled_in_order("dealt")
@dataclass(frozen=True, slots=True)
class Deal(Generic[CardT]):
    """A request for more cards.

    Attributes:
        dealt: A ``(card, position)`` for each card that came from the deck.
    """

    dealt: Placements[CardT]

    @overload
    def to_dict(self: "Deal[Card]") -> DealDict[CardDict]: ...
    @overload
    def to_dict(self: "Deal[PackCard]") -> DealDict[PackCardDict]: ...
    def to_dict(self) -> DealDict[Any]:
        """The same field, ready for JSON, and ``"move": "deal_more"``."""
        return {"move": "deal_more", "dealt": _placement_dicts(self.dealt)}

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, handler: object) -> object:
        return field_schema(
            cls, handler, DealDict, _standard_dict, lambda deal: Deal(_placements(deal["dealt"]))
        )


def _standard_dict(move: Claim[Any] | Deal[Any]) -> object:
    cards = move.cards if isinstance(move, Claim) else [card for card, _ in move.dealt]
    if not all(type(card) is Card for card in cards):
        raise TypeError("as a field it holds standard cards; for another pack, use its to_dict()")
    return move.to_dict()


def _claim_of_dict(claim: ClaimDict) -> Claim:
    cards, outcome = tuple(map(card_of_dict, claim["cards"])), Outcome(claim["outcome"])
    dealt, moved = _placements(claim["dealt"]), _placements(claim["moved"])
    return Claim(claim["player"], cards, outcome, claim["reason"], dealt, moved)


def _placements(dicts: list[PlacementDict]) -> Placements:
    return tuple((card_of_dict(each["card"]), each["position"]) for each in dicts)


def _placement_dicts(placements: Placements[Any]) -> list[PlacementDict[Any]]:
    return [{"card": card.to_dict(), "position": position} for card, position in placements]
