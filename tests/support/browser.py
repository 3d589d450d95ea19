"""A real `setcore play`, and a page that plays on it."""

import re
import signal
import subprocess
import sys
from urllib.parse import urlencode

from setcore import Table


class Server:
    def __init__(self, *arguments, port=0):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "setcore", "play", "--no-browser", f"--port={port}", *arguments],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        line = self.process.stdout.readline()
        self.url, self.port = re.search(r"(http://127\.0\.0\.1:(\d+)/)", line).groups()

    def stop(self):
        if sys.platform == "win32":
            self.process.terminate()
        else:
            self.process.send_signal(signal.SIGINT)
        return *self.process.communicate(timeout=30), self.process.returncode


class Player:
    def __init__(self, page, url):
        self.page, self.url = page, url

    def open(self, deck=None, **query):
        if deck is not None:
            query["deck"] = Table(deck).format("code")
        self.page.goto(f"{self.url}?{urlencode(query)}")
        return self.settle()

    def settle(self):
        self.page.wait_for_selector('body[data-busy="false"]')
        return self

    def card(self, card):
        return self.page.locator(f'.card[data-id="{card.id}"]')

    def click(self, cards):
        for card in cards:
            self.card(card).click()
        self.settle()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        self.settle()

    def upload(self, text):
        file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
        with self.page.expect_response("**/api/games"):
            self.page.set_input_files("#file", file)
        self.settle()

    def cards_in(self, selector):
        ids = self.page.eval_on_selector_all(selector, "all => all.map(each => +each.dataset.id)")
        return Table.from_ids(ids)

    @property
    def table(self):
        return self.cards_in("#table .card")

    @property
    def selected(self):
        return set(self.cards_in('.card[aria-pressed="true"]'))

    def text(self, id):
        return self.page.inner_text(f"#{id}")

    def boxes(self):
        return self.page.eval_on_selector_all(
            ".card",
            "all => all.map(each => each.getBoundingClientRect())"
            ".map(box => [box.left, box.top + scrollY, box.right, box.bottom + scrollY])",
        )
