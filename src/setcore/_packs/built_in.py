"""The four built-in packs. Frozen: an id means the same card in every release."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Final

from .._support.names import public
from .scheme import Code, Scheme, Value


@public
class Color(StrEnum):
    """A standard card's color. Each member equals its lower-case word."""

    RED = "red"
    PURPLE = "purple"
    GREEN = "green"


@public
class Shape(StrEnum):
    """A standard card's shape. Each member equals its lower-case word."""

    SQUIGGLE = "squiggle"
    DIAMOND = "diamond"
    OVAL = "oval"


@public
class Shading(StrEnum):
    """A standard card's shading. Each member equals its lower-case word."""

    SOLID = "solid"
    STRIPED = "striped"
    OPEN = "open"


ATTRIBUTES: Final = ("shading", "shape", "color", "number")

# Every attribute of a built-in pack, in the order that they are spoken, with its words by digit.
WORDS: Final = {
    "number": ("one", "two", "three", "four"),
    "color": (*map(str, Color), "orange"),
    "shading": (*map(str, Shading), "checked"),
    "border": ("bare", "framed", "dotted"),
    "shape": (*map(str, Shape), "triangle"),
}
_VALUES: Final[Mapping[str, Sequence[Value]]] = {**WORDS, "number": (1, 2, 3, 4)}
_LETTERS: Final = {"number": "123", "color": "RPG", "shading": "SHE", "shape": "WDO"}
# The digits of Set with Friends and Set with Forks, in the order that they write them.
_SITE: Final = {
    "color": "2013",
    "shape": "0213",
    "shading": "0213",
    "border": "021",  # Forks draws them solid, dotted and double
    "number": "0123",
}


def _built_in(
    name: str,
    attributes: Sequence[str],
    radix: int,
    members: Mapping[str, Sequence[Value]] = {},
    codes: Mapping[str, Code] = {"id": 0},
    is_default: bool = False,
) -> Scheme:
    values = {each: members.get(each, _VALUES[each][:radix]) for each in attributes}
    words = {each: WORDS[each][:radix] for each in WORDS if each in attributes}
    site = {each: _SITE[each][:radix] for each in _SITE if each in attributes}
    return Scheme(name, values, words, {**codes, "setwithfriends": site}, is_default)


STANDARD: Final = _built_in(
    "standard",
    ATTRIBUTES,
    3,
    members={"color": tuple(Color), "shading": tuple(Shading), "shape": tuple(Shape)},
    codes={"code": _LETTERS, "id": 0, "setgame": 1},
    is_default=True,
)
MEGA: Final = _built_in("mega", ("border", *ATTRIBUTES), 3)
QUADS: Final = _built_in("quads", ATTRIBUTES[1:], 4)
BIG_QUADS: Final = _built_in("big-quads", ATTRIBUTES, 4)
BUILT_IN: Final = {scheme.name: scheme for scheme in (STANDARD, MEGA, QUADS, BIG_QUADS)}
