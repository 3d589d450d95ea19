"""Takes in what a user gives as a photo, and never reads past the limit."""

import io
import os
from pathlib import Path
from typing import IO, Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._support.errors import SetError, wrong_type

Pixels: TypeAlias = NDArray[np.uint8]
Source: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview | IO[bytes] | Pixels

_MOST_BYTES: Final = 100_000_000
MOST_PIXELS: Final = 80_000_000
_LONGEST_SIDE: Final = 65_535  # a row takes memory too, however few its pixels


def contents_of(source: Source) -> bytes | Pixels:
    """A file's bytes or an array's pixels, which the caller can no longer change."""
    if isinstance(source, np.ndarray):
        return np.array(_checked_pixels(source), order="C")
    if isinstance(source, str | os.PathLike):
        with Path(source).open("rb") as file:
            return contents_of(file)
    if isinstance(source, bytes | bytearray | memoryview):
        source = io.BytesIO(source)
    if not hasattr(source, "read") or isinstance(source, io.TextIOBase):
        raise wrong_type("source", "a path, bytes, a binary file or an array", source)
    data = io.BytesIO()
    while chunk := source.read(1 << 20):
        data.write(chunk)
        if data.tell() > _MOST_BYTES:
            raise SetError(f"the picture's file is over {_MOST_BYTES:,} bytes, which is the limit")
    return data.getvalue()


def require_few_pixels(width: int, height: int) -> None:
    if width * height > MOST_PIXELS or max(width, height) > _LONGEST_SIDE:
        raise SetError(
            f"the picture is {width:,} by {height:,}, and the limit is {MOST_PIXELS:,} pixels, "
            f"with {_LONGEST_SIDE:,} on a side"
        )


def _checked_pixels(array: Pixels) -> Pixels:
    if array.dtype != np.uint8:
        raise TypeError(f"a picture's array must be of uint8, not {array.dtype}")
    if array.ndim != 3 or array.shape[2] != 3 or not array.size:
        raise SetError(
            f"a picture's array must have the shape (height, width, 3), not {array.shape}"
        )
    require_few_pixels(array.shape[1], array.shape[0])
    return array
