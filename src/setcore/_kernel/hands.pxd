# A hand, with how many of its pairs each card of the deck completes.

from libc.stdint cimport uint8_t
from libc.string cimport memset

from .pair_search cimport DECK_SIZE, THIRD

ctypedef struct Hand:
    int size
    uint8_t ids[DECK_SIZE]
    uint8_t holds[DECK_SIZE]
    # The sets that a card would add, or for a card of the hand, the sets that it is in.
    uint8_t completes[DECK_SIZE]


cdef inline void add_card(Hand *hand, int id) noexcept nogil:
    cdef int i
    for i in range(hand.size):
        hand.completes[THIRD[id][hand.ids[i]]] += 1
    hand.ids[hand.size] = <uint8_t>id
    hand.holds[id] = True
    hand.size += 1


cdef inline void remove_card(Hand *hand, int position) noexcept nogil:
    """The last card takes its place."""
    cdef int i, id = hand.ids[position]
    hand.size -= 1
    hand.ids[position] = hand.ids[hand.size]
    hand.holds[id] = False
    for i in range(hand.size):
        hand.completes[THIRD[id][hand.ids[i]]] -= 1


cdef inline int fill_hand(Hand *hand, const uint8_t *ids, int size) noexcept nogil:
    """Return how many sets it holds."""
    cdef int i, sets = 0
    memset(hand, 0, sizeof(Hand))
    for i in range(size):
        sets += hand.completes[ids[i]]
        add_card(hand, ids[i])
    return sets
