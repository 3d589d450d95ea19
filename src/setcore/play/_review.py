"""What the page shows of a game's past."""

from starlette.exceptions import HTTPException

from setcore import Claim, Game, analysis

from ._cards import ids, shown_set
from ._profiles import findings
from ._sizes import was_always_small

_MOST_TURNS = 2000
_MOST_PLAYERS = 100
_SLOWEST = 3
_MOST_MISSED = 6
_SEARCH_LIMIT = 200_000


def review(game: Game) -> dict[str, object]:
    scores = game.scores
    if len(game.history) > _MOST_TURNS or len(scores) > _MOST_PLAYERS or not was_always_small(game):
        raise HTTPException(413, "this game is too large to review here; setcore review can")
    turns = analysis.review(game, clearing=True, limit=_SEARCH_LIMIT)
    timed = [
        (n, turn) for n, turn in enumerate(turns, 1) if turn.kind and turn.table_seconds is not None
    ]
    slowest = sorted(timed, key=lambda each: each[1].table_seconds or 0, reverse=True)[:_SLOWEST]
    best_first = sorted(scores, key=scores.__getitem__, reverse=True)
    return {
        "turns": [_summary(number, turn) for number, turn in enumerate(turns, 1)],
        "slowest": [
            _summary(number, turn) | _table(turn, number, game) for number, turn in slowest
        ],
        "players": [findings(analysis.profile([game], name)) for name in best_first],
        "clearing": None if game.rules.puzzle else _clearing(turns, game),
    }


def _clearing(turns: analysis.Review, game: Game) -> str:
    return str(turns.clearing) if game.table else "The deck was cleared."


def _summary(number: int, turn: analysis.Turn) -> dict[str, object]:
    outcome = turn.move.outcome if isinstance(turn.move, Claim) else "dealt"
    return {"number": number, "player": turn.move.player, "kind": outcome, "seconds": turn.seconds}


def _table(turn: analysis.Turn, number: int, game: Game) -> dict[str, object]:
    rules = game.rules
    earlier = [m.cards for m in game.history[: number - 1] if isinstance(m, Claim) and m]
    taken = turn.move.cards if isinstance(turn.move, Claim) else ()
    # In an unfinished game, a set that can still be taken is neither missed nor to be given away.
    showing = set(map(frozenset, game.find_sets()))
    missed = [cards for cards in turn.missed if frozenset(cards) not in showing]
    return {
        "seconds": turn.table_seconds,
        "table": ids(turn.table),
        "previous": ids(earlier[-1]) if rules.chain and earlier else [],
        "taken": shown_set(taken, rules),
        "missed": [shown_set(cards, rules) for cards in missed[:_MOST_MISSED]],
        "missed_count": len(missed),
    }
