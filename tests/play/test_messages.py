import pytest
from playwright.sync_api import expect

from setcore import Deck, Game, Table

from support import deck_growing_to
from support.browser import finished_game


def test_reveal_is_mentioned_only_while_its_cards_are_selected(player):
    a, b = Game(seed=3).hint()
    assert f"Selected {a} and {b}." in player.open(seed=3).press("Reveal Set").text("message")
    assert "Selected" not in player.click([a]).text("message")


def test_every_failing_attribute_is_named_in_the_present_palette(player):
    wrong = Table.parse("1RSO 1RHO 2GHD")
    player.open([*wrong, *(Table(Deck()) - wrong)]).enter(wrong)
    for attribute in "number", "color", "shading", "shape":
        assert f"{attribute}:" in player.text("message").lower()
    assert "two are red" in player.text("message")
    assert "two are orange" in player.choose("palette", "colorblind").text("message")


def test_lost_point_and_large_table_are_explained(player):
    player.open(deck_growing_to(15))
    assert "15 cards, because there was no set" in player.text("message")
    player.open(deck_growing_to(15), rules="official").enter(player.table[:3])
    assert "costs 1 point" in player.text("message")
    assert (
        player.press("More Cards").text("message")
        == "You asked for more, so the table has 15 cards."
    )


def test_puzzle_says_when_its_table_is_replaced_and_how_it_ended(player):
    player.open(rules="puzzle", seed=1)
    for found in player.table.find_sets():
        player.enter(found)
    assert "here is a new one" in player.text("message")
    for seed in range(3):
        player.upload(finished_game("puzzle", seed).to_json())
        assert "of 0" not in player.text("screen")


@pytest.mark.parametrize("name", ["ultra", "ghost"])
def test_taken_set_shows_its_pairs(player, name):
    game = Game(name, seed=1)
    claim = game.claim(game.first_set())
    player.open(rules=name, seed=1).enter(claim.cards)
    pairs = game.rules.pairs(claim.cards)
    assert player.names_in("#message") == [str(card) for pair in pairs for card in pair]


def test_chain_says_that_its_previous_cards_can_be_picked(player):
    assert "will stay here" in player.open(rules="chain", seed=1).text("chain-title")
    player.enter(player.table.first_set())
    assert "can be picked" in player.text("chain-title")
    assert "Pick 1 of its cards" in player.text("message")
    player.enter(player.cards_in("#previous .card"))
    assert player.text("message").startswith("That is the previous set itself. Pick 1 card")
    player.enter(player.table.first_set())
    assert player.text("message").startswith("That breaks the chain")
    assert "picked" not in player.upload(finished_game("chain").to_json()).text("screen")


def test_complaint_goes_when_a_new_selection_begins(player):
    a, b, _, d = player.open(Deck()).table[:4]
    assert player.enter([a, b, d]).text("message").startswith("Not a set")
    assert player.enter([a]).text("message").startswith("Select 3 cards")


def test_one_card_left_over(player):
    player.open(Deck()[:4]).enter(Deck()[:3])
    assert player.text("result").endswith("One card is left.")


def test_new_game_says_where_the_unfinished_one_went(player):
    assert "Recent games" not in player.open().press("Deal Again").text("message")
    player.enter(player.table.first_set()).press("Deal Again")
    assert "waits under Recent games" in player.text("message")


def test_bad_link_says_so_and_keeps_the_game(player):
    table = player.open(seed=1).table
    decks = "deck=1RSO+1RSO", "deck=ace", "rules=standard&deck=", "deck=1RSO+2RSO"
    for query in *decks, "rules=poker", "daily=today", f"seed={'9' * 201}":
        player.page.goto(f"{player.url}?{query}")
        expect(player.page.locator("#message")).to_contain_text("That link does not work")
        assert player.settle().table == table
