from playwright.sync_api import expect

from setcore import Deck

from support import deck_growing_to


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
