import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from fastapi import FastAPI, HTTPException
from fastapi.testclient import TestClient
from pydantic import BaseModel, Field

from setcore import Card, Claim, Game, GameView, Rules, SetError

app = FastAPI()


class NewRoom(BaseModel):
    rules: Rules


class Attempt(BaseModel):
    player: str = Field(max_length=40)
    cards: list[Card] = Field(max_length=6)


@contextmanager
def database() -> Iterator[sqlite3.Connection]:
    """One transaction. Requests take turns, so no move can overwrite another."""
    with closing(sqlite3.connect("rooms.db")) as connection, connection:
        connection.execute("BEGIN IMMEDIATE")
        connection.execute("CREATE TABLE IF NOT EXISTS rooms (id TEXT PRIMARY KEY, record TEXT)")
        yield connection


def game_in(rooms: sqlite3.Connection, room: str) -> Game:
    row = rooms.execute("SELECT record FROM rooms WHERE id = ?", [room]).fetchone()
    if row is None:
        raise HTTPException(404, "there is no such room")
    return Game.from_json(row[0])


@app.post("/rooms")
def open_room(new: NewRoom) -> str:
    room = secrets.token_urlsafe(12)
    with database() as rooms:
        rooms.execute("INSERT INTO rooms VALUES (?, ?)", [room, Game(new.rules).to_json()])
    return room


@app.get("/rooms/{room}")
def look(room: str) -> GameView:
    with database() as rooms:
        return game_in(rooms, room).view()


@app.post("/rooms/{room}/claims")
def claim(room: str, attempt: Attempt) -> Claim:
    with database() as rooms:
        game = game_in(rooms, room)
        try:
            claim = game.claim(attempt.cards, attempt.player)
            while game.undealt and not game.first_set():
                game.deal_more()
            rooms.execute("UPDATE rooms SET record = ? WHERE id = ?", [game.to_json(), room])
        except SetError as error:
            raise HTTPException(400, str(error)) from None
    return claim


client = TestClient(app)
address = "/rooms/" + client.post("/rooms", json={"rules": "ultra"}).json()
table = map(Card.from_dict, client.get(address).json()["table"])
codes = [card.code for card in Rules.named("ultra").find_sets(table)[0]]
outcomes = [
    client.post(f"{address}/claims", json={"player": player, "cards": codes}).json()["outcome"]
    for player in ("north", "south")
]

assert outcomes == ["taken", "too_late"]
assert client.get(address).json()["scores"] == {"north": 1}
assert "GameView" in client.get("/openapi.json").json()["components"]["schemas"]
