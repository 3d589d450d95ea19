"""Reads CSV: with a header, or without one where the values make the columns plain."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import Final, NamedTuple

from .._support.attributes import DECK_SIZE
from .._support.errors import ParseError, shown
from .fields import Layout, card_from_fields, holds_value, layout_of, plain_name
from .labels import Dialect, Found, located, one_card
from .lines import Text
from .margins import COMMENT_MARK
from .titles import names_a_card
from .tokens import Kind, tokens_of
from .vocabulary import COLUMNS, INDEX_COLUMNS, LABEL_COLUMNS, VAGUE_COLUMNS, folded

_DELIMITERS: Final = ",;\t|"
_COMMENT_ROW: Final = re.compile(rf"(?!#(\d+|[0-9a-fA-F]{{6}}|#{{2,}})$){COMMENT_MARK}")
_COLUMN_NAME: Final = re.compile(
    "|".join(["id", *LABEL_COLUMNS, *chain(*COLUMNS.values()), *VAGUE_COLUMNS["shape"]])
)
_CONTENT: Final = re.compile(r"[^\W_]|\?")
_DECIMAL: Final = re.compile(r"\d*[.,]?\d+%?")
_ENOUGH_ROWS: Final = 4 * DECK_SIZE


class Sheet(NamedTuple):
    first_row: int  # as an index of the lines
    delimiter: str
    header: list[str]
    layout: Layout


def sheet_with_header(text: Text, dialect: Dialect) -> Sheet | None:
    """The sheet that a line above the first card heads."""
    lines, seen, doubtful = text.lines, set(), []
    for index, line in enumerate(lines[: text.first_card_line + 1]):
        if line in seen or not _COLUMN_NAME.search(folded(line)):
            continue
        seen.add(line)
        is_comment = line.lstrip().startswith("#")
        for delimiter in filter(line.__contains__, _DELIMITERS):
            header = _cells(line, delimiter)
            sheet = Sheet(index + 1, delimiter, header, layout_of(header, dialect))
            if len(sheet.layout.missing) <= 1 and not is_comment:
                is_spaced = {len(cells) for cells in _first_rows(sheet, lines)} == {1}
                return None if is_spaced else _with_inferred_columns(sheet, lines)
            if not sheet.layout.missing or (sheet.layout.labels and not is_comment):
                doubtful.append(sheet)
    return next((each for each in doubtful[:-4:-1] if _fits(each, lines, dialect)), None)


def sheet_without_header(text: Text) -> Sheet | None:
    """A sheet whose every row has each attribute in the same column, and no other value."""
    lines, start = text.lines, text.first_card_line
    if start == len(lines):
        return None
    for delimiter in filter(lines[start].__contains__, _DELIMITERS):
        sheet = _with_inferred_columns(Sheet(start, delimiter, [], Layout({})), lines)
        rows, used = _first_rows(sheet, lines), sheet.layout.used
        others = (cell for cells in rows for i, cell in enumerate(cells) if i not in used)
        if len(rows) > 1 and not sheet.layout.missing and not any(map(_is_a_value, others)):
            return sheet
    return None


def read_sheet(sheet: Sheet, lines: list[str], dialect: Dialect) -> Iterator[Found]:
    used = sheet.layout.used
    for number, cells in _rows(sheet, lines):
        with located(f"line {number}", lines[number - 1]):
            cells += [""] * (max(used) + 1 - len(cells))
            is_empty = not any(cells[column] for column in used) and not _has_figures(sheet, cells)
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
            if cells != sheet.header and not is_comment and _CONTENT.search("".join(cells)):
                cells[-1] = cells[-1] if "\n" in cells[-1] else cells[-1].partition(" #")[0]
                yield number, cells
            number = sheet.first_row + reader.line_num + 1
    except csv.Error as error:
        raise ParseError(f"line {number} is not CSV: {error}") from None


def _first_rows(sheet: Sheet, lines: list[str]) -> list[list[str]]:
    return [cells for _, cells in islice(_rows(sheet, lines), _ENOUGH_ROWS)]


def _fits(sheet: Sheet, lines: list[str], dialect: Dialect) -> bool:
    """Whether some row below a doubtful header is one card, in the columns that it names."""
    for cells in _first_rows(sheet, lines):
        if len(cells) == len(sheet.header):
            with suppress(ParseError):
                id = card_from_fields(sheet.layout, cells, dialect)
                if all(_card_in(cell, dialect) in (None, id) for cell in cells):
                    return True
    return False


def _card_in(cell: str, dialect: Dialect) -> int | None:
    with suppress(ParseError):
        return one_card(cell, dialect) if names_a_card(cell) else None
    return None


def _with_inferred_columns(sheet: Sheet, lines: list[str]) -> Sheet:
    """Gives each attribute without a column the only one that always holds its values."""
    rows, columns = _first_rows(sheet, lines), dict(sheet.layout.columns)
    for attribute in sheet.layout.missing:
        candidates = range(min(map(len, rows), default=0))
        fitting = [i for i in candidates if all(holds_value(attribute, row[i]) for row in rows)]
        if attribute == "number" and sheet.header:
            # Under any other name, a column of small numbers could be anything.
            fitting = [i for i in fitting if sheet.header[i : i + 1] == ["#"]]
        if len(fitting) == 1:
            columns[attribute] = fitting
    return sheet._replace(layout=Layout(columns))


def _is_a_value(cell: str) -> bool:
    tokens = tokens_of(cell)
    is_word = len(tokens) == 1 and tokens[0].kind is Kind.VALUE and not tokens[0].is_digits
    return is_word or names_a_card(cell)


def _has_figures(sheet: Sheet, cells: list[str]) -> bool:
    """Whether a row has a confidence or the like, and so stands for a card that was not read."""
    named = zip(map(plain_name, sheet.header), cells)
    indexes = (*INDEX_COLUMNS, *VAGUE_COLUMNS["number"])
    return any(name not in indexes and _DECIMAL.fullmatch(cell) for name, cell in named)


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
