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
    taken = player.page.locator("#kinds text", has_text="; by chance").all_text_contents()
    assert [text.partition(";")[0] for text in taken] == [
        str(row.taken) for row in profile.comparisons
    ]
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


def test_unfinished_game_is_reviewed_with_its_scores_while_it_waits(player):
    game = Game(seed=1)
    for at, name in enumerate(["south", "north", "north"], 1):
        game.claim(game.first_set(), name, at=at)
    game.deal_more(player="west", at=4)
    player.stop_time().open().upload(game.to_json()).press("Review So Far").wait(60)
    expect(player.page.locator("#scores li")).to_have_text(["1.north2", "2.south1", "3.west0"])
    assert "Leader: north." in player.text("scores")
    showing = [list(map(str, found)) for found in game.find_sets()]
    missed = player.names_in(".missed")
    assert not any(missed[n : n + 3] in showing for n in range(0, len(missed), 3))
    player.press("Back to the Game")
    expect(player.page.locator("#review")).to_be_hidden()
    assert player.enter(game.first_set()).text("time") == "0:04"


def test_every_player_is_ranked_and_long_names_fit(new_player):
    game, names = Game(seed=1), [*map(str, range(11, 0, -1)), "W" * 300]
    while found := game.first_set():
        game.claim(found, names[min(len(game.history), 11)], at=len(game.history))
    player = new_player(viewport={"width": 320, "height": 568}).open().upload(game.to_json())
    ranked = ["W" * 40 + "…", *names[:-1]]
    expect(player.page.locator("#scores li > :nth-child(2)")).to_have_text(ranked)
    expect(player.page.locator("#kinds summary")).to_have_text(ranked)
    assert f"Winner: {ranked[0]}. Scores: {ranked[0]} " in player.text("result")
    assert player.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_failed_review_can_be_tried_again(player):
    player.open().page.route("**/api/review", lambda route: route.abort(), times=1)
    player.upload(finished_game().to_json()).press("Try Again")
    expect(player.page.locator(".past-table")).to_have_count(3)
