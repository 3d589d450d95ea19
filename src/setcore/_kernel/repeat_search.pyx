"""The search by completion, for long rows in which cards may be repeated."""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint8_t

from .match_search cimport third_of
from .searches cimport LARGEST_PACK


def find_positions(bytes ids not None, list positions not None, int set_size):
    """The positions of every set of three, or quad, given each card's id and position."""
    cdef const uint8_t *row = ids
    cdef Py_ssize_t i, j, k, size = len(ids)
    cdef Copies copies = Copies(ids, positions)
    try:
        for i in reversed(range(size)):
            PyErr_CheckSignals()
            for j in reversed(range(i + 1, size)):
                if row[i] != row[j] and set_size == 3:
                    copies.complete(third_of(row[i], row[j]), i, -1, j)
                elif row[i] != row[j]:
                    for k in reversed(range(j + 1, size)):
                        if row[k] != row[i] and row[k] != row[j]:
                            copies.complete(row[i] ^ row[j] ^ row[k], i, j, k)
    except KeyboardInterrupt as interrupt:
        # Freeing gigabytes takes seconds. Let it wait, as it would in a Python function's frame.
        interrupt._unfinished = copies
        raise
    copies.found.reverse()
    return copies.found


@cython.final
@cython.internal
cdef class Copies:
    """The copies of each card, as linked lists from the last backwards. Each ends in 0."""

    cdef Py_ssize_t last[LARGEST_PACK]
    cdef list earlier, positions, found

    def __cinit__(self, bytes ids, list positions):
        cdef uint8_t id
        self.earlier, self.positions, self.found = [], positions, []
        for id in ids:
            self.earlier.append(self.last[id])
            self.last[id] = len(self.earlier) - 1

    cdef inline int complete(self, int id, Py_ssize_t i, Py_ssize_t j, Py_ssize_t k) except -1:
        """Add a set for each copy of a card after k. A set of three has no j."""
        cdef Py_ssize_t copy = self.last[id]
        cdef list at = self.positions
        if copy > k:  # one position alone can start millions of sets
            PyErr_CheckSignals()
        while copy > k:
            found = (at[i], at[k], at[copy]) if j < 0 else (at[i], at[j], at[k], at[copy])
            self.found.append(found)
            copy = self.earlier[copy]
        return 0
