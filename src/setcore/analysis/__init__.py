"""Reviews games and players, finds best lines, and plays against people."""

from .._support.names import public as _public
from ._best_line import Line, best_line
from ._clearing import Clearing
from ._comparison import Comparison
from ._opponent import Opponent
from ._players import PlayerReview
from ._profile import Profile, profile
from ._review import Review, review
from ._sites import read_game, read_site_game
from ._traits import traits
from ._turns import Turn

__all__ = [
    "Clearing",
    "Comparison",
    "Line",
    "Opponent",
    "PlayerReview",
    "Profile",
    "Review",
    "Turn",
    "best_line",
    "profile",
    "read_game",
    "read_site_game",
    "review",
    "traits",
]

for _name in __all__:
    _public(globals()[_name], __name__)
