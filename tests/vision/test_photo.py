"""`read` and its `Photo`, on our own drawings."""

import io
import pickle

import numpy as np
import pytest

from setcore import Card, ParseError, SetError, Table, vision

from support import library, run_python

Image = library("PIL.Image")


def opened(png):
    return Image.open(io.BytesIO(png))


def test_every_sort_of_source(table, drawing, tmp_path):
    path, pixels = tmp_path / "table.png", np.asarray(drawing)
    drawing.save(path)
    data, photo = path.read_bytes(), vision.read(pixels)
    assert photo.table == table
    files = path, str(path), data, bytearray(data), memoryview(data), io.BytesIO(data)
    arrays = (
        np.asfortranarray(pixels),
        pixels[..., ::-1].copy()[..., ::-1],
        np.asarray(drawing.convert("RGBA"))[..., :3],
        pixels.repeat(2, axis=0)[::2],
    )
    for source in *files, *arrays:
        assert list(vision.read(source)) == list(photo)


@pytest.mark.parametrize(
    ("source", "error", "message"),
    [
        (None, TypeError, "a path, bytes, a binary file or an array"),
        (io.StringIO("1RSO"), TypeError, "a binary file"),
        (np.zeros((9, 9, 3)), TypeError, "uint8, not float64"),
        (np.zeros((9, 9), np.uint8), SetError, r"not \(9, 9\)"),
        (np.zeros((9, 9, 4), np.uint8), SetError, r"not \(9, 9, 4\)"),
        (np.zeros((0, 9, 3), np.uint8), SetError, r"not \(0, 9, 3\)"),
        (np.broadcast_to(np.uint8(0), (8001, 10_000, 3)), SetError, "80,000,000 pixels"),
        ("missing.jpg", FileNotFoundError, "missing.jpg"),
    ],
)
def test_bad_sources(source, error, message):
    library("pillow_heif")
    with pytest.raises(error, match=message):
        vision.read(source)


@pytest.mark.parametrize("scale", [2, 7])
def test_corners_are_in_the_upright_pictures_pixels(table, drawing, scale):
    upright, exif, file = opened(table.to_png(columns=3, scale=scale)), Image.Exif(), io.BytesIO()
    exif[0x0112] = 6
    upright.convert("RGB").rotate(90, expand=True).save(file, "JPEG", exif=exif)
    photo = vision.read(file.getvalue())
    assert photo.table == table
    assert opened(photo.to_png()).size == upright.size
    for seen, box in zip(photo, table.boxes(columns=3, scale=scale)):
        middle = np.reshape(box, (2, 2)).mean(axis=0)
        assert np.mean(seen.corners, axis=0) == pytest.approx(middle, abs=12 * scale)


def test_a_gray_photo_is_not_sure(drawing):
    with pytest.raises(SetError, match="unsure"):
        vision.read(np.asarray(drawing.convert("L").convert("RGB"))).table  # noqa: B018


def test_unsure_cards_are_named(doubtful):
    photo = vision.read(np.asarray(doubtful))
    assert repr(photo) == "<Photo of 6 cards, 2 unsure>"
    with pytest.raises(SetError, match="cards 1 and 5 of the photo's 6"):
        photo.table  # noqa: B018


def test_a_photo_keeps_its_own_pixels(drawing):
    frame = np.array(drawing)
    photo = vision.read(frame)
    png = photo.to_png()
    assert (frame == drawing).all()
    frame[:] = 0
    assert photo.to_png() == photo.to_png(None) == pickle.loads(pickle.dumps(photo)).to_png() == png


def test_only_the_highlighted_card_changes(table, drawing):
    photo = vision.read(np.asarray(drawing))
    plain, bold = (np.asarray(opened(photo.to_png(cards))) for cards in ((), iter([table[5]])))
    rows, columns = np.nonzero((plain != bold).any(axis=2))
    changed = columns.min(), rows.min(), columns.max(), rows.max()
    assert changed == pytest.approx(table.boxes(columns=3, scale=2)[5], abs=35)
    with pytest.raises(SetError, match="not in the photo"):
        photo.to_png([Card.parse("3GHW")])
    with pytest.raises(TypeError, match="a Card"):
        photo.to_png([0])


def test_a_notebook_shows_a_small_picture(drawing):
    photo = vision.read(np.asarray(drawing.resize((3000, 1400))))
    assert opened(photo._repr_png_()).size == (600, 280)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_the_marked_picture_has_no_metadata(format, drawing):
    library("pillow_heif").register_heif_opener()
    exif, file, secret = Image.Exif(), io.BytesIO(), b"at home"
    exif[0x010E] = secret.decode()
    metadata = {"exif": exif.tobytes(), "xmp": secret, "comment": secret, "icc_profile": secret}
    drawing.reduce(4).save(file, format, **metadata)
    assert secret in file.getvalue()
    png = vision.read(file.getvalue()).to_png()
    marked = opened(png)
    marked.load()
    assert (marked.info, secret in png) == ({}, False)


def test_the_reader_of_text_points_here(table):
    for data in table.to_png(), b"GIF89a" + bytes(range(256)):
        with pytest.raises(ParseError, match=r"setcore\.vision"):
            Table.read(io.BytesIO(data))


@pytest.mark.parametrize("missing", ["PIL", "pillow_heif", "threadpoolctl"])
def test_only_reading_needs_the_extra(missing):
    result = run_python(
        f"import sys; sys.modules[{missing!r}] = None\n"
        "import inspect, setcore; from setcore import *\n"
        "print('vision' in dict(inspect.getmembers(setcore))); setcore.vision.read(b'')"
    )
    assert result.stdout == "True\n"
    assert 'ImportError: reading a photo needs the "vision" extra' in result.stderr
