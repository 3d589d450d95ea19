import json

from playwright.sync_api import expect

from setcore import Game, analysis

from support.browser import finished_game


def test_review_follows_the_last_set(player):
    game = finished_game(leave=1)
    player.stop_time().open().upload(game.to_json()).wait(len(game.history) + 1)
    expect(player.page.locator("#review")).to_be_hidden()
    player.click(game.first_set()).press("Review")
    expect(player.page.locator("#review")).to_be_focused()

    turns = analysis.review(finished_game(), clearing=True)
    times = [f"{number}.0 s" for number in range(1, len(turns) + 1)]
    expect(player.page.locator("#turns li > :last-child")).to_have_text(times)
    assert str(turns.clearing) in player.text("clearing")
    slowest = list(turns)[:-4:-1]
    assert player.names_in(".past-table") == [str(card) for turn in slowest for card in turn.table]
    missed = [str(card) for turn in slowest for found in turn.missed[:6] for card in found]
    assert player.names_in(".missed") == missed

    profile = analysis.profile([finished_game()], "player")
    taken = player.page.locator("#kinds td:nth-child(2)")
    expect(taken).to_have_text([str(row.taken) for row in profile.comparisons])
    assert profile.verdict in player.text("kinds")

    first, second = (svg.bounding_box() for svg in player.page.locator(".past-table svg").all()[:2])
    assert first["x"] == second["x"]  # as on the table, on a wide screen
    expect(player.press("Undo").page.locator("#review")).to_be_hidden()


def test_missed_ultra_sets_show_their_pairs(player):
    player.open().upload(finished_game("ultra").to_json())
    expect(player.page.locator(".missed li").first.locator(".pair")).to_have_count(2)


def test_slow_table_of_a_chain_shows_the_previous_set(player):
    game = finished_game("chain")
    player.open().upload(game.to_json())
    expect(player.page.locator(".slow").first.locator(".taken")).to_have_count(3)
    assert player.names_in(".past-chain")[:3] == list(map(str, game.history[-2].cards))


def test_game_of_another_pack_is_reviewed(player):
    player.open().upload(finished_game("quads").to_json())
    expect(player.page.locator(".past-table")).to_have_count(3)


def test_game_without_times_claims_none(player):
    game = Game("junior", seed=1)
    while found := game.first_set():
        game.claim(found)
    assert "0:00" not in player.open().upload(game.to_json()).text("screen")
    expect(player.page.locator("#turns")).to_contain_text("saved without times")


def test_game_from_a_site_is_reviewed(player):
    game = finished_game()
    deck = [card.format("setwithfriends") for card in game.deck]
    site = {"game": {"mode": "normal", "startedAt": 0}, "gameData": {"deck": deck, "events": {}}}
    for number, claim in enumerate(game.history):
        cards = {f"c{n}": card.format("setwithfriends") for n, card in enumerate(claim.cards, 1)}
        site["gameData"]["events"][f"-{number:02}"] = cards | {
            "user": "north",
            "time": 1000 * int(claim.at),
        }
    player.open().upload(json.dumps(site))
    assert f"north {len(game.history)}" in player.text("result")
    expect(player.page.locator("#turns li")).to_have_count(len(game.history))
