import re

import pytest
from playwright.sync_api import expect

from setcore import Deck

from support import deck_growing_to
from support.browser import finished_game


def test_undo_skips_what_changed_nothing_and_never_leaves_the_game(player):
    table = player.open(seed=2).open(Deck()).table
    player.enter(table[:3]).enter([*player.table[3:5], player.table[6]])
    assert player.text("message").startswith("Not a set")
    assert (player.press("Undo").table, player.text("sets-found")) == (table, "0")
    expect(player.page.locator("#undo")).to_be_disabled()
    player.page.dispatch_event("#undo", "click")
    assert player.settle().table == table


def test_undo_gives_back_a_lost_point(player):
    table = player.open(deck_growing_to(15), rules="official").table
    assert player.enter(table[:3]).text("score") == "-1"
    assert player.press("Undo").text("score") == "0"


def test_no_button_loses_a_game(player):
    untouched = player.open(seed=2).table
    under_way = player.press("Deal Again").enter(player.table.first_set()).table
    finished = player.upload(finished_game().to_json()).table
    player.choose("rules", "junior").press("Daily Puzzle").open(rules="ultra").reload()
    for stage, table in (
        ("not begun", untouched),
        ("unfinished", under_way),
        (" finished", finished),
    ):
        player.recent().filter(has_text=re.compile(f"^Standard.*{stage}")).click()
        assert player.settle().table == table
    assert player.recent().count() == 5


def test_untouched_games_make_way_first(player):
    table = player.open(seed=1).enter(player.table.first_set()).table
    player.press("Daily Puzzle").choose("rules", "junior")
    for _ in range(22):
        player.page.dispatch_event("#again", "click")
        player.settle()
    assert player.recent().count() == 19
    expect(player.recent().filter(has_text="Puzzle of")).to_have_count(1)
    player.recent().last.click()
    assert player.settle().table == table


def test_daily_puzzle_resumes(player):
    player.stop_time().open().press("Daily Puzzle").wait(65)
    player.enter(player.table.first_set())
    for leave in "Daily Puzzle", "Deal Again":
        player.press(leave).press("Daily Puzzle")
        assert (player.text("found-title"), player.text("time")) == ("Found 1 of 6", "1:05")


def test_tab_left_behind_does_not_overwrite_the_game(player, new_player):
    player.open().press("Daily Puzzle")
    other = new_player(context=player.page.context).open().press("Daily Puzzle")
    other.enter(other.table.first_set()).press("Deal Again")
    player.press("Deal Again")
    expect(player.recent().filter(has_text=": 1 set,")).to_have_count(1)
    assert player.press("Daily Puzzle").text("found-title") == "Found 1 of 6"


@pytest.mark.parametrize("methods", [["setItem"], ["setItem", "getItem"]], ids=["full", "off"])
def test_games_are_kept_without_storage(player, methods):
    for method in methods:
        player.page.add_init_script(f"Storage.prototype.{method} = () => {{ throw Error() }}")
    table = player.open(seed=1).enter(player.table.first_set()).table
    player.press("Deal Again").recent().click()
    assert player.settle().table == table
