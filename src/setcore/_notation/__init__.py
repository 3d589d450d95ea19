"""Ids to and from text. Every line and cell is a card, part of a proven layout, or an error.

`lexicon` turns text into tokens, and `grammar` makes cards of them. `formats` chooses one reader:
`documents` for JSON, `sheets`, or `lines`. The first two share `records`. Each gives cards and
faults, and `verdict` judges them together.
"""

from .codes import Codes, named_codes
from .lexicon import Dialect, dialect_of
from .reading import find_ids, format_table, parse_card, parse_table, read_card, read_table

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
