"""Your play, and the practice that goes with it."""

from random import Random

import pytest
from playwright.sync_api import expect
from starlette.testclient import TestClient

from setcore import Game, Rules, Table, analysis, kind, packs
from setcore.play import _practice, create_app

from support.browser import ZOO, finished_game


def game_of_easy_sets(seed):
    game = Game(seed=seed)
    while sets := game.find_sets():
        game.claim(min(sets, key=kind), at=(5 + seed) * (len(game.history) + 1))
    return game


def sorts(player):
    return player.page.locator("#practice-sorts button")


def play_through(player, trait, seconds):
    for number in range(1, 6):
        assert f"Table {number} of 5" in player.text("message")
        [found] = player.table.find_sets()
        assert (len(player.table), trait in analysis.traits(found)) == (12, True)
        player.wait(seconds)
        assert player.enter(found).text("pace") == f"{seconds}.0 s"


def test_your_play_is_the_profile_and_leads_to_practice_of_a_blind_spot(player):
    games = [game_of_easy_sets(seed) for seed in range(5)]
    player.stop_time().open()
    for game in finished_game("quads"), finished_game(player="north"), *games:
        player.upload(game.to_json())
    profile = analysis.profile(games, "player")
    shown = player.press("Your Play").text("profile")
    assert f"{profile.sets} sets in 5 games, at {profile.pace:.1f} s a set." in shown
    assert profile.verdict in shown
    taken = player.page.locator("#profile text", has_text="; by chance").all_text_contents()
    assert [text.partition(";")[0] for text in taken] == [
        str(row.taken) for row in profile.comparisons
    ]

    overlooked = sorts(player).filter(has_text="You overlook these")
    assert [each.get_attribute("value") for each in overlooked.all()] == list(profile.blind_spots)
    overlooked.first.click()
    play_through(player.settle(), profile.blind_spots[0], 4)
    assert player.press("Your Play").text("profile") == shown


def test_practice_of_a_chosen_kind_shows_the_pace_from_run_to_run(player):
    player.stop_time().open().choose("opponent", "champion").press("Practice")
    expect(sorts(player)).to_have_count(4)
    assert "Take some sets" in player.text("profile")
    sorts(player).first.click()
    play_through(player.settle().reload(), "kind 1", 9)
    assert player.text("result") == "5 sets in 0:45. Your pace is 9.0 s a set."
    play_through(player.press("Practice Again"), "kind 1", 6)
    assert "6.0 s a set, against 9.0 s the time before." in player.text("result")
    expect(sorts(player.press("Practice")).first).to_contain_text("9.0 s, then 6.0 s")
    assert player.press("Close").choose("rules", "puzzle").text("undealt") == "69"


def test_game_waits_behind_your_play_which_can_be_asked_for_again(player):
    player.stop_time().open(seed=1)
    player.page.route("**/api/profile", lambda route: route.abort(), times=1)
    player.press("Your Play").press("Try Again").wait(60)
    expect(sorts(player)).to_have_count(4)
    player.page.keyboard.press("Escape")
    expect(player.page.locator("#pause")).to_have_text("Pause")
    assert player.text("time") == "0:00"


@pytest.mark.parametrize("rules", [*map(Rules.named, Rules.names()), packs.rules(ZOO)])
def test_every_table_has_one_set_and_it_has_the_trait(rules):
    for trait in _practice.traits_of(rules):
        game = _practice.practice(rules, trait, Random(1))
        while not game.is_over:
            [found] = rules.find_sets(game.table)
            assert trait in analysis.traits(found)
            assert len(game.table) == game.rules.table_size
            game.claim(found)
        assert len(game.history) >= 2


@pytest.mark.parametrize(
    ("rules", "trait"),
    [
        ("junior", "kind 4"),
        ("ultra", "kind 1"),
        ("standard", "kind x"),
        (Rules(cards=Table.from_ids([0, 1, 3, 4]), table_size=3), "kind 2"),
    ],
)
def test_sort_that_the_cards_lack_is_refused(rules, trait):
    with TestClient(create_app()) as client:
        answer = client.post("/api/games", json={"like": Game(rules).to_json(), "practice": trait})
    assert (answer.status_code, "of that sort" in answer.json()["error"]) == (400, True)
