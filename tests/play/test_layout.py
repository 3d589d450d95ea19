from dataclasses import replace
from itertools import combinations, islice

import pytest
from playwright.sync_api import expect

from setcore import Deck, Game, Rules, packs

from support import deck_growing_to

SCREENS = [(320, 568), (390, 664), (667, 275), (667, 375), (844, 390), (1366, 657)]
OUT_OF_VIEW = """() => {
    const within = (box, { left, top, right, bottom }) =>
        Math.max(left - box.left, top - box.top, box.right - right, box.bottom - bottom) < 1;
    const outside = (selector, frame) => [...document.querySelectorAll(selector)]
        .filter((each) => !within(each.getBoundingClientRect(), frame))
        .map((each) => each.ariaLabel ?? each.textContent);
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const message = document.querySelector("#message").getBoundingClientRect();
    return [
        ...outside(".card, #message, #rare, #found, .controls *", screen),
        ...outside("#message > *, #message svg", message),
        ...(document.documentElement.scrollWidth > innerWidth ? ["the page"] : []),
    ];
}"""


def out_of_view(player):
    """What is cut off, on each screen where something is."""
    found = {}
    for width, height in SCREENS:
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        found[width] = player.settle().page.evaluate(OUT_OF_VIEW)
    return {width: names for width, names in found.items() if names}


@pytest.mark.parametrize("size", [12, 15, 18, 21])
def test_every_card_is_in_view(player, size):
    assert len(player.open(Deck() if size == 12 else deck_growing_to(size)).table) == size
    assert out_of_view(player) == {}


@pytest.mark.parametrize(
    "name",
    ["chain", "ultra-chain", "puzzle", "ghost", "mega", "quads-chain", "quads-puzzle", "big-quads"],
)
def test_twenty_one_cards_and_the_longest_messages_are_in_view(player, name):
    rules = replace(Rules.named(name), table_size=21, max_table=21, penalty=1)
    game = Game(rules, seed=1)
    player.open().upload(game.to_json()).enter(game.first_set())
    assert out_of_view(player) == {}
    game.claim(game.first_set())
    claims = islice(combinations(game.table, rules.set_size), 2000)
    player.enter(max(claims, key=lambda cards: len("; ".join(rules.why_not(cards)))))
    assert player.text("message").startswith("Not a set")
    assert out_of_view(player) == {}


def test_longest_verdict_of_a_users_pack_covers_no_card(new_player):
    words = {name * 40: [f"{name * 39}{n}" for n in range(3)] for name in "abcde"}
    pack = packs.Pack("W" * 40, words)
    wrong = [pack.cards[id] for id in (0, 1, 241)]
    player = new_player(viewport={"width": 320, "height": 568}).open()
    player.upload(Game(packs.rules(pack), deck=[*wrong, pack.cards[2]]).to_json()).enter(wrong)
    expect(player.page.locator("#message")).to_have_css("overflow-y", "auto")
    assert player.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_small_phone_shows_a_whole_daily_puzzle_and_a_long_race(new_player):
    player = new_player(viewport={"width": 320, "height": 568}).stop_time().open(daily="2030-01-31")
    for found in player.table.find_sets()[:5]:
        player.enter(found)
    assert player.page.eval_on_selector("#found", "list => list.scrollHeight <= list.clientHeight")
    before = player.open(rules="mega", seed=1).boxes()
    player.choose("opponent", "expert").meet_opponent()
    assert player.boxes() == before


def test_notice_is_in_view(player):
    expect(player.open(seed=4445).page.locator("#rare-odds")).to_contain_text("1 time in")
    expect(player.page.locator("#rare")).to_be_visible()
    assert out_of_view(player) == {}


@pytest.mark.parametrize(("rules", "where"), [("puzzle", "#found"), ("ghost", "#message")])
def test_found_set_can_be_read_on_a_small_phone(new_player, rules, where):
    player = new_player(viewport={"width": 320, "height": 568}, is_mobile=True)
    player.open(rules=rules, seed=1)
    cards = player.enter(Game(rules, seed=1).first_set()).page.locator(f"{where} svg").all()
    assert min(card.bounding_box()["width"] for card in cards) >= 40


def test_fullest_controls_fit_at_every_width(player):
    player.stop_time().open(rules="official").choose("opponent", "expert")
    for width in range(320, 1400, 32):
        player.page.set_viewport_size({"width": width, "height": 657})
        assert player.page.eval_on_selector(".controls", "c => c.scrollWidth <= c.clientWidth")


def test_on_a_phone(new_player):
    player = new_player(viewport={"width": 390, "height": 664}, has_touch=True, is_mobile=True)
    player.open(rules="puzzle", seed=1)
    assert player.page.locator("#puzzle").bounding_box()["y"] - player.boxes()[-1][3] < 10

    expect(player.open(seed=1).page.locator("#rules")).to_be_in_viewport()
    player.page.locator("#open").scroll_into_view_if_needed()
    assert player.page.evaluate("scrollY") > 0
    player.upload("Buy milk")
    expect(player.page.locator("#message")).to_be_in_viewport(ratio=1)

    for path in "", "how-to-play":
        player.page.goto(player.url + path)
        player.page.wait_for_selector("svg")
        assert min(link.bounding_box()["height"] for link in player.page.locator("a").all()) >= 44


def test_selection_shows_in_forced_colors(new_player):
    player = new_player(forced_colors="active").open(seed=1)
    a, b = player.click(player.table[:1]).table[:2]
    color = "each => getComputedStyle(each).borderTopColor"
    page_color = player.page.evaluate("getComputedStyle(document.documentElement).backgroundColor")
    assert player.card(a).evaluate(color) != player.card(b).evaluate(color) == page_color
    assert player.card(a).evaluate("card => getComputedStyle(card, '::after').content") == '"✓"'
