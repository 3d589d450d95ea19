"""Ids to and from text.

`lexer` finds cards among `tokens`, and `leftovers` is the rule for the rest of a line. Above them,
`fields` makes a card of named values, for `sheets`, `documents` and `lines` alike.
"""

from .notations import Notation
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
