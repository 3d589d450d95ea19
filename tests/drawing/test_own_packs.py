import gc
import io
import re
import weakref
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest
import resvg_py
from PIL import Image

from setcore import Card, Game, Palette, SetError, Table, explain, packs

SVG = "{http://www.w3.org/2000/svg}"
DRAWABLE = {
    "Number": (4, "two", "3"),
    "COLOR": ("orange", "Green", "red"),
    "shading": ("checked", "open", "striped"),
    "shape": ("triangle", "Oval", "squiggle"),
    "border": ("dotted", "bare", "framed"),
}
FARM = {"age": ("young", "grown", "old"), "beast": ("hen", "cow", "pig"), "legs": (2, 4, 6)}
SEA = Palette(red=("coral", "coral"), purple=("#024", "navy"), green=("teal", "teal"))
every_palette = pytest.mark.parametrize("palette", Palette.names())


def own(**attributes):
    return packs.Pack("own", attributes)


def drawable(*names):
    return own(**{name: DRAWABLE[name] for name in names})


def artwork(card, palette="classic"):
    return card.to_svg(palette).partition("</title>")[2]


def texts(card, palette="classic"):
    return list(ElementTree.fromstring(card.to_svg(palette)).iter(f"{SVG}text"))


def pixels(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB")).astype(np.int16)


@every_palette
def test_every_subset_of_attributes_is_drawn_in_symbols_that_differ(palette):
    for count in range(1, 6):
        for names in combinations(DRAWABLE, count):
            drawings = {artwork(card, palette) for card in drawable(*names).cards}
            assert len(drawings) == 3**count
            assert not any("<text" in each for each in drawings)


@every_palette
@pytest.mark.parametrize(
    "pack", [drawable("Number", "COLOR", "border"), drawable("shading", "shape"), own(**FARM)]
)
def test_any_two_small_cards_differ_plainly(pack, palette):
    cards = [pixels(card.to_png(palette, scale=0.4)) for card in pack.cards]
    assert min((abs(a - b).max(axis=2) > 24).sum() for a, b in combinations(cards, 2)) >= 20


@every_palette
def test_standard_cards_in_another_order_and_case_look_the_same(palette):
    pack = own(
        Shape=("OVAL", "Squiggle", "diamond"),
        number=("three", 1, "2"),
        color=("green", "red", "Purple"),
        shading=("open", "solid", "striped"),
    )
    for card in pack.cards:
        number = {"three": 3}.get(card["number"]) or int(card["number"])
        words = {name.lower(): card[name].lower() for name in ("Shape", "color", "shading")}
        standard = packs.STANDARD.card(number=number, **words)
        assert artwork(card, palette) == artwork(standard, palette)


def test_missing_attributes_are_plain():
    assert artwork(drawable("COLOR").card(COLOR="red")) == artwork(Card.parse("1RSO"))


@every_palette
def test_four_symbols_keep_clear_of_each_other_and_of_a_border(palette):
    card = drawable("Number", "COLOR", "border").card(Number=4, COLOR="red", border="framed")
    is_inked = pixels(card.to_png(palette))[45, 2:-2].min(axis=1) < 200
    assert np.count_nonzero(np.diff(is_inked.astype(int), prepend=0) == 1) == 4 + 2


@pytest.mark.parametrize("pack", [drawable("Number", "shape", "border"), own(**FARM)])
def test_pack_without_color_shows_none(pack):
    table = Table(pack.cards)
    assert table.to_svg("classic") == table.to_svg("colorblind") == table.to_svg(SEA)
    assert np.ptp(pixels(table[:3].to_png()), axis=2).max() < 24
    printed = table.to_svg("print", labels=True, highlight=table[:1])
    assert set(re.findall(r'(?:fill|stroke)="([^"]*)"', printed)) == {"#000", "#fff", "none"}
    assert not re.search("red|purple|green", printed)


def test_drawn_colors_take_the_palettes_words_and_else_keep_their_spelling():
    cards = drawable("shape", "COLOR").cards[:3]
    assert str(explain(*cards)).endswith("COLOR: all are different (orange, Green and red)")
    assert explain(*cards).describe("colorblind").endswith("(mauve, black and orange)")
    assert "<title>triangle Green</title>" in cards[1].to_svg()
    assert "<title>triangle teal</title>" in cards[1].to_svg(SEA)
    with pytest.raises(SetError, match="no ink for orange"):
        cards[0].to_svg(SEA)


@every_palette
@pytest.mark.parametrize(
    "attributes",
    [
        FARM,
        {"color": ("red", "green", "purple"), "beast": ("hen", "cow", "pig")},
        {"color": ("red", "green", "blue")},
        {"number": (1, "one", 2)},
        {"number": (0, 1, 2)},
        {"shape": ("red", "green", "purple")},
        {"border": ("bare", "framed", "dotted", "double")},
        {"</title>&\"'": ("\u732b", "\u0416\u0443\u043a", "caf\xe9")},
    ],
)
def test_any_other_card_shows_its_own_words(attributes, palette):
    pack = own(**attributes)
    for card in pack.cards:
        assert [text.text for text in texts(card, palette)] == str(card).split()
        assert ElementTree.fromstring(card.to_svg(palette)).get("aria-label") == str(card)
    why = explain(*pack.cards[: len(pack.values(pack.attributes[0]))])
    assert why.describe(palette) == str(why)
    assert pack.attributes[0] in ElementTree.fromstring(why._repr_svg_()).get("aria-label")


def test_each_value_has_a_band_of_its_own_in_its_attributes_row():
    pack = own(suit=("spade", "heart", "club", "star"), rank=("ace", "king", "queen", "jack"))
    bands = [re.findall("<rect[^>]*>", artwork(card))[1:] for card in pack.cards]
    for row, name in enumerate(pack.attributes):
        pairs = {(card[name], each[row]) for card, each in zip(pack.cards, bands)}
        assert len(pairs) == len({band for _, band in pairs}) == 4


@pytest.mark.parametrize("rows", range(1, 6))
@pytest.mark.parametrize("letters", ["W", "i", "m", "\u0436", "\u043e", "e\u0301"])
def test_longest_words_are_whole_and_stay_on_the_card(rows, letters):
    word = (letters * 40)[:38]
    pack = own(**{f"a{row}": [f"{word}{row}{n}" for n in range(3)] for row in range(rows)})
    card = pack.cards[0]
    pieces = [text.text for text in texts(card)]
    assert "".join(pieces) == str(card).replace(" ", "")
    assert all(piece[0].isalnum() for piece in pieces)
    assert min(float(text.get("font-size")) for text in texts(card)) > 5.5
    for png in card.to_png(), resvg_py.svg_to_bytes(svg_string=card.to_svg(), background="#fff"):
        picture = pixels(png)
        assert picture[10:90, [2, 3, 4, 145, 146, 147]].min() == 255
        assert picture[[2, 3, 4, 95, 96, 97], 10:140].min() == 255


def test_word_that_no_font_has_is_refused_in_a_png():
    with pytest.raises(SetError, match="no font"):
        own(sign=("\U00012000\U00017000\U0001b170", "b", "c")).cards[0].to_png()


def test_drawing_keeps_no_pack_alive():
    pack = packs.Pack("brief", FARM)
    Game(packs.rules(pack), seed=1).to_svg()
    held = weakref.ref(pack)
    del pack
    gc.collect()
    assert held() is None
