"""Arrays that know their pack. This imports NumPy, so the rest of the core imports it late.

The pack is a mark in the dtype's metadata, which outlasts indexing, pickling and ``numpy.asarray``.
NumPy drops it when it casts or joins arrays, and the subclass is there to put it back.
"""

from functools import lru_cache
from typing import Any, Final, final

import numpy as np
from numpy.typing import NDArray

from .._kernel.card_base import PackBase, scheme_of
from .._packs.scheme import Key
from .._support.names import public
from .checks import PACK_MARK, mark_on

# The functions that make a new dtype, each with which of its arguments the elements come from.
_JOINS: Final[dict[object, slice]] = {
    np.block: slice(1),
    np.concatenate: slice(1),
    np.choose: slice(1, 2),
    np.select: slice(1, None),
    np.where: slice(1, None),
}


@final
class PackArray(np.ndarray[Any, np.dtype[Any]]):
    """The NumPy array that holds ids or digits of any pack but the standard one.

    What is cut, cast or joined from it knows the pack too, and is refused where another pack's
    cards are expected. Joining the arrays of two such packs is a :class:`TypeError`.
    """

    def astype(self, *arguments: Any, **options: Any) -> Any:
        """As NumPy's, but numbers keep their pack."""
        return _with_mark(super().astype(*arguments, **options), mark_on(self))

    def __array_function__(self, function: Any, types: Any, arguments: Any, options: Any) -> Any:
        result = super().__array_function__(function, types, arguments, options)
        if not isinstance(result, np.ndarray) or result is options.get("out"):
            return result
        marks = _marks_in(arguments[_JOINS[function]] if function in _JOINS else result)
        if len(marks) > 1:
            names = " and ".join(sorted(name for name, _ in marks))
            raise TypeError(f"cannot join the cards of different packs: {names}")
        return _with_mark(result, next(iter(marks), None))

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        # Arithmetic with a wider type is a cast too. A reduction has no context.
        source = self if context and array.dtype.kind in "iu" else None
        return _with_mark(array, mark_on(array) or mark_on(source)) if array.ndim else array[()]

    def __reduce__(self) -> tuple[Any, ...]:
        return PackArray._loaded, (np.asarray(self),)

    @staticmethod
    def _loaded(array: NDArray[Any]) -> NDArray[Any]:  # frozen: pickles name it
        return _with_mark(array, mark_on(array))


public(PackArray, "setcore.batch")


def marked(array: NDArray[Any], pack: PackBase) -> NDArray[Any]:
    """A view that knows its pack. The standard pack's arrays are plain."""
    scheme = scheme_of(pack)
    return array if scheme.is_default else _with_mark(array, scheme.key)


def _with_mark(array: NDArray[Any], mark: Key | None) -> NDArray[Any]:
    if mark is None or array.dtype.kind not in "iuf":
        return array.view(np.ndarray) if type(array) is PackArray else array
    dtype = _marked_dtype(array.dtype.str, mark)
    kind = PackArray if type(array) is np.ndarray else type(array)
    return array if array.dtype is dtype and type(array) is kind else array.view(dtype, kind)


@lru_cache(1024)  # NumPy keeps the mark of a list of rows only if they share one dtype object
def _marked_dtype(code: str, mark: Key) -> np.dtype[Any]:
    return np.dtype(code, metadata={PACK_MARK: mark})


def _marks_in(value: object) -> set[Key]:
    if isinstance(value, list | tuple):
        return set().union(*map(_marks_in, value))
    return {mark} if (mark := mark_on(value)) else set()
