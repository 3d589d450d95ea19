"""Ids to and from text. `lexer` finds cards, and the other modules answer for the rest."""

from .codes import Notation
from .reading import find_ids, format_table, parse_card, parse_table, read_card, read_table

__all__ = [
    "Notation",
    "find_ids",
    "format_table",
    "parse_card",
    "parse_table",
    "read_card",
    "read_table",
]
