# A hand in a space of up to 81 cards, with how many of its pairs have each key. The key of a pair
# is its third card, or in a space of 2, 4, 8... cards its XOR. Every symmetry keeps equal keys so.

from libc.stdint cimport uint8_t
from libc.string cimport memset

from .pair_search cimport DECK_SIZE

cdef enum:
    LARGEST_FRAME = 7

ctypedef uint8_t KeyRow[128]

ctypedef struct Space:
    int size, radix, frame_size
    int span_sizes[LARGEST_FRAME + 1]  # how many cards the first 0, 1, 2... of a frame span
    KeyRow *keys

ctypedef struct Hand:
    Space *space
    int size
    uint8_t ids[DECK_SIZE]
    uint8_t holds[DECK_SIZE]
    uint8_t pairs[DECK_SIZE]  # by key


cdef inline void add_card(Hand *hand, int id) noexcept nogil:
    cdef const uint8_t *keys = hand.space.keys[id]
    cdef int i, size = hand.size
    for i in range(size):
        hand.pairs[keys[hand.ids[i]]] += 1
    hand.ids[size], hand.holds[id], hand.size = <uint8_t>id, True, size + 1


cdef inline void remove_last_card(Hand *hand) noexcept nogil:
    cdef int i, size = hand.size - 1, id = hand.ids[size]
    cdef const uint8_t *keys = hand.space.keys[id]
    for i in range(size):
        hand.pairs[keys[hand.ids[i]]] -= 1
    hand.holds[id], hand.size = False, size


cdef inline void fill_hand(
    Hand *hand, Space *space, const uint8_t *ids, int size
) noexcept nogil:
    cdef int i
    memset(hand, 0, sizeof(Hand))
    hand.space = space
    for i in range(size):
        add_card(hand, ids[i])
