"""What the page shows of a game."""

from setcore import Card, Claim, Deal, Game, Rules

from ._cards import ids, pack_text
from ._files import keys_for_notes
from ._lessons import section_for
from ._moves import changed_anything
from ._openings import link, saved

_RARE_SIZE = 15
_USUAL = Rules()


def snapshot(game: Game) -> dict[str, object]:
    history = game.history
    times = [move.at for move in history if move.at is not None]
    found = _found(game)
    taken = [move for move in history if isinstance(move, Claim) and move]
    return {
        **game.view(),
        "pack": pack_text(game.rules),
        "attributes": game.rules.pack.attributes,
        "lesson": section_for(game.rules),
        "table": ids(game.table),
        "previous": ids(game.previous) if game.rules.chain else [],
        "selected": ids(game.selected()),
        "found": [ids(cards) for cards in found],
        "sets_on_table": len(found) + len(game.find_sets()) if game.rules.puzzle else None,
        "sets_found": len(taken),
        "standings": _standings(game),
        "tables": len(game.deck) // game.rules.table_size,
        "pace": taken[-1].at / len(taken) if taken and taken[-1].at is not None else None,
        "seconds": max(times, default=0),
        "is_timed": len(times) == len(history),
        "can_undo": any(changed_anything(move, game.rules) for move in history),
        "cards_were_asked_for": any(isinstance(move, Deal) for move in history),
        "is_rare": _is_rare(game),
        "link": link(game),
        "saved": saved(game),
        "keys_for_notes": keys_for_notes(game),
    }


def _standings(game: Game) -> list[dict[str, object]]:
    """Everyone who has moved, best first. Equal scores share a place."""
    scores = {move.player: 0 for move in game.history if move.player is not None} | game.scores
    places: dict[int, int] = {}
    return [
        {"name": name, "score": score, "place": places.setdefault(score, place)}
        for place, (name, score) in enumerate(sorted(scores.items(), key=lambda each: -each[1]), 1)
    ]


def _found(game: Game) -> tuple[tuple[Card, ...], ...]:
    """A puzzle's last set takes the whole table, and the game forgets what was found on it."""
    if not game.rules.puzzle or game.table or not game.history:
        return game.found
    earlier = game.copy()
    earlier.undo()
    return (*earlier.found, *earlier.find_sets())


def _is_rare(game: Game) -> bool:
    cards, has_usual_odds = game.table[:_RARE_SIZE], _odds_of(game.rules) == _odds_of(_USUAL)
    return has_usual_odds and len(cards) == _RARE_SIZE and not cards.has_set()


def _odds_of(rules: Rules) -> tuple[object, ...]:
    """What the figures of the notice depend on."""
    return rules.match, len(rules.pack.cards), rules.chain, rules.deal_size
