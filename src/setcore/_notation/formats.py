"""Chooses a text's format, once, from its top: JSON, a sheet with a header, or lines."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, islice
from typing import Final

from .._support.errors import ParseError
from .documents import as_json, cards_in_json, json_in
from .faults import located
from .files import MOST_LINES
from .grammar import Found
from .lexicon import Dialect
from .lines import cards_by_line, opens_the_cards
from .margins import EMPTY, Line, content_of
from .sheets import Header, cards_in_sheet, header_in
from .titles import LONGEST_TITLE, unproven

# A byte-order mark, a terminal's colors, Markdown's fences, and Excel's note of the delimiter.
DECORATION: Final = re.compile(r"(?m)\A\ufeff?sep=.$|\ufeff|\x1b\[[0-9;]{0,30}m|^```[a-z]{0,9}$")


def title_and_cards(text: str, dialect: Dialect) -> tuple[list[Line], Iterable[Found | ParseError]]:
    if None not in map(dialect.id_of, text.split()):  # a user's codes can look like any format
        return [], _codes_alone(text, dialect)
    text = DECORATION.sub("", text)
    lines, content = text.split("\n"), content_of(text, dialect)
    top = list(islice(content, LONGEST_TITLE + 1))
    first = next((n for n, line in enumerate(top) if opens_the_cards(line, dialect)), len(top))
    above = lines[: top[min(first, len(top) - 1)].number] if top else lines
    headers = []
    for number, start in _candidates(above):
        if code := json_in(text, start):
            title = list(content_of(as_json(text[:start]), dialect))
            return title, cards_in_json(code, dialect)
        if header := header_in(lines, number, dialect):
            headers.append(header)
    # The highest of the fullest, so that no row passes for a title.
    if header := max(headers, key=lambda header: header.named, default=None):
        title = [line for line in top if line.number < header.number]
        if not _is_one_column(header, dialect):
            return title, cards_in_sheet(lines, header, dialect)
        below = _all_of([line for line in top if line.number > header.number], content)
        name = lines[header.number - 1].strip()
        return title, cards_by_line([line for line in below if line.text != name], dialect)
    if first > LONGEST_TITLE:
        raise ParseError(f"no card follows line {top[-1].number}, and a title's limit is 100 lines")
    title, body = top[:first], _all_of(top[first:], content)
    header = header_in(lines, body[1].number, dialect) if body[1:] else None
    if header and header.named and not opens_the_cards(body[1], dialect):
        fault = ParseError("this is like a card, above the header; a note must start with #")
        raise located(f"line {body[0].number}", body[0].text, fault)
    return title, chain(unproven(title, body, dialect), cards_by_line(body, dialect))


def _codes_alone(text: str, dialect: Dialect) -> Iterator[Found]:
    for number, line in enumerate(text.split("\n"), 1):
        for n, code in enumerate(line.split(), 1):
            yield Found(dialect.id_of(code) or 0, place=f"line {number}, card {n}")


def _candidates(lines: Sequence[str]) -> list[tuple[int, int]]:
    """The number and the offset of each line that could open JSON or be a header."""
    starts = accumulate((len(line) + 1 for line in lines), initial=0)
    found = [
        (number, start)
        for number, (line, start) in enumerate(zip(lines, starts), 1)
        if "[" in line or "{" in line or not EMPTY.fullmatch(line)
    ]
    del found[LONGEST_TITLE:-LONGEST_TITLE]  # comments can be many
    return found


def _is_one_column(header: Header, dialect: Dialect) -> bool:
    """Under "label" alone, the rows are lines, and a comma in one need not be quoted."""
    return not (header.named or any(header.names[1:]) or dialect.are_numbers)


def _all_of(top: list[Line], rest: Iterator[Line]) -> list[Line]:
    lines = top + list(islice(rest, MOST_LINES + 1 - len(top)))
    if len(lines) > MOST_LINES:
        raise ParseError(f"the text has over {MOST_LINES:,} lines to read, which is the limit")
    return lines
