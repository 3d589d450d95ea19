"""The built-in packs, and packs of your own. Each is played with the same ``Game``.

>>> zoo = packs.Pack("zoo", {"size": ("small", "big", "huge"), "animal": ("cat", "dog", "fox")})
>>> game = Game(packs.rules(zoo), seed=1)
>>> bool(game.claim(game.first_set())), game.table.pack is zoo
(True, True)

.. data:: STANDARD

   81 cards, with three numbers, colors, shadings and shapes.

.. data:: MEGA

   243 cards: the standard ones, with three borders.

.. data:: QUADS

   64 cards, with four numbers, colors and shapes.

.. data:: BIG_QUADS

   256 cards: those, with four shadings.

.. data:: PackCardDict

   :class:`~setcore.CardDict`, which serves every pack.
"""

from typing import TypeAlias

from ._core.card import PackCard
from ._core.card_dicts import CardDict
from ._core.pack import BIG_QUADS, MEGA, QUADS, STANDARD, Pack
from ._core.table import PackTable
from ._game import Rules
from ._game.named import NAMED, plain_fields

__all__ = [
    "BIG_QUADS",
    "MEGA",
    "QUADS",
    "STANDARD",
    "Pack",
    "PackCard",
    "PackCardDict",
    "PackTable",
    "names",
    "rules",
]

PackCardDict: TypeAlias = CardDict


def names() -> tuple[str, ...]:
    """Those of :meth:`Rules.names <setcore.Rules.names>` that name a pack of their own."""
    return tuple(name for name, fields in NAMED.items() if "pack" in fields)


def rules(name: str | Pack) -> Rules:
    """Plain rules for a pack, or the rule set of a name.

    A built-in pack gets its named rules. Any other deals the smallest table that holds 2.5 sets on
    average: 12 of 81 cards, or 9 of 27.

    Raises:
        SetError: There is no rule set of that name.
    """
    return Rules(**plain_fields(name)) if isinstance(name, Pack) else Rules.named(name)
