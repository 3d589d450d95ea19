from itertools import combinations

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from setcore import Deck, Game, Rules, Table

from support import deck_growing_to
from support.browser import finished_game

PHONE, DESKTOP = {"width": 340, "height": 700}, {"width": 1280, "height": 800}
MARKUP = "<img src=x onerror=alert(1)>"


def ranks(boxes):
    columns, rows = (sorted({box[side] for box in boxes}) for side in (0, 1))
    return [(columns.index(left), rows.index(top)) for left, top, *_ in boxes]


@pytest.mark.parametrize("viewport", [PHONE, {"width": 740, "height": 360}, DESKTOP], ids=str)
def test_cards_never_overlap_or_scroll_sideways(new_player, viewport):
    player = new_player(viewport=viewport).open()
    large = Game(Rules(match="ghost", table_size=30, max_table=30, chain=2), seed=1)
    large.claim(large.first_set())
    for game in Game(deck=deck_growing_to(21)), large:
        player.upload(game.to_json())
        assert player.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        for a, b in combinations(player.boxes(), 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=str)
def test_cards_keep_their_places_and_messages_fit(new_player, viewport):
    worst = Table.parse("3PHW 3GSW 2REO")
    deck = [*worst, *(card for card in Deck() if card not in worst)]
    player = new_player(viewport=viewport).open(deck, rules="official")
    before = player.boxes()
    player.click(worst)
    assert player.boxes() == before
    assert player.page.eval_on_selector("#message", "box => box.scrollHeight <= box.clientHeight")
    for _ in range(3):
        player.press("More Cards")
    # They shrink to fit, but each stays in its row and column.
    assert ranks(player.boxes()[:12]) == ranks(before)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=str)
def test_axe_finds_no_violation(new_player, scheme, viewport):
    player = new_player(viewport=viewport, color_scheme=scheme)

    def check():
        results = Axe().run(player.page)
        assert results.violations_count == 0, results.generate_report()

    player.open(deck_growing_to(18), rules="standard").page.wait_for_selector("#rare")
    player.click(player.table[:4])
    check()
    player.press("More")
    check()
    for rules in "ultra-chain", "puzzle":
        player.open(rules=rules, seed=1).enter(Game(rules, seed=1).first_set())
        check()
    player.upload(finished_game("ultra").to_json()).page.wait_for_selector("#turns")
    check()

    player.upload(finished_game(player="north", leave=9).to_json()).press("Review So Far")
    player.page.click("#kinds summary")
    check()
    player.upload(finished_game().to_json()).press("Your Play").page.wait_for_selector("#profile")
    check()
    player.page.click("#practice-sorts button")
    player.settle()
    check()

    # A hidden tab keeps the opponent's set showing.
    player.stop_time().open(rules="mega", seed=1).choose("opponent", "champion").meet_opponent()
    player.hide()
    player.page.clock.resume()
    check()
    player.open(seed=1).page.route("**/api/**", lambda route: route.abort())
    player.page.click("#reveal")
    player.page.wait_for_selector("#offline")
    check()
    player.page.unroute("**/api/**")

    player.page.goto(player.url + "how-to-play")
    player.page.wait_for_selector("[data-examples=big-quads] .example")
    check()


@pytest.mark.parametrize(("motion", "name"), [("reduce", "none"), ("no-preference", "arrive")])
def test_reduced_motion(new_player, motion, name):
    page = new_player(reduced_motion=motion).open().page
    expect(page.locator(".card svg").first).to_have_css("animation-name", name)


def test_click_shows_before_the_server_answers(player):
    held = []
    card = player.open().table[0]
    player.page.route("**/api/games/*", lambda route: held.append(route))
    player.card(card).click()
    assert player.selected == {card}
    assert player.page.get_attribute("body", "data-busy") == "true"


def test_fast_clicks_are_neither_lost_nor_reordered(player):
    game = Game(deck=Deck())
    positions = [0, 1, 1, 3, 3, 1, 2, 3, 4, 6, 6, 7, 8, 9, 10]
    table = player.open(Deck()).table
    player.page.evaluate(
        "all => all.forEach(n => document.querySelectorAll('.card')[n].click())", positions
    )
    for position in positions:
        game.select(table[position])
    assert (player.settle().table, player.selected) == (game.table, set(game.selected()))


def test_two_tabs_hold_two_games_through_a_reload(player, new_player):
    other = new_player(context=player.page.context).open(seed=2)
    player.open(seed=1).click(player.table.first_set())
    player.click(player.table[:1])
    states = [(tab.table, tab.selected) for tab in (player, other)]
    for tab in player, other:
        tab.page.reload()
    assert [(tab.settle().table, tab.selected) for tab in (player, other)] == states
    assert other.table == Game(seed=2).table


def test_names_and_seeds_stay_text(player):
    player.open().upload(finished_game(seed=MARKUP, player=MARKUP).to_json())
    assert MARKUP in player.text("result")
    expect(player.page.locator("#kinds summary")).to_have_text(MARKUP)
    player.upload(finished_game(player="constructor").to_json())
    expect(player.page.locator("#kinds summary")).to_have_text("constructor")
    table = player.table
    assert MARKUP in player.open(rules=MARKUP).text("message")
    assert player.table == table
    assert player.page.locator("img").count() == 0
