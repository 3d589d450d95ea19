"""Reviews games, finds their best lines, and plays against people."""

from ._best_line import Line, best_line

__all__ = ["Line", "best_line"]
