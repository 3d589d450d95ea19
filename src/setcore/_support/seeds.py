"""Checks of seeds and indexes."""

import os
import sys
from typing import TYPE_CHECKING, Final, ForwardRef, TypeAlias

from .checks import integer, text_of
from .errors import SetError, shown, wrong_type
from .lazy import LazyModule

if TYPE_CHECKING:
    import numpy as np

    Seed: TypeAlias = int | str | np.integer | np.random.Generator | None
else:
    # Wherever it annotates, this is resolved here.
    np = LazyModule("numpy")
    Seed = ForwardRef("int | str | np.integer | np.random.Generator | None", module=__name__)

INDEXES: Final = 2**64

# A chosen seed is below this, so that it survives JavaScript's number type.
EXACT_AS_DOUBLE: Final = 2**53


def resolve_seed(seed: Seed) -> int | str:
    """The int or str that a seed stands for. Call this last: it advances a Generator."""
    if isinstance(seed, str):
        return text_of("seed", seed)
    if type(seed) is int and seed >= 0:
        return seed
    if seed is None:
        return int.from_bytes(os.urandom(8)) % EXACT_AS_DOUBLE
    # Until that is imported, there can be no Generator.
    if "numpy.random" in sys.modules and isinstance(seed, np.random.Generator):
        return int(seed.integers(EXACT_AS_DOUBLE))
    advice = _advice_on(seed)
    try:
        return integer("seed", seed)
    except TypeError:
        error = wrong_type("seed", "an int, a str, a NumPy Generator or None", seed)
        raise TypeError(f"{error}{advice}") from None
    except SetError as error:
        raise SetError(f"{error}{advice}") from None


def _advice_on(seed: object) -> str:
    if hasattr(seed, "getrandbits"):
        return "; draw a seed from it, as with getrandbits(64)"
    # Most objects' text holds their address, which would differ from run to run.
    is_named_by_value = type(seed).__module__ in ("datetime", "decimal", "fractions", "uuid")
    return "; str(...) of it works" * (is_named_by_value or isinstance(seed, int | float | bytes))


def checked_index(index: object) -> int:
    return integer("index", index, 0, INDEXES - 1)


def checked_indexes(start: object, count: int) -> range:
    first = integer("start", start, 0, INDEXES - 1)
    if first + count > INDEXES:
        raise SetError(
            f"indexes must stay below 2**64, and {shown(count)} from start={first} would not"
        )
    return range(first, first + count)


def typed_seed(text: str) -> int | str:
    """The seed that a person means: ASCII digits are an int, and anything else is text.

    The caller bounds the length, as Python's limit on digits is raised to read and print the int.
    """
    if not (text.isascii() and text.isdigit()):
        return text
    if 0 < sys.get_int_max_str_digits() < len(text):
        sys.set_int_max_str_digits(len(text))
    return int(text)
