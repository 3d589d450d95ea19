"""Makes and reads the tables of whichever pack the rules have."""

from collections.abc import Callable, Iterable
from typing import IO, Any, TypeAlias

from setcore import Notation, Rules, Table
from setcore.packs import PackTable

AnyTable: TypeAlias = Table | PackTable


def table_of(rules: Rules, cards: Iterable[Any]) -> AnyTable:
    return PackTable(rules.pack, cards) if rules.pack else Table(cards)


def read_table(
    rules: Rules,
    file: IO[bytes],
    notation: str | Notation | None,
    strict: bool = True,
    on_skip: Callable[[int, str], object] | None = None,
) -> AnyTable:
    if not rules.pack:
        return Table.read(file, notation, strict=strict, on_skip=on_skip)
    return table_of(rules, rules.pack.read(file, notation, strict=strict, on_skip=on_skip))
