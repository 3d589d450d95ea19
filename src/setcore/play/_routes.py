"""The page's own routes, which are not public API. They keep nothing: a request brings its game."""

import json
from collections.abc import Callable
from importlib.resources import files

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from setcore import Card, Rules, SetError

from . import _check, _content, _files, _lessons, _moves, _openings, _opponents, _profiles
from ._guard import Guard
from ._queues import JobQueue
from ._requests import fields_in, read_body
from ._review import review
from ._snapshot import snapshot

# Named here, because some systems' own tables call JavaScript plain text.
_MEDIA_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
_LARGE_REQUEST_BYTES = 50_000


def build_app(
    rules: Rules, seed: int | str | None, hosts: frozenset[str] | None, secret: str | None
) -> Starlette:
    # Searches and large games keep to their own queue, so that no ordinary move waits for them.
    quick, slow = JobQueue(running=32, waiting=200), JobQueue(running=2, waiting=14)

    def post(
        path: str,
        answer: Callable[[bytes], object],
        usual_queue: JobQueue = quick,
        media_type: str = "application/json",
    ) -> Route:
        async def respond(request: Request) -> Response:
            body = await read_body(request, media_type)
            queue = slow if len(body) > _LARGE_REQUEST_BYTES else usual_queue
            return await queue.run(lambda: _json(answer(body)))

        return Route(path, respond, methods=["POST"])

    def start(body: bytes) -> object:
        fields = fields_in(body)
        game = _openings.start(fields, rules, seed)
        return {"game": snapshot(game), "plan": _opponents.plan(game, fields)}

    routes = [
        post("/api/games", start),
        post("/api/games/move", _move),
        post("/api/files", _files.open_file),
        post("/api/review", lambda body: review(_openings.restore(fields_in(body))), slow),
        post("/api/likeness", lambda body: _opponents.likeness(fields_in(body)), slow),
        post("/api/profile", lambda body: _profiles.your_play(fields_in(body)), slow),
        post("/api/artwork", lambda body: _content.artwork(fields_in(body))),
        post("/api/check/photo", _check.read_photo, slow, "image/jpeg"),
        post("/api/check/hints", lambda body: _check.hints(fields_in(body))),
        _get("/api/check", _check.choices),
        _get("/api/choices", _content.choices),
        _get("/api/rarity", _content.rarity),
        _get("/api/lessons/{palette}", _lessons.lessons),
        *_page_routes(),
    ]
    return Starlette(
        routes=routes,
        middleware=[Middleware(Guard, hosts=hosts, secret=secret)],
        exception_handlers=dict.fromkeys((HTTPException, SetError), _refusal),
    )


def _move(body: bytes) -> object:
    fields = fields_in(body)
    game = _openings.restore(fields)
    event = _moves.play(game, fields)
    return {"event": event, "game": snapshot(game), "plan": _opponents.plan(game, fields)}


def _get(path: str, answer: Callable[..., object]) -> Route:
    return Route(path, lambda request: _json(answer(**request.path_params)))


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


def _refusal(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return _json({"error": error.detail}, error.status_code)
    return _json({"error": str(error)}, 400)


def _json(value: object, status: int = 200) -> Response:
    # Escaped to ASCII, so that a lone surrogate in a player's name can be sent.
    return Response(json.dumps(value), status, media_type="application/json")
