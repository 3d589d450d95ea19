# The pair-completion search, inlined into each module that needs it.

from libc.stdint cimport int8_t, uint8_t, uint64_t
from libc.string cimport memset


cdef extern from "vector/common.h" nogil:
    int lowest_bit(uint64_t bits)


cdef enum:
    DECK_SIZE = 81
    ALL_SETS = 1080
    USUAL_SIZE = 12
    GAP = 81  # stands for an empty position; its third card with anything is GAP

# THIRD[a][b] is the card that completes a and b. THIRD[a][a] is a.
cdef uint8_t THIRD[DECK_SIZE + 1][128]

ctypedef struct Triple:
    uint8_t first, middle, last, padding

# The pairs of positions that can start a set on a table of the usual size, in order.
cdef Triple USUAL_PAIRS[64]


cdef inline void locate(const uint8_t *ids, int size, int8_t *position_of) noexcept nogil:
    """Fill DECK_SIZE + 1 entries. An absent card gets 0, which follows no position."""
    cdef int i
    memset(position_of, 0, DECK_SIZE + 1)
    for i in range(size):
        position_of[ids[i]] = <int8_t>i
    position_of[GAP] = 0


cdef inline int find_triples(const uint8_t *ids, int size, Triple *found) noexcept nogil:
    """Write every set, in the order of combinations. `found` needs one spare entry."""
    if size == USUAL_SIZE:
        return find_usual_triples(ids, found)
    cdef int8_t position_of[DECK_SIZE + 1]
    cdef const uint8_t *completes
    cdef Py_ssize_t i, j, k, count = 0
    locate(ids, size, position_of)
    for i in range(size - 2):
        completes = THIRD[ids[i]]
        for j in range(i + 1, size - 1):
            # Always written and only sometimes kept: a branch here would be mispredicted.
            k = position_of[completes[ids[j]]]
            found[count].first = <uint8_t>i
            found[count].middle = <uint8_t>j
            found[count].last = <uint8_t>k
            count += k > j
    return <int>count


cdef inline int find_usual_triples(const uint8_t *ids, Triple *found) noexcept nogil:
    """Twelve cards have few enough pairs to mark in one word, so the search stores nothing."""
    cdef int8_t position_of[DECK_SIZE + 1]
    cdef uint64_t marks = 0
    cdef int i, j, count = 0
    cdef Triple triple
    locate(ids, USUAL_SIZE, position_of)
    for i in range(USUAL_SIZE - 3, -1, -1):
        for j in range(USUAL_SIZE - 2, i, -1):
            marks = 2 * marks + (position_of[THIRD[ids[i]][ids[j]]] > j)
    while marks:
        triple = USUAL_PAIRS[lowest_bit(marks)]
        triple.last = position_of[THIRD[ids[triple.first]][ids[triple.middle]]]
        found[count] = triple
        count += 1
        marks &= marks - 1
    return count


cdef inline bint find_first_triple(const uint8_t *ids, int size, Triple *found) noexcept nogil:
    cdef int8_t position_of[DECK_SIZE + 1]
    cdef int i, j, k
    locate(ids, size, position_of)
    for i in range(size - 2):
        for j in range(i + 1, size - 1):
            k = position_of[THIRD[ids[i]][ids[j]]]
            if k > j:
                found[0] = Triple(<uint8_t>i, <uint8_t>j, <uint8_t>k, 0)
                return True
    return False


cdef inline int count_by_pairs(const uint8_t *ids, int size) noexcept nogil:
    cdef int8_t position_of[DECK_SIZE + 1]
    cdef const uint8_t *completes
    cdef int i, j, count = 0
    locate(ids, size, position_of)
    for i in range(size - 2):
        completes = THIRD[ids[i]]
        for j in range(i + 1, size - 1):
            count += position_of[completes[ids[j]]] > j
    return count


cdef inline int count_triples(const uint8_t *ids, int size) noexcept nogil:
    """Count the sets. For more than half the deck it is quicker to search the absent cards."""
    cdef uint8_t present[DECK_SIZE + 1]
    cdef uint8_t absent[DECK_SIZE + 1]
    cdef int i, missing = 0
    if size <= DECK_SIZE // 2:
        return count_by_pairs(ids, size)
    memset(present, 0, sizeof(present))
    for i in range(size):
        present[ids[i]] = 1
    for i in range(DECK_SIZE):
        absent[missing] = <uint8_t>i
        missing += not present[i]
    # Inclusion and exclusion: a card is in 40 sets, and a pair in one.
    return ALL_SETS - 40 * missing + missing * (missing - 1) // 2 - count_by_pairs(absent, missing)
