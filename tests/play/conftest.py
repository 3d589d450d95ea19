import os

import pytest

from support import tool
from support.browser import PATIENCE, Player, Server

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# A page of this name is not a secure context, as a phone's is not. It stays on the loopback.
LAPTOP = ["--host-resolver-rules=MAP laptop.test 127.0.0.1", "--no-proxy-server"]


@pytest.fixture(scope="package")
def browser():
    path = os.environ.get("SETCORE_BROWSER") or tool(
        "chromium", "chromium-browser", "google-chrome"
    )
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=QUIET + LAPTOP)
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def server():
    running = Server()
    yield running
    running.stop()


@pytest.fixture
def new_player(browser, server):
    """Opens tabs. Any script error, policy violation or request to another host fails the test."""
    contexts, faults = [], []

    def open_tab(url=server.url, context=None, **options):
        if context is None:
            context = browser.new_context(**{"reduced_motion": "reduce"} | options)
            context.set_default_timeout(1000 * PATIENCE)
            contexts.append(context)
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda sent: url in sent.url or faults.append(sent.url))
        return Player(page, url)

    yield open_tab
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def player(new_player):
    return new_player()
