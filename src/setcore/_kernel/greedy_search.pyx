"""Builds a cap greedily, in up to 16 attributes."""

cimport cython
from libc.stdint cimport int64_t, uint8_t

from .pair_search cimport DECK_SIZE, THIRD

# A point is handled as four cards of four attributes each, so that THIRD completes it.
cdef enum:
    CARDS = 4


@cython.final
cdef class Cap:
    cdef bytearray is_blocked, taken
    cdef readonly list ids

    def __cinit__(self, Py_ssize_t points):
        self.is_blocked, self.taken, self.ids = bytearray(points), bytearray(), []

    def unblocked(self, bytes order not None):
        """Those of an array of int64 ids that would make no set when their turn comes."""
        cdef const int64_t *ids = <const int64_t *><const char *>order
        cdef const uint8_t *is_blocked = self.is_blocked
        cdef size_t i
        for i in range(len(order) // sizeof(int64_t)):
            if not is_blocked[ids[i]]:
                yield ids[i]

    def offer(self, id):
        """Take a point, unless it makes a set."""
        cdef uint8_t *is_blocked = self.is_blocked
        cdef uint8_t cards[CARDS]
        cdef Py_ssize_t n, rest = id
        if is_blocked[rest]:
            return
        for n in range(CARDS):
            cards[n], rest = <uint8_t>(rest % DECK_SIZE), rest // DECK_SIZE
        block_thirds(cards, self.taken, len(self.ids), is_blocked)
        self.taken += cards[:CARDS]
        self.ids.append(id)


cdef inline void block_thirds(
    const uint8_t *point, const uint8_t *taken, Py_ssize_t count, uint8_t *is_blocked
) noexcept nogil:
    cdef const uint8_t *completes[CARDS]
    cdef Py_ssize_t i, n, third
    for n in range(CARDS):
        completes[n] = THIRD[point[n]]
    for i in range(count):
        third = 0
        for n in range(CARDS - 1, -1, -1):
            third = DECK_SIZE * third + completes[n][taken[CARDS * i + n]]
        is_blocked[third] = True
