import pickle
import re
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest

from setcore import Card, Color, Deck, Palette, SetError, Table

SVG = "{http://www.w3.org/2000/svg}"
CARD = Card.parse("2RHO")

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISION = {
    "typical": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
RGB_TO_XYZ = np.array(
    [[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]]
)


def lab(ink, vision):
    srgb = np.array(list(bytes.fromhex(ink[1:]))) / 255
    linear = np.where(srgb > 0.04045, ((srgb + 0.055) / 1.055) ** 2.4, srgb / 12.92)
    xyz = RGB_TO_XYZ @ np.clip(vision @ linear, 0, 1) / RGB_TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def smallest_difference(name, vision, colors=Color):
    inks = [*map(Palette.named(name).ink, colors), "#ffffff"]
    return min(np.linalg.norm(lab(a, vision) - lab(b, vision)) for a, b in combinations(inks, 2))


@pytest.mark.parametrize("vision", VISION)
def test_colorblind_inks_stay_far_apart(vision):
    assert smallest_difference("colorblind", np.array(VISION[vision])) > 45


@pytest.mark.parametrize("vision", VISION)
def test_colorblind_fourth_ink_stays_apart_too(vision):
    assert smallest_difference("colorblind", np.array(VISION[vision]), [*Color, "orange"]) > 40


def test_the_simulation_can_tell_a_poor_palette():
    assert smallest_difference("classic", np.array(VISION["deuteranopia"])) < 40


@pytest.mark.parametrize("palette", Palette.names())
def test_every_card_looks_different_and_has_a_name(palette):
    looks = set()
    for card in Deck():
        root = ElementTree.fromstring(card.to_svg(palette))
        name = str(card).replace(card.color, Palette.named(palette).word(card.color))
        assert root.get("aria-label") == root.findtext(f"{SVG}title") == name
        assert len(root.findall(f"{SVG}g/{SVG}g")) == card.number
        looks.add(b"".join(ElementTree.tostring(part) for part in root[1:]))
    assert len(looks) == 81


def test_print_uses_black_alone():
    table = Table(Deck())
    svg = table.to_svg("print", labels=True, highlight=table[:3])
    assert set(re.findall(r'(?:fill|stroke)="([^"]*)"', svg)) == {"#000", "#fff", "none"}


def test_drawings_have_nothing_that_could_clash_on_a_page():
    assert not re.search(r"\bid=|class=|<style|url\(|href", Table(Deck()).to_svg())


@pytest.mark.parametrize("size", [0, 1, 12, 21, 81])
def test_table_labels_and_highlights(size):
    table = Deck.shuffled(1).deal(size)
    root = ElementTree.fromstring(table.to_svg(labels=True, highlight=table[::5]))
    places = root.findall(f"{SVG}g")
    assert [place[-1].get("aria-label") for place in places] == [str(n + 1) for n in range(size)]
    assert [len(place.findall(f"{SVG}rect")) for place in places] == [
        1 + (n % 5 == 0) for n in range(size)
    ]
    assert len({place.get("transform") for place in places}) == size
    assert table._repr_svg_() == table.to_svg()


def test_users_words_stay_text():
    word = "</title><script>\"&'"
    palette = Palette(red=("navy", word), purple=("navy", "b"), green=("#0f0", "c"))
    for drawn in CARD, Table([CARD]):
        root = ElementTree.fromstring(drawn.to_svg(palette))
        assert word in root.get("aria-label")
        assert root.findtext(f".//{SVG}text") == word
    assert pickle.loads(pickle.dumps(palette)) == palette


@pytest.mark.parametrize(
    "red", [('red" onload="x', "a"), ("url(x)", "a"), ("red", "b"), ("red", "\0")]
)
def test_bad_palette(red):
    with pytest.raises(SetError):
        Palette(red=red, purple=("navy", "b"), green=("#0f0", "c"))


def test_bad_arguments():
    with pytest.raises(SetError, match="'colorblind'"):
        CARD.to_svg("neon")
    with pytest.raises(SetError, match="not on the table"):
        Table([]).to_svg(highlight=[CARD])
    with pytest.raises(TypeError, match="Card"):
        Table([CARD]).to_svg(highlight=[0])
