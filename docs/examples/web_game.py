import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from fastapi import FastAPI, HTTPException
from fastapi.testclient import TestClient
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from setcore import Card, CardDict, Claim, Game, GameView, Rules, SetError

app = FastAPI()
CARDS = TypeAdapter(list[Card])


class NewRoom(BaseModel):
    rules: Rules


class Attempt(BaseModel):
    player: str = Field(max_length=40)
    cards: list[CardDict | str] = Field(max_length=6)  # only the room can tell their pack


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


def dealt_to_a_set(game: Game) -> Game:
    """Under some rules, cards come only when someone asks."""
    while game.undealt and not game.first_set():
        game.deal_more()
    return game


@app.post("/rooms")
def open_room(new: NewRoom) -> str:
    room, game = secrets.token_urlsafe(12), dealt_to_a_set(Game(new.rules))
    with database() as rooms:
        rooms.execute("INSERT INTO rooms VALUES (?, ?)", [room, game.to_json()])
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
            cards = CARDS.validate_python(attempt.cards, context={"pack": game.rules.pack})
            claim = game.claim(cards, attempt.player)
            record = dealt_to_a_set(game).to_json()
        except ValidationError as error:
            raise HTTPException(400, error.errors()[0]["msg"]) from None
        except SetError as error:
            raise HTTPException(400, str(error)) from None
        rooms.execute("UPDATE rooms SET record = ? WHERE id = ?", [record, room])
    return claim


client = TestClient(app)


def race(posted: object) -> list[str]:
    """In a new room, north claims a set by its dicts, and then south by its words."""
    address = "/rooms/" + client.post("/rooms", json={"rules": posted}).json()
    rules = NewRoom.model_validate({"rules": posted}).rules
    table = [rules.pack.cards[card["id"]] for card in client.get(address).json()["table"]]
    found = rules.find_sets(table)[0]
    replies = [
        client.post(f"{address}/claims", json={"player": player, "cards": cards})
        for player, cards in [
            ("north", [card.to_dict() for card in found]),
            ("south", [str(card) for card in found]),
            ("east", ["no such card"]),
        ]
    ]
    assert replies.pop().status_code == 400
    assert client.get(address).json()["scores"] == {"north": 1}
    return [reply.json()["outcome"] for reply in replies]


pets = {"size": ["small", "big", "huge"], "animal": ["cat", "dog", "fox"]}
for posted in [*Rules.names(), {"pack": {"name": "pets", "attributes": pets}}]:
    assert race(posted) in (["taken", "too_late"], ["taken", "already_found"])
assert "GameView" in client.get("/openapi.json").json()["components"]["schemas"]
