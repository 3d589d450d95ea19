"""Puts a kernel function where users call it, since a Python frame would double its time."""

from collections.abc import Callable
from functools import update_wrapper
from typing import TypeVar, cast

_Function = TypeVar("_Function", bound=Callable[..., object])


def compiled(kernel_function: Callable[..., object]) -> Callable[[_Function], _Function]:
    """Replace a function by the kernel's, which takes on its name, signature and docstring.

    The kernel's answers the usual call. It hands any other to the function that it replaced, whose
    body converts the arguments or says what is wrong with them.
    """

    def replace(function: _Function) -> _Function:
        return cast(_Function, update_wrapper(kernel_function, function))

    return replace
