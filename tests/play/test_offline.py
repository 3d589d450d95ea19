import signal

import pytest
from playwright.sync_api import expect

from setcore import Game

from support import deck_growing_to, posix_only
from support.browser import Server


@pytest.fixture
def own_server():
    """A list of one server, which the test may stop and replace."""
    servers = [Server("--seed=4", "--rules=official")]
    yield servers
    servers[0].stop()


def on_hold(player):
    expect(player.page.locator("#message")).to_contain_text("on hold")


@pytest.mark.parametrize("click_while_down", [True, False])
def test_restart_of_the_server_loses_nothing(new_player, own_server, click_while_down):
    game, player = Game("official", seed=4), new_player(own_server[0].url).stop_time().open()
    a, *rest = game.first_set()
    player.click([a])
    own_server[0].stop()
    if click_while_down:
        for card in game.table[:7]:
            player.card(card).click()
        on_hold(player)
        expect(player.page.locator("#offline")).to_be_visible()
        player.wait(300)
    own_server[0] = Server(port=own_server[0].port)
    player.page.clock.resume()
    assert (player.settle().selected, player.text("score")) == ({a}, "0")
    assert player.text("time").startswith("0:")
    player.click(rest)
    game.claim(game.first_set())
    assert player.table == game.table
    expect(player.page.locator("#offline")).to_be_hidden()


@posix_only
def test_stopped_server_holds_the_table_and_the_clock(new_player, own_server):
    player, process = new_player(own_server[0].url).stop_time(), own_server[0].process
    table = player.open(deck_growing_to(15), rules="official").table
    process.send_signal(signal.SIGSTOP)
    try:
        for card in table[:6]:
            player.card(card).click()
        player.wait(20)
        on_hold(player)
        for card in table[6:9]:
            player.card(card).click()
    finally:
        process.send_signal(signal.SIGCONT)
    assert (player.settle().selected, player.text("score")) == ({table[0]}, "0")
    assert player.text("time") == "0:00"


def test_unanswered_move_is_never_sent_again(player):
    sent, table = [], player.open(seed=1).table
    player.page.route("**/move", lambda route: (sent.append(route), route.abort()))
    player.enter(table.first_set())
    assert "nothing was changed" in player.text("message")
    assert (player.reload().table, player.selected, len(sent)) == (table, set(), 1)


def test_page_carries_on_after_its_first_request_fails(player):
    table = player.open(seed=1).enter(player.table.first_set()).table
    player.page.route("**/api/games", lambda route: route.abort(), times=1)
    assert player.reload().table == table

    player.page.route("**/api/games", lambda route: route.abort(), times=2)
    player.page.reload()
    expect(player.page.locator("#message")).to_contain_text("Reload the page")
    player.page.click("#again")
    assert player.reload().table == table
