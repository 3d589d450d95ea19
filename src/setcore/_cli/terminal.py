"""The standard streams, and text on its way from and to a terminal."""

import errno
import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from .._support.errors import escaped

_UNDECODED_BYTES = re.compile("[\udc80-\udcff]+")


@contextmanager
def standard_streams() -> Iterator[None]:
    """Within this, both outputs exist and take any text. After it, neither can fail.

    One that is closed discards its text, and one that is no terminal is UTF-8 in any locale.
    """
    sys.stdout, sys.stderr = _prepared(sys.stdout), _prepared(sys.stderr)
    try:
        yield
    finally:
        for stream in sys.stdout, sys.stderr:
            try:
                stream.flush()
            except OSError:  # Python would flush again as it exits, and change the status
                with suppress(OSError):
                    stream.close()


def _prepared(stream: TextIO | None) -> TextIO:
    if stream is None:
        return io.StringIO()
    if isinstance(stream, io.TextIOWrapper):
        encoding = stream.encoding if stream.isatty() else "utf-8"
        # Buffered even under -u, since argparse hides a write that fails.
        stream.reconfigure(encoding=encoding, errors="backslashreplace", write_through=False)
    return stream


def is_closed_pipe(error: BaseException) -> bool:
    """Whether a write failed for want of a reader, which Windows reports as EINVAL."""
    return (
        isinstance(error, OSError)
        and error.errno in (errno.EPIPE, errno.ESHUTDOWN, errno.EINVAL)
        and error.filename is None
    )


def tell(message: str) -> None:
    """A line on standard error. One that cannot be written changes no outcome."""
    with suppress(OSError):
        print(f"setcore: {printable(message)}", file=sys.stderr, flush=True)


def typed_text(argument: str) -> str:
    """An argument, with the bytes that the locale could not decode read as UTF-8."""
    return _UNDECODED_BYTES.sub(
        lambda run: run[0].encode(errors="surrogateescape").decode(errors="surrogateescape"),
        argument,
    )


def printable(text: str) -> str:
    return escaped(typed_text(text))


def can_show(text: str) -> bool:
    out = sys.stdout
    return out.isatty() and text.encode(out.encoding, "ignore").decode(out.encoding) == text


def has_color() -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    # The old Windows console prints the codes. Terminals that obey them announce themselves.
    return sys.platform != "win32" or "WT_SESSION" in os.environ or "TERM_PROGRAM" in os.environ
