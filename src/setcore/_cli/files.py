"""The files that arguments name. No input is replaced, and a failed run replaces no output."""

import errno
import os
import re
import secrets
import shutil
import stat
import sys
from collections.abc import Collection, Hashable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import IO

from .errors import UsageError
from .terminal import is_closed_pipe, printable

_DESCRIPTOR_FOLDER = re.compile(r"/dev/fd|/proc/.+/fd")


class InputFile:
    """The type of an argument that names a file to read. Without a name, it is standard input."""

    def __init__(self, name: str | None = None) -> None:
        self.path = None if name is None else Path(name)

    def __str__(self) -> str:
        return printable(str(self.path or "standard input"))

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        if not (self.path or sys.stdin):
            raise UsageError("standard input is closed")
        try:
            with self.path.open("rb") if self.path else nullcontext(sys.stdin.buffer) as file:
                yield file
        except OSError as error:
            raise UsageError(f"{self}: {error.strerror or error}") from None

    def read(self, limit: int) -> bytes:
        with self.open() as file:
            data = file.read(limit + 1)
        if len(data) > limit:
            raise UsageError(f"{self} is over {limit:,} bytes, which is the limit")
        return data


class OutputFile:
    """The type of an argument that names a file to write. It must be used within `saving`.

    A device, a pipe, /dev/fd/N, and the file that standard output or error goes to are appended to.
    That cannot be undone if the command then fails.
    """

    def __init__(self, name: str) -> None:
        self.path = Path(name)
        self.is_written = False
        self._name = name  # Path would drop a final slash
        self._target = Path(os.path.realpath(name))
        self._draft = self._target.parent / f".setcore-{secrets.token_hex(8)}"
        self._former = self._draft.with_suffix(".old")
        self._stream: int | Path | None = None

    def __str__(self) -> str:
        return printable(str(self.path))

    def write(self, content: bytes) -> None:
        with self._blamed():
            if self._stream:
                with open(self._stream, "ab", closefd=self._stream is self.path) as file:
                    file.write(content)
            else:
                self._draft.write_bytes(content)
                if self._target.exists():
                    shutil.copymode(self._target, self._draft)
        self.is_written = True

    def _check(self) -> None:
        with self._blamed():
            if self.path.is_dir() or os.path.split(self._name)[1] in ("", "."):
                raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
            self.path.parent.stat()  # which "missing/../name" fails, though it has a real path
            self._stream = _stream_for(self.path)
            if not self._stream:
                if self._target.exists():
                    self._target.open("ab").close()
                self._draft.touch(exist_ok=False)
                self._draft.unlink()

    def _replace(self, undo: ExitStack | None) -> None:
        with self._blamed():
            if undo and self._target.exists():
                self._target.replace(self._former)
                undo.callback(self._former.replace, self._target)
            elif undo:
                undo.callback(self._target.unlink, missing_ok=True)
            self._draft.replace(self._target)

    @contextmanager
    def _blamed(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if self._stream and is_closed_pipe(error):
                raise
            raise UsageError(f"cannot write {self}: {error.strerror or error}") from None


@contextmanager
def saving(arguments: Collection[object]) -> Iterator[None]:
    """Checks the files among the arguments, and puts the outputs in place if the block succeeds.

    An output that is also an input or another output, by any name, link or redirection, is refused.
    """
    given = [each for one in arguments for each in (one if isinstance(one, list) else [one])]
    inputs = [each for each in given if isinstance(each, InputFile)]
    outputs = [each for each in given if isinstance(each, OutputFile)]
    used = {_identity(file.path or 0) for file in inputs}
    for file in outputs:
        if (identity := _identity(file.path)) and identity in used:
            raise UsageError(f"{file} is used twice, and one use would overwrite the other")
        used.add(identity)
        file._check()
    drafted = [file for file in outputs if not file._stream]
    try:
        yield
    except OSError as error:
        # A reader that has seen enough, such as `head`, still wants the files.
        if is_closed_pipe(error) and all(file.is_written for file in outputs):
            _replace_together(drafted)
        raise
    else:
        _replace_together(drafted)
    finally:
        for file in drafted:
            file._draft.unlink(missing_ok=True)


def _replace_together(files: list[OutputFile]) -> None:
    with ExitStack() as undo:
        for file in files:
            file._replace(None if file is files[-1] else undo)
        undo.pop_all()
    for file in files:
        file._former.unlink(missing_ok=True)


def _identity(file: int | Path) -> Hashable:
    """Equal for all the names of a file. None for a terminal or the like, which holds nothing."""
    try:
        status = os.stat(_as_opened(file))  # noqa: PTH116
    except OSError:
        return None if isinstance(file, int) else os.path.normcase(os.path.realpath(file))
    return None if stat.S_ISCHR(status.st_mode) else (status.st_dev, status.st_ino)


def _as_opened(file: int | Path) -> int | Path:
    """On macOS, the name of a descriptor does not have the identity of its file."""
    if isinstance(file, int) or sys.platform != "darwin":
        return file
    descriptor = _descriptor_named(file)
    return file if descriptor is None else descriptor


def _stream_for(path: Path) -> int | Path | None:
    """What to append to, unless the path is a plain file to replace."""
    with suppress(FileNotFoundError):
        is_plain = stat.S_ISREG(path.stat().st_mode)
        for descriptor in 1, 2:  # opened anew, it would lose its place among what is printed
            if _identity(path) and _identity(path) == _identity(descriptor):
                return descriptor
        if not is_plain or _descriptor_named(path) is not None:
            return path
    return None


def _descriptor_named(path: Path) -> int | None:
    """The 0 of /dev/fd/0, or of a link to it such as /dev/stdin."""
    if _DESCRIPTOR_FOLDER.fullmatch(os.path.realpath(path.parent)) and path.name.isdecimal():
        return int(path.name)
    is_link = path.is_symlink() and path.exists()  # a loop of links does not exist
    return _descriptor_named(path.parent / path.readlink()) if is_link else None
