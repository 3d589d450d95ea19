"""Saved games: a record, with notes of what only the page knows."""

from starlette.exceptions import HTTPException

from setcore import Claim, Game, RecordError, SetError, analysis

from .._support.json_text import load_json
from ._openings import daily_puzzle, saved
from ._practice import traits_of
from ._requests import Fields

_MOST_SECONDS = 10**9
_MOST_ATTEMPTS = 10**6
_RIVALS = (None, "likeness", *analysis.Opponent.names())


def keys_for_notes(game: Game) -> dict[str, object]:
    """What a record needs to hold notes. The page adds them, so that it can save with no server."""
    return {"version": 3, "rules": game.rules.to_dict()}


def open_file(data: bytes) -> dict[str, object]:
    try:
        game = analysis.read_game(data)
    except RecordError as error:
        raise HTTPException(400, _why_not_opened(data, error)) from None
    match load_json(data):
        case {"notes": dict(notes)}:
            return {"saved": saved(game), **_fitting(notes, game)}
    return {"saved": saved(game)}


def _fitting(notes: Fields, game: Game) -> dict[str, object]:
    """The rest may be another program's, so they are passed over rather than refused."""
    sets = sum(isinstance(move, Claim) and bool(move) for move in game.history)

    def fits(name: str, value: object) -> bool:
        match name, value:
            case _, bool():
                return False
            case "seconds", int(seconds) | float(seconds):
                return 0 <= seconds <= _MOST_SECONDS
            case "attempt", int(attempt):
                return 0 < attempt <= _MOST_ATTEMPTS and fits("daily", notes.get("daily"))
            case "daily", str(day):
                return _is_puzzle_of(day, game)
            case "practice", str(trait):
                return game.rules.puzzle and trait in traits_of(game.rules)
            case "rivals", list(rivals):
                return len(rivals) == sets and all(rival in _RIVALS for rival in rivals)
        return False

    return {name: value for name, value in notes.items() if fits(name, value)}


def _is_puzzle_of(day: str, game: Game) -> bool:
    try:
        puzzle = daily_puzzle(day)
    except HTTPException:
        return False
    return (puzzle.rules, puzzle.deck) == (game.rules, game.deck)


def _why_not_opened(data: bytes, error: RecordError) -> str:
    """The library's reason helps only with a file that is meant to be a game."""
    try:
        content = load_json(data)
    except SetError:
        content = None
        if data.lstrip().startswith(b"{"):
            return "that file is not a saved game, or it is damaged"
    match content:
        case {"format": "setcore-game"} | {"gameData": _}:
            return f"that game cannot be opened: {error}"
    return "that file is not a saved game"
