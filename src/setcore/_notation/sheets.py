"""Reads CSV: with a header, or without one where the values make the columns plain."""

import csv
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, cached_property
from itertools import compress, count, filterfalse, islice
from threading import Lock
from typing import Final, Self

from .._support.errors import ParseError, shown
from .faults import located
from .fields import LABEL, Field, card_from_fields, plain_name, roles_of, word_for
from .files import MAX_BYTES
from .leftovers import Found, id_in
from .lexer import LONGEST_LINE, cards_in, names_a_card
from .lines import COMMENT_MARK, FORM_FIELD
from .titles import has_a_card
from .tokens import Dialect, folded
from .vocabulary import INDEX_COLUMNS

_DELIMITERS: Final = ",;\t|"
_COMMENT_ROW: Final = re.compile(rf"(?!#(\d+|[0-9a-fA-F]{{6}}|#{{2,}})$){COMMENT_MARK}")
_CONTENT: Final = re.compile(r"[^\W_]|\?")
# A cell such as "color: 2" is part of a card, and heads nothing.
_NAMED_VALUE: Final = re.compile(r"""[:=] ?["'\d]""")
_FIGURE: Final = re.compile(r"(?:\d++(?:[.,]\d++)?|[.,]\d++)%?")
# How many lines or columns are looked at, to choose the header and to infer what it leaves out.
_ENOUGH: Final = 400
_FORM: Final = frozenset({"name", "class", "date"})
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
        self.roles = roles_of([None if _NAMED_VALUE.search(h) else h for h in self.header], dialect)
        self.missing = dialect.words.keys() - self.roles.values()
        self.labels = {column for column, role in self.roles.items() if role == LABEL}
        # A pupil's "Name, Class" or "date, name" looks like a header too.
        names = [self.header[column] for column in self.labels]
        top = names[0] if len(names) == 1 else header
        has_date = "date" in map(str.lower, self.header)
        self.is_form = bool(FORM_FIELD.match(top.title() if has_date else top))
        self._is_index = cache(lambda name: plain_name(name) in INDEX_COLUMNS)

    def cards(self) -> Iterator[Found]:
        passed = set()
        for number, cells in self._rows():
            if (row := tuple(cells)) in passed:
                continue
            is_card = self._stands_for_a_card(cells)
            if (fault := self._stray_card(cells, is_card)) or is_card:
                with located(place := f"line {number}", self.lines[number - 1]):
                    if fault:
                        raise ParseError(fault)
                    yield self._card(cells)._replace(place=place)
            else:
                passed.add(row)

    def _stands_for_a_card(self, cells: list[str]) -> bool:
        """A row with a confidence or the like does, even if no card was read."""
        used = {LABEL} if self.missing and self.labels else self.dialect.words.keys()
        if not used.isdisjoint(map(self.roles.get, compress(count(), cells))):
            return True
        return not all(map(self._is_index, compress(self.header, map(_FIGURE.fullmatch, cells))))

    @cached_property
    def first_rows(self) -> list[list[str]]:
        return [cells for _, cells in islice(self._rows(), _ENOUGH)]

    def with_inferred_columns(self) -> Self:
        """Give each attribute without a column the only one that always holds its values."""
        for attribute in list(self.missing):
            fitting = [
                column
                for column, cells in enumerate(islice(zip(*self.first_rows), _ENOUGH))
                if all(word_for(attribute, cell, self.dialect) for cell in set(cells))
                # Under a name other than "#", a column of small numbers could be anything.
                and (attribute != "number" or not self.header or self.header[column:][:1] == ["#"])
            ]
            if len(fitting) == 1:
                self.roles[fitting[0]] = attribute
                self.missing.remove(attribute)
        return self

    def fits(self, has_cards: bool) -> bool:
        """Whether some row has a card where the header says; or, with no cards, ought to."""
        rows = [cells for cells in self.first_rows if len(cells) == len(self.header)]
        for cells in rows:
            with suppress(ParseError):
                if all(id_in(cells[column], self.dialect) is None for column in self.labels):
                    self._card(cells)
                # Several cards under "Name, Date" are a pupil's; numbers under "Name, x" are not.
                tokens = self.dialect.tokens("; ".join(cells)[:LONGEST_LINE])
                ids = {card.ids for card in cards_in(tokens, self.dialect)}
                has_data = self.dialect.are_numbers and set(map(str.lower, self.header)) - _FORM
                return len(ids) < 2 or not self.is_form or bool(has_data)
        return not has_cards and any(map(self._stands_for_a_card, rows))

    def stray(self, cells: list[str]) -> str | None:
        """A value or a card in a column that has no name."""
        for column, cell in enumerate(cells[len(self.header) :], len(self.header)):
            is_value = cell[:1].isalpha() and folded(cell) in self.dialect.meanings
            if column not in self.roles and (is_value or names_a_card(cell, self.dialect)):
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

    def _card(self, cells: list[str]) -> Found:
        fields = [
            Field(role, "".join(self.header[n : n + 1]), cells[n] if n < len(cells) else "")
            for n, role in self.roles.items()
        ]
        return card_from_fields(fields, self.dialect)

    def _stray_card(self, cells: list[str], is_card: bool) -> str:
        """Ignoring a column must not lose a card that slipped into it."""
        dialect = self.dialect
        for line in [line for cell in cells if "\n" in cell for line in cell.split("\n")[1:]]:
            if line.count(self.delimiter) >= len(dialect.words) - 1 and names_a_card(line, dialect):
                return "a quotation mark is not closed, and hides the rows below"
        if len(cells) > len(self.header) > 0 and (stray := self.stray(cells)):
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
                is_spaced = {len(cells) for cells in sheet.first_rows} == {1}
                return None if is_spaced else sheet.with_inferred_columns()
            if not sheet.missing or (sheet.labels and (not is_comment or sheet.header[0] == "#")):
                doubtful.append(sheet)
    # The highest, so that no row passes for a title; but "Name, Ann" is likelier to be one.
    doubtful.sort(key=lambda sheet: (1, -sheet.start) if sheet.is_form else (0, sheet.start))
    del doubtful[2:-2]
    return next((sheet for sheet in doubtful if sheet.fits(bool(first_card))), None)


def sheet_without_header(lines: list[str], start: int, dialect: Dialect) -> Sheet | None:
    """A sheet whose every row has each attribute in the same column, and no other value."""
    for delimiter in filter(lines[start].__contains__, _DELIMITERS):
        sheet = Sheet(lines, start, "", delimiter, dialect).with_inferred_columns()
        rows = [] if sheet.missing else sheet.first_rows
        if len(rows) > 1 and not any(map(sheet.stray, rows)):
            return sheet
    return None
