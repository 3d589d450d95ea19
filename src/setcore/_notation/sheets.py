"""Reads CSV: with a header, or without one where the values make the columns plain."""

import csv
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice
from threading import Lock
from typing import Final, NamedTuple

from .._support.errors import ParseError, shown
from .codes import Dialect
from .faults import located
from .fields import (
    FORM_FIELD,
    Layout,
    card_from_fields,
    digit_or_none,
    id_in,
    layout_of,
    plain_name,
)
from .files import MAX_BYTES
from .leftovers import Found, names_a_card
from .lines import COMMENT_MARK
from .vocabulary import COLUMNS, INDEX_COLUMNS, LABEL_COLUMNS, VAGUE_COLUMNS, folded

_DELIMITERS: Final = ",;\t|"
_COMMENT_ROW: Final = re.compile(rf"(?!#(\d+|[0-9a-fA-F]{{6}}|#{{2,}})$){COMMENT_MARK}")
_COLUMN_NAME: Final = re.compile(
    "|".join(["id", *LABEL_COLUMNS, *chain(*COLUMNS.values()), *VAGUE_COLUMNS["shape"]])
)
_CONTENT: Final = re.compile(r"[^\W_]|\?")
_LETTERS: Final = re.compile(r"[^\W\d]{3}")
_FIGURE: Final = re.compile(r"(?:\d++(?:[.,]\d++)?|[.,]\d++)%?")
_ENOUGH_ROWS: Final = 400
_ENOUGH_COLUMNS: Final = 200
_ENOUGH_HEADERS: Final = 20
_CELL_LIMIT_LOCK: Final = Lock()


class Sheet(NamedTuple):
    lines: list[str]
    top: int  # the index of its first line, which is the header if it has one
    delimiter: str
    layout: Layout

    @property
    def is_form(self) -> bool:
        return FORM_FIELD.match(self.lines[self.top]) is not None


@contextmanager
def long_cells_allowed() -> Iterator[None]:
    """The csv module has one limit for the whole process, so it is put back."""
    with _CELL_LIMIT_LOCK:
        before = csv.field_size_limit(max(MAX_BYTES + 1, csv.field_size_limit()))
        try:
            yield
        finally:
            csv.field_size_limit(before)


def sheet_with_header(lines: list[str], first_card: int, dialect: Dialect) -> Sheet | None:
    """The sheet that a line heads, at or above the index of the first with a card."""
    above = list(dict.fromkeys(lines[: first_card + 1]))
    del above[_ENOUGH_ROWS:-_ENOUGH_ROWS]
    named = [line for line in above if _COLUMN_NAME.search(folded(line))]
    named = [line for line in named if any(map(line.__contains__, _DELIMITERS))]
    del named[_ENOUGH_HEADERS:-_ENOUGH_HEADERS]
    doubtful = []
    for line in named:
        is_comment = line.lstrip().startswith("#")
        for delimiter in filter(line.__contains__, _DELIMITERS):
            header = [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter))]
            sheet = Sheet(lines, lines.index(line), delimiter, layout_of(header, dialect))
            if len(sheet.layout.missing) <= 1 and not is_comment:
                is_spaced = {len(cells) for cells in _first_rows(sheet)} == {1}
                return None if is_spaced else _with_inferred_columns(sheet, dialect)
            if not sheet.layout.missing or (sheet.layout.labels and not is_comment):
                doubtful.append(sheet)
    # The highest, so that no row passes for a title; but "Name, Ann" is likelier to be one.
    doubtful.sort(key=lambda sheet: (1, -sheet.top) if sheet.is_form else (0, sheet.top))
    del doubtful[2:-2]
    return next((sheet for sheet in doubtful if _fits(sheet, dialect)), None)


def sheet_without_header(lines: list[str], top: int, dialect: Dialect) -> Sheet | None:
    """A sheet whose every row has each attribute in the same column, and no other value."""
    for delimiter in filter(lines[top].__contains__, _DELIMITERS):
        sheet = _with_inferred_columns(
            Sheet(lines, top, delimiter, layout_of([], dialect)), dialect
        )
        if not sheet.layout.missing and len(rows := _first_rows(sheet)) > 1:
            used = sheet.layout.used
            others = {cell for cells in rows for i, cell in enumerate(cells) if i not in used}
            if not any(_is_a_value(cell, dialect) for cell in others):
                return sheet
    return None


def read_sheet(sheet: Sheet, dialect: Dialect) -> Iterator[Found]:
    layout, used = sheet.layout, sheet.layout.used
    indexes = {*INDEX_COLUMNS, *VAGUE_COLUMNS["number"]}
    figures = {n for n, name in enumerate(layout.names) if plain_name(name) not in indexes}
    for number, cells in _rows(sheet):
        filled = [(column, cell) for column, cell in enumerate(cells) if cell]
        # A row with a confidence or the like stands for a card, even if none was read.
        is_card = any(n in used or (n in figures and _FIGURE.fullmatch(cell)) for n, cell in filled)
        if (fault := _stray_card(sheet, filled, used, is_card, dialect)) or is_card:
            with located(place := f"line {number}", sheet.lines[number - 1]):
                if fault:
                    raise ParseError(fault)
                yield card_from_fields(layout, cells, dialect)._replace(place=place)


def _rows(sheet: Sheet) -> Iterator[tuple[int, list[str]]]:
    """The line number and the cells of each row, less comments, empty rows and repeated headers."""
    start = sheet.top + bool(sheet.layout.names)
    rest = (line + "\n" for line in islice(sheet.lines, start, None))
    reader = csv.reader(rest, delimiter=sheet.delimiter, skipinitialspace=True)
    number = start + 1
    for row in reader:
        if _CONTENT.search(whole := "".join(row)):
            cells = [cell.strip() for cell in row]
            if cells != sheet.layout.names and ("\n" in whole or not _COMMENT_ROW.match(cells[0])):
                cells[-1] = cells[-1] if "\n" in cells[-1] else cells[-1].partition(" #")[0]
                yield number, cells
        number = start + reader.line_num + 1


def _first_rows(sheet: Sheet) -> list[list[str]]:
    return [cells for _, cells in islice(_rows(sheet), _ENOUGH_ROWS)]


def _fits(sheet: Sheet, dialect: Dialect) -> bool:
    """Whether some row below a doubtful header has a card in the columns that it names."""
    layout = sheet.layout
    for cells in (row for row in _first_rows(sheet) if len(row) == len(layout.names)):
        with suppress(ParseError):
            if all(id_in(cells[column], dialect) is None for column in layout.labels):
                card_from_fields(layout, cells, dialect)
            ids = {id_in(cell, dialect) for cell in cells[:_ENOUGH_COLUMNS]} - {None}
            return not (sheet.is_form and len(ids) > 1)  # which is a pupil's row of cards
    return False


def _with_inferred_columns(sheet: Sheet, dialect: Dialect) -> Sheet:
    """Gives each attribute without a column the only one that always holds its values."""
    layout = sheet.layout
    rows, columns = _first_rows(sheet) if layout.missing else [], dict(layout.columns)
    for attribute in layout.missing:
        fitting = [
            column
            for column, cells in enumerate(islice(zip(*rows), _ENOUGH_COLUMNS))
            if all(digit_or_none(attribute, cell, dialect) is not None for cell in set(cells))
        ]
        if attribute == "number" and layout.names:
            # Under any other name, a column of small numbers could be anything.
            fitting = [column for column in fitting if layout.names[column : column + 1] == ["#"]]
        if len(fitting) == 1:
            columns[attribute] = fitting
    return sheet._replace(layout=layout._replace(columns=columns))


def _is_a_value(cell: str, dialect: Dialect) -> bool:
    return bool(_LETTERS.search(cell)) and (
        folded(cell) in dialect.lexicon.meanings or names_a_card(cell, dialect)
    )


def _stray_card(
    sheet: Sheet, filled: list[tuple[int, str]], used: set[int], is_card: bool, dialect: Dialect
) -> str:
    """Ignoring a column must not lose a card that slipped into it."""
    for column, cell in filled:
        if "\n" in cell and any(
            line.count(sheet.delimiter) >= len(dialect.lexicon.words) - 1
            and names_a_card(line, dialect)
            for line in cell.split("\n")[1:]
        ):
            return "a quotation mark is not closed, and hides the rows below"
        if (
            column >= len(sheet.layout.names) > 0
            and column not in used
            and _is_a_value(cell, dialect)
        ):
            return f"{shown(cell)} stands past the last column"
    text = "" if is_card else " ".join([cell for _, cell in filled])
    if _LETTERS.search(text) and names_a_card(text, dialect):
        return "this card is not in the columns that the header names"
    return ""
