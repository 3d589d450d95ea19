"""Turns a file's bytes, or an array, into an upright RGB picture."""

import io
import struct
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from PIL import Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile
from pillow_heif import HeifImageFile

from .._support.errors import SetError, listed
from .._support.signatures import picture_format
from ._sources import MOST_PIXELS, Pixels, require_few_pixels

# Image.open would warn of a size before we refuse it, and need HEIC registered for all its callers.
_OPENERS: Final[dict[str, Callable[[io.BytesIO], Image.Image]]] = {
    "JPEG": JpegImageFile,
    "PNG": PngImageFile,
    "WebP": WebPImageFile,
    "HEIC": HeifImageFile,
}
_DAMAGE: Final = OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error


def upright(contents: bytes | Pixels, enough: int | None = None) -> tuple[Image.Image, float]:
    """The picture, and how many times smaller it is. It may shrink to a longer side of `enough`."""
    if isinstance(contents, bytes):
        picture, side = _decoded(contents, enough)
    else:
        picture, side = Image.fromarray(contents), max(contents.shape[:2])
    picture = _on_white(picture)
    if enough and (shrinking := max(picture.size) // enough) > 1:
        picture = picture.reduce(shrinking)
    return picture, side / max(picture.size)


def _decoded(data: bytes, enough: int | None) -> tuple[Image.Image, int]:
    """The turned picture, and the longer side that it has in the file."""
    format = picture_format(data)
    if not format:
        raise SetError(f"this is not a {listed(_OPENERS)} picture")
    try:
        picture = _OPENERS[format](io.BytesIO(data))
        require_few_pixels(*picture.size)
        (width, height), side = picture.size, max(picture.size)
        if enough:
            picture.draft("RGB", (width * enough // side + 1, height * enough // side + 1))
        picture.load()
    except SetError:
        raise
    except Image.DecompressionBombError:  # some openers apply Pillow's own limit first
        raise SetError(f"the picture is too large: the limit is {MOST_PIXELS:,} pixels") from None
    except _DAMAGE as error:
        cause = " ".join(str(error).split())
        raise SetError(f"the {format} picture is damaged or incomplete: {cause}") from None
    # Damaged EXIF fails in many ways, and cards are read at any rotation.
    with suppress(Exception):
        ImageOps.exif_transpose(picture, in_place=True)
    return picture, side


def _on_white(picture: Image.Image) -> Image.Image:
    if picture.mode == "I;16":  # which converting would clip
        return picture.point(lambda gray: gray / 257).convert("RGB")
    if not picture.has_transparency_data:
        return picture if picture.mode == "RGB" else picture.convert("RGB")
    picture, page = picture.convert("RGBA"), Image.new("RGB", picture.size, "white")
    page.paste(picture, mask=picture)
    return page
