"""The four attributes, their values, and how an id is made of them."""

from enum import StrEnum
from itertools import product
from typing import Final, TypedDict

from .names import public
from .schemas import json_dict

DECK_SIZE: Final = 81
ALL_IDS: Final = bytes(range(DECK_SIZE))


@public
class Color(StrEnum):
    """A card's color. Each member equals its lower-case word."""

    RED = "red"
    PURPLE = "purple"
    GREEN = "green"


@public
class Shape(StrEnum):
    """A card's shape. Each member equals its lower-case word."""

    SQUIGGLE = "squiggle"
    DIAMOND = "diamond"
    OVAL = "oval"


@public
class Shading(StrEnum):
    """A card's shading. Each member equals its lower-case word."""

    SOLID = "solid"
    STRIPED = "striped"
    OPEN = "open"


@json_dict
class CardDict(TypedDict):
    """What :meth:`Card.to_dict` returns."""

    id: int
    number: int
    color: str
    shading: str
    shape: str


ATTRIBUTES: Final = ("shading", "shape", "color", "number")
SPOKEN_ORDER: Final = ("number", "color", "shading", "shape")

# Each of these lists an attribute's values by digit.
VALUES: Final[dict[str, tuple[int | str, ...]]] = {
    "number": (1, 2, 3),
    "color": tuple(Color),
    "shading": tuple(Shading),
    "shape": tuple(Shape),
}
WORDS: Final = {name: tuple(map(str, values)) for name, values in VALUES.items()} | {
    "number": ("one", "two", "three")
}
LETTERS: Final = {"number": "123", "color": "RPG", "shading": "SHE", "shape": "WDO"}

PLACES: Final = dict(zip(ATTRIBUTES, (27, 9, 3, 1)))
VECTORS: Final = tuple(product(range(3), range(3), range(3), range(3)))


def digit(id: int, attribute: str) -> int:
    return id // PLACES[attribute] % 3


def id_of(digits: dict[str, int]) -> int:
    return sum(place * digits[attribute] for attribute, place in PLACES.items())


def without(ids: bytes, unwanted: bytes) -> bytes:
    """The other ids, in their order."""
    return ids.translate(None, unwanted)


def code_of(id: int) -> str:
    return "".join(LETTERS[attribute][digit(id, attribute)] for attribute in SPOKEN_ORDER)
