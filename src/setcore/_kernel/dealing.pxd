# The dealing rule. The remaining cards are one list, and the table is the front of it.

from libc.stdint cimport uint8_t


cdef inline int grown_size(int size, int length) noexcept nogil:
    return min(size // 3 * 3 + 3, length)


cdef inline int refilled_size(int left_on_table, int table_size, int length) noexcept nogil:
    return min(max(left_on_table, table_size), length)


cdef inline void remove_taken(
    uint8_t *cards, int length_after, int table_size, const uint8_t *is_taken
) noexcept nogil:
    """Fill the holes before the cut with the first cards after it, and close up the rest."""
    cdef int position, cut = min(length_after, table_size)
    cdef int source = cut
    for position in range(length_after):
        if position >= cut or is_taken[cards[position]]:
            while is_taken[cards[source]]:
                source += 1
            cards[position] = cards[source]
            source += 1
