"""A real `setcore play`, and a page that plays on it."""

import re
import signal
import subprocess
import sys
from urllib.parse import urlencode

from setcore import Game, Table, packs

PATIENCE = 90  # seconds; only a failing test waits so long
ZOO = packs.Pack(
    "zoo",
    {
        "size": ("small", "medium", "large"),
        "coat": ("plain", "spotted", "furry"),
        "animal": ("cat", "dog", "fox"),
    },
)


def finished_game(rules="standard", seed=3, player="player", leave=0):
    """Turn n takes n seconds. `leave` takes back that many of the last sets."""
    game, at = Game(rules, seed=seed), 0
    while found := game.first_set():
        at += len(game.history) + 1
        game.claim(found, player, at=at)
    for _ in range(leave):
        game.undo()
    return game


class Server:
    def __init__(self, *arguments, port=0, prelude=""):
        # A background job passes on an ignored SIGINT, as no terminal would.
        prelude += "\nimport signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
        code = f"{prelude}\nimport runpy; runpy.run_module('setcore', run_name='__main__')"
        self.process = subprocess.Popen(
            [sys.executable, "-c", code, "play", "--no-browser", f"--port={port}", *arguments],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        line = self.process.stdout.readline()
        self.link, self.url, self.port = re.search(r"((http://[\w.]+:(\d+)/)\S*)", line).groups()

    def stop(self):
        if sys.platform == "win32":
            self.process.terminate()
        else:
            self.process.send_signal(signal.SIGINT)
        try:
            return *self.process.communicate(timeout=PATIENCE), self.process.returncode
        finally:
            self.process.kill()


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
        return self.settle()

    def double_click(self, locator):
        """The page has answered the first half before the second comes."""
        locator.hover()
        for count in 1, 2:
            self.page.mouse.down(click_count=count)
            self.page.mouse.up(click_count=count)
            self.settle()
        return self

    def enter(self, cards):
        """Like `click`, but all at once, which is far quicker."""
        self.page.evaluate(
            "ids => ids.forEach(id => document.querySelector(`.card[data-id='${id}']`).click())",
            [card.id for card in cards],
        )
        return self.settle()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        return self.settle()

    def choose(self, menu, value):
        self.page.select_option(f"#{menu}", value)
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.settle()

    def upload(self, content):
        data = content.encode() if isinstance(content, str) else content
        self.page.set_input_files(
            "#file", {"name": "game", "mimeType": "text/plain", "buffer": data}
        )
        return self.settle()

    def save(self):
        with self.page.expect_download() as download:
            self.press("Save")
        return download.value.path().read_text()

    def stop_time(self):
        """From now on the page's time passes only by `wait`."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)
        return self

    def wait(self, seconds):
        self.page.clock.fast_forward(1000 * seconds)

    def hide(self, hidden=True):
        self.page.evaluate(
            """value => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def meet_opponent(self):
        """Waits until the opponent's set is showing, and returns its ids."""
        self.wait(100_000)
        self.page.wait_for_selector(".card.taken")
        return self.ids_in(".card.taken")

    def recent(self):
        return self.page.locator("#recent-games button")

    def names_in(self, selector):
        return self.page.eval_on_selector_all(
            f"{selector} svg", "all => all.map(svg => svg.ariaLabel)"
        )

    def ids_in(self, selector):
        return self.page.eval_on_selector_all(selector, "all => all.map(each => +each.dataset.id)")

    def cards_in(self, selector):
        return Table.from_ids(self.ids_in(selector))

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
