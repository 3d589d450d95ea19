"""What the page shows of a game."""

from typing import Any

from setcore import Claim, Deal, analysis

from ._moves import changed_anything, ids
from ._openings import AnyGame, link, saved

_RARE_SIZE = 15


def snapshot(game: AnyGame) -> dict[str, object]:
    history = game.history
    times = [move.at for move in history if move.at is not None]
    found = _found_on_last_table(game) if game.rules.puzzle and not game.table else game.found
    return {
        **game.view(),
        "table": ids(game.table),
        "previous": ids(game.previous) if game.rules.chain else [],
        "selected": ids(game.selected()),
        "found": [ids(cards) for cards in found],
        "sets_on_table": len(found) + len(game.find_sets()) if game.rules.puzzle else None,
        "sets_found": sum(isinstance(move, Claim) and bool(move) for move in history),
        "seconds": max(times, default=0),
        "is_timed": len(times) == len(history),
        "can_undo": any(changed_anything(move, game.rules) for move in history),
        "cards_were_asked_for": any(isinstance(move, Deal) for move in history),
        "is_rare": _is_rare(game),
        "link": link(game),
        "saved": saved(game),
    }


def _found_on_last_table(game: AnyGame) -> tuple[tuple[Any, ...], ...]:
    """A puzzle's last set takes the whole table, and the game forgets what was found on it."""
    turns = analysis.review(game)
    moves = (turn.move for turn in turns if turn.table == turns[-1].table)
    return tuple(move.cards for move in moves if isinstance(move, Claim) and move)


def _is_rare(game: AnyGame) -> bool:
    cards, rules = game.table[:_RARE_SIZE], game.rules
    is_usual_game = rules.match == "set" and not rules.chain and not rules.pack
    return is_usual_game and len(cards) == _RARE_SIZE and not cards.has_set()
