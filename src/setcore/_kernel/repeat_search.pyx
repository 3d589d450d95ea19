"""The pair search for long rows in which cards may be missing or repeated."""

from cpython.exc cimport PyErr_CheckSignals
from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.stdint cimport int64_t, uint8_t
from libc.string cimport memset

from .pair_search cimport DECK_SIZE, GAP, THIRD


def count_sets(bytes ids not None):
    cdef int64_t copies[DECK_SIZE + 1]
    cdef int64_t count = 0
    cdef int a, b
    cdef uint8_t id
    memset(copies, 0, sizeof(copies))
    for id in ids:
        copies[id] += 1
    for a in range(DECK_SIZE):
        for b in range(a):
            count += copies[a] * copies[b] * copies[THIRD[a][b]]
    return count // 3


def find_positions(bytes ids not None):
    cdef const uint8_t *row = ids
    cdef Py_ssize_t i, j, size = len(ids)
    # The copies of each card, as linked lists from the last position backwards.
    cdef Py_ssize_t last_copy[DECK_SIZE + 1]
    cdef Py_ssize_t *earlier_copy = <Py_ssize_t *>PyMem_Malloc((size + 1) * sizeof(Py_ssize_t))
    cdef Py_ssize_t k
    cdef list found = []
    if not earlier_copy:
        raise MemoryError
    try:
        memset(last_copy, 0, sizeof(last_copy))
        for i in range(size):
            earlier_copy[i] = last_copy[row[i]]
            last_copy[row[i]] = i
        last_copy[GAP] = 0

        positions = list(range(size))
        for i in reversed(range(size)):
            for j in reversed(range(i + 1, size)):
                k = last_copy[THIRD[row[i]][row[j]]] if row[i] != row[j] else 0
                if k > j:  # one position alone can start millions of sets
                    PyErr_CheckSignals()
                while k > j:
                    found.append((positions[i], positions[j], positions[k]))
                    k = earlier_copy[k]
        found.reverse()
        return found
    except KeyboardInterrupt as interrupt:
        # Freeing gigabytes takes seconds. Let it wait, as it would in a Python function's frame.
        interrupt._unfinished = found
        raise
    finally:
        PyMem_Free(earlier_copy)
