import io
import pickle

import pytest
from PIL import Image

from setcore import Card, Palette, SetError

# From a release that took any word for an ink.
PURPEL = (
    b"ccopy_reg\n_reconstructor\np0\n(csetcore\nPalette\np1\nc__builtin__\nobject\np2\nNtp3\nRp4\n"
    b"(dp5\nVred\np6\n(g6\nVa\np7\ntp8\nsVpurple\np9\n(Vpurpel\np10\nVb\np11\ntp12\nsVgreen\np13\n"
    b"(g13\nVc\np14\ntp15\nsb."
)


def with_red(ink):
    return Palette(red=(ink, "a"), purple=("#010203", "b"), green=("#040506", "c"))


def color_at(png, x, y):
    return Image.open(io.BytesIO(png)).convert("RGB").getpixel((x, y))


@pytest.mark.parametrize(
    "ink",
    [
        *("purpel", "none", "transparent", "inherit", "", "#12345", "#1230", "rgba(1,2,3,0)"),
        *("rgb(1,2)", "rgb(1,2 3)", "rgb(.....)", "rgb(1deg,2,3)", "hsl(1%,2%,3%)", "red\n"),
        *("oklch(60% 0.2 30)", "blac\u212a", f"rgb({'9' * 400},0,0)"),
    ],
)
def test_ink_that_cannot_be_drawn_is_refused(ink):
    with pytest.raises(SetError, match="the ink for red"):
        with_red(ink)


def test_ink_is_kept_as_it_was_given():
    assert with_red("RGBA(1, 2, 3, .5)").ink("red") == "RGBA(1, 2, 3, .5)"


def test_old_pickle_with_a_misspelled_ink_loads_and_is_drawn_in_black_with_words():
    palette, card = pickle.loads(PURPEL), Card.parse("1PSO")
    assert palette.ink("purple") == "purpel"
    assert pickle.loads(pickle.dumps(palette)) == palette
    assert color_at(card.to_png(palette), 75, 50) == (0, 0, 0)
    assert ">b</text>" in card.to_svg(palette)
