import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from setcore import Deck, Game, Rules, make_puzzle, odds

from support import deck_growing_to
from support.browser import finished_game


def test_whole_game_by_mouse(player):
    game = Game(seed=7)
    player.open(seed=7)
    while found := game.first_set():
        assert player.table == game.table
        assert player.text("undealt") == str(game.undealt)
        player.click(found)
        game.claim(found)
    sets = game.scores["player"]
    assert player.table == game.table
    assert player.text("over-title") == "Game over"
    assert re.match(rf"{sets} sets in \d+:\d\d\. Score: {sets}\.", player.text("result"))
    player.press("Undo")
    expect(player.page.locator("#over")).to_be_hidden()


def test_click_selects_with_a_light_green_border_and_a_mark(player):
    card = player.open(Deck()).table[0]
    player.click([card])
    expect(player.card(card)).to_have_css("border-top-color", "rgb(144, 238, 144)")
    assert player.card(card).evaluate("card => getComputedStyle(card, '::after').content") == '"✓"'
    expect(player.page.get_by_role("button", name=str(card), pressed=True)).to_have_count(1)
    player.click([card])
    assert player.selected == set()
    player.click([card])
    player.page.keyboard.press("Escape")
    assert player.settle().selected == set()


def test_wrong_claim_names_the_attribute_in_the_palettes_words(player):
    a, b, _, d = player.open(Deck()).table[:4]
    player.click([a, b, d])
    assert "color: two are red and one is purple" in player.text("message")
    assert player.selected == set()
    player.page.select_option("#palette", "colorblind")
    expect(player.card(a)).to_have_attribute("aria-label", "one orange solid squiggle")
    player.click([a, b, d])
    assert "two are orange and one is blue" in player.text("message")
    player.page.reload()
    expect(player.card(a)).to_have_attribute("aria-label", "one orange solid squiggle")


def test_reveal_and_deal_again(player):
    game = Game(seed=3)
    player.open(seed=3).click(game.table[-1:])
    player.press("Reveal Set")
    assert player.selected == set(game.hint())
    player.click(game.first_set()[2:])
    assert player.text("sets-found") == "1"
    player.press("Deal Again")
    assert player.text("sets-found") == "0"
    assert player.table != game.table


@pytest.mark.parametrize("size", [15, 18, 21])
def test_more_cards_come_and_fifteen_without_a_set_get_a_notice(player, size):
    assert len(player.open(deck_growing_to(size)).table) == size
    notice = player.page.locator("#rare")
    if size == 15:
        expect(notice).to_be_hidden()
        return
    expect(notice).to_contain_text(f"1 time in {round(1 / odds.no_set(15)):,}")
    # Marmoset's billion games give 1 in 89.
    assert 85 <= int(re.search(r"about 1 in (\d+)", notice.text_content())[1]) <= 93
    expect(player.page.locator("#rare-answer")).to_be_hidden()
    player.press("More").page.click("summary")
    assert player.text("rare-answer").startswith("21.")
    expect(notice).to_contain_text("Of the 15-card tables")
    player.page.keyboard.press("Escape")
    player.press("Dismiss")
    expect(notice).to_be_hidden()
    expect(player.reload().page.locator("#rare")).to_be_hidden()
    player.click(player.table.first_set())
    assert player.text("sets-found") == "1"
    expect(notice).to_be_hidden()


def test_notice_goes_with_its_cards(player):
    expect(player.open(seed=4445).page.locator("#rare")).to_be_visible()
    expect(player.enter(player.table.first_set()).page.locator("#rare")).to_be_hidden()


@pytest.mark.parametrize("name", Rules.names())
def test_every_rule_set(player, name):
    game = Game(name, seed=1)
    player.open(rules=name, seed=1)
    assert player.text("description") == game.rules.description
    assert player.page.input_value("#rules") == name
    for _ in range(2):
        player.enter(game.first_set())
        game.claim(game.first_set())
        assert player.ids_in("#table .card") == list(game.table.ids)
        assert player.names_in("#table") == list(map(str, game.table))
        assert player.ids_in("#previous .card") == [c.id for c in game.previous if game.rules.chain]
        assert player.page.locator("#found li").count() == len(game.found)
    assert player.page.is_visible("#more") == (name == "official")


def test_double_click_on_a_sets_last_card_selects_nothing(player):
    *others, last = player.open(seed=1).table.first_set()
    player.click(others).double_click(player.card(last))
    assert (player.text("sets-found"), player.selected) == ("1", set())


def test_double_click_on_new_game_selects_nothing(player):
    player.open().upload(finished_game().to_json()).double_click(player.page.locator("#new-game"))
    assert (len(player.table) >= 12, player.selected) == (True, set())


def test_game_over_offers_a_new_game(player):
    player.open().upload(finished_game("junior").to_json()).press("New Game")
    assert (player.text("sets-found"), player.page.input_value("#rules")) == ("0", "junior")
    expect(player.page.locator("#over")).to_be_hidden()


def test_official_rules_wait_to_be_asked(player):
    player.open(deck_growing_to(15), rules="official").press("Reveal Set")
    assert "no set here" in player.text("message")
    player.click(player.table[:3])
    assert player.text("score") == "-1"
    player.press("More Cards")
    assert len(player.table) == 15


def test_deal_again_keeps_house_rules(player):
    rules = Rules(match="ultra", table_size=15)
    player.open().upload(Game(rules).to_json())
    player.press("Deal Again")
    assert player.text("description") == rules.description


def test_rules_menu_deals_a_game(player):
    player.open().page.select_option("#rules", "junior")
    assert max(player.settle().table.ids) < 27
    offered = player.page.eval_on_selector_all(
        "#rules :enabled[value]", "all => all.map(o => o.value)"
    )
    assert sorted(offered) == sorted(Rules.names())
    player.page.select_option("#rules", label="Quads")
    assert player.settle().text("undealt") == str(64 - len(player.ids_in("#table .card")))


def test_daily_puzzle_is_for_the_players_own_date(new_player):
    player = new_player(timezone_id="Pacific/Auckland")
    player.page.clock.set_fixed_time(datetime.fromisoformat("2030-01-31T20:00Z"))
    player.open().press("Daily Puzzle")
    assert player.table == make_puzzle(seed="2030-02-01")
    assert player.text("found-title") == "Found 0 of 6"
    for found in player.table.find_sets():
        player.click(found)
    assert player.text("result").startswith("6 sets")
    assert player.page.locator("#found li").count() == 6


def test_timer_runs_and_survives_a_reload(player):
    player.page.clock.install()
    player.open().page.clock.fast_forward("05:00")
    expect(player.page.locator("#time")).to_have_text(re.compile(r"5:\d\d"))
    player.page.reload()
    assert player.settle().text("time").startswith("5:")
