from typing import TypeVar

from typing_extensions import disjoint_base

from .._core.deck import Deck
from .._core.pack import Pack
from .._core.table import Table
from .._support.seeds import Seed

@disjoint_base
class DeckBase:
    _cards: Table
    @property
    def pack(self) -> Pack: ...
    def __len__(self) -> int: ...

_Class = TypeVar("_Class", bound=type[DeckBase])

def makes_decks(cls: _Class) -> _Class: ...
def shuffle(deck: Deck, key: bytes, index: int) -> None: ...
def shuffled(
    cls: type[Deck], seed: Seed = None, *, index: int = 0, pack: Pack | None = None
) -> Deck: ...
def deal(self: Deck, count: int = 12) -> Table: ...
