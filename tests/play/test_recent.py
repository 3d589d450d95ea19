import re

import pytest
from playwright.sync_api import expect

from setcore import Game

from support.browser import finished_game

MOST_GAMES = 50
COPY_NEWEST = """count => {
    const [newest, ...rest] = JSON.parse(localStorage["setcore:recent:/"]);
    const copies = Array.from({ length: count }, (_, n) => ({ ...newest, id: `copy ${n}` }));
    localStorage["setcore:recent:/"] = JSON.stringify([newest, ...copies, ...rest]);
}"""


def begin(player):
    return player.enter(player.table.first_set())


def test_no_button_loses_a_game(player):
    under_way = begin(player.open(seed=2).press("Deal Again")).table
    finished = player.upload(finished_game().to_json()).table
    player.choose("rules", "junior").press("Daily Puzzle").open(rules="ultra").reload()
    assert player.recent().count() == 2
    for stage, table in ("unfinished", under_way), (" finished", finished):
        player.recent().filter(has_text=re.compile(f"^Standard.*{stage}")).click()
        assert player.settle().table == table


def test_untouched_deals_push_nothing_out_and_a_begun_game_goes_with_a_word(player):
    begin(player.open(rules="junior", seed=1))
    begin(player.choose("rules", "standard")).page.evaluate(COPY_NEWEST, MOST_GAMES - 2)
    player.press("Daily Puzzle").choose("rules", "standard").press("Deal Again")
    assert player.recent().count() == MOST_GAMES
    assert "replaces “Junior: 1 set" in player.text("recent-full")
    assert re.search("“Junior: 1 set.*” has gone", begin(player).text("message"))
    expect(player.recent().filter(has_text="Junior")).to_have_count(0)


def test_finished_game_makes_way_before_an_unfinished_one(player):
    begin(player.open(rules="junior", seed=1))
    player.upload(finished_game().to_json()).page.evaluate(COPY_NEWEST, MOST_GAMES - 2)
    assert ", finished” has gone" in begin(player.press("New Game")).text("message")
    assert player.recent().last.inner_text().startswith("Junior")


def test_entry_has_the_date_of_its_last_move(new_player):
    player = new_player(timezone_id="UTC").stop_time()
    begin(player.open(seed=1)).wait(3 * 86_400)
    assert re.search("1 Jan 1970.*01:00", player.press("Deal Again").recent().inner_text())


def test_double_click_does_not_swap_back(new_player):
    player = new_player(viewport={"width": 1280, "height": 1000})
    first = begin(player.open(seed=1)).table
    begin(player.open(seed=2))
    assert player.double_click(player.recent()).table == first


def test_link_and_open_say_where_the_unfinished_game_went(player):
    notice = "waits under Recent games"
    assert notice not in player.open(seed=1).open(seed=2).text("message")
    assert notice not in begin(player).reload().text("message")
    assert notice in player.open(seed=3).text("message")
    assert notice in begin(player).upload(Game(seed=4).to_json()).text("message")


@pytest.mark.parametrize("methods", [["setItem"], ["setItem", "getItem"]], ids=["full", "off"])
def test_games_are_kept_without_storage(player, methods):
    for method in methods:
        player.page.add_init_script(f"Storage.prototype.{method} = () => {{ throw Error() }}")
    table = begin(player.open(seed=1)).table
    expect(player.press("Deal Again").page.get_by_text("storage is full or off")).to_be_visible()
    player.recent().click()
    assert player.settle().table == table
