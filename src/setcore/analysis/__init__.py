"""Reviews games, finds their best lines, and plays against people."""

from ._best_line import Line, best_line
from ._opponent import Opponent

__all__ = ["Line", "Opponent", "best_line"]
