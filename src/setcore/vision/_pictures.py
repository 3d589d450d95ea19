"""Turns what a user gives into an upright RGB picture."""

import io
import os
from pathlib import Path
from typing import IO, Final, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from .._support.errors import SetError, wrong_type

Pixels: TypeAlias = NDArray[np.uint8]
Source: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview | IO[bytes] | Pixels

MOST_PIXELS: Final = 80_000_000
MOST_BYTES: Final = 100_000_000
_FORMATS: Final = "JPEG", "PNG", "WEBP", "HEIF"
_BOMBS: Final = Image.DecompressionBombError, Image.DecompressionBombWarning

register_heif_opener()


def contents_of(source: Source) -> bytes | Pixels:
    """A file's bytes or an array's pixels, which the caller can no longer change."""
    if isinstance(source, np.ndarray):
        return _checked_pixels(source).copy()
    if isinstance(source, str | os.PathLike):
        with Path(source).open("rb") as file:
            return contents_of(file)
    if isinstance(source, bytes | bytearray | memoryview):
        source = io.BytesIO(source)
    if not hasattr(source, "read") or isinstance(source, io.TextIOBase):
        raise wrong_type("source", "a path, bytes, a binary file or an array", source)
    data = bytearray()
    while chunk := source.read(1 << 20):
        data += chunk
        if len(data) > MOST_BYTES:
            raise SetError(f"the picture's file is over {MOST_BYTES:,} bytes, which is the limit")
    return bytes(data)


def upright(contents: bytes | Pixels, enough: int | None = None) -> tuple[Image.Image, float]:
    """The picture, and how many times smaller it is. It may shrink to a longer side of `enough`."""
    try:
        is_file = isinstance(contents, bytes)
        picture = (
            Image.open(io.BytesIO(contents), formats=_FORMATS)
            if is_file
            else Image.fromarray(contents)
        )
        _require_few_pixels(*picture.size)
        side = max(picture.size)
        if enough:
            picture.draft(
                "RGB", (picture.width * enough // side + 1, picture.height * enough // side + 1)
            )
        ImageOps.exif_transpose(picture, in_place=True)
        picture = _on_white(picture)
    except UnidentifiedImageError:
        raise SetError(
            "this is not a JPEG, PNG, WebP or HEIC picture, or its start is damaged"
        ) from None
    except _BOMBS:
        raise SetError(f"the picture has over {MOST_PIXELS:,} pixels, which is the limit") from None
    except SetError:
        raise
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise SetError(f"the picture is damaged: {' '.join(str(error).split())}") from None
    if enough and (shrinking := max(picture.size) // enough) > 1:
        picture = picture.reduce(shrinking)
    return picture, side / max(picture.size)


def _on_white(picture: Image.Image) -> Image.Image:
    if not picture.has_transparency_data:
        return picture if picture.mode == "RGB" else picture.convert("RGB")
    picture, page = picture.convert("RGBA"), Image.new("RGB", picture.size, "white")
    page.paste(picture, mask=picture)
    return page


def _checked_pixels(array: Pixels) -> Pixels:
    if array.dtype != np.uint8:
        raise TypeError(f"a picture's array must be of uint8, not {array.dtype}")
    if array.ndim != 3 or array.shape[2] != 3 or not array.size:
        raise SetError(
            f"a picture's array must have the shape (height, width, 3), not {array.shape}"
        )
    _require_few_pixels(array.shape[1], array.shape[0])
    return array


def _require_few_pixels(width: int, height: int) -> None:
    if width * height > MOST_PIXELS:
        raise SetError(
            f"the picture is {width:,} by {height:,}, and the limit is {MOST_PIXELS:,} pixels"
        )
