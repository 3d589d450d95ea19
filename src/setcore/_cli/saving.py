"""Writes output files so that a failed run leaves what was there."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import combinations
from pathlib import Path

from .options import UsageError


@contextmanager
def output_file(path: Path | None) -> Iterator[BytesIO]:
    """Checks the path now, and writes what the buffer holds if the block succeeds."""
    buffer = BytesIO()
    if path is None:
        yield buffer
    elif path.is_dir():
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
    elif path.exists() and not path.is_file():  # a pipe or a device, which must not be replaced
        yield buffer
        path.write_bytes(buffer.getvalue())
    else:
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".setcore-{secrets.token_hex(8)}")
        with _blamed_on(path):
            if target.exists():
                target.open("ab").close()
            draft.touch(exist_ok=False)
            draft.unlink()
        yield buffer
        with _blamed_on(path):
            _replace(target, draft, buffer.getvalue())


def require_distinct(*paths: Path | None) -> None:
    for first, second in combinations(filter(None, paths), 2):
        if os.path.realpath(first) == os.path.realpath(second):
            raise UsageError(f"{first} is named twice, and one use would overwrite the other")


def _replace(target: Path, draft: Path, content: bytes) -> None:
    try:
        draft.write_bytes(content)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def _blamed_on(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None
