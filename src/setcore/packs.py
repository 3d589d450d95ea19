"""Other packs of cards: five attributes, and Quads. They are played with the same ``Game``.

>>> game = Game(packs.rules("quads"), seed=1)
>>> bool(game.claim(game.first_set())), len(game.table)
(True, 11)

.. data:: MEGA

   243 cards: the standard ones, with three borders.

.. data:: QUADS

   64 cards, with four numbers, colors and shapes.

.. data:: BIG_QUADS

   256 cards: those, with four shadings.
"""

from ._core.card import Card
from ._core.pack import BIG_QUADS, MEGA, QUADS, Pack, PackCard, PackCardDict, PackTable
from ._core.table import Table
from ._game import Game, Rules
from ._game.game import game_of_record
from ._game.record import from_text
from ._game.rules import NAMED_FOR_PACKS
from ._support.checks import one_of

__all__ = [
    "BIG_QUADS",
    "MEGA",
    "QUADS",
    "Pack",
    "PackCard",
    "PackCardDict",
    "PackTable",
    "from_json",
    "names",
    "rules",
]


def names() -> tuple[str, ...]:
    """The names of the five rule sets for other packs."""
    return tuple(NAMED_FOR_PACKS)


def rules(name: str) -> Rules[PackCard, PackTable]:
    """One of the rule sets in :func:`names`. Make house rules with :func:`dataclasses.replace`.

    Raises:
        SetError: There is none of that name.
    """
    return NAMED_FOR_PACKS[one_of("name", name, NAMED_FOR_PACKS)]


def from_json(text: str | bytes) -> Game[Card, Table] | Game[PackCard, PackTable]:
    """Replay a record of any pack, the standard one included.

    Raises:
        RecordError: It is damaged, illegal, too large, or from a newer setcore.
    """
    return game_of_record(from_text(text), any_pack=True)
