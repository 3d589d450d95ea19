"""The lines above the cards. They are a title only where the layout proves it."""

from collections.abc import Iterator, Sequence
from typing import Final

from .._support.errors import ParseError
from .faults import LayoutError, located
from .lexicon import Dialect
from .margins import Line, margin_of

LONGEST_TITLE: Final = 100  # lines


def unproven(title: Sequence[Line], body: Sequence[Line], dialect: Dialect) -> Iterator[ParseError]:
    """A fault for each line that may be a spoilt card, for all that the layout shows."""
    margins = [margin_of(line.text, dialect) for line in body[:3]]
    labels = {margin.likeness for margin in margins} - {""}
    is_list = bool(margins) and margins[0].ordinal in (0, 1)
    last_gap = max((line.number for line in (*title, *body[:1]) if line.follows_a_gap), default=0)
    for number, text, _ in title:
        is_set_apart = is_list or number < last_gap or text.rstrip('*",; \t').endswith(":")
        if not body:
            fault = ParseError("this is not a card, and no line below holds one")
        elif margin_of(text, dialect).likeness in labels:
            fault = LayoutError("this is labelled as a card, and is none; a note must start with #")
        elif not is_set_apart:
            fault = LayoutError(
                "this is not a card; put an empty line below a title, or # before it"
            )
        else:
            continue
        yield located(f"line {number}", text, fault)
