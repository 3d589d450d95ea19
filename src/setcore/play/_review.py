"""What the page shows of a finished game."""

from itertools import islice

from starlette.exceptions import HTTPException

from setcore import Claim, Game, analysis

from ._cards import ids, shown_set
from ._moves import OPPONENT
from ._sizes import was_always_small

_MOST_TURNS = 2000
_MOST_PLAYERS = 8
_SLOWEST = 3
_MOST_MISSED = 6
_SEARCH_LIMIT = 200_000


def review(game: Game) -> dict[str, object]:
    if len(game.history) > _MOST_TURNS or not was_always_small(game):
        raise HTTPException(413, "this game is too large to review here; setcore review can")
    turns = analysis.review(game, clearing=True, limit=_SEARCH_LIMIT)
    timed = [(n, turn) for n, turn in enumerate(turns, 1) if turn.kind and turn.seconds is not None]
    slowest = sorted(timed, key=lambda each: each[1].seconds or 0, reverse=True)[:_SLOWEST]
    return {
        "turns": [_summary(number, turn) for number, turn in enumerate(turns, 1)],
        "slowest": [
            _summary(number, turn) | _table(turn, number, game) for number, turn in slowest
        ],
        "players": [
            _kinds(name, figures)
            for name, figures in islice(turns.players.items(), _MOST_PLAYERS)
            if name != OPPONENT and any(figures.taken.values())
        ],
        "clearing": str(turns.clearing) if game.table else "The deck was cleared.",
    }


def _summary(number: int, turn: analysis.Turn) -> dict[str, object]:
    outcome = turn.move.outcome if isinstance(turn.move, Claim) else "dealt"
    return {"number": number, "player": turn.move.player, "kind": outcome, "seconds": turn.seconds}


def _table(turn: analysis.Turn, number: int, game: Game) -> dict[str, object]:
    rules = game.rules
    earlier = [m.cards for m in game.history[: number - 1] if isinstance(m, Claim) and m]
    taken = turn.move.cards if isinstance(turn.move, Claim) else ()
    missed = [cards for cards in turn.sets if set(cards) != set(taken)]
    return {
        "table": ids(turn.table),
        "previous": ids(earlier[-1]) if rules.chain and earlier else [],
        "taken": shown_set(taken, rules),
        "missed": [shown_set(cards, rules) for cards in missed[:_MOST_MISSED]],
        "missed_count": len(missed),
    }


def _kinds(name: str, figures: analysis.PlayerReview) -> dict[str, object]:
    taken, expected = figures.taken, figures.expected
    return {
        "name": name,
        "pace": figures.pace,
        "kinds": [
            {"kind": kind, "shown": shown, "taken": taken[kind], "expected": expected[kind]}
            for kind, shown in figures.shown.items()
            if shown
        ],
        "overlooked": [kind for kind in taken if expected[kind] - taken[kind] >= 1],
    }
