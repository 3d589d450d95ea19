"""Reads CSV: with a header, or without one where the values make the columns plain."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import Final, NamedTuple

from .._attributes import DECK_SIZE
from .._errors import ParseError, shown
from .fields import Layout, card_from_fields, digit_of_cell, layout_of, plain_name
from .lines import Dialect, Found, content_of, located
from .titles import is_title, names_a_card
from .tokens import Kind, tokens_of
from .vocabulary import INDEX_COLUMNS

_DELIMITERS: Final = ",;\t|"
_COMMENT_ROW: Final = re.compile(r"#(?!\d{1,2}$)")
_ENOUGH_ROWS: Final = 4 * DECK_SIZE


class Sheet(NamedTuple):
    first_row: int  # as an index of the lines
    delimiter: str
    header: list[str]
    layout: Layout


def sheet_with_header(lines: list[str], dialect: Dialect) -> Sheet | None:
    """The sheet that a line above the first card heads."""
    labelled = []
    for index, line in enumerate(lines):
        for delimiter in filter(line.__contains__, _DELIMITERS):
            header = _cells(line, delimiter)
            sheet = Sheet(index + 1, delimiter, header, layout_of(header, dialect))
            is_comment = line.lstrip().startswith("#")
            if not sheet.layout.missing and (not is_comment or _fits(sheet, lines, dialect)):
                return sheet
            if len(sheet.layout.missing) == 1 and not is_comment:
                return _with_inferred_columns(sheet, lines, dialect)
            if sheet.layout.label is not None and not is_comment:
                labelled = [sheet]
        content = content_of(line, dialect.codes) if line else ""
        if content and not is_title(content, dialect.codes):
            break
    return next((sheet for sheet in labelled if _fits(sheet, lines, dialect)), None)


def sheet_without_header(lines: list[str], dialect: Dialect) -> Sheet | None:
    """A sheet whose every row has each attribute in the same column, and no other value."""
    contents = (content_of(line, None) for line in lines)
    start = next((i for i, line in enumerate(contents) if line and not is_title(line, None)), None)
    if start is None:
        return None
    for delimiter in filter(lines[start].__contains__, _DELIMITERS):
        sheet = _with_inferred_columns(Sheet(start, delimiter, [], Layout({})), lines, dialect)
        rows = [cells for _, cells in islice(_rows(sheet, lines), _ENOUGH_ROWS)]
        used = sheet.layout.used
        others = [cell for cells in rows for i, cell in enumerate(cells) if i not in used]
        if len(rows) > 1 and not sheet.layout.missing and not any(map(_is_a_value, others)):
            return sheet
    return None


def read_sheet(sheet: Sheet, lines: list[str], dialect: Dialect) -> Iterator[Found]:
    used = sheet.layout.used
    for number, cells in _rows(sheet, lines):
        with located(f"line {number}", lines[number - 1]):
            cells += [""] * (max(used) + 1 - len(cells))
            is_empty = not any(cells[column] for column in used)
            _require_no_stray_card(sheet, cells, is_empty)
            if not is_empty:
                yield Found(card_from_fields(sheet.layout, cells, dialect), f"line {number}")


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter))]
    except csv.Error:
        return []


def _rows(sheet: Sheet, lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    """The line number and the cells of each row, less comments, empty rows and repeated headers."""
    rest = (lines[index] + "\n" for index in range(sheet.first_row, len(lines)))
    reader = csv.reader(rest, delimiter=sheet.delimiter, skipinitialspace=True)
    number = sheet.first_row + 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            is_comment = bool(cells and _COMMENT_ROW.match(cells[0])) and "\n" not in "".join(row)
            if cells != sheet.header and not is_comment and any(map(str.isalnum, "".join(cells))):
                cells[-1] = cells[-1] if "\n" in cells[-1] else cells[-1].partition(" #")[0]
                yield number, cells
            number = sheet.first_row + reader.line_num + 1
    except csv.Error as error:
        raise ParseError(f"line {number} is not CSV: {error}") from None


def _fits(sheet: Sheet, lines: list[str], dialect: Dialect) -> bool:
    """Whether the line after a doubtful header is a row of that sheet."""
    following = lines[sheet.first_row : sheet.first_row + 1]
    cells = _cells(following[0], sheet.delimiter) if following else []
    if len(cells) != len(sheet.header):
        return False
    if sheet.layout.missing and sum(map(names_a_card, cells)) > 2:
        return False  # a grid of cards
    try:
        card_from_fields(sheet.layout, cells, dialect)
    except ParseError:
        return False
    return True


def _with_inferred_columns(sheet: Sheet, lines: list[str], dialect: Dialect) -> Sheet:
    """Gives each attribute without a column the only one that always holds its values."""
    rows = [cells for _, cells in islice(_rows(sheet, lines), _ENOUGH_ROWS)]
    indexes = {i for i, name in enumerate(sheet.header) if plain_name(name) in INDEX_COLUMNS}
    if "#" in sheet.header:
        indexes.discard(sheet.header.index("#"))
    free = set(range(min(map(len, rows), default=0))) - indexes - sheet.layout.used
    columns = dict(sheet.layout.columns)
    for attribute in sheet.layout.missing:
        fitting = [i for i in free if all(_holds(attribute, row[i], dialect) for row in rows)]
        if len(fitting) == 1:
            columns[attribute] = fitting
    return sheet._replace(layout=Layout(columns))


def _holds(attribute: str, cell: str, dialect: Dialect) -> bool:
    if dialect.codes is None:
        return [token.attribute for token in tokens_of(cell)] == [attribute]
    try:
        digit_of_cell(attribute, cell, dialect)
    except ParseError:
        return False
    return True


def _is_a_value(cell: str) -> bool:
    tokens = tokens_of(cell)
    is_word = len(tokens) == 1 and tokens[0].kind is Kind.VALUE and not tokens[0].is_digits
    return is_word or names_a_card(cell)


def _require_no_stray_card(sheet: Sheet, cells: list[str], is_empty: bool) -> None:
    """Ignoring a column must not lose a card that slipped into it."""
    used = sheet.layout.used
    for column, cell in enumerate(cells):
        if "\n" in cell and any(
            line.count(sheet.delimiter) >= 3 and names_a_card(line) for line in cell.split("\n")[1:]
        ):
            raise ParseError("a quotation mark is not closed, and hides the rows below")
        is_unheaded = bool(sheet.header) and column >= len(sheet.header)
        if column not in used and is_unheaded and _is_a_value(cell):
            raise ParseError(f"{shown(cell)} stands past the last column")
    if is_empty and names_a_card(" ".join(cells)):
        raise ParseError("this card is not in the columns that the header names")
