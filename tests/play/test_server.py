import asyncio
import gc
import json
import socket
import weakref
from dataclasses import replace
from threading import Event

import httpx2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.testclient import TestClient

from setcore import Deck, Game, Rules, packs
from setcore.play import _routes, create_app

from support import CAP, json_values, posix_only, run_cli, run_python
from support.browser import PATIENCE, ZOO, Server, finished_game

JSON = {"content-type": "application/json"}
ENDLESS_REVIEW = """
from setcore.play import _openings

def restore(fields):
    print("reviewing", flush=True)
    while True:
        pass

_openings.restore = restore
"""


@pytest.fixture
def web():
    with httpx2.Client(trust_env=False, timeout=PATIENCE) as client:
        yield client


@pytest.fixture
def client():
    with TestClient(create_app()) as client:
        yield client


def start(client, **fields):
    return client.post("/api/games", json=fields).json()["game"]["saved"]


def test_works_mounted_under_a_path():
    client = TestClient(Starlette(routes=[Mount("/games/set", create_app(seed=3))]))
    page = client.get("/games/set")
    assert page.url.path == "/games/set/"
    assert '="/' not in page.text
    assert client.get("/games/set/game.js").headers["content-type"].startswith("text/javascript")
    table = client.post("/games/set/api/games", json={}).json()["game"]["table"]
    assert table == list(Game(seed=3).table.ids)


def test_first_game_can_be_of_another_pack(web):
    server = Server("--rules=quads", "--seed=1")
    try:
        game = web.post(f"{server.url}api/games", json={}).json()["game"]
    finally:
        server.stop()
    assert game["table"] == list(Game("quads", seed=1).table.ids)


def test_policy_is_strict_on_every_response(client):
    for path in "/", "/missing", "/api/lessons/missing":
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
def test_foreign_host_or_origin_is_refused(web, server, headers, status):
    headers = {name: value.format(server.port) for name, value in headers.items()}
    assert web.get(server.url, headers=headers).status_code == status


@pytest.mark.parametrize(
    "body",
    [
        *(b"", b"[]", b"\xff", b'{@, "move": 1}', b'{@, "move": "undo"}', b'{"move": "clear"}'),
        *(b'{@, "move": "select", "card": %s}' % card for card in (b"81", b"80", b"true", b"1.0")),
        *(b'{@, "move": "select", "card": 1, "at": %s}' % at for at in (b'"1"', b"-1", b"NaN")),
        b'{@, "move": "opponent", "cards": "\\ud800"}',
        b'{@, "move": "clear", "opponent": {"seconds": ["1"]}}',
        pytest.param(b"[" * 100_000, id="deep"),
    ],
)
def test_malformed_move_is_refused(client, body):
    record = b'"record": ' + json.dumps(Game(deck=Deck()).to_json()).encode()
    response = client.post("/api/games/move", content=body.replace(b"@", record), headers=JSON)
    assert response.status_code == 400
    assert response.json()["error"]


@given(
    st.sampled_from(["games/move", "review", "likeness", "profile", "artwork"]),
    st.sampled_from(["select", "more", "opponent", "clear"]),
    st.dictionaries(
        st.sampled_from(["card", "cards", "at", "selected", "records", "opponent", "pack", "like"]),
        json_values | st.fixed_dictionaries({"seconds": json_values, "reaction": json_values}),
        max_size=2,
    ),
)
def test_no_field_gives_a_server_error(client, path, move, fields):
    fields = {"record": Game("junior", seed=1).to_json(), "move": move, "card": 0} | fields
    fields = {"pack": '"standard"', "palette": "classic", "like": fields["record"]} | fields
    assert client.post(f"/api/{path}", json=fields).status_code in (200, 400)


@given(json_values | st.fixed_dictionaries({"name": json_values, "attributes": json_values}))
def test_no_pack_gives_a_server_error(client, pack):
    fields = {"palette": "classic", "pack": json.dumps(pack)}
    assert client.post("/api/artwork", json=fields).status_code in (200, 400)


def test_fault_is_not_passed_off_as_a_refusal(client, monkeypatch):
    monkeypatch.setattr(Game, "view", None)
    with pytest.raises(TypeError):
        start(client)


@given(
    st.dictionaries(
        st.sampled_from(["rules", "seed", "deck", "daily", "record", "like"]), json_values
    )
)
def test_no_start_gives_a_server_error(client, fields):
    assert client.post("/api/games", json=fields).status_code in (200, 400)


def test_only_json_is_taken(client):
    assert client.post("/api/games", content=b"{}").status_code == 415


@pytest.mark.parametrize(("size", "status"), [(2_000_000, 200), (2_000_001, 413)])
def test_request_limit(client, size, status):
    assert client.post("/api/games", content=b"{}".ljust(size), headers=JSON).status_code == status


@pytest.mark.parametrize(("name", "status"), [(898_000, 200), (900_000, 413)])
def test_record_limit(client, name, status):
    game = Game(seed=1)
    game.claim(game.first_set(), "n" * name)
    assert client.post("/api/games", json={"record": game.to_json()}).status_code == status


def test_server_keeps_no_game(client):
    def games():
        gc.collect()
        return sum(type(each) is Game for each in gc.get_objects())

    before = games()
    for _ in range(20):
        client.post("/api/games/move", json=start(client) | {"move": "reveal"})
    assert games() <= before


def test_server_keeps_no_pack(client):
    pack = packs.Pack("passing", {name: ZOO.values(name) for name in ZOO.attributes})
    record, watched = finished_game(packs.rules(pack), leave=1).to_json(), weakref.ref(pack)
    game = client.post("/api/games", json={"record": record}).json()["game"]
    fields = {"record": record, "records": [record], "pack": game["pack"], "like": record}
    fields |= {"palette": "print", "move": "reveal", "opponent": {"seconds": [1]}}
    for path in "artwork", "games/move", "review", "likeness", "profile":
        assert client.post(f"/api/{path}", json=fields).is_success
    del pack
    gc.collect()
    assert watched() is None


def test_likeness_is_fitted_to_one_set_of_rules(client):
    namesake = packs.Pack("zoo", {name: ZOO.values(name) for name in reversed(ZOO.attributes)})
    records = [finished_game(packs.rules(ZOO), seed).to_json() for seed in range(5)]

    def fit(pack, **changes):
        like = Game(replace(packs.rules(pack), **changes)).to_json()
        return client.post("/api/likeness", json={"records": records, "like": like}).json()

    assert len(fit(ZOO)["seconds"]) == 3
    assert fit(ZOO, match="ultra") is fit(ZOO, chain=1) is fit(namesake) is None


def test_table_that_outgrew_its_rules_is_not_searched(client):
    rules = Rules(match="ghost", pack=packs.MEGA, table_size=6, chain=1, deal_size=21)
    cards = packs.MEGA.cards
    first = rules.find_sets(cards[:9])[0]
    # No five of the middle third make a ghost set with a card of the first third.
    deck = dict.fromkeys([*first, *cards[81:162], *cards[:81]])
    game = Game(rules, deck=deck)
    game.claim(first)
    assert len(game.table) == 84
    fields = {"record": game.to_json(), "opponent": {"seconds": [1]}}
    assert client.post("/api/games", json=fields).json()["plan"] is None
    game.claim(game.first_set())
    assert client.post("/api/review", json={"record": game.to_json()}).status_code == 413


def test_odds_are_quoted_only_where_they_hold(client):
    def is_rare(rules):
        game = Game(rules, deck=[rules.pack.cards[id] for id in CAP])
        return client.post("/api/games", json={"record": game.to_json()}).json()["game"]["is_rare"]

    assert is_rare(Rules())
    assert not is_rare(replace(Rules(), deal_size=1))
    assert not is_rare(Rules.named("mega"))


def test_slow_requests_are_bounded_and_hold_up_no_move(client, monkeypatch):
    finish, record = Event(), {"record": Game(seed=1).to_json()}
    monkeypatch.setattr(_routes, "review", lambda game: finish.wait(PATIENCE))

    async def crowd():
        transport = httpx2.ASGITransport(client.app)
        async with httpx2.AsyncClient(transport=transport, base_url="http://test/api") as api:
            reviews = [asyncio.create_task(api.post("review", json=record)) for _ in range(17)]
            await asyncio.wait(reviews, return_when=asyncio.FIRST_COMPLETED)
            assert (await api.post("games/move", json=record | {"move": "reveal"})).is_success
            finish.set()
            statuses = sorted(answer.status_code for answer in await asyncio.gather(*reviews))
            assert statuses == [200] * 16 + [503]
            assert (await api.post("review", json=record)).is_success

    # Not asyncio.run: while the browser is open, Playwright runs a loop on this thread.
    client.portal.call(crowd)


@posix_only
def test_ctrl_c_stops_cleanly(web):
    server = Server()
    web.get(server.url)
    assert server.stop() == ("", "", 0)


@posix_only
def test_endless_and_stalled_requests_stop_neither_others_nor_ctrl_c(web):
    server = Server(prelude=ENDLESS_REVIEW)
    head = f"POST /api/review HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\n"
    head += "Content-Type: application/json\r\nContent-Length: 2\r\n\r\n"
    address = ("127.0.0.1", server.port)
    try:
        with (
            socket.create_connection(address) as stalled,
            socket.create_connection(address) as slow,
        ):
            stalled.sendall(f"{head}{{".encode())
            slow.sendall(f"{head}{{}}".encode())
            assert server.process.stdout.readline() == "reviewing\n"
            assert web.post(f"{server.url}api/games", json={}).is_success
            assert server.stop() == ("", "", 0)
    finally:
        server.process.kill()


def test_busy_port_is_one_line():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        status, _, error = run_cli("play", "--no-browser", "--port", busy.getsockname()[1])
    assert (status, error.count("\n")) == (2, 1)
    assert "--port" in error


@pytest.mark.parametrize("call", ["sys.exit(main(['play']))", "setcore.play.create_app()"])
def test_missing_extra_says_how_to_install_it(call):
    prelude = "import sys, setcore; from setcore._cli import main; sys.modules['starlette'] = None"
    assert "setcore[play]" in run_python(f"{prelude}; {call}").stderr.splitlines()[-1]
