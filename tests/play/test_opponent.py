from itertools import cycle

import pytest
from playwright.sync_api import expect

from setcore import Game, Rules, analysis

from support import deck_growing_to
from support.browser import finished_game


def let_it_take(player):
    ids = player.meet_opponent()
    player.page.clock.run_for(2000)
    player.settle()
    return ids


def test_opponent_plays_every_rule_set_at_every_level(player):
    player.stop_time().open()
    for name, level in zip(Rules.names(), cycle(analysis.Opponent.names())):
        player.open(rules=name, seed=1).choose("opponent", level)
        sets = [{card.id for card in found} for found in Game(name, seed=1).find_sets()]
        assert set(let_it_take(player)) in sets
        assert (player.text("score"), player.text("opponent-score")) == ("0", "1")


def test_its_set_stays_to_be_seen_while_the_game_waits(player):
    table = player.stop_time().open(seed=1).choose("opponent", "casual").table
    ids, time = player.meet_opponent(), player.text("time")
    player.card(table[0]).click()
    player.page.clock.run_for(1500)
    assert (player.ids_in(".card.taken"), player.table, player.text("time")) == (ids, table, time)
    player.page.clock.run_for(500)
    assert not set(ids) & set(player.settle().table.ids)
    assert player.selected == set()


def test_it_waits_while_the_tab_is_hidden(player):
    player.stop_time().open(seed=1).choose("opponent", "champion").hide()
    player.wait(3600)
    player.hide(False)
    player.page.clock.run_for(200)
    assert (player.settle().text("opponent-score"), player.text("time")) == ("0", "0:00")
    let_it_take(player)
    assert player.reload().text("opponent-score") == "1"
    assert player.page.input_value("#opponent") == "champion"


def test_it_joins_and_leaves_the_present_game(player):
    table = player.stop_time().open(seed=1).enter(player.table.first_set()).table
    assert (player.choose("opponent", "expert").table, player.text("score")) == (table, "1")
    player.choose("opponent", "").wait(3600)
    assert player.settle().table == table


def test_deal_again_while_its_set_shows(player):
    player.stop_time().open(seed=1).choose("opponent", "expert").meet_opponent()
    player.page.click("#again")
    player.page.clock.run_for(100)
    assert player.settle().text("opponent-score") == "0"
    player.recent().click()
    assert player.settle().text("opponent-score") == "1"


def test_it_asks_for_cards_when_there_is_no_set(player):
    player.stop_time().open(deck_growing_to(15), rules="official").choose(
        "opponent", "expert"
    ).wait(60)
    expect(player.page.locator("#message")).to_contain_text("The opponent asked for more")
    assert len(player.table) == 15


def test_result_names_the_winner(player):
    game = finished_game("junior", leave=1)
    player.stop_time().open().upload(game.to_json()).choose("opponent", "expert")
    let_it_take(player)
    assert f"You win, {game.scores['player']} to 1." in player.text("result")


def test_only_an_opponent_that_raced_is_beaten(player):
    game = finished_game("junior", leave=1)
    player.stop_time().open().upload(game.to_json()).choose("opponent", "expert")
    result = player.enter(game.first_set()).text("result")
    assert "You win, 7 to 0. The opponent was “Expert” for 1 set." in result
    player.upload(finished_game("junior").to_json()).choose("opponent", "expert")
    assert "Score: 7." in player.text("result")
    expect(player.page.locator("#opponent-score")).to_be_hidden()


def test_result_does_not_change_with_the_menu(player):
    player.stop_time().open(rules="junior", seed=3).choose("opponent", "beginner")
    for claim in finished_game("junior").history:
        player.enter(claim.cards)
    result = player.text("result")
    assert "You win, 7 to 0. The opponent was “Beginner”." in result
    for name in "", "champion":
        assert player.choose("opponent", name).reload().text("result") == result


def test_reload_while_its_set_shows_keeps_its_point(player):
    ids = player.stop_time().open(seed=1).choose("opponent", "expert").meet_opponent()
    assert player.reload().text("opponent-score") == "1"
    assert not set(ids) & set(player.table.ids)


def test_pause_holds_the_clock_the_opponent_and_the_cards(player):
    table = player.stop_time().open(seed=1).choose("opponent", "champion").table
    player.press("Pause").wait(3600)
    player.reload().page.keyboard.press("q")
    expect(player.page.locator(".card svg").first).to_be_hidden()
    player.press("Resume")
    assert (player.table, player.selected, player.text("time")) == (table, set(), "0:00")
    assert len(player.meet_opponent()) == 3


def test_huge_table_says_that_it_has_no_opponent(player):
    player.open().upload(Game(Rules(match="ghost", table_size=40, max_table=40)).to_json())
    assert "too large for an opponent" in player.choose("opponent", "expert").text("message")
    assert player.page.input_value("#opponent") == ""


def test_opponent_like_the_player_is_offered_after_two_games(player):
    player.stop_time().open()
    with player.page.expect_response("**/api/likeness") as answer:
        player.upload(finished_game(seed=1).to_json())
    assert answer.value.json() is None
    player.upload(finished_game(seed=2).to_json()).press("Race an Opponent Like You")
    assert player.page.input_value("#opponent") == "likeness"
    let_it_take(player)
    assert player.text("opponent-score") == "1"


def test_likeness_is_fitted_for_each_game_and_stays_with_its_rules(player):
    def figures():
        stored = "JSON.parse(sessionStorage['setcore:game:/']).opponent"
        return tuple(player.page.evaluate(stored)["seconds"])

    games = [finished_game(seed=seed) for seed in (1, 2, 3)]
    player.stop_time().open().upload(games[0].to_json()).upload(games[1].to_json())
    player.press("Race an Opponent Like You")
    assert figures() == pytest.approx(analysis.Opponent.fit(games[:2], "player").seconds)
    player.upload(games[2].to_json()).choose("opponent", "likeness").press("New Game")
    assert figures() == pytest.approx(analysis.Opponent.fit(games, "player").seconds)
    let_it_take(player)
    games.append(Game.from_json(player.save()))
    player.press("Deal Again")
    assert figures() == pytest.approx(analysis.Opponent.fit(games, "player").seconds)
    assert "no opponent like you" in player.choose("rules", "junior").text("message")
    assert player.page.input_value("#opponent") == ""
