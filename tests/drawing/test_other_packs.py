import io
import re
from dataclasses import replace
from functools import cache
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from setcore import Card, Palette, Table, packs

PACKS = [packs.MEGA, packs.QUADS, packs.BIG_QUADS]
SIXTY_PIXELS = 0.4
every_pack = pytest.mark.parametrize("pack", PACKS, ids=repr)
every_palette = pytest.mark.parametrize("palette", Palette.names())


def pixels(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB")).astype(np.int16)


@cache
def small_cards(pack, palette):
    return [pixels(card.to_png(palette, scale=SIXTY_PIXELS)) for card in pack.cards]


def runs(is_inked):
    return np.count_nonzero(np.diff(is_inked.astype(int), prepend=0) == 1)


@every_pack
@every_palette
def test_any_two_small_cards_differ_plainly(pack, palette):
    cards = np.array([card.transpose(2, 0, 1) for card in small_cards(pack, palette)], order="C")
    for id, card in enumerate(cards[:-1]):
        differing_pixels = (abs(cards[id + 1 :] - card).max(axis=1) > 48).sum(axis=(1, 2))
        assert differing_pixels.min() >= 20, pack.cards[id]


@every_palette
def test_border_is_read_from_the_top_edge_whatever_the_color(palette):
    for card, picture in zip(packs.MEGA.cards, small_cards(packs.MEGA, palette)):
        is_inked = picture[2, 5:-5].min(axis=1) < 128
        seen = "framed" if is_inked.all() else "dotted" if runs(is_inked) >= 7 else "bare"
        assert seen == card["border"]
        assert is_inked.any() == (seen != "bare")


@every_palette
def test_symbols_are_apart_and_can_be_counted(palette):
    for card in packs.QUADS.cards:
        is_inked = pixels(card.to_png(palette))[24:74, 8:-8].min(axis=(0, 2)) < 200
        assert runs(is_inked) == card["number"]


@every_pack
@every_palette
def test_cards_are_named_in_the_palettes_words(pack, palette):
    for card in pack.cards:
        color = card["color"]
        name = str(card).replace(color, Palette.named(palette).word(color))
        assert ElementTree.fromstring(card.to_svg(palette)).get("aria-label") == name


@every_pack
def test_print_needs_only_black_and_no_font_or_id(pack):
    svg = Table(pack.cards).to_svg("print")
    assert set(re.findall(r'(?:fill|stroke)="([^"]*)"', svg)) == {"#000", "#fff", "none"}
    assert not re.search(r"\bid=|class=|<style|url\(|href|<text", svg)


@every_pack
def test_print_shows_the_color_without_its_word(pack):
    firsts = {card["color"]: card for card in reversed(pack.cards)}
    unlettered = [re.sub(r"<g aria-label.*?</g>", "", c.to_svg("print")) for c in firsts.values()]
    for a, b in combinations(unlettered, 2):
        assert a.partition("</title>")[2] != b.partition("</title>")[2]


def test_quads_are_drawn_solid():
    for quad, big in zip(small_cards(packs.QUADS, "classic"), packs.BIG_QUADS.cards):
        assert big["shading"] == "solid"
        assert (quad == pixels(big.to_png(scale=SIXTY_PIXELS))).all()


@pytest.mark.parametrize("shape", range(4))
def test_checks_stay_inside_the_outline_and_cover_half_of_it(shape):
    solid, empty, checked = (
        pixels(packs.BIG_QUADS.cards[64 * shading + 16 * shape].to_png(scale=2))[..., 1] < 128
        for shading in (0, 2, 3)
    )
    assert not (checked & ~solid).any()
    assert 0.4 < (checked & ~empty).sum() / (solid & ~empty).sum() < 0.6


def test_shared_fourth_ink_marks_only_the_packs_that_use_it():
    classic = Palette.named("classic")
    palette = replace(classic, orange=(classic.ink("red"), "scarlet"))
    assert 'aria-label="red"' in packs.QUADS.cards[0].to_svg(palette)
    assert ">scarlet</text>" in packs.QUADS.cards[12].to_svg(palette)
    for card in Card.from_id(0), packs.MEGA.cards[0]:
        assert card.to_svg(palette) == card.to_svg()
