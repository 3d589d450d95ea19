"""Many games, tallied."""

from .run import simulate
from .simulation import Simulation

__all__ = ["Simulation", "simulate"]
