"""Reviews games, finds their best lines, and plays against people."""

from .._support.names import public as _public
from ._best_line import Line, best_line
from ._clearing import Clearing
from ._opponent import Opponent
from ._players import PlayerReview
from ._review import Review, review
from ._sites import read_game, read_site_game
from ._turns import Turn

__all__ = [
    "Clearing",
    "Line",
    "Opponent",
    "PlayerReview",
    "Review",
    "Turn",
    "best_line",
    "read_game",
    "read_site_game",
    "review",
]

for _name in __all__:
    _public(globals()[_name], __name__)
