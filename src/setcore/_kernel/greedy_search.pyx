"""Builds a cap greedily, in up to 16 attributes."""

from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport int64_t, uint8_t

from .pair_search cimport DECK_SIZE, THIRD

# A point is handled as four cards of four attributes each, so that THIRD completes it.
cdef enum:
    CARDS = 4


def greedy_cap(const int64_t[::1] order not None):
    """The ids that are taken, given every id in the order that it is offered."""
    cdef bytearray is_blocked_bytes = bytearray(order.shape[0]), taken_bytes = bytearray()
    cdef uint8_t *is_blocked = is_blocked_bytes
    cdef uint8_t cards[CARDS]
    cdef const uint8_t *taken
    cdef Py_ssize_t offered, count, n
    cdef int64_t rest
    cdef list ids = []
    for offered in range(order.shape[0]):
        rest = order[offered]
        if is_blocked[rest]:
            continue
        PyErr_CheckSignals()
        for n in range(CARDS):
            cards[n], rest = <uint8_t>(rest % DECK_SIZE), rest // DECK_SIZE
        taken, count = taken_bytes, len(ids)
        block_thirds(cards, taken, count, is_blocked)
        taken_bytes += cards[:CARDS]
        ids.append(order[offered])
    return ids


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
