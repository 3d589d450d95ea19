"""Tables from text and files. The reader loads on first use."""

import os
from collections.abc import Callable
from typing import IO

import setcore

from .._kernel.card_base import PackBase
from .._kernel.table_base import table_of


def parsed_table(
    text: str,
    notation: "str | setcore.Notation | None",
    pack: PackBase | None,
    strict: bool,
    on_skip: Callable[[int, str], object] | None,
    ids: bytes | None = None,
) -> "setcore.Table":
    from .._notation import parse_table
    from .notation import dialect_for

    pack, dialect = dialect_for(notation, pack, ids)
    return table_of(pack, parse_table(text, dialect, strict, on_skip))


def table_in_file(
    source: str | os.PathLike[str] | IO[bytes],
    notation: "str | setcore.Notation | None",
    pack: PackBase | None,
    strict: bool,
    on_skip: Callable[[int, str], object] | None,
    ids: bytes | None = None,
) -> "setcore.Table":
    from .._notation import read_table
    from .notation import dialect_for

    pack, dialect = dialect_for(notation, pack, ids)
    return table_of(pack, read_table(source, dialect, strict, on_skip))
