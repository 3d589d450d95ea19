"""Reads CSV under a header."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Final, NamedTuple

from .._support.errors import ParseError
from .._support.locks import ModuleLock
from .faults import located
from .files import MAX_BYTES, MOST_LINES
from .grammar import Found
from .lexicon import Dialect
from .likeness import resembles_a_card
from .margins import EMPTY, without_comment
from .names import LABEL, roles_of
from .records import Records

_DELIMITERS: Final = "\t;,| "
_NAMED_VALUES: Final = re.compile("[:=]")  # as in "Shape: oval, Color: red"
_HEADING: Final = re.compile(r"[^\t;,|:]++:\**")  # "Cards:"
_CELL_LIMIT_LOCK: Final = ModuleLock()


class Header(NamedTuple):
    named: int  # how many attributes it names
    number: int  # of its line
    names: list[str]
    delimiter: str


def header_in(lines: Sequence[str], number: int, dialect: Dialect) -> Header | None:
    """A header names most of the attributes, or a column of whole cards."""
    line, found = lines[number - 1].strip(" "), []
    if _NAMED_VALUES.search(line) and resembles_a_card(line, dialect):
        return None
    if _HEADING.fullmatch(line):
        return None
    for delimiter in [each for each in _DELIMITERS if each in line] or ",":
        names = next(_cells_of([line], delimiter), (0, [""]))[1]
        roles = set(roles_of(names, dialect).values())
        named, needed = len(roles.intersection(dialect.needed)), len(dialect.needed)
        # Text can pass for spaced names, and a comment for any.
        is_doubtful = delimiter == " " or (line[0] == "#" and names[0] != "#")
        if is_doubtful and (named < needed or not _fits(lines[number:], delimiter, len(names))):
            continue
        if 2 * named > needed or LABEL in roles:
            found.append(Header(named, number, names, delimiter))
    return max(found, key=lambda header: header.named, default=None)


def cards_in_sheet(
    lines: Sequence[str], header: Header, dialect: Dialect
) -> Iterator[Found | ParseError]:
    rows = list(islice(_rows(lines, header, dialect), MOST_LINES))
    records = Records(header.names, [cells for _, cells in rows], dialect)
    # Where every row opens with "#", as colors and numbers may, none is commented out.
    are_cells = all(re.match(r"#\w", cells[0]) for _, cells in rows)
    for number, cells in rows:
        try:
            _require_one_row(cells, header, are_cells or 0 in records.attributes, dialect)
            yield records.card(cells)._replace(place=f"line {number}")
        except ParseError as fault:
            yield located(f"line {number}", lines[number - 1], fault)


@contextmanager
def long_cells_allowed() -> Iterator[None]:
    """The csv module has one limit for the whole process, so it is put back."""
    with _CELL_LIMIT_LOCK.current:
        before = csv.field_size_limit(max(MAX_BYTES + 1, csv.field_size_limit()))
        try:
            yield
        finally:
            csv.field_size_limit(before)


def _cells_of(lines: Sequence[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """For each row, how many lines stand above it, and its cells."""
    ended = (line.strip(" ") + "\n" for line in lines)
    reader, above = csv.reader(ended, delimiter=delimiter, skipinitialspace=True), 0
    for row in reader:
        if row:
            yield above, [cell.strip() for cell in row]
        above = reader.line_num


def _fits(lines: Sequence[str], delimiter: str, width: int) -> bool:
    return any(len(cells) == width for _, cells in _cells_of(lines[:3], delimiter))


def _rows(
    lines: Sequence[str], header: Header, dialect: Dialect
) -> Iterator[tuple[int, list[str]]]:
    """The line number and the cells of each row, less comments, empty rows and headers."""
    for above, cells in _cells_of(lines[header.number :], header.delimiter):
        whole = header.delimiter.join(cells)
        is_empty = EMPTY.fullmatch(whole) and dialect.id_of(max(cells, key=len)) is None
        is_comment = whole[:1] == "#" and not without_comment(whole, dialect)
        if is_comment and ("\n" in whole or cells[1:]):
            is_comment = not resembles_a_card(whole[1:], dialect)
        if not (is_empty or is_comment or cells == header.names):
            if " #" in cells[-1] and "\n" not in cells[-1]:
                cells[-1] = without_comment(cells[-1], dialect).strip()
            yield header.number + above + 1, cells


def _require_one_row(cells: list[str], header: Header, is_a_cell: bool, dialect: Dialect) -> None:
    if cells[0].startswith("#") and not is_a_cell:
        raise ParseError("this could be a row or a comment; delete the line, or its #")
    hidden = (line for cell in cells if "\n" in cell for line in cell.split("\n")[:MOST_LINES])
    if any(header.delimiter in line and resembles_a_card(line, dialect) for line in hidden):
        raise ParseError("a quotation mark is not closed, and hides the rows below")
