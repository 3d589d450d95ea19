import pytest
from playwright.sync_api import expect

from setcore import Game, Rules


def test_whole_game_by_keyboard(player):
    game, keyboard = Game(seed=8), player.open(seed=8).page.keyboard
    keyboard.press("ArrowDown")
    while found := game.first_set():
        for card, key in zip(found, ("Enter", "Space", "Enter")):
            here = game.table.index(player.cards_in(".card:focus")[0])
            (column, row), (to_column, to_row) = divmod(here, 3), divmod(game.table.index(card), 3)
            steps = ["Up"] * (row - to_row) + ["Left"] * (column - to_column)
            for step in steps + ["Down"] * (to_row - row) + ["Right"] * (to_column - column):
                keyboard.press(f"Arrow{step}")
            keyboard.press(key)
        game.claim(found)
        assert player.settle().table == game.table
    expect(player.page.locator("#over")).to_be_focused()


@pytest.mark.parametrize(
    ("width", "height", "rules", "rows"),
    [
        (1366, 657, "standard", "QWER ASDF ZXCV"),
        (1366, 657, "mega", "1234 QWER ASDF ZXCV"),
        (600, 900, "standard", "123 QWE ASD ZXC"),
    ],
)
def test_keys_lie_as_the_cards_do(new_player, width, height, rules, rows):
    player = new_player(viewport={"width": width, "height": height}).open(rules=rules, seed=1)
    places = [(top, left) for left, top, *_ in player.boxes()]
    in_reading_order = [id for _, id in sorted(zip(places, player.ids_in(".card"), strict=True))]
    for key, id in zip(rows.replace(" ", ""), in_reading_order, strict=True):
        player.page.keyboard.press(key.lower())
        assert player.ids_in('.card[aria-pressed="true"]') == [id]
        player.page.keyboard.press(key.lower())


@pytest.mark.parametrize(("width", "height"), [(1366, 657), (600, 900)])
def test_every_card_of_a_large_chain_has_its_own_key(new_player, width, height):
    game = Game(Rules(match="ghost", chain=2, table_size=21, max_table=21), seed=1)
    game.claim(game.first_set())
    player = new_player(viewport={"width": width, "height": height}).open().upload(game.to_json())
    keys = player.page.eval_on_selector_all(
        ".card", "all => all.map(card => card.ariaKeyShortcuts)"
    )
    assert len(set(keys) - {None}) == 27


def test_key_goes_by_its_place_and_not_its_letter(player):
    player.open(seed=1).page.dispatch_event("body", "keydown", {"code": "KeyQ", "key": "a"})
    assert player.settle().selected == {player.table[0]}


def test_key_selects_a_card_while_a_menu_has_the_focus(player):
    player.open(seed=1).page.focus("#rules")
    player.page.keyboard.press("q")
    assert player.settle().selected == {Game(seed=1).table[0]}
    assert player.page.input_value("#rules") == "standard"


def test_space_after_a_cards_key_does_not_press_the_last_button(player):
    table = player.open().press("Deal Again").table
    for key in "q", "a", "Space":
        player.page.keyboard.press(key)
    assert (player.settle().table, player.selected) == (table, {table[0]})


def test_key_covers_a_cards_border(player):
    card = player.open(rules="mega", seed=1).page.locator(".card").first
    ground = card.evaluate("card => getComputedStyle(card, '::before').backgroundColor")
    assert ground == "rgb(255, 255, 255)"
