"""Ids to and from text. It never guesses, and never drops or invents a card."""

from .codes import Notation
from .reading import format_table, parse_card, parse_table, read_card, read_table

__all__ = ["Notation", "format_table", "parse_card", "parse_table", "read_card", "read_table"]
