"""What earlier releases left in files, links and browsers.

In fixtures/browser, `storage` is a browser's after some games on that release, `shown` is what it
showed of each, newest first, and `links` has their links, each with the table that it deals.
"""

import json

import pytest
from playwright.sync_api import expect

from setcore import Deck, Game, make_puzzle

from support import FIXTURES
from support.browser import finished_game

RELEASES = sorted(path.name for path in (FIXTURES / "browser").iterdir())


def kept_by(release, name):
    return json.loads((FIXTURES / "browser" / release / f"{name}.json").read_text())


def shown_to(player):
    return {
        "table": player.ids_in("#table .card"),
        "selected": player.ids_in('.card[aria-pressed="true"]'),
        "time": player.text("time"),
        "rules": player.page.input_value("#rules"),
        "opponent": player.page.input_value("#opponent"),
    }


@pytest.mark.parametrize("release", RELEASES)
def test_stored_games_carry_on(player, release):
    player.page.goto(f"{player.url}icon.svg")
    player.page.evaluate(
        "kept => { for (const area in kept) Object.assign(window[area], kept[area]) }",
        kept_by(release, "storage"),
    )
    in_tab, *recent = kept_by(release, "shown")
    assert shown_to(player.stop_time().open()) == in_tab
    assert player.page.input_value("#palette") == "colorblind"
    assert player.recent().count() == len(recent)
    for shown in reversed(recent):
        player.recent().last.click()
        assert shown_to(player.settle()) == shown
    # Its games of Quads hold enough sets for a fit.
    expect(player.page.locator("#opponent [value=likeness]")).to_have_count(1)
    assert player.open(daily="2030-01-31").text("found-title") == "Found 2 of 6"


@pytest.mark.parametrize("release", RELEASES)
def test_links_deal_the_same_cards_and_are_still_written_so(player, release):
    for query, table in kept_by(release, "links").items():
        player.page.goto(f"{player.url}?{query}")
        assert player.settle().ids_in("#table .card") == table
        assert player.page.get_attribute("#link", "href") == f"{player.url}?{query}"


def test_released_records_open(player):
    player.open()
    records = FIXTURES / "records"
    for path in sorted({*records.glob("v*/*.json")} - {records / "v1" / "endings.json"}):
        text = path.read_text("utf-8")
        assert player.upload(text).ids_in("#table .card") == list(Game.from_json(text).table.ids)


def test_released_links_open(player):
    assert player.open(rules="chain", seed="a b").table == Game("chain", seed="a b").table
    assert player.open(Deck(), rules="standard").table == Game(deck=Deck()).table
    assert player.open(daily="2030-01-31").table == make_puzzle(seed="2030-01-31")


def test_tab_of_1_0_carries_on(player):
    game = Game(seed=1)
    game.claim(game.first_set())
    kept = {
        "saved": {"record": game.to_json(), "selected": game.table[0].code},
        "daily": None,
        "seconds": 75.5,
        "isUnderWay": True,
        "pending": [],
        "replaced": None,
    }
    player.page.add_init_script(
        f"sessionStorage['setcore:game:/'] = JSON.stringify({json.dumps(kept)})"
    )
    player.stop_time().open()
    assert (player.table, player.selected, player.text("time")) == (
        game.table,
        {game.table[0]},
        "1:15",
    )


def test_race_that_1_1_stored_is_still_a_race(player):
    opponent = {"seconds": [15, 24, 36, 50], "reaction": 2, "name": "casual"}
    saved = {"record": finished_game("junior").to_json(), "selected": ""}
    kept = {"id": "a", "opponent": opponent, "wasRaced": True, "saved": saved, "seconds": 28}
    player.page.add_init_script(
        f"sessionStorage['setcore:game:/'] = JSON.stringify({json.dumps(kept)})"
    )
    assert "You win, 7 to 0." in player.open().choose("opponent", "").text("result")
