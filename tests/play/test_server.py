import socket

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.testclient import TestClient

from setcore import Deck, Game, Table
from setcore.play import create_app

from support import json_values, posix_only, run_cli, run_python
from support.browser import Server

JSON = {"content-type": "application/json"}


@pytest.fixture
def client():
    with TestClient(create_app()) as client:
        yield client


def start(client, **fields):
    answer = client.post("/api/games", json=fields).json()
    return f"/api/games/{answer['id']}", answer["game"]


def test_works_mounted_under_a_path():
    client = TestClient(Starlette(routes=[Mount("/games/set", create_app(seed=3))]))
    page = client.get("/games/set")
    assert page.url.path == "/games/set/"
    assert '="/' not in page.text
    assert client.get("/games/set/game.js").headers["content-type"].startswith("text/javascript")
    table = client.post("/games/set/api/games", json={}).json()["game"]["table"]
    assert table == Game(seed=3).view()["table"]


def test_policy_is_strict_on_every_response(client):
    for path in "/", "/missing", "/api/artwork/missing":
        policy = client.get(path).headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"host": "localhost:{}", "origin": "http://localhost:{}"}, 200),
        ({"host": "example.org:{}"}, 403),
        ({"origin": "http://example.org"}, 403),
        ({"origin": "http://localhost:1"}, 403),
        ({"origin": "null"}, 403),
    ],
)
def test_foreign_host_or_origin_is_refused(server, headers, status):
    headers = {name: value.format(server.port) for name, value in headers.items()}
    assert httpx.get(server.url, headers=headers, trust_env=False).status_code == status


@pytest.mark.parametrize(
    "body",
    [
        *(b"", b"[]", b"\xff", b'{"move": 1}', b'{"move": "undo"}', b'{"move": "clear", "x": 1}'),
        *(b'{"move": "select", "card": %s}' % card for card in (b"81", b"80", b"true", b"1.0")),
        b'{"move": "select", "card": 1, "palette": "\\ud800"}',
        pytest.param(b"[" * 100_000, id="deep"),
    ],
)
def test_malformed_move_changes_nothing(client, body):
    path, _ = start(client, deck=Table(Deck()).format("code"))
    client.post(path, json={"move": "select", "card": 0})
    response = client.post(path, content=body, headers=JSON)
    assert response.status_code == 400
    assert response.json()["error"]
    assert client.post(path, json={"move": "select", "card": 3}).json()["game"]["selected"] == [
        0,
        3,
    ]


@given(st.dictionaries(st.sampled_from(["rules", "seed", "deck", "daily", "record"]), json_values))
def test_no_start_gives_a_server_error(client, fields):
    assert client.post("/api/games", json=fields).status_code in (201, 400)


def test_only_json_is_taken(client):
    assert client.post("/api/games", content=b"{}").status_code == 415


@pytest.mark.parametrize(("size", "status"), [(2_000_000, 201), (2_000_001, 413)])
def test_request_limit(client, size, status):
    assert client.post("/api/games", content=b"{}".ljust(size), headers=JSON).status_code == status


@pytest.mark.parametrize(("name", "status"), [(898_000, 201), (900_000, 413)])
def test_record_limit(client, name, status):
    game = Game(seed=1)
    game.claim(game.first_set(), "n" * name)
    assert client.post("/api/games", json={"record": game.to_json()}).status_code == status


def test_two_hundred_games_are_held_and_the_idlest_is_forgotten(client):
    paths = [start(client)[0] for _ in range(200)]
    assert len(set(paths)) == 200
    assert client.post(paths[0], json={"move": "clear"}).status_code == 200
    start(client)
    statuses = [client.post(path, json={"move": "clear"}).status_code for path in paths[:3]]
    assert statuses == [200, 404, 200]


@posix_only
def test_ctrl_c_stops_cleanly():
    server = Server()
    httpx.get(server.url, trust_env=False)
    assert server.stop() == ("", "", 0)


def test_busy_port_is_one_line():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        status, _, error = run_cli("play", "--no-browser", "--port", busy.getsockname()[1])
    assert (status, error.count("\n")) == (2, 1)
    assert "--port" in error


@pytest.mark.parametrize("call", ["sys.exit(main(['play']))", "setcore.play.create_app()"])
def test_missing_extra_says_how_to_install_it(call):
    prelude = "import sys, setcore; from setcore._cli import main; sys.modules['starlette'] = None"
    assert "setcore[play]" in run_python(f"{prelude}; {call}").stderr.splitlines()[-1]
