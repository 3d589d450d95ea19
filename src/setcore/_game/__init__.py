"""Rules, the state of play, its events and its records."""

from .events import Claim, ClaimDict, Deal, DealDict, Outcome, PlacementDict
from .game import Game
from .rules import Rules
from .rules_json import RulesDict
from .view import GameView, RulesView

__all__ = [
    "Claim",
    "ClaimDict",
    "Deal",
    "DealDict",
    "Game",
    "GameView",
    "Outcome",
    "PlacementDict",
    "Rules",
    "RulesDict",
    "RulesView",
]
