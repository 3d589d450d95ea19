"""Knows a picture's format by its first bytes."""

import re
from typing import Final

_SIGNATURES: Final = re.compile(
    rb"(?P<JPEG>\xff\xd8\xff)|(?P<PNG>\x89PNG)|(?P<WebP>RIFF....WEBP)"
    rb"|(?P<HEIC>\0...ftyp(?:he[iv].|m[is]f1))",
    re.DOTALL,
)


def picture_format(start: bytes) -> str | None:
    found = _SIGNATURES.match(start)
    return found.lastgroup if found else None
