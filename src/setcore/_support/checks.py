"""Checks of plain arguments."""

import os
import sys
from collections.abc import Collection
from operator import index

from .errors import SetError, listed, shown, wrong_type


def integer(name: str, value: object, lowest: int = 0, highest: int | None = None) -> int:
    """The value as an int within the bounds. NumPy's integers pass; bools and floats do not."""
    if type(value) is not int:
        if type(value).__name__ in ("bool", "bool_"):  # the second is NumPy 1's
            raise wrong_type(name, "an int", value)
        try:
            value = index(value)  # type: ignore[arg-type]
        except TypeError:
            raise wrong_type(name, "an int", value) from None
    if value < lowest or (highest is not None and value > highest):
        wanted = f"{lowest} or more" if highest is None else f"from {lowest} to {highest}"
        raise SetError(f"{name} must be {wanted}, not {shown(value)}")
    return value


def flag(name: str, value: object) -> bool:
    if type(value) is not bool:
        raise wrong_type(name, "True or False", value)
    return value


def text_of(name: str, value: object) -> str:
    """The value as a plain str, even from a subclass."""
    if type(value) is str:
        return value
    if not isinstance(value, str):
        raise wrong_type(name, "a str", value)
    return str.__str__(value)


def one_of(name: str, value: object, choices: Collection[str]) -> str:
    value = text_of(name, value)
    if value not in choices:
        wanted = listed(repr(str(choice)) for choice in choices)
        raise SetError(f"{name} must be {wanted}, not {shown(value)}")
    return value


def require_memory(size: int, purpose: str) -> None:
    """Refuse a result that cannot fit. The system would fill its memory before failing."""
    if size > 2**24 and size > _memory_size():
        raise MemoryError(f"{purpose} would take more than the {_memory_size():,} bytes of memory")


def _memory_size() -> int:
    if sys.platform == "win32":
        import ctypes

        # MEMORYSTATUSEX is 64 bytes. It starts with that length, and then has the physical memory.
        status = (ctypes.c_uint64 * 8)(64)
        if not ctypes.windll.kernel32.GlobalMemoryStatusEx(ctypes.byref(status)):
            raise ctypes.WinError()
        return int(status[1])
    return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
