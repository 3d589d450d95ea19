import pickle
from dataclasses import replace

import pytest

from setcore import Palette, SetError, Table, explain, packs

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
    for needs_orange in ORANGE_CARD.to_svg, Table([ORANGE_CARD]).to_png:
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
def test_only_an_old_pickle_of_a_named_palette_gets_its_orange(name):
    named = Palette.named(name)
    loaded = unpickled(three_pairs(named))
    assert (loaded, hash(loaded)) == (named, hash(named))
    for made in Palette(**three_pairs(named)), replace(named, orange=None):
        assert made != named
        assert made.orange is None
        assert pickle.loads(pickle.dumps(made)).orange is None


def test_variant_keeps_its_orange_and_its_old_pickle_has_none():
    variant = replace(Palette.named("classic"), red=("#b33", "rust"))
    assert variant.orange == Palette.named("classic").orange
    assert unpickled(three_pairs(variant)) == replace(variant, orange=None) != variant


def test_orange_is_not_dropped_when_its_word_is_taken():
    with pytest.raises(SetError, match=r"distinct words.*orange=None"):
        replace(Palette.named("classic"), red=("#f80", "orange"))
    assert replace(Palette.named("classic"), red=("#f80", "orange"), orange=None).orange is None


def test_three_inks_describe_quads_until_orange_must_be_said():
    rules, cards = packs.rules("quads"), packs.QUADS.cards
    assert "color: three are coral and one is navy" in rules.why_not([*cards[:3], cards[4]], SEA)
    assert "color: all are coral" in explain(*cards[:4]).describe(SEA)
    with pytest.raises(SetError, match="no ink for orange"):
        rules.why_not([*cards[:3], ORANGE_CARD], SEA)
    with pytest.raises(SetError, match="no ink for orange"):
        explain(*cards[12:16]).describe(SEA)
