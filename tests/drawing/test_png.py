import io
import sys
from itertools import count

import numpy as np
import pytest
import resvg_py
from PIL import Image

from setcore import Card, Deck, Palette, SetError, Table
from setcore._drawing import png

TABLE = Deck.shuffled(1).deal(12)
ONE = TABLE[:1]


def pixels(data):
    return np.asarray(Image.open(io.BytesIO(data)).convert("RGBA"))


@pytest.fixture
def no_fonts(monkeypatch):
    render = resvg_py.svg_to_bytes
    monkeypatch.setattr(
        resvg_py, "svg_to_bytes", lambda **given: render(**given | {"skip_system_fonts": True})
    )
    png._sample.cache_clear()
    yield
    png._sample.cache_clear()


@pytest.mark.parametrize("labels", [False, True, list("ABCDEFGHIJKL")])
@pytest.mark.parametrize(("columns", "scale"), [(None, 1), (5, 2), (1, 0.5), (10**30, 1)])
def test_each_box_holds_its_card(labels, columns, scale):
    picture = pixels(TABLE.to_png(labels=labels, columns=columns, scale=scale)).astype(int)
    boxes = TABLE.boxes(columns=columns, scale=scale)
    assert len({left for left, *_ in boxes}) == min(columns or 4, 12)
    for card, (left, top, right, bottom) in zip(TABLE, boxes, strict=True):
        assert abs(picture[top:bottom, left:right] - pixels(card.to_png(scale=scale))).max() < 40


@pytest.mark.parametrize("drawn", [Table([]), TABLE, TABLE[0]])
@pytest.mark.parametrize("scale", [0.01, 1.01, np.float32(0.5)])
def test_background_is_opaque(drawn, scale):
    assert pixels(drawn.to_png(scale=scale))[..., 3].min() == 255


def test_labelled_png_is_the_svg_rendered(no_fonts):
    rendered = resvg_py.svg_to_bytes(svg_string=TABLE.to_svg("print", True), background="#fff")
    assert (pixels(rendered) == pixels(TABLE.to_png("print", True))).all()


def test_numbers_and_color_words_need_no_font(no_fonts):
    table = Table(Deck())
    picture = pixels(table.to_png("print", labels=True))
    labels = set()
    for left, _, right, bottom in table.boxes():
        labels.add(picture[bottom + 2 : bottom + 24, left:right].tobytes())
        assert picture[bottom - 21 : bottom - 9, left + 40 : right - 40].min() < 50
    assert len(labels) == 81


def test_every_ascii_label_shows_without_fonts(no_fonts):
    assert len({ONE.to_png(labels=[chr(code)]) for code in range(32, 127)}) == 95


def test_long_label_stays_under_its_card():
    below = pixels(TABLE[:3].to_png(labels=["", "W" * 40, ""]))[114:, :, 0]
    inked = np.flatnonzero(below.min(axis=0) < 250)
    left, _, right, _ = TABLE[:3].boxes()[1]
    assert left <= inked[0] < inked[-1] <= right


def test_other_letters_come_from_a_font():
    assert len({ONE.to_png(labels=[text]) for text in ("", "\xe9", "\u0416 1")}) == 3


def test_letter_that_no_font_has_is_refused():
    with pytest.raises(SetError, match="no font"):
        ONE.to_png(labels=["a\U00012000\U00017000\U0001b170"])


def test_without_fonts_no_text_vanishes(no_fonts):
    with pytest.raises(SetError, match="no font for '\xe9'"):
        ONE.to_png(labels=["caf\xe9"])
    own = Palette(red=("#000", "rot"), purple=("#000", "lila"), green=("#000", "gr\xfcn"))
    with pytest.raises(SetError, match="no font"):
        Card.parse("1GSO").to_png(own)


@pytest.mark.parametrize(
    ("error", "name", "values"),
    [
        (SetError, "columns", [0, -1]),
        (TypeError, "columns", [True, 2.0, "3"]),
        (SetError, "scale", [0, -1, 1e-9, 101, 10**400, float("nan"), float("inf")]),
        (TypeError, "scale", [True, None, "2", 1j]),
        (SetError, "labels", [[], ["a", "b"], map(str, count()), ["x" * 41], ["a\n"], ["\ud800"]]),
        (TypeError, "labels", ["a", b"a", 1, None, [1], {"a"}, {"a": "b"}]),
    ],
)
def test_bad_argument_is_named(error, name, values):
    for value in values:
        for method in [ONE.to_png] + [ONE.boxes] * (name != "labels"):
            with pytest.raises(error, match=name):
                method(**{name: value})


def test_huge_picture_is_refused_before_it_is_rendered(monkeypatch):
    monkeypatch.delattr(resvg_py, "svg_to_bytes")
    with pytest.raises(SetError, match="50,000,000 pixels"):
        TABLE.to_png(scale=15)


def test_missing_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    with pytest.raises(ImportError, match=r'pip install "setcore\[image\]"'):
        TABLE.to_png()
