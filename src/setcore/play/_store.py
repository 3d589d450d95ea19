"""The games that the server holds."""

import secrets

from starlette.exceptions import HTTPException

from setcore import Game

MAX_GAMES = 200


class Store:
    """Forgets the game played longest ago. Its page has the record, and starts it again."""

    def __init__(self) -> None:
        self._games: dict[str, Game] = {}

    def add(self, game: Game) -> str:
        id = secrets.token_urlsafe(16)
        self.put(id, game)
        return id

    def put(self, id: str, game: Game) -> None:
        self._games.pop(id, None)
        self._games[id] = game
        if len(self._games) > MAX_GAMES:
            del self._games[next(iter(self._games))]

    def get(self, id: str) -> Game:
        if id not in self._games:
            raise HTTPException(404, "there is no such game")
        return self._games[id]
