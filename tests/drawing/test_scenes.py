import io
from html import unescape
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from PIL import Image

from setcore import Card, Deck, Game, Rules, SetError, explain, simulate

SVG = "{http://www.w3.org/2000/svg}"


def places(svg):
    """Each drawn card's name, and the transforms that put it where it is."""

    def walk(group, transforms):
        for inner in group.findall(f"{SVG}g"):
            here = (*transforms, inner.get("transform"))
            if name := inner.findtext(f"{SVG}title"):
                yield name, here
            yield from walk(inner, here)

    return list(walk(ElementTree.fromstring(svg), ()))


def names(svg):
    return [name for name, _ in places(svg)]


@pytest.mark.parametrize("columns", [None, 3, 20])
@pytest.mark.parametrize("rules", Rules.names())
def test_no_card_moves_as_the_table_grows(rules, columns):
    game = Game(rules, seed=1)
    game.claim(game.first_set())
    while len(game.table) <= 18:
        before = set(places(game.to_svg(labels=True, columns=columns)))
        game.deal_more()
        assert before < set(places(game.to_svg(labels=True, columns=columns)))


@pytest.mark.parametrize("rules", Rules.names())
def test_game_draws_what_a_player_needs_to_the_end(rules):
    game = Game(rules, seed=2)
    for _ in range(40):
        beside = game.previous if game.rules.chain else sum(game.found, ())
        assert names(game._repr_svg_()) == [str(card) for card in (*game.table, *beside)]
        if found := game.first_set():
            game.claim(found)
    assert game.to_png(labels=True).startswith(b"\x89PNG")


def test_boxes_of_the_table_fit_the_games_png():
    game = Game("chain", seed=1)
    game.claim(game.first_set())
    game.deal_more()
    whole, table = (Image.open(io.BytesIO(each.to_png(columns=4))) for each in (game, game.table))
    for box in game.table.boxes(columns=4):
        assert whole.crop(box).tobytes() == table.crop(box).tobytes()


def test_previous_cards_take_highlights_and_labels():
    game = Game("chain", seed=1)
    game.claim(game.first_set())
    marked = [name for name in names(game.to_svg(highlight=game.first_set())) if "(" in name]
    assert set(marked) == {f"{card} (highlighted)" for card in game.first_set()}
    assert 'aria-label="C"' in game.to_svg(labels=True)
    assert names(game.to_svg(labels=list("abcdefghijklxyz")))[-1] == f"z: {game.previous[2]}"
    assert names(game.to_svg(labels=list("abcdefghijkl")))[-1] == str(game.previous[2])
    with pytest.raises(SetError, match="12 texts \\(15 with the previous"):
        game.to_svg(labels=["a"])


def test_taken_card_cannot_be_highlighted_outside_a_chain():
    game = Game(seed=1)
    with pytest.raises(SetError, match="not on the table"):
        game.to_svg(highlight=game.claim(game.first_set()).cards)


def test_only_the_last_sixty_found_sets_are_drawn():
    game = Game(Rules(puzzle=True, table_size=81, max_table=81), seed=1)
    for found in game.find_sets()[:70]:
        game.claim(found)
    assert names(game.to_svg())[81:] == [str(card) for card in sum(game.found[10:], ())]
    assert "70 sets found" in game.to_svg()


def test_users_labels_stay_text():
    labels = ["</text><script>\"&'", "\u732b", ""]
    root = ElementTree.fromstring(Deck().deal(3).to_svg(labels=iter(labels)))
    assert [text.text or "" for text in root.iter(f"{SVG}text")] == labels
    assert labels[0] in root.get("aria-label")


@pytest.mark.parametrize(
    ("codes", "verdict"),
    [("1RSO 2RHO 3REO", "A set"), ("1RSO 2RHO 3GEO", "Not a set"), ("1RSO 1RSO 1RSO", "Not a set")],
)
def test_explanation_in_a_notebook(codes, verdict):
    why = explain(*map(Card.parse, codes.split()))
    root = ElementTree.fromstring(why._repr_svg_())
    written = [line.get("aria-label") for line in root.findall(f"{SVG}g[@aria-label]")]
    assert written == [verdict, *str(why).splitlines()]
    assert names(why._repr_svg_()) == list(map(str, why.cards))


def test_simulation_in_a_notebook():
    sim, printed = simulate(10, seed="<b>"), []
    sim._repr_pretty_(SimpleNamespace(text=printed.append), False)
    assert printed == [str(sim)]
    assert "<b>" not in sim._repr_html_()
    assert unescape(sim._repr_html_()) == f"<pre>{sim}</pre>"
