"""Ids to and from text.

`lexer` finds cards among `tokens`, and `leftovers` is the rule for the rest of a line. Above them,
`fields` makes a card of named values, for `sheets`, `documents` and `lines` alike.
"""

from .codes import Codes, named_codes
from .reading import find_ids, format_table, parse_card, parse_table, read_card, read_table
from .tokens import Dialect, dialect_of

__all__ = [
    "Codes",
    "Dialect",
    "dialect_of",
    "find_ids",
    "format_table",
    "named_codes",
    "parse_card",
    "parse_table",
    "read_card",
    "read_table",
]
