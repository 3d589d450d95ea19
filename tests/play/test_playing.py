import re
from datetime import datetime
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from setcore import Deck, Game, Rules, Table, explain, make_puzzle, odds

from support import deck_growing_to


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


def test_whole_game_by_keyboard(player):
    game, keyboard = Game(seed=8), player.open(seed=8).page.keyboard
    keyboard.press("ArrowDown")
    while found := game.first_set():
        for card, key in zip(found, ("Enter", "Space", "Enter")):
            here = game.table.index(player.cards_in(".card:focus")[0])
            (row, column), (to_row, to_column) = divmod(here, 4), divmod(game.table.index(card), 4)
            steps = ["Up"] * (row - to_row) + ["Left"] * (column - to_column)
            for step in steps + ["Down"] * (to_row - row) + ["Right"] * (to_column - column):
                keyboard.press(f"Arrow{step}")
            keyboard.press(key)
        game.claim(found)
        assert player.settle().table == game.table
    expect(player.page.locator("#over")).to_be_focused()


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
    expect(notice).to_contain_text(f"1 time in {round(1 / odds.no_set(15)):,}", timeout=60_000)
    # Marmoset's billion games give 1 in 89.
    assert 85 <= int(re.search(r"about 1 in (\d+)", notice.inner_text())[1]) <= 93
    expect(player.page.locator("#rare-answer")).to_be_hidden()
    player.page.click("summary")
    assert player.text("rare-answer").startswith("21.")
    player.click(player.table.first_set())
    assert player.text("sets-found") == "1"
    player.press("Dismiss")
    expect(notice).to_be_hidden()


@pytest.mark.parametrize("name", Rules.names())
def test_every_rule_set(player, name):
    game = Game(name, seed=1)
    player.open(rules=name, seed=1)
    assert player.text("description") == game.rules.description
    for _ in range(2):
        player.click(game.first_set())
        game.claim(game.first_set())
        assert player.table == game.table
        assert tuple(player.cards_in("#previous .card")) == game.previous * bool(game.rules.chain)
        assert player.page.locator("#found li").count() == len(game.found)
    assert player.page.is_visible("#more") == (name == "official")


def test_official_rules_wait_to_be_asked(player):
    player.open(deck_growing_to(15), rules="official").press("Reveal Set")
    assert "no set here" in player.text("message")
    player.click(player.table[:3])
    assert player.text("score") == "-1"
    player.press("More Cards")
    assert len(player.table) == 15


def test_undo_brings_back_a_game_that_was_replaced(player):
    player.open(seed=1).click(player.table.first_set())
    table = player.table
    for rules in "official", "junior":
        player.page.select_option("#rules", rules)
        player.settle()
    player.open(seed=2).page.reload()
    player.settle().press("Undo")
    assert (player.table, player.text("sets-found")) == (table, "1")


def test_deal_again_keeps_house_rules(player):
    rules = Rules(match="ultra", table_size=15)
    player.open().upload(Game(rules).to_json())
    player.press("Deal Again")
    assert player.text("description") == rules.description


def test_rules_menu_deals_a_game(player):
    player.open().page.select_option("#rules", "junior")
    assert max(player.settle().table.ids) < 27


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


@pytest.mark.parametrize(
    "game", [Game(), Game("ultra", seed="12"), Game(seed=1, index=4)], ids=repr
)
def test_link_deals_the_same_game(player, new_player, game):
    player.open().upload(game.to_json())
    query = parse_qs(urlsplit(player.page.get_attribute("#link", "href")).query)
    other = new_player()
    other.page.goto(player.page.get_attribute("#link", "href"))
    assert other.settle().table == game.table
    assert query["rules"] == [game.rules.name]


def test_save_and_open(player, new_player):
    game = Game(seed=5)
    player.open(seed=5).click(game.first_set())
    game.claim(game.first_set())
    with player.page.expect_download() as download:
        player.press("Save")
    record = download.value.path().read_text()
    assert Game.from_json(record) == game
    other = new_player().open()
    other.upload(record)
    assert other.table == game.table
    other.upload(record[:-9])
    assert "damaged" in other.text("message")
    assert other.table == game.table


def test_how_to_play(player):
    player.open().page.select_option("#palette", "colorblind")
    player.page.click("text=How to play")
    examples = player.page.locator(".example")
    expect(examples).to_have_count(5)
    seen = []
    for example in examples.all():
        names = "\n".join(svg.get_attribute("aria-label") for svg in example.locator("svg").all())
        why = explain(*Table.parse(names.replace("orange", "red").replace("black", "green")))
        assert example.locator("li").all_inner_texts() == why.describe("colorblind").splitlines()
        seen.append((why.failing, [len(set(v)) for v in zip(*(c.vector for c in why.cards))]))
    assert seen[0] == ((), [3, 1, 1, 1])
    assert seen[1][0] == ("color",)
    assert seen[2] == ((), [3, 3, 3, 3])
    assert seen[3] == ((), [3, 1, 1, 3])
    assert seen[4][0] == ("shading", "number")
