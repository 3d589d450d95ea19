"""Files and arrays on their way to an upright picture. Nothing here depends on the weights."""

import io
import struct
import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from setcore import SetError, vision

from support import library, measures_memory, memory_growth, run_python

library("pillow_heif").register_heif_opener()
Image, pictures = library("PIL.Image"), library("setcore.vision._pictures")

FORMATS = "JPEG", "PNG", "WEBP", "HEIF"
ORIENTATION = 0x0112
# Four blocks, so that every turn and flip differs.
BLOCKS = np.array([[[200, 30, 30], [30, 160, 60]], [[90, 40, 150], [255, 255, 255]]], np.uint8)
PICTURE = Image.fromarray(BLOCKS).resize((128, 64), Image.Resampling.NEAREST)
# What a camera stores under each orientation.
STORED = {
    1: lambda pixels: pixels,
    2: np.fliplr,
    3: lambda pixels: np.rot90(pixels, 2),
    4: np.flipud,
    5: lambda pixels: pixels.swapaxes(0, 1),
    6: np.rot90,
    7: lambda pixels: np.rot90(pixels, 2).swapaxes(0, 1),
    8: lambda pixels: np.rot90(pixels, -1),
}


def saved(picture, format, **options):
    file = io.BytesIO()
    picture.save(file, format, **options)
    return file.getvalue()


def turned(picture, orientation, format):
    exif = Image.Exif()
    exif[ORIENTATION] = orientation
    stored = Image.fromarray(STORED[orientation](np.asarray(picture)))
    return saved(stored, format, exif=exif.tobytes())


def assert_shows(data, expected=PICTURE):
    picture, shrinking = pictures.upright(data)
    assert (picture.mode, picture.size, shrinking) == ("RGB", expected.size, 1)
    assert np.abs(np.asarray(picture, int) - np.asarray(expected.convert("RGB"))).mean() < 4


@pytest.mark.parametrize(
    ("format", "mode", "options"),
    [
        *((format, mode, {}) for format in FORMATS for mode in ("RGB", "L")),
        *(("PNG", mode, {}) for mode in ("1", "P", "LA", "RGBA")),
        ("JPEG", "CMYK", {}),
        ("JPEG", "RGB", {"progressive": True}),
        ("WEBP", "RGB", {"lossless": True}),
    ],
)
def test_each_kind_of_picture(format, mode, options):
    picture = PICTURE.convert(mode)
    assert_shows(saved(picture, format, **options), picture)


@pytest.mark.parametrize("format", ["MPO", "PNG", "WEBP", "HEIF"])
def test_the_first_of_several_frames(format):
    assert_shows(saved(PICTURE, format, save_all=True, append_images=[PICTURE.rotate(180)]))


def png_of(width, height, depth=8, color=2, rows=b""):
    header = struct.pack(">IIBBBBB", width, height, depth, color, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in (b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND")
    )


@pytest.mark.parametrize(("mode", "color"), [("L", 0), ("RGB", 2), ("LA", 4), ("RGBA", 6)])
def test_sixteen_bits(mode, color):
    picture = PICTURE.convert(mode)
    deep = (np.asarray(picture, np.uint16) * 257).astype(">u2")
    rows = b"".join(b"\0" + row.tobytes() for row in deep)
    assert_shows(png_of(*picture.size, 16, color, rows), picture)


@pytest.mark.parametrize("format", ["PNG", "WEBP", "HEIF"])
def test_what_is_transparent_is_white(format):
    picture = PICTURE.convert("RGBA")
    picture.paste((0, 0, 0, 0), (64, 32, 128, 64))
    assert_shows(saved(picture, format, quality=95))


def test_a_transparent_color_is_white():
    picture = Image.fromarray(np.array([[0, 1], [2, 3]], np.uint8))
    picture.putpalette([*BLOCKS.ravel()[:9], 0, 0, 0])
    assert_shows(saved(picture.resize(PICTURE.size), "PNG", transparency=3))


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("orientation", STORED)
def test_it_is_turned_once(orientation, format):
    assert_shows(turned(PICTURE, orientation, format))


@pytest.mark.parametrize("format", ["JPEG", "PNG"])
def test_shrinking_is_told(format):
    picture, shrinking = pictures.upright(turned(PICTURE.resize((1280, 640)), 6, format), 150)
    assert (picture.size, shrinking) == ((160, 80), 8)


@pytest.mark.filterwarnings("ignore::UserWarning:PIL")
@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(
    "exif",
    [
        b"nonsense",
        b"II*\0",
        b"II*\0\xff\xff\xff\x7f",
        b"II*\0\x08\0\0\0\xff\xff\x12\x01",
        b"II*\0\x08\0\0\0\x01\0" + struct.pack("<HHIII", ORIENTATION, 3, 1, 99, 0),
    ],
)
def test_damaged_exif_is_passed_over(exif, format):
    assert_shows(saved(PICTURE, format, exif=b"Exif\0\0" + exif))


@pytest.mark.parametrize("format", FORMATS)
def test_a_file_that_is_cut_short_is_refused(format):
    noise = np.random.default_rng(1).integers(256, size=(64, 64, 3), dtype=np.uint8)
    data = saved(Image.fromarray(noise), format)
    for length in 12, 20, 40, 200, len(data) // 2, len(data) - 40:
        with pytest.raises(SetError, match="picture is damaged or incomplete"):
            vision.read(data[:length])


FILES = [turned(PICTURE, 6, format) for format in FORMATS]


@pytest.mark.filterwarnings("ignore::UserWarning:PIL")
@given(st.sampled_from(FILES), st.dictionaries(st.integers(0, 999), st.integers(0, 255)))
def test_damage_gives_a_picture_or_our_own_error(data, changes):
    damaged = bytearray(data)
    for place, byte in changes.items():
        damaged[place % len(data)] = byte
    try:
        picture, _ = pictures.upright(bytes(damaged), 100)
    except SetError:
        return
    assert picture.mode == "RGB"


@pytest.mark.parametrize(
    "data", [b"", b"1RSO 2RSO", *(saved(PICTURE, format) for format in ("GIF", "BMP", "TIFF"))]
)
def test_other_files_are_refused(data):
    with pytest.raises(SetError, match="not a JPEG, PNG, WebP or HEIC picture"):
        vision.read(data)


def claiming(format, side):
    """A small file whose header gives another size."""
    if format == "PNG":
        return png_of(side, side)
    marker, skipped, size = {
        "JPEG": (b"\xff\xc0", 5, struct.pack(">HH", side, side)),
        "WEBP": (b"\x9d\x01\x2a", 3, struct.pack("<HH", side, side)),
        "HEIF": (b"ispe", 8, struct.pack(">II", side, side)),
    }[format]
    data = saved(PICTURE, format)
    start = data.index(marker) + skipped
    return data[:start] + size + data[start + len(size) :]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("side", [8945, 10_000, 16_000])
def test_too_many_pixels_are_refused_by_the_header(format, side):
    with pytest.raises(SetError, match="the limit is 80,000,000 pixels"):
        vision.read(claiming(format, side))


def test_a_side_that_is_too_long_is_refused():
    for source in png_of(1, 65_536), np.broadcast_to(np.uint8(0), (1, 65_536, 3)):
        with pytest.raises(SetError, match="65,535 on a side"):
            vision.read(source)


def test_an_endless_file_is_refused():
    class Endless:
        read = bytes

    with pytest.raises(SetError, match="over 100,000,000 bytes"):
        vision.read(Endless())


@pytest.mark.parametrize("format", ["JPEG", "PNG"])
@pytest.mark.parametrize("size", [(1, 1), (2, 3), (65_500, 1), (1, 65_500), (3000, 7)])
def test_tiny_and_thin_pictures(size, format):
    photo = vision.read(saved(Image.new("RGB", size, "tan"), format))
    assert not any(seen.is_sure for seen in photo)
    assert Image.open(io.BytesIO(photo.to_png())).size == size


def test_the_callers_pillow_is_left_alone():
    result = run_python(
        "import setcore; from PIL import Image\n"
        "setcore.vision.read(setcore.Card.from_id(0).to_png()); print('HEIF' in Image.OPEN)"
    )
    assert result.stdout == "False\n", result.stderr


@pytest.mark.slow
@measures_memory
@pytest.mark.parametrize("format", [*FORMATS, "array"])
def test_twelve_megapixels_take_under_400_megabytes(format, drawing, tmp_path):
    picture, path = drawing.resize((4032, 3024)), tmp_path / "photo.npy"
    if format == "array":
        np.save(path, picture)
    else:
        exif = Image.Exif()
        exif[ORIENTATION] = 6
        picture = picture if format == "JPEG" else picture.convert("RGBA")
        picture.save(path, format, exif=exif.tobytes(), enc_params={"preset": "ultrafast"})
    source = f"{'numpy.load' if format == 'array' else 'str'}({str(path)!r})"
    growth = memory_growth("", f"import numpy; setcore.vision.read({source}).to_png()")
    assert growth < 380_000_000  # Python itself takes the rest
