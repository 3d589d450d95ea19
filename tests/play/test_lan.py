"""Nothing here listens on, or looks for, any address but the loopback."""

import errno
import io
import re
import socket
import sys
import webbrowser

import cv2
import httpx2
import numpy as np
import pytest
import uvicorn
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.testclient import TestClient

from setcore import Deck, Game, SetError
from setcore._cli import main, play
from setcore.play import create_app

from support.browser import PATIENCE, Server

SECRET = "0123456789abcdef"
ON_THE_LOOPBACK = """
import socket
from setcore._cli import play

play._lan_address = lambda: "laptop.test"
create_server = socket.create_server
socket.create_server = lambda address: create_server(("127.0.0.1", address[1]))
"""


class Terminal(io.TextIOWrapper):
    def isatty(self):
        return True


@pytest.fixture
def asked_to_bind(monkeypatch):
    """Lets `play` run up to the point of serving, and collects the addresses that it wanted."""
    wanted, create_server = [], socket.create_server

    def on_the_loopback(address):
        wanted.append(address[0])
        return create_server(("127.0.0.1", 0))

    monkeypatch.setattr(play, "_lan_address", lambda: "laptop.test")
    monkeypatch.setattr(socket, "create_server", on_the_loopback)
    monkeypatch.setattr(uvicorn.Server, "run", lambda self, sockets: None)
    monkeypatch.setattr(webbrowser, "open", wanted.append)
    return wanted


@pytest.fixture
def printed(asked_to_bind, monkeypatch):
    def run(stream=Terminal, encoding="utf-8"):
        monkeypatch.setattr(sys, "stdout", stream(io.BytesIO(), encoding))
        assert main(["play", "--lan"]) == 0
        return sys.stdout.buffer.getvalue().decode(encoding)

    monkeypatch.setattr(play, "has_color", lambda: True)
    return run


@pytest.fixture
def lan():
    """A list of one server, which the test may stop and replace."""
    servers = [Server("--lan", "--seed=4", prelude=ON_THE_LOOPBACK)]
    yield servers
    servers[0].stop()


@pytest.fixture
def client():
    return TestClient(create_app(secret=SECRET, hosts=["testserver"]))


def link_in(text):
    return re.search(r"http://laptop\.test:\d+/\?secret=[0-9a-f]{32}(?= )", text)[0]


def scanned(text):
    halves = {" ": (0, 0), "▀": (255, 0), "▄": (0, 255), "█": (255, 255)}
    lines = re.findall("█[ ▀▄█]+", text)
    pixels = np.array([[halves[each] for each in line] for line in lines], np.uint8)
    picture = pixels.transpose(0, 2, 1).reshape(2 * len(lines), -1)
    return cv2.QRCodeDetector().detectAndDecode(picture.repeat(8, 0).repeat(8, 1))[0]


def test_default_is_the_loopback_without_a_secret(asked_to_bind, capsys):
    assert main(["play", "--no-browser"]) == 0
    assert asked_to_bind == ["127.0.0.1"]
    assert re.fullmatch(r"Playing at http://127\.0\.0\.1:\d+/ .*\n", capsys.readouterr().out)


def test_listens_on_one_address_with_a_fresh_secret(printed, asked_to_bind):
    assert link_in(printed())[-32:] != link_in(printed())[-32:]
    assert asked_to_bind == ["laptop.test"] * 2


def test_code_is_the_link_in_colors_of_its_own(printed):
    text = printed()
    assert scanned(text) == link_in(text)
    for line in text.splitlines()[1:-1]:
        assert re.fullmatch("\x1b\\[38;5;231;48;5;16m[ ▀▄█]{,80}\x1b\\[0m", line)


def test_code_in_a_pipe_has_no_colors(printed):
    text = printed(io.TextIOWrapper)
    assert scanned(text) == link_in(text)
    assert "\x1b" not in text


def test_terminal_without_blocks_gets_only_the_link(printed):
    text = printed(encoding="ascii")
    assert link_in(text)
    assert text.count("\n") == 2


def test_address_is_that_of_the_default_route(monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", lambda self, address: None)
    monkeypatch.setattr(socket.socket, "getsockname", lambda self: ("laptop.test", 1))
    assert play._lan_address() == "laptop.test"


def test_no_network_is_one_line(monkeypatch, capsys):
    def connect(self, address):
        raise OSError(errno.ENETUNREACH, "Network is unreachable")

    monkeypatch.setattr(socket.socket, "connect", connect)
    monkeypatch.setattr(socket, "create_server", None)
    assert main(["play", "--lan"]) == 2
    assert re.fullmatch("setcore: --lan found no network.*\n", capsys.readouterr().err)


def test_missing_library_says_how_to_install_it(asked_to_bind, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "segno", None)
    assert (main(["play", "--lan"]), asked_to_bind) == (2, [])
    assert "setcore[play]" in capsys.readouterr().err


def test_every_route_is_refused_without_the_secret(client):
    paths = [route.path for route in client.app.routes]
    assert {"/", "/check", "/icon.svg", "/api/games", "/api/check/photo"} < set(paths)
    for path in *paths, "/missing":
        for method in "GET", "HEAD", "POST", "OPTIONS":
            assert client.request(method, path).status_code == 403


@pytest.mark.parametrize("wrong", ["", SECRET[:-1], SECRET + "0", SECRET.upper(), "%ff", "%C3%A9"])
def test_wrong_secret_or_cookie_is_refused(client, wrong):
    refusal = client.get(f"/?secret={wrong}")
    assert (refusal.status_code, dict(refusal.cookies)) == (403, {})
    for value in wrong.encode(), b"\xff":
        assert client.get("/", headers={"cookie": b"setcore-80=" + value}).status_code == 403


def test_secret_is_traded_for_a_cookie(client):
    welcome = client.get(f"/check?seed=5&secret={SECRET}", follow_redirects=False)
    assert welcome.headers["location"] == "http://testserver/check?seed=5"
    assert re.fullmatch(
        r"setcore-80=\w+; HttpOnly; Path=/; SameSite=lax", welcome.headers["set-cookie"]
    )
    assert SECRET not in str(welcome.headers.raw)
    assert welcome.headers["cache-control"] == "no-store"
    assert client.post("/api/games", json={}).is_success


@pytest.mark.parametrize("headers", [{"host": "other.test"}, {"origin": "http://testserver:1"}])
def test_secret_excuses_no_foreign_host_or_origin(client, headers):
    client.get(f"/?secret={SECRET}")
    for path in "/", f"/?secret={SECRET}":
        assert client.get(path, headers=headers).status_code == 403


def test_mounted_apps_keep_their_own_secrets():
    mounts = [Mount(f"/{name}", create_app(secret=f"{name}; é")) for name in "ab"]
    client = TestClient(Starlette(routes=mounts), "https://testserver")
    page = client.get("/a/", params={"secret": "a; é"})
    assert (page.status_code, page.url) == (200, "https://testserver/a/")
    assert "Secure" in page.history[0].headers["set-cookie"]
    assert client.get("/b/").status_code == 403
    assert client.get("/b/", params={"secret": "b; é"}).is_success
    assert client.get("/a/check").is_success


@pytest.mark.parametrize(("secret", "error"), [("", SetError), (b"key", TypeError)])
def test_bad_secret(secret, error):
    with pytest.raises(error, match="secret must"):
        create_app(secret=secret)


def test_server_prints_nothing_of_a_request(lan):
    [server] = lan
    host = {"host": f"laptop.test:{server.port}"}
    link = server.link.replace("laptop.test", "127.0.0.1")
    with httpx2.Client(trust_env=False, timeout=PATIENCE) as web:
        assert web.get(link).status_code == 403
        assert web.get(link + "0", headers=host).status_code == 403
        assert web.get(link, headers=host).status_code == 307
    output, errors, _ = server.stop()
    assert ("secret" in output, errors) == (False, "")


def test_phone_plays_over_plain_http_and_no_link_holds_the_secret(new_player, lan):
    [server] = lan
    player, game = new_player(server.url, has_touch=True, is_mobile=True), Game(seed=4)
    page, sent = player.page, []
    page.on("request", sent.append)
    page.goto(server.link)
    assert page.evaluate("[isSecureContext, document.cookie, document.referrer]") == [False, "", ""]
    player.settle().click(game.claim(game.first_set()).cards)
    assert player.reload().table == game.table
    record = player.save()
    assert player.open(seed=9).upload(record).table == game.table

    stored = page.evaluate("JSON.stringify([localStorage, sessionStorage, location.href])")
    link = page.eval_on_selector("#link", "link => link.href")
    page.get_by_role("link", name="Check a real table").click()
    table = Deck.shuffled(seed=5).deal(12)
    assert player.settle().upload(table.to_png(scale=2)).cards_in("#cards .tile") == table
    headers = [(each.url, each.all_headers()) for each in sent[1:]]
    assert server.link[-32:] not in str([record, stored, link, headers])

    stranger = new_player(server.url).page
    assert stranger.goto(link).status == 403
    assert "scan its QR code" in stranger.inner_text("main")
    assert Axe().run(stranger).violations_count == 0


def test_restart_asks_for_the_new_link_and_keeps_the_game(new_player, lan):
    player, game = new_player(lan[0].url), Game(seed=4)
    player.page.goto(old_link := lan[0].link)
    player.settle().click(game.claim(game.first_set()).cards)
    lan[0].stop()
    lan[0] = Server("--lan", port=lan[0].port, prelude=ON_THE_LOOPBACK)
    player.page.click("#reveal")
    expect(player.page.locator("#message")).to_contain_text("scan its QR code")
    assert player.page.goto(old_link).status == 403
    player.page.goto(lan[0].link)
    assert player.settle().table == game.table
