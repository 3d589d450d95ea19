"""Counts the sets in every way of adding three cards to a hand."""

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memset

from .pair_search cimport DECK_SIZE, THIRD
from .hands cimport Hand, fill_hand

cdef enum:
    SET_COUNTS = 36  # 15 cards have 105 pairs, and so at most 35 sets
    STRIPES = 4


def count_by_sets(list classes not None):
    """For (hand, weight) pairs of up to 12 cards, the weight of the extensions by their sets.

    No total passes C(81, 15) * C(15, 3), which is below 2**62.
    """
    cdef uint64_t totals[SET_COUNTS]
    cdef uint64_t weight
    cdef bytes ids
    cdef Hand hand
    cdef int sets
    memset(totals, 0, sizeof(totals))
    for ids, weight in classes:
        sets = fill_hand(&hand, ids, len(ids))
        with nogil:
            add_extensions(&hand, weight, totals + sets, SET_COUNTS - sets)
    return {sets: totals[sets] for sets in range(SET_COUNTS) if totals[sets]}


cdef void add_extensions(
    const Hand *hand, uint64_t weight, uint64_t *totals, int room
) noexcept nogil:
    """Three new cards add the sets that each completes, each pair's, and perhaps their own."""
    cdef uint8_t free[DECK_SIZE]
    cdef uint8_t place_of[DECK_SIZE]
    cdef uint8_t pair_sets[DECK_SIZE][DECK_SIZE]
    cdef uint8_t beside_first[DECK_SIZE]
    # Neighbours count in separate stripes, so that one increment need not wait for another.
    cdef uint32_t counts[SET_COUNTS][STRIPES]
    cdef Py_ssize_t a, b, c, so_far, size = 0
    memset(counts, 0, sizeof(counts))
    memset(place_of, 0, sizeof(place_of))
    for a in range(DECK_SIZE):
        if not hand.holds[a]:
            free[size], place_of[a] = <uint8_t>a, <uint8_t>size
            size += 1
    for a in range(size):
        for b in range(a + 1, size):
            pair_sets[a][b] = hand.holds[THIRD[free[a]][free[b]]]

    for a in range(size - 2):
        for c in range(a + 1, size):
            beside_first[c] = hand.completes[free[c]] + pair_sets[a][c]
        for b in range(a + 1, size - 1):
            so_far = hand.completes[free[a]] + beside_first[b]
            c = place_of[THIRD[free[a]][free[b]]]
            beside_first[c] += c > b
            count_last_cards(&counts[so_far], beside_first, pair_sets[b], b + 1, size)
            beside_first[c] -= c > b

    for a in range(room):
        for b in range(STRIPES):
            totals[a] += weight * counts[a][b]


cdef inline void count_last_cards(
    uint32_t (*counts)[STRIPES], const uint8_t *with_first, const uint8_t *with_second,
    Py_ssize_t start, Py_ssize_t stop,
) noexcept nogil:
    cdef Py_ssize_t c, stripe
    while start + STRIPES <= stop:
        for stripe in range(STRIPES):
            counts[with_first[start + stripe] + with_second[start + stripe]][stripe] += 1
        start += STRIPES
    for c in range(start, stop):
        counts[with_first[c] + with_second[c]][0] += 1
