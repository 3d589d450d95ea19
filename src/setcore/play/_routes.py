"""The page's own routes. They are not public API."""

import json
from importlib.resources import files

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from setcore import Card, Rules, SetError

from . import _content, _moves
from ._guard import Guard
from ._requests import read_fields
from ._store import Store

# Named here, because some systems' own tables call JavaScript plain text.
_MEDIA_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript"}


def build_app(rules: Rules, seed: int | str | None, hosts: frozenset[str] | None) -> Starlette:
    store = Store()

    # Nothing is awaited between reading a game and storing it, so moves cannot interleave.
    async def start(request: Request) -> Response:
        game = _moves.start(await read_fields(request, _moves.START_FIELDS), rules, seed)
        return _json({"game": _moves.report(game), "id": store.add(game)}, 201)

    async def move(request: Request) -> Response:
        fields, id = await read_fields(request, _moves.MOVE_FIELDS), request.path_params["id"]
        game = store.get(id).copy()  # so that a refusal changes nothing
        response = _json({"event": _moves.play(game, fields), "game": _moves.report(game)})
        store.put(id, game)
        return response

    routes = [
        Route("/api/games", start, methods=["POST"]),
        Route("/api/games/{id}", move, methods=["POST"]),
        Route("/api/choices", lambda request: _json(_content.choices())),
        Route("/api/rarity", lambda request: _json(_content.rarity())),
        Route("/api/artwork/{palette}", _artwork),
        *_page_routes(),
    ]
    return Starlette(
        routes=routes,
        middleware=[Middleware(Guard, hosts=hosts)],
        exception_handlers={HTTPException: _refusal, SetError: _refusal},
    )


def _page_routes() -> list[Route]:
    def route(path: str, text: str, media_type: str) -> Route:
        async def respond(request: Request) -> Response:
            return Response(text, media_type=media_type)

        return Route(path, respond)

    routes = [route("/icon.svg", Card.parse("1PHW").to_svg(), "image/svg+xml")]
    for file in files("setcore.play").joinpath("page").iterdir():
        if media_type := _MEDIA_TYPES.get(file.name.rpartition(".")[2]):
            path = "/" + file.name.removesuffix(".html").removesuffix("index")
            routes.append(route(path, file.read_text("utf-8"), media_type))
    return routes


def _artwork(request: Request) -> Response:
    return _json(_content.artwork(request.path_params["palette"]))


def _refusal(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return _json({"error": error.detail}, error.status_code)
    return _json({"error": str(error)}, 400)


def _json(value: object, status: int = 200) -> Response:
    # Escaped to ASCII, so that a lone surrogate in a player's name can be sent.
    return Response(json.dumps(value), status, media_type="application/json")
