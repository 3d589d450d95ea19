"""Lets pandas make a frame of a table or a deck."""

from typing import TYPE_CHECKING

from .._support.lazy import LazyModule

np = LazyModule("numpy")


class ArrayLike:
    """pandas takes any sequence but a list or a tuple for an array, and asks it for these."""

    __slots__ = ()

    if not TYPE_CHECKING:  # they are not for users
        ndim = 1
        shape = property(lambda self: (len(self),))
        dtype = None  # pandas 2 needs the name, and pandas 3 would cast cards to any real one
        reshape = property(lambda self: np.asarray(self).reshape)
