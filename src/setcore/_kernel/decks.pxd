# Shuffles whole decks, for games that will need all of their cards.

from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memcpy

from .backends cimport in_use
from .pair_search cimport DECK_SIZE
from .streams cimport PURPOSE_SHUFFLE, RawStream, stream_open, stream_shuffle

cdef enum:
    DECKS_AT_ONCE = 64  # fills the lanes of every back end

cdef struct Shuffles:
    const uint8_t *key
    const uint8_t *cards  # in id order
    int length


cdef inline void shuffle_decks(
    const Shuffles *shuffles, uint64_t first, size_t count, uint8_t *decks
) noexcept nogil:
    """Write the decks with the indexes from `first`, end to end."""
    cdef RawStream draws
    cdef size_t row
    cdef int length = shuffles.length
    if count > 1 and length == DECK_SIZE and shuffles.cards[length - 1] == length - 1:
        in_use.deal(shuffles.key, first, count, length, decks)
        return
    for row in range(count):
        memcpy(decks + row * length, shuffles.cards, length)
        stream_open(&draws, shuffles.key, first + row, PURPOSE_SHUFFLE)
        stream_shuffle(&draws, decks + row * length, length, length)
