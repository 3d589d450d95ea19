"""Reads one card, and says where a card or an error came from."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from .._support.errors import ParseError, shown
from .codes import Codes
from .margins import NUMBERED_LABEL
from .tokens import Kind, Token, tokens_of
from .words import card_from


class Dialect(NamedTuple):
    """What may be read: the codes of one notation, or else words, with or without our own codes."""

    codes: Codes | None
    own_codes_too: bool

    def tokens(self, text: str) -> list[Token]:
        tokens = tokens_of(text)
        if not self.own_codes_too and any(token.kind is Kind.CODE for token in tokens):
            raise ParseError("this is a code, and the notation is 'words'")
        return tokens


class Found(NamedTuple):
    id: int
    place: str


@contextmanager
def located(place: str, text: object) -> Iterator[None]:
    try:
        yield
    except ParseError as error:
        raise ParseError(f"{place}{', ' if place else ''}{shown(text)}: {error}") from None


def one_card(text: str, dialect: Dialect) -> int:
    if dialect.codes:
        words = dialect.codes.split(text)
        return dialect.codes.read(words[0] if len(words) == 1 else text)
    if re.match(r"\s*-\d", text):
        raise ParseError("a card's number is 1, 2 or 3, and cannot be negative")
    if NUMBERED_LABEL.search(text):
        raise ParseError("a single card takes no row number")
    return card_from(dialect.tokens(text))
