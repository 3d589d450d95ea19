"""What a move returns."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from math import inf
from numbers import Real
from typing import Any, Literal, TypeAlias, TypedDict, final

from .._core.card import Card
from .._core.card_dicts import CardDict, cards_of_dicts, check_pack, name_pack_if_needed
from .._support.errors import SetError, shown, wrong_type
from .._support.names import public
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
    player: str | None
    at: float | None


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
    at: float | None


@final
@public
@pickled_in_order("player", "cards", "outcome", "reason", "dealt", "moved", "at")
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
        at: Seconds since the game began, by the caller's clock, if it gave them.
    """

    player: str
    cards: tuple[Card, ...]
    outcome: Outcome
    reason: str
    dealt: Placements = ()
    moved: Placements = ()
    at: float | None = None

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
            "at": self.at,
        }

    def __bool__(self) -> bool:
        return self.outcome is Outcome.TAKEN

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, handler: object) -> object:
        return field_schema(cls, handler, ClaimDict, _dump, _load_claim, _check)


@final
@public
@pickled_in_order("dealt", "player", "at")
@dataclass(frozen=True, slots=True)
class Deal:
    """A request for more cards.

    Attributes:
        dealt: A ``(card, position)`` for each card that came from the deck.
        player: Who asked, if that was given.
        at: When, as for a :class:`Claim`.
    """

    dealt: Placements
    player: str | None = None
    at: float | None = None

    def to_dict(self) -> DealDict:
        """The same fields, ready for JSON, and ``"move": "deal_more"``."""
        dealt = _placement_dicts(self.dealt)
        return {"move": "deal_more", "dealt": dealt, "player": self.player, "at": self.at}

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, handler: object) -> object:
        return field_schema(cls, handler, DealDict, _dump, _load_deal, _check)


def checked_time(at: object) -> float | None:
    if at is None:
        return None
    if isinstance(at, bool) or not isinstance(at, Real):
        raise wrong_type("at", "a number of seconds or None", at)
    with suppress(OverflowError):
        if 0 <= (seconds := float(at)) < inf:
            return abs(seconds)  # never -0.0
    raise SetError(f"at must be a finite number of seconds from 0, not {shown(at)}")


def _cards_in(event: Claim | Deal) -> list[Card]:
    if isinstance(event, Deal):
        return [card for card, _ in event.dealt]
    return [*event.cards, *(card for card, _ in event.dealt + event.moved)]


def _card_dicts_in(event: Mapping[str, Any]) -> list[CardDict]:
    placed = [*event["dealt"], *event.get("moved", ())]
    return [*event.get("cards", ()), *(each["card"] for each in placed)]


def _check(event: Claim | Deal, context: object) -> None:
    for card in _cards_in(event):
        check_pack(card, context)


def _dump(event: Claim | Deal) -> ClaimDict | DealDict:
    dumped = event.to_dict()
    if cards := _cards_in(event):
        name_pack_if_needed(_card_dicts_in(dumped), cards[0].pack)
    return dumped


def _load_claim(value: object, checked: Any, context: object) -> Claim:
    claim: ClaimDict = checked(value)
    placed = [*claim["dealt"], *claim["moved"]]
    cards = cards_of_dicts(_card_dicts_in(claim), context)
    count, dealt = len(claim["cards"]), len(claim["dealt"])
    placements = _placements(cards[count:], placed)
    return Claim(
        player=claim["player"],
        cards=tuple(cards[:count]),
        outcome=Outcome(claim["outcome"]),
        reason=claim["reason"],
        dealt=placements[:dealt],
        moved=placements[dealt:],
        at=checked_time(claim["at"]),
    )


def _load_deal(value: object, checked: Any, context: object) -> Deal:
    deal: DealDict = checked(value)
    cards = cards_of_dicts(_card_dicts_in(deal), context)
    return Deal(_placements(cards, deal["dealt"]), deal["player"], checked_time(deal["at"]))


def _placements(cards: list[Card], dicts: list[PlacementDict]) -> Placements:
    return tuple((card, each["position"]) for card, each in zip(cards, dicts))


def _placement_dicts(placements: Placements) -> list[PlacementDict]:
    return [{"card": card.to_dict(), "position": position} for card, position in placements]
