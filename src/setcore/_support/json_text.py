"""Reads JSON strictly, with a cause that a person can act on."""

import json
from collections import Counter
from typing import Final

from .errors import SetError, shown

_MAX_DIGITS: Final = 1000


def load_json(text: str | bytes | bytearray, first_line: int = 1) -> object:
    """The value of text, or of bytes in any UTF. An error's message continues "the JSON ..."."""
    try:
        decoded = text if isinstance(text, str) else text.decode(json.detect_encoding(text))
        return json.loads(
            decoded.removeprefix("\ufeff"),
            object_pairs_hook=_without_repeats,
            parse_int=_short_int,
        )
    except UnicodeDecodeError as error:
        raise SetError(f"is not text: {error}") from None
    except json.JSONDecodeError as error:
        line, cause = first_line + error.lineno - 1, error.msg.removesuffix(" at")
        raise SetError(f"is damaged at line {line}, column {error.colno}: {cause}") from None
    except RecursionError:
        raise SetError("is nested too deeply") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise SetError(f"has the key {shown(key)} twice in one object")
    return mapping


def _short_int(digits: str) -> int:
    if len(digits) > _MAX_DIGITS:
        raise SetError(f"has a number of more than {_MAX_DIGITS:,} digits")
    return int(digits)
