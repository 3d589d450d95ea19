"""Rules, the state of play, its events and its records."""

from .events import Claim, Deal, Outcome
from .game import Game
from .rules import Rules

__all__ = ["Claim", "Deal", "Game", "Outcome", "Rules"]
