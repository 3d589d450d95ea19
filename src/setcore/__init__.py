"""The card game SET: a typed API over a compiled kernel.

>>> table = Deck.shuffled(seed=100).deal(12)
>>> all(is_set(*found) for found in table.find_sets())
True
"""

from typing import TYPE_CHECKING as _TYPE_CHECKING

from ._attributes import ATTRIBUTES, Color, Shading, Shape
from ._backend import backend
from ._card import Card
from ._deck import Deck
from ._errors import (
    DuplicateCardError,
    IllegalMoveError,
    NotEnoughCardsError,
    ParseError,
    RecordError,
    SetError,
)
from ._sets import find_positions, find_sets, is_set, third_card
from ._table import Table

__version__ = "1.0.0"

__all__ = [
    "ATTRIBUTES",
    "Card",
    "Color",
    "Deck",
    "DuplicateCardError",
    "IllegalMoveError",
    "NotEnoughCardsError",
    "ParseError",
    "RecordError",
    "SetError",
    "Shading",
    "Shape",
    "Table",
    "backend",
    "find_positions",
    "find_sets",
    "is_set",
    "third_card",
]

# These load on first use, so that importing setcore needs neither NumPy nor an extra.
_LAZY_MODULES = ("batch",)

if _TYPE_CHECKING:
    from . import batch as batch
else:

    def __getattr__(name: str) -> object:
        if name not in _LAZY_MODULES:
            raise AttributeError(f"module 'setcore' has no attribute {name!r}")
        from importlib import import_module

        return import_module(f"setcore.{name}")
