from dataclasses import replace

import pytest
from playwright.sync_api import expect

from setcore import Game, Rules, packs

from support.browser import ZOO, Server, finished_game

MARKUP = packs.Pack(
    '<img src=x> & "ultra" #?/%',
    {"pH <b>&amp;": ("é", "猫", "ß"), "20": (3, 1, 2), "10": ("x", "y", "z")},
)
FOURS = packs.Pack("fours", {name: [f"{name}{n}" for n in range(4)] for name in "abc"})


def names(cards):
    return list(map(str, cards))


@pytest.mark.parametrize("pack", [ZOO, MARKUP, FOURS], ids=["zoo", "markup", "fours"])
def test_whole_game(player, pack):
    game = Game(packs.rules(pack), seed=3)
    player.stop_time().open().upload(game.to_json())
    assert player.names_in("#table") == names(game.table)
    assert player.page.text_content("#rules :checked") == f"House rules ({pack.name})"
    assert all(name in player.text("attributes") for name in pack.attributes)
    expect(player.page.locator("#link")).to_be_hidden()

    wrong = [*game.hint(), next(card for card in game.table if card not in game.first_set())]
    assert "; ".join(game.rules.why_not(wrong)) in player.enter(wrong).text("message")
    player.press("Reveal Set").reload()
    assert set(player.ids_in('.card[aria-pressed="true"]')) == {card.id for card in game.hint()}
    assert player.enter(game.first_set()[-1:]).text("sets-found") == "1"
    assert player.press("Undo").names_in("#table") == names(game.table)

    while found := game.first_set():
        player.wait(1)
        player.enter(found)
        game.claim(found)
    expect(player.page.locator(".past-table")).to_have_count(3)
    assert set(player.names_in("#slowest")) <= set(names(pack.cards))
    saved = Game.from_json(player.save())
    assert (saved.rules, saved.table, saved.scores) == (game.rules, game.table, game.scores)

    player.press("Deal Again").choose("opponent", "expert")
    assert pack.name in player.recent().first.inner_text()
    assert game.rules.is_set(pack.cards[id] for id in player.meet_opponent())
    assert player.page.locator("img, b").count() == 0


def test_packs_of_one_name_keep_their_own_faces(player):
    namesake = packs.Pack("zoo", {name: ZOO.values(name)[::-1] for name in ZOO.attributes})
    first, second = (Game(packs.rules(pack), seed=1) for pack in (ZOO, namesake))
    first.claim(first.first_set())
    player.open().upload(first.to_json())
    assert player.upload(second.to_json()).names_in("#table") == names(second.table)
    player.recent().first.click()
    assert player.settle().names_in("#table") == names(first.table)


def test_lesson_goes_by_the_rules_and_not_by_a_packs_name(player):
    player.open()
    for name, pack, section in ("ghost", ZOO, "how-to-play"), ("chains", FOURS, "#quads"):
        pack = packs.Pack(name, {each: pack.values(each) for each in pack.attributes})
        player.upload(Game(packs.rules(pack)).to_json())
        assert player.page.get_attribute("#lesson", "href").rstrip("#").endswith(section)


@pytest.mark.parametrize(("deal_size", "size"), [(1, 13), (5, 15), (4, 16)])
def test_more_cards_come_by_the_deal_size(player, deal_size, size):
    rules = replace(Rules.named("official"), deal_size=deal_size)
    player.open().upload(Game(rules, seed=1).to_json())
    assert f"the table has {size} cards" in player.press("More Cards").text("message")
    assert len(player.reload().table) == size
    expect(player.page.locator("#link")).to_be_hidden()
    assert Game.from_json(player.press("Deal Again").save()).rules == rules


def test_smallest_pack_as_a_puzzle(player):
    rules = replace(packs.rules(packs.Pack("one", {"n": (2, 0, 1)})), puzzle=True)
    player.open().upload(finished_game(rules, leave=1).to_json()).enter(rules.cards)
    assert player.text("found-title") == "Found 1 of 1"


def test_app_can_begin_with_a_users_pack(new_player):
    prelude = f"""
import setcore.play
from setcore import packs
make = setcore.play.create_app
setcore.play.create_app = lambda rules, **rest: make(rules=packs.rules({ZOO!r}), **rest)
"""
    server = Server("--seed=1", prelude=prelude)
    try:
        player = new_player(server.url).open()
        assert player.names_in("#table") == names(Game(packs.rules(ZOO), seed=1).table)
        assert player.open(rules="standard", seed=1).table == Game(seed=1).table
    finally:
        server.stop()


def test_artwork_is_asked_for_again_when_the_server_is_crowded(player):
    refusal = {"status": 503, "json": {"error": "too busy"}}
    player.page.route("**/artwork", lambda route: route.fulfill(**refusal), times=1)
    assert player.open(seed=1).table == Game(seed=1).table
