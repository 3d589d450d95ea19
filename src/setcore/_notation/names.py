"""What the name of a column, or a key of an object, says that it holds."""

import re
from collections.abc import Sequence
from typing import Final

from .lexicon import Dialect
from .vocabulary import COLUMNS, LABEL_COLUMNS, VAGUE_COLUMNS
from .words import folded

# The role of a column that holds whole cards. The others are attributes, whose names have a letter.
LABEL: Final = "*"

_USUAL: Final = {name: role for role, names in COLUMNS.items() for name in names}
_VAGUE: Final = {name: role for role, names in VAGUE_COLUMNS.items() for name in names}
_KNOWN: Final = {*_USUAL, *_VAGUE, *LABEL_COLUMNS}
_SAYS_NOTHING: Final = frozenset({"card", "name", "the", "of", "value", "predicted", "pred"})
_COUNTED: Final = frozenset({"shape", "shapes", "symbol", "symbols", "items"})
_CAMEL_CASE_JOINT: Final = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_LONGEST_NAME: Final = 60


def plain_name(name: object) -> str:
    """A name without its case, its punctuation, its plural, or words such as "card"."""
    name = name[:_LONGEST_NAME] if isinstance(name, str) else ""
    words = re.findall(r"[^\W_]+", folded(_CAMEL_CASE_JOINT.sub(" ", name)))
    words = [word for word in words if word not in _SAYS_NOTHING] or words[:1]
    if len(words) == 2 and len(others := set(words) - _COUNTED) == 1:  # "number of shapes"
        words = ["number"] if others <= {"number", *VAGUE_COLUMNS["number"]} else words
    plain = " ".join(words)
    # "color.1" is a second column of colors, which must not be ignored.
    stem = plain.rstrip("0123456789 ").removesuffix("s")
    return stem if stem in _USUAL or (stem in _KNOWN and plain == f"{stem}s") else plain


def is_vague(plain: str) -> bool:
    return plain in _VAGUE


def roles_of(names: Sequence[object], dialect: Dialect) -> dict[int, str]:
    """The role of each column that has one, by its position."""
    attributes = dialect.scheme.words
    known = dict.fromkeys((*LABEL_COLUMNS, "id") if dialect.codes else LABEL_COLUMNS, LABEL)
    known |= {name: role for name, role in (_VAGUE | _USUAL).items() if role in attributes}
    known |= {plain_name(name): name for name in attributes}
    exact = {folded(name): name for name in attributes}
    texts = {name for name in names if isinstance(name, str) and name}
    roles = {name: exact.get(folded(name)) or known.get(plain_name(name)) for name in texts}
    return {n: role for n, name in enumerate(names) if (role := roles.get(str(name)))}
