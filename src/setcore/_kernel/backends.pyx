"""Chooses the vector code. All of the C is linked into this one module."""

import os


cdef extern from "vector/backend.h":
    const Backend *setcore_usable_backend(int rank)


def usable():
    """The names of the back ends that this CPU can run, slowest first."""
    names = []
    while setcore_usable_backend(len(names)):
        names.append(setcore_usable_backend(len(names)).name.decode())
    return names


def use(name):
    global in_use, dealer
    in_use = setcore_usable_backend(usable().index(name))
    dealer = setcore_dealer(usable().index(name))


def name_in_use():
    return in_use.name.decode()


cdef starting_name():
    forced = os.environ.get("SETCORE_BACKEND")
    if forced and forced not in usable():
        raise ImportError(
            f"SETCORE_BACKEND is {forced!r}, but this CPU can run only: {', '.join(usable())}"
        )
    return forced or usable().pop()


use(starting_name())
