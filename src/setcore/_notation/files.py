"""Gets text out of a file, and never reads past the limit."""

import os
from pathlib import Path
from typing import IO, Final, TypeAlias

from .._support.decoding import decoded
from .._support.errors import ParseError, wrong_type
from .._support.signatures import picture_format

Source: TypeAlias = str | os.PathLike[str] | IO[bytes]

MAX_BYTES: Final = 1_000_000
# Far more than a pack has cards. So a sheet or a list that is cut here has a fault above the cut.
MOST_LINES: Final = 3_000


def require_small(size: int) -> None:
    if size > MAX_BYTES:
        raise ParseError(f"the input is over 1 MB ({MAX_BYTES:,} bytes), which is the limit")


def read_text(source: Source) -> str:
    if isinstance(source, str | os.PathLike):
        with Path(source).open("rb") as file:
            return read_text(file)
    if not hasattr(source, "read"):
        raise wrong_type("source", "a path or a binary file", source)
    data = bytearray()
    while len(data) <= MAX_BYTES and (chunk := source.read(MAX_BYTES + 1 - len(data))):
        if not isinstance(chunk, bytes):
            raise TypeError("the file must be opened in binary mode; Table.parse takes text")
        data += chunk
    if format := picture_format(bytes(data)):
        raise ParseError(f"the file is a {format} picture, not text: use setcore.vision.read")
    text = decoded(bytes(data))
    if "\0" in text:
        raise ParseError(
            "the file is not text, of which up to 1 MB is read: save a workbook as CSV. "
            "setcore.vision reads images in JPEG, PNG, WebP and HEIC"
        )
    require_small(len(data))
    return text
