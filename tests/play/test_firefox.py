from setcore import Game

from support import tool
from support.firefox import eventually, firefox

TABLE = "[...document.querySelectorAll('[data-busy=false] #table .card')].map(c => +c.dataset.id)"


def test_save_open_and_the_link(server, tmp_path_factory):
    profile, downloads = map(tmp_path_factory.mktemp, ("profile", "downloads"))
    with firefox(tool("firefox-esr", "firefox"), profile, downloads) as browser:

        def wait_for(game):
            eventually(lambda: browser.evaluate(TABLE) == list(game.table.ids))

        game = Game(seed=5)
        browser.call("Navigate", url=f"{server.url}?seed=5")
        for card in game.claim(game.first_set()).cards:
            browser.click(f'.card[data-id="{card.id}"]')
        wait_for(game)

        browser.click("#save")
        [file] = eventually(lambda: [f for f in downloads.glob("*.json") if f.stat().st_size])
        assert Game.from_json(file.read_text()).table == game.table

        browser.call("Navigate", url=f"{server.url}?seed=6")
        wait_for(Game(seed=6))
        browser.call("ElementSendKeys", id=browser.find("#file"), text=str(file))
        wait_for(game)

        tabs = set(browser.call("GetWindowHandles"))
        browser.click("#link")
        [tab] = eventually(lambda: set(browser.call("GetWindowHandles")) - tabs)
        browser.call("SwitchToWindow", handle=tab)
        browser.find(".card")
        wait_for(Game(seed=5))
