import json
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from setcore import Game, Table, packs

from support import FIXTURES
from support.browser import ZOO, finished_game


@pytest.mark.parametrize(
    "game",
    [Game(), Game("ultra", seed="12"), Game(seed=1, index=4), Game("mega", seed=1, index=4)],
    ids=["unseeded", "text", "index", "pack"],
)
def test_link_deals_the_same_game(player, new_player, game):
    player.open().upload(game.to_json())
    query = parse_qs(urlsplit(player.page.get_attribute("#link", "href")).query)
    other = new_player()
    other.page.goto(player.page.get_attribute("#link", "href"))
    assert other.settle().ids_in("#table .card") == list(game.table.ids)
    assert query["rules"] == [game.rules.name]


def test_save_and_open(player, new_player):
    game = Game(seed=5)
    player.open(seed=5).click(game.first_set())
    game.claim(game.first_set())
    record = player.save()
    saved = Game.from_json(record)
    game.undo()
    game.claim(game.first_set(), at=saved.history[0].at)
    assert saved == game
    other = new_player().open()
    assert other.upload(record).text("message").startswith("Opened the saved game.")
    assert other.table == game.table
    other.upload(record.rstrip()[:-9])
    assert other.text("message") == "That file is not a saved game, or it is damaged."
    other.upload(json.dumps(json.loads(record) | {"version": 99}))
    assert "upgrade setcore" in other.text("message")
    assert other.table == game.table


def test_open_keeps_the_clock(player):
    game = finished_game("junior", leave=1)
    seconds = int(game.history[-1].at)
    player.stop_time().open().upload(game.to_json())
    assert player.text("time") == f"0:{seconds}"
    player.wait(60)
    player.click(game.first_set())
    assert f" in 1:{seconds}." in player.text("result")
    assert Game.from_json(player.save()).history[-1].at == seconds + 60


def test_file_keeps_the_time_since_the_last_move_and_is_still_a_record(player, new_player):
    player.stop_time().open(seed=1).wait(8)
    player.enter(player.table.first_set()).wait(20)
    file, other = player.save(), new_player().stop_time().open()
    assert other.upload(file).text("time") == "0:28"
    assert other.upload(file.replace("\n", "\r\n")).text("time") == "0:28"
    assert other.upload(Game.from_json(file).to_json()).text("time") == "0:08"


def test_a_win_opens_as_one(player, new_player):
    game = finished_game("junior", leave=1)
    player.stop_time().open().upload(game.to_json()).choose("opponent", "expert")
    result = player.enter(game.first_set()).text("result")
    assert "You win, 7 to 0. The opponent was “Expert” for 1 set." in result
    assert new_player().open().upload(player.save()).text("result") == result


def test_it_is_saved_in_ascii_and_with_no_server(player):
    game = Game(packs.rules(ZOO), seed="é🂡")
    player.open().upload(game.to_json()).page.route("**/api/**", lambda route: route.abort())
    file = player.save()
    assert file.isascii()
    assert Game.from_json(file) == game


def test_notes_that_do_not_fit_are_passed_over(player):
    record = json.loads((FIXTURES / "records" / "v3" / "notes.json").read_text())
    player.stop_time().open().upload(json.dumps(record))
    assert (player.text("time"), player.text("score-name")) == ("0:28", "You")
    for notes in (
        {"seconds": 1e300, "daily": "2030-01-31", "practice": "kind 1", "rivals": ["nobody"]},
        {"seconds": "28", "daily": "soon", "practice": [], "rivals": ["casual", "casual"]},
        {"seconds": float("nan"), "rivals": [{}], "attempt": 1, "isPaused": True, "saved": 1},
    ):
        player.upload(json.dumps(record | {"notes": notes}))
        assert player.text("message").endswith("Select 3 cards that make a set.")
        assert (player.text("time"), player.text("score-name")) == ("0:08", "Score")


def test_a_game_that_is_opened_again_counts_once(player):
    game = finished_game(leave=1)
    player.open().upload(finished_game(leave=5).to_json()).upload(game.to_json())
    player.upload(player.save()).press("Your Play")
    expect(player.page.locator("#profile")).to_contain_text(f"{len(game.history)} sets, at")


def test_other_files_are_not_saved_games(player):
    table = player.open().table
    texts = "Buy milk", 'On "gameData"', "[1]", '{"a": 1}', "", " " * 2_000_001
    for content in *texts, Table(table).to_png():
        assert player.upload(content).text("message").startswith("That file is not a saved game")
        assert player.table == table
        player.click(table[:1])


def test_file_may_be_as_an_editor_left_it(player):
    player.open()
    for seed, encoding in enumerate(["utf-8", "utf-8-sig", "utf-16", "utf-16-be"]):
        game = Game(seed=f"é{seed}")
        text = json.dumps(json.loads(game.to_json()), indent=2, ensure_ascii=False)
        assert player.upload(text.replace("\n", "\r\n").encode(encoding)).table == game.table


def test_practice_and_a_restarted_puzzle_open_as_such(player, new_player):
    player.open().press("Practice").page.click("#practice-sorts [value='kind 2']")
    practice = player.settle().enter(player.table.first_set()).save()
    puzzle = player.press("Daily Puzzle").press("Restart Puzzle").enter(player.table.first_set())
    other = new_player().open()
    assert "Table 2 of 5" in other.upload(practice).text("message")
    other.upload(puzzle.save()).press("Your Play")
    expect(other.page.locator("#profile")).to_contain_text("Take some sets")
