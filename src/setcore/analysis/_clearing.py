"""Finds the turn after which a game's deck could no longer be cleared."""

from dataclasses import dataclass
from typing import final

from .._game import Claim, Game
from .._kernel.game_base import play_of
from .._support.pickles import pickled_in_order
from ._best_line import line_from


@final
@pickled_in_order("turn", "proved")
@dataclass(frozen=True, slots=True)
class Clearing:
    """When the chance to take every card was lost. ``str`` says it in a sentence.

    As in :func:`best_line`, the search asks for cards only when no set shows.

    Attributes:
        turn: The number, from 1, of the turn after which the deck could no longer be cleared. It
            is 0 if it never could be, and ``None`` if it has been or still can be.
        proved: False if a search reached its limit. Then the chance may have been lost before
            ``turn``, and ``None`` means that nothing is known.
    """

    turn: int | None
    proved: bool

    def __str__(self) -> str:
        if self.turn is None and self.proved:
            return "The chance to clear the deck has not been lost."
        if self.turn is None:
            return "The search reached its limit: whether the deck can be cleared is not known."
        if self.turn == 0:
            return "The deck could never have been cleared."
        lost = f"After turn {self.turn} the deck could no longer be cleared."
        doubt = " The search reached its limit, so it may have been too late before that."
        return lost if self.proved else lost + doubt


def clearing_of(game: Game, limit: int) -> Clearing:
    """Works backward, since late searches are short and a request can bring a lost chance back."""
    if _must_leave_cards(game):
        return Clearing(0, True)
    moves, state = play_of(game).moves(), play_of(game).state
    line = line_from(state, limit)
    if not line.leftover or not line.proved:
        return Clearing(None, line.proved)
    for number in range(len(moves), 0, -1):
        move, state = moves[number - 1]
        if isinstance(move, Claim) and (not move or game.rules.puzzle):
            continue  # such a claim cannot change how the game ends
        line = line_from(state, limit)
        if not line.leftover or not line.proved:
            return Clearing(number, line.proved)
    return Clearing(0, True)


def _must_leave_cards(game: Game) -> bool:
    """Whether no number of claims adds up to the deck, which a search could be slow to prove."""
    rules, cards = game.rules, len(game.deck)
    if rules.puzzle or not cards:
        return False
    return (cards - rules.set_size) % (rules.set_size - rules.chain) != 0
