"""What a move returns."""

from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from math import inf
from numbers import Real
from typing import Any, Generic, Literal, TypeAlias, TypedDict, final, overload

from .._core.card import Card, card_of_dict
from .._core.kit import CardT, DictT
from .._core.pack import PackCard, PackCardDict
from .._support.attributes import CardDict
from .._support.errors import SetError, shown, wrong_type
from .._support.names import public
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
    player: str | None
    at: float | None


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
    at: float | None


@final
@public
@pickled_in_order("player", "cards", "outcome", "reason", "dealt", "moved", "at")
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
        at: Seconds since the game began, by the caller's clock, if it gave them.
    """

    player: str
    cards: tuple[CardT, ...]
    outcome: Outcome
    reason: str
    dealt: Placements[CardT] = ()
    moved: Placements[CardT] = ()
    at: float | None = None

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
            "at": self.at,
        }

    def __bool__(self) -> bool:
        return self.outcome is Outcome.TAKEN

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, handler: object) -> object:
        return field_schema(cls, handler, ClaimDict, _standard_dict, _claim_of_dict)


@final
@public
@pickled_in_order("dealt", "player", "at")
@dataclass(frozen=True, slots=True)
class Deal(Generic[CardT]):
    """A request for more cards.

    Attributes:
        dealt: A ``(card, position)`` for each card that came from the deck.
        player: Who asked, if that was given.
        at: When, as for a :class:`Claim`.
    """

    dealt: Placements[CardT]
    player: str | None = None
    at: float | None = None

    @overload
    def to_dict(self: "Deal[Card]") -> DealDict[CardDict]: ...
    @overload
    def to_dict(self: "Deal[PackCard]") -> DealDict[PackCardDict]: ...
    def to_dict(self) -> DealDict[Any]:
        """The same fields, ready for JSON, and ``"move": "deal_more"``."""
        dealt = _placement_dicts(self.dealt)
        return {"move": "deal_more", "dealt": dealt, "player": self.player, "at": self.at}

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, handler: object) -> object:
        return field_schema(cls, handler, DealDict, _standard_dict, _deal_of_dict)


def checked_time(at: object) -> float | None:
    if at is None:
        return None
    if isinstance(at, bool) or not isinstance(at, Real):
        raise wrong_type("at", "a number of seconds or None", at)
    with suppress(OverflowError):
        if 0 <= (seconds := float(at)) < inf:
            return abs(seconds)  # never -0.0
    raise SetError(f"at must be a finite number of seconds from 0, not {shown(at)}")


def _standard_dict(move: Claim[Any] | Deal[Any]) -> object:
    cards = move.cards if isinstance(move, Claim) else [card for card, _ in move.dealt]
    if not all(type(card) is Card for card in cards):
        raise TypeError("as a field it holds standard cards; for another pack, use its to_dict()")
    return move.to_dict()


def _claim_of_dict(claim: ClaimDict) -> Claim:
    cards, outcome = tuple(map(card_of_dict, claim["cards"])), Outcome(claim["outcome"])
    dealt, moved = _placements(claim["dealt"]), _placements(claim["moved"])
    return Claim(
        claim["player"], cards, outcome, claim["reason"], dealt, moved, checked_time(claim["at"])
    )


def _deal_of_dict(deal: DealDict) -> Deal:
    return Deal(_placements(deal["dealt"]), deal["player"], checked_time(deal["at"]))


def _placements(dicts: list[PlacementDict]) -> Placements:
    return tuple((card_of_dict(each["card"]), each["position"]) for each in dicts)


def _placement_dicts(placements: Placements[Any]) -> list[PlacementDict[Any]]:
    return [{"card": card.to_dict(), "position": position} for card, position in placements]
