"""The drawings that only a browser can check."""

import io
import re

import pytest
from PIL import Image, ImageColor

from setcore import Card, Deck, Palette
from setcore._cli import main

PIXELS_PER_INCH = 96
SOLID = Card.parse("1RSO")
INKS = [
    *("NAVY", "currentcolor", "#B33", "#1238", "#11223344", "rgb(300, -5, 20.5)"),
    *("rgba(10,20,200,.5)", "rgb(10% 20% 90%)", "RGB(1 2 200 / 50%)", "hsl(120, 50%, 40%)"),
    *("hsla(-30deg,80%,40%,0.7)", "hsl(.6turn 80 40)", "hsl(2rad 80% 40%)", "hsl(50grad 80% 40%)"),
    *ImageColor.colormap,
]


def opened(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


def test_png_and_browser_both_draw_each_ink_as_css_means_it(browser):
    palettes = [Palette(red=(ink, "a"), purple=("#012", "b"), green=("#345", "c")) for ink in INKS]
    rows = "".join(
        f'<div style="height:100px;background:{ink}">{SOLID.to_svg(palette)}</div>'
        for ink, palette in zip(INKS, palettes)
    )
    with browser.new_page(viewport={"width": 200, "height": 100}) as page:
        page.set_content(f'<body style="margin:0">{rows}')
        shot = opened(page.screenshot(full_page=True))
    for row, palette in enumerate(palettes):
        meant = pytest.approx(shot.getpixel((175, 100 * row + 50)), abs=1.5)
        assert shot.getpixel((75, 100 * row + 50)) == meant, palette
        assert opened(SOLID.to_png(palette)).getpixel((75, 50)) == meant, palette


def test_whole_deck_prints_at_real_size_on_a4_and_letter(browser, tmp_path):
    path = tmp_path / "deck.html"
    assert main(["cards", "--html", str(path), "--palette", "print"]) == 0
    assert re.findall("<svg.*?</svg>", path.read_text()) == [c.to_svg("print") for c in Deck()]
    # A4's width inside the margins. A wider page would be shrunk to fit.
    with browser.new_page(viewport={"width": 718, "height": 900}) as page:
        page.goto(path.as_uri())
        page.emulate_media(media="print")
        assert page.evaluate("document.documentElement.scrollWidth") == 718
        sizes = page.eval_on_selector_all("li", "all => all.map(li => li.getBoundingClientRect())")
        pdfs = [page.pdf(format=paper) for paper in ("A4", "Letter")]
    inches = [size[side] / PIXELS_PER_INCH for size in sizes for side in ("width", "height")]
    assert inches == pytest.approx([3.5, 2.25] * 81)
    assert [len(re.findall(rb"/Type /Page\b", pdf)) for pdf in pdfs] == [11, 11]
