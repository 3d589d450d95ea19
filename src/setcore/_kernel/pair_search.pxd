# The pair-completion search, inlined into each module that needs it.

from libc.stdint cimport int8_t, uint8_t, uint64_t
from libc.string cimport memset


cdef extern from "vector/common.h" nogil:
    int lowest_bit(uint64_t bits)


cdef extern from * nogil:
    """
    /* In C, for the sake of the unrolling. */
    static inline uint64_t mark_usual_sets(const uint8_t *third, const uint64_t *marks_of,
                                           const uint8_t *ids, const int8_t *number_of) {
        uint64_t marks = 0;
        UNROLLED for (int half = 0; half < 12; half += 6)
            UNROLLED for (int i = half; i < half + 5; i++)
                UNROLLED for (int j = i + 1; j < half + 6; j++, marks_of += 13)
                    marks |= marks_of[(uint8_t)number_of[(third + 128 * ids[i])[ids[j]]]];
        return marks;
    }
    """
    uint64_t mark_usual_sets(
        const uint8_t *third, const uint64_t *marks_of, const uint8_t *ids, const int8_t *number_of
    )


cdef enum:
    DECK_SIZE = 81
    ALL_SETS = 1080
    USUAL_SIZE = 12

# THIRD[a][b] is the card that completes a and b. THIRD[a][a] is a.
cdef uint8_t THIRD[DECK_SIZE][128]

ctypedef struct Triple:
    uint8_t first, middle, last, padding

# The pairs of positions that can start a set on a table of the usual size, in order.
cdef Triple USUAL_PAIRS[64]
# Two cards of any set are in the same half of such a table, so 30 pairs are enough to complete.
# For each, and each position of its third card from 1, this has the bit of the pair that starts
# the set.
cdef uint64_t USUAL_MARKS[30][USUAL_SIZE + 1]


cdef inline void locate(
    const uint8_t *ids, int size, int8_t *position_of, int first
) noexcept nogil:
    """Fill DECK_SIZE entries, counting from `first`. An absent card gets 0."""
    cdef int i
    memset(position_of, 0, 48)  # in halves, or gcc picks a string instruction that is slow to start
    memset(position_of + 48, 0, DECK_SIZE - 48)
    for i in range(size):
        position_of[ids[i]] = <int8_t>(first + i)


cdef inline int find_triples(const uint8_t *ids, int size, Triple *found) noexcept nogil:
    """Write every set, in the order of combinations. `found` needs one spare entry."""
    if size == USUAL_SIZE:
        return find_usual_triples(ids, found)
    cdef int8_t position_of[DECK_SIZE]
    cdef const uint8_t *completes
    cdef Py_ssize_t i, j, k, count = 0
    locate(ids, size, position_of, 0)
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
    cdef int8_t number_of[DECK_SIZE]
    cdef int count = 0
    cdef Triple triple
    locate(ids, USUAL_SIZE, number_of, 1)
    cdef uint64_t marks = mark_usual_sets(&THIRD[0][0], &USUAL_MARKS[0][0], ids, number_of)
    while marks:
        triple = USUAL_PAIRS[lowest_bit(marks)]
        triple.last = number_of[THIRD[ids[triple.first]][ids[triple.middle]]] - 1
        found[count] = triple
        count += 1
        marks &= marks - 1
    return count


cdef inline bint find_first_triple(const uint8_t *ids, int size, Triple *found) noexcept nogil:
    cdef int8_t position_of[DECK_SIZE]
    cdef int i, j, k
    locate(ids, size, position_of, 0)
    for i in range(size - 2):
        for j in range(i + 1, size - 1):
            k = position_of[THIRD[ids[i]][ids[j]]]
            if k > j:
                found[0] = Triple(<uint8_t>i, <uint8_t>j, <uint8_t>k, 0)
                return True
    return False


cdef inline int count_by_pairs(const uint8_t *ids, int size) noexcept nogil:
    cdef int8_t position_of[DECK_SIZE]
    cdef const uint8_t *completes
    cdef int i, j, count = 0
    locate(ids, size, position_of, 0)
    for i in range(size - 2):
        completes = THIRD[ids[i]]
        for j in range(i + 1, size - 1):
            count += position_of[completes[ids[j]]] > j
    return count


cdef inline int count_triples(const uint8_t *ids, int size) noexcept nogil:
    """Count the sets. For more than half the deck it is quicker to search the absent cards."""
    cdef uint8_t present[DECK_SIZE]
    cdef uint8_t absent[DECK_SIZE]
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
