"""Checks the ``labels`` argument."""

from collections.abc import Iterable, Mapping, Set
from itertools import islice
from string import ascii_uppercase
from typing import Final, NamedTuple

from .._support.checks import text_of
from .._support.errors import SetError, counted, shown, wrong_type

_LONGEST: Final = 40


class Label(NamedTuple):
    text: str
    is_given: bool


def resolve_labels(labels: object, count: int, previous: int = 0) -> list[Label]:
    """The labels of a table's cards, and then any for a chain's previous cards."""
    if labels is False:
        return []
    if labels is True:
        # Numbers for the previous cards would change whenever the table grew.
        texts = [*map(str, range(1, count + 1)), *ascii_uppercase[:previous]]
        return [Label(text, is_given=False) for text in texts]
    if isinstance(labels, str | bytes | Mapping | Set) or not isinstance(labels, Iterable):
        raise wrong_type("labels", "True, False or a list of a str for each card", labels)
    most = count + previous
    given = list(islice(labels, most + 1))
    if len(given) not in (count, most):
        wanted = counted(count, "text") + (f" ({most} with the previous cards)" * bool(previous))
        got = "more" if len(given) > most else len(given)
        raise SetError(f"labels must have {wanted}, one for each card, not {got}")
    return [Label(_checked(text), is_given=True) for text in given]


def _checked(label: object) -> str:
    text = text_of("each of labels", label)
    if len(text) > _LONGEST or not text.isprintable():
        wanted = f"at most {_LONGEST} printable characters"
        raise SetError(f"each of labels must be {wanted}, not {shown(text)}")
    return text
