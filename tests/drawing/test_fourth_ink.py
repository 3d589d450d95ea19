import pickle
from dataclasses import replace

import pytest

from setcore import Palette, SetError, packs

SEA = Palette(red=("coral", "coral"), purple=("#024", "navy"), green=("teal", "teal"))
ORANGE_CARD = packs.QUADS.cards[12]


def three_pairs(palette):
    return {"red": palette.red, "purple": palette.purple, "green": palette.green}


def unpickled(state):
    """What a release with three inks pickled, as loaded now."""
    palette = object.__new__(Palette)
    palette.__setstate__(state)
    return palette


def test_three_inks_serve_until_a_card_is_orange():
    assert SEA.orange is None
    assert "three teal open dotted ovals" in packs.MEGA.cards[-1].to_svg(SEA)
    assert "four teal squiggles" in packs.QUADS.cards[11].to_svg(SEA)
    for needs_orange in ORANGE_CARD.to_svg, packs.PackTable(packs.QUADS, [ORANGE_CARD]).to_png:
        with pytest.raises(SetError, match=r"no ink for orange.*orange=\("):
            needs_orange(SEA)
    with pytest.raises(SetError, match="no ink for orange"):
        SEA.word("orange")


def test_own_fourth_ink_is_drawn_compared_and_pickled():
    palette = replace(SEA, orange=["#c90", "sand"])
    svg = ORANGE_CARD.to_svg(palette)
    assert "one sand squiggle" in svg
    assert 'fill="#c90"' in svg
    assert palette not in (SEA, replace(SEA, orange=("#c91", "sand")))
    assert pickle.loads(pickle.dumps(palette)).orange == ("#c90", "sand")


@pytest.mark.parametrize(
    ("orange", "error", "message"),
    [
        (("ornage", "sand"), SetError, "the ink for orange"),
        (("gold", "teal"), SetError, "four colors need distinct words"),
        (("gold", ""), SetError, "the word for orange"),
        ("gold", TypeError, "orange must be a pair"),
    ],
)
def test_bad_fourth_ink(orange, error, message):
    with pytest.raises(error, match=message):
        replace(SEA, orange=orange)


@pytest.mark.parametrize("name", Palette.names())
def test_three_pairs_of_a_named_palette_are_that_palette(name):
    named = Palette.named(name)
    for same in Palette(**three_pairs(named)), unpickled(three_pairs(named)):
        assert (same, hash(same)) == (named, hash(named))
        assert ORANGE_CARD.to_svg(same) == ORANGE_CARD.to_svg(name)


@pytest.mark.parametrize("red", [("#b33", "rust"), ("#f80", "orange")])
def test_variant_of_a_named_palette_equals_its_three_pairs(red):
    variant = replace(Palette.named("classic"), red=red)
    released = unpickled(three_pairs(variant))
    assert (variant, hash(variant)) == (released, hash(released))
    assert (variant.orange is None) == (red[1] == "orange")
