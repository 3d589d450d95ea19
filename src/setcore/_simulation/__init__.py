"""Many games, tallied."""

from .run import simulate
from .simulation import Simulation
from .tally import TableRecord

__all__ = ["Simulation", "TableRecord", "simulate"]
