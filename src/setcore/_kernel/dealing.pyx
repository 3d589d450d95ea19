"""The dealing rule, for Python callers."""

from libc.string cimport memcpy, memset

from .pair_search cimport DECK_SIZE


def grow(int size, int length):
    return grown_size(size, length)


def take(bytes cards not None, int size, bytes taken not None, int table_size):
    """The list and the size of its table, after those of `taken` that are on it have gone."""
    cdef uint8_t remaining[DECK_SIZE]
    cdef uint8_t is_taken[DECK_SIZE]
    cdef uint8_t id
    cdef int position, count = 0
    memcpy(remaining, <const uint8_t *>cards, len(cards))
    memset(is_taken, 0, DECK_SIZE)
    for id in taken:
        is_taken[id] = True
    for position in range(size):
        count += is_taken[remaining[position]]
    cdef int length = len(cards) - count
    remove_taken(remaining, length, table_size, is_taken)
    return remaining[:length], refilled_size(size - count, table_size, length)
