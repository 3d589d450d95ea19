"""The card game SET: a typed API over a compiled kernel.

>>> table = Deck.shuffled(seed=100).deal(12)
>>> all(is_set(*found) for found in table.find_sets())
True
"""

import typing as _typing

from ._core.backend import backend
from ._core.card import Card, find_cards
from ._core.card_dicts import CardDict
from ._core.deck import Deck
from ._core.sets import find_positions, find_sets, is_set, kind, third_card
from ._core.table import Table
from ._packs.built_in import ATTRIBUTES, Color, Shading, Shape
from ._support.errors import (
    DuplicateCardError,
    IllegalMoveError,
    NotEnoughCardsError,
    ParseError,
    RecordError,
    SetError,
)

__version__ = "2.0.0"

__all__ = [
    "ATTRIBUTES",
    "Card",
    "CardDict",
    "Claim",
    "ClaimDict",
    "Color",
    "Deal",
    "DealDict",
    "Deck",
    "DuplicateCardError",
    "Explanation",
    "Game",
    "GameView",
    "IllegalMoveError",
    "NotEnoughCardsError",
    "Notation",
    "Outcome",
    "Palette",
    "ParseError",
    "PlacementDict",
    "RecordError",
    "Rules",
    "RulesDict",
    "RulesView",
    "SetError",
    "Shading",
    "Shape",
    "Simulation",
    "Table",
    "TableRecord",
    "backend",
    "explain",
    "find_cards",
    "find_positions",
    "find_sets",
    "is_set",
    "kind",
    "make_puzzle",
    "simulate",
    "third_card",
]

# The rest loads on first use, so that importing setcore is quick and needs no NumPy or extra.
_LAZY_MODULES = ("analysis", "batch", "geometry", "odds", "packs", "play", "symmetry", "vision")
_LAZY_NAMES = {
    "Palette": "_drawing",
    "Notation": "_core.notation",
    "make_puzzle": "_puzzles",
    **dict.fromkeys(("Explanation", "explain"), "_core.explanation"),
    **dict.fromkeys(("Claim", "Deal", "Game", "Outcome", "Rules", "RulesDict"), "_game"),
    **dict.fromkeys(("ClaimDict", "DealDict", "GameView", "PlacementDict", "RulesView"), "_game"),
    **dict.fromkeys(("Simulation", "TableRecord", "simulate"), "_simulation"),
}

if _typing.TYPE_CHECKING:
    from . import analysis as analysis
    from . import batch as batch
    from . import geometry as geometry
    from . import odds as odds
    from . import packs as packs
    from . import play as play
    from . import symmetry as symmetry
    from . import vision as vision
    from ._core.explanation import Explanation, explain
    from ._core.notation import Notation
    from ._drawing import Palette
    from ._game import (
        Claim,
        ClaimDict,
        Deal,
        DealDict,
        Game,
        GameView,
        Outcome,
        PlacementDict,
        Rules,
        RulesDict,
        RulesView,
    )
    from ._puzzles import make_puzzle
    from ._simulation import Simulation, TableRecord, simulate
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name in _LAZY_MODULES:
            return import_module(f"setcore.{name}")
        if name not in _LAZY_NAMES:
            raise AttributeError(f"module 'setcore' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"setcore.{_LAZY_NAMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *_LAZY_MODULES, *_LAZY_NAMES})
