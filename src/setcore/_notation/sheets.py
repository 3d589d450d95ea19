"""Reads CSV: with a header, or without one where the values make the columns plain."""

import csv
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import compress, count, filterfalse, islice
from threading import Lock
from typing import Final

from .._support.errors import ParseError, shown
from .faults import located
from .fields import LABEL, card_from_fields, id_in, missing_from, roles_of, word_for
from .files import MAX_BYTES
from .leftovers import LONGEST_LINE, Found
from .lexer import cards_in
from .lines import COMMENT_MARK, FORM_FIELD
from .titles import has_a_card, names_a_card
from .tokens import Dialect
from .vocabulary import INDEX_COLUMNS, folded, plain_name

_DELIMITERS: Final = ",;\t|"
_COMMENT_ROW: Final = re.compile(rf"(?!#(\d+|[0-9a-fA-F]{{6}}|#{{2,}})$){COMMENT_MARK}")
_CONTENT: Final = re.compile(r"[^\W_]|\?")
# A cell such as "color: 2" is part of a card, and heads nothing.
_NAMED_VALUE: Final = re.compile(r"""[:=] ?["'\d]""")
_FIGURE: Final = re.compile(r"(?:\d++(?:[.,]\d++)?|[.,]\d++)%?")
# How many lines or columns are looked at, to choose the header and to infer what it leaves out.
_ENOUGH: Final = 400
_CELL_LIMIT_LOCK: Final = Lock()


@contextmanager
def long_cells_allowed() -> Iterator[None]:
    """The csv module has one limit for the whole process, so it is put back."""
    with _CELL_LIMIT_LOCK:
        before = csv.field_size_limit(max(MAX_BYTES + 1, csv.field_size_limit()))
        try:
            yield
        finally:
            csv.field_size_limit(before)


class Sheet:
    """The lines from index `start` down, as rows under a header, which may be empty."""

    def __init__(self, lines: list[str], start: int, header: str, delimiter: str, dialect: Dialect):
        self.lines, self.start, self.delimiter, self.dialect = lines, start, delimiter, dialect
        self.header = [name.strip() for name in next(csv.reader([header], delimiter=delimiter))]
        self.is_form = FORM_FIELD.match(header.lstrip().lstrip('"')) is not None
        names = [None if _NAMED_VALUE.search(name) else name for name in self.header]
        roles = roles_of(names, dialect)
        self.names = {column: self.header[column] for column in roles}
        self.missing = missing_from(roles.values(), dialect)
        self.labels = {column for column, role in roles.items() if role == LABEL}
        self.values = {column for column, role in roles.items() if role in dialect.words}
        self._is_index = cache(lambda name: plain_name(name) in INDEX_COLUMNS)

    def cards(self) -> Iterator[Found]:
        for number, cells in self._rows():
            is_card = self._stands_for_a_card(cells)
            if (fault := self._stray_card(cells, is_card)) or is_card:
                with located(place := f"line {number}", self.lines[number - 1]):
                    if fault:
                        raise ParseError(fault)
                    yield self._card(cells)._replace(place=place)

    def first_rows(self) -> list[list[str]]:
        return [cells for _, cells in islice(self._rows(), _ENOUGH)]

    def infer_columns(self) -> None:
        """Give each attribute without a column the only one that always holds its values."""
        for attribute in self.missing[:]:
            fitting = [
                column
                for column, cells in enumerate(islice(zip(*self.first_rows()), _ENOUGH))
                if all(word_for(attribute, cell, self.dialect) for cell in set(cells))
                # Under a name other than "#", a column of small numbers could be anything.
                and (attribute != "number" or not self.header or self.header[column:][:1] == ["#"])
            ]
            if len(fitting) == 1:
                self.names[fitting[0]] = attribute
                self.values.add(fitting[0])
                self.missing.remove(attribute)

    def fits(self) -> bool:
        """Whether some row has a card in the columns that the header names."""
        for cells in (row for row in self.first_rows() if len(row) == len(self.header)):
            with suppress(ParseError):
                if all(id_in(cells[column], self.dialect) is None for column in self.labels):
                    self._card(cells)
                # Several cards under "Name, Date" are a pupil's; numbers under "Name, x" are not.
                tokens = self.dialect.tokens("; ".join(cells)[:LONGEST_LINE])
                ids = {card.ids for card in cards_in(tokens, self.dialect)}
                has_data = self.dialect.are_numbers and set(self.header) - {"Name", "Class", "Date"}
                return len(ids) < 2 or not self.is_form or bool(has_data)
        return False

    def has_rows(self) -> bool:
        rows = (cells for cells in self.first_rows() if len(cells) == len(self.header))
        return any(map(self._stands_for_a_card, rows))

    def stray_value(self, cells: list[str]) -> str | None:
        """A value or a card in a column that has no name."""
        unnamed = enumerate(cells[len(self.header) :], len(self.header))
        for cell in (cell for column, cell in unnamed if column not in self.names):
            is_value = cell[:1].isalpha() and folded(cell) in self.dialect.meanings
            if is_value or names_a_card(cell, self.dialect):
                return cell
        return None

    def _rows(self) -> Iterator[tuple[int, list[str]]]:
        """The line number and the cells of each row, less comments, empty rows and headers."""
        rest = (line + "\n" for line in islice(self.lines, self.start, None))
        reader = csv.reader(rest, delimiter=self.delimiter, skipinitialspace=True)
        number = self.start + 1
        for row in reader:
            if _CONTENT.search(whole := "".join(row)):
                cells = list(map(str.strip, row))
                if cells != self.header and ("\n" in whole or not _COMMENT_ROW.match(cells[0])):
                    cells[-1] = cells[-1] if "\n" in cells[-1] else cells[-1].partition(" #")[0]
                    yield number, cells
            number = self.start + reader.line_num + 1

    def _stands_for_a_card(self, cells: list[str]) -> bool:
        """A row with a confidence or the like does, even if no card was read."""
        used = self.labels if self.missing and self.labels else self.values
        filled = compress(count(), cells)
        figures = compress(self.header, map(_FIGURE.fullmatch, cells))
        return not used.isdisjoint(filled) or not all(map(self._is_index, figures))

    def _card(self, cells: list[str]) -> Found:
        fields = [(name, cells[n] if n < len(cells) else "") for n, name in self.names.items()]
        return card_from_fields(fields, self.dialect)

    def _stray_card(self, cells: list[str], is_card: bool) -> str:
        """Ignoring a column must not lose a card that slipped into it."""
        dialect = self.dialect
        for line in [line for cell in cells if "\n" in cell for line in cell.split("\n")[1:]]:
            if line.count(self.delimiter) >= len(dialect.words) - 1 and names_a_card(line, dialect):
                return "a quotation mark is not closed, and hides the rows below"
        if len(cells) > len(self.header) > 0 and (stray := self.stray_value(cells)):
            return f"{shown(stray)} stands past the last column"
        if not is_card and has_a_card(" ".join(filterfalse(str.isdecimal, cells)), dialect):
            return "this card is not in the columns that the header names"
        return ""


def sheet_with_header(lines: list[str], first_card: int | None, dialect: Dialect) -> Sheet | None:
    """The sheet that a line heads, at or above the line number of the first card."""
    above, doubtful = list(range(first_card or len(lines))), []
    del above[_ENOUGH:-_ENOUGH]
    for index in above:
        is_comment = lines[index].lstrip().startswith("#")
        for delimiter in filter(lines[index].__contains__, _DELIMITERS):
            sheet = Sheet(lines, index + 1, lines[index], delimiter, dialect)
            if len(sheet.missing) <= 1 and not is_comment:
                sheet.infer_columns()
                is_spaced = {len(cells) for cells in sheet.first_rows()} == {1}
                return None if is_spaced else sheet
            if not sheet.missing or (sheet.labels and (not is_comment or sheet.header[0] == "#")):
                doubtful.append(sheet)
    # The highest, so that no row passes for a title; but "Name, Ann" is likelier to be one.
    doubtful.sort(key=lambda sheet: (1, -sheet.start) if sheet.is_form else (0, sheet.start))
    del doubtful[2:-2]
    # Where no row has a card, the fault is still a row's and not the header's.
    blamed = None if first_card else next(filter(Sheet.has_rows, doubtful), None)
    return next(filter(Sheet.fits, doubtful), blamed)


def sheet_without_header(lines: list[str], start: int, dialect: Dialect) -> Sheet | None:
    """A sheet whose every row has each attribute in the same column, and no other value."""
    for delimiter in filter(lines[start].__contains__, _DELIMITERS):
        sheet = Sheet(lines, start, "", delimiter, dialect)
        sheet.infer_columns()
        rows = [] if sheet.missing else sheet.first_rows()
        if len(rows) > 1 and not any(map(sheet.stray_value, rows)):
            return sheet
    return None
