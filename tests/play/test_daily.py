from playwright.sync_api import expect


def progress(player):
    return player.text("found-title"), player.text("time")


def test_it_resumes(player):
    player.stop_time().open().press("Daily Puzzle").wait(60)
    player.press("Deal Again").press("Daily Puzzle").wait(5)
    player.enter(player.table.first_set()).press("Deal Again").press("Daily Puzzle")
    assert progress(player) == ("Found 1 of 6", "1:05")


def test_its_button_leaves_its_clock_alone(player):
    player.stop_time().open().press("Daily Puzzle").enter(player.table.first_set()).wait(40)
    assert progress(player.press("Daily Puzzle")) == ("Found 1 of 6", "0:40")


def test_opponent_sits_it_out(player):
    player.stop_time().open().choose("opponent", "champion").press("Daily Puzzle").wait(600)
    assert progress(player.settle().reload()) == ("Found 0 of 6", "10:00")
    expect(player.page.locator("#opponent")).to_be_disabled()
    expect(player.page.locator("#opponent-score")).to_be_hidden()
    assert "more come" not in player.text("description")
    assert "one table with 6 sets" in player.text("description")
    assert player.choose("rules", "standard").page.input_value("#opponent") == "champion"


def test_it_can_be_started_again(player):
    table = player.stop_time().open().press("Daily Puzzle").table
    for sets in table.find_sets()[:2], table.find_sets():
        player.wait(10)
        for found in sets:
            player.enter(found)
        assert progress(player.press("Restart Puzzle")) == ("Found 0 of 6", "0:00")
    player.press("Deal Again").press("Daily Puzzle")
    assert (player.table, player.text("found-title")) == (table, "Found 0 of 6")
    assert player.recent().count() == 2


def test_saved_and_opened_elsewhere_it_is_still_the_daily(player, new_player):
    file = player.open(daily="2030-01-31").enter(player.table.first_set()).save()
    other = new_player().open().upload(file)
    assert "The puzzle for 2030-01-31" in other.text("message")
    assert other.open(seed=1).open(daily="2030-01-31").text("found-title") == "Found 1 of 6"


def test_tab_left_behind_does_not_overwrite_the_game(player, new_player):
    player.open().press("Daily Puzzle")
    other = new_player(context=player.page.context).open().press("Daily Puzzle")
    other.enter(other.table.first_set()).press("Deal Again")
    player.press("Deal Again")
    expect(player.recent().filter(has_text=": 1 set,")).to_have_count(1)
    assert player.press("Daily Puzzle").text("found-title") == "Found 1 of 6"
