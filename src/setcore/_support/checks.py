"""Checks of plain arguments."""

import os
import sys
from collections.abc import Collection, Mapping, Sequence
from operator import index
from typing import Any

from .errors import SetError, listed, shown, wrong_type


def integer(name: str, value: object, lowest: int | None = 0, highest: int | None = None) -> int:
    """The value as an int within the bounds. NumPy's integers pass; bools and floats do not."""
    if type(value) is not int:
        if type(value).__name__ in ("bool", "bool_"):  # the second is NumPy 1's
            raise wrong_type(name, "an int", value)
        try:
            value = index(value)  # type: ignore[arg-type]
        except TypeError:
            raise wrong_type(name, "an int", value) from None
    if lowest is not None and (value < lowest or (highest is not None and value > highest)):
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


def member_index(name: str, value: object, members: Sequence[int | str]) -> int:
    """Where a value stands among words or ints. True and 1.0 are not 1."""
    kinds = set(map(type, members))
    if str in kinds and (isinstance(value, str) or int not in kinds):
        value = text_of(name, value)
    else:
        value = integer(name, value, lowest=None)
    if value not in members:
        raise SetError(f"{name} must be {listed(map(repr, members))}, not {shown(value)}")
    return members.index(value)


def with_keys(
    name: str, value: object, keys: Collection[str], optional: Collection[str] = ()
) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise wrong_type(name, "an object", value)
    for key in value:
        if key not in keys and key not in optional:
            known = listed(map(repr, dict.fromkeys((*keys, *optional))), "and")
            raise SetError(f"{name} has the unknown key {shown(key)}; it takes {known}")
    if missing := [repr(key) for key in keys if key not in value]:
        raise SetError(f"{name} lacks {listed(missing, 'and')}")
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
