"""Gets text out of a file, whatever its encoding, and never reads past the limit."""

import codecs
import os
import re
from pathlib import Path
from typing import IO, Final, TypeAlias

from .._support.errors import ParseError, wrong_type

Source: TypeAlias = str | os.PathLike[str] | IO[bytes]

MAX_BYTES: Final = 1_000_000

_WORKBOOK: Final = "a workbook or an archive; save the sheet as CSV, and bring that"
_PICTURE: Final = (
    "an image, and setcore does not recognise cards in pictures; bring them as text, or as the "
    "CSV or JSON of a card recogniser"
)
_OTHER_FORMATS: Final = {
    rb"PK\x03\x04|\xd0\xcf\x11\xe0|\x1f\x8b": _WORKBOOK,
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp|II\*\0|MM\0\*|BM....\0\0": _PICTURE,
    rb"(<\?xml[^>]*>\s*)?<svg": _PICTURE,
    rb"%PDF-|\{\\rtf": "a formatted document; bring its cards as plain text or CSV",
}
_BYTE_ORDER_MARKS: Final = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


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
    for signature, advice in _OTHER_FORMATS.items():
        if re.match(signature, data[:200], re.DOTALL):
            raise ParseError(f"the file is {advice}")
    require_small(len(data))
    text = _decoded(bytes(data))
    if "\0" in text:
        raise ParseError("the file is not text; bring plain text, CSV or JSON")
    return text


def _decoded(data: bytes) -> str:
    wide = next((name for mark, name in _BYTE_ORDER_MARKS.items() if data.startswith(mark)), None)
    if not wide and 4 * data.count(0) > len(data):
        wide = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    try:
        return data.decode(wide or "utf-8")
    except UnicodeDecodeError as error:
        if wide:
            raise ParseError(f"the file is not text, or is cut short: {error.reason}") from None
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
