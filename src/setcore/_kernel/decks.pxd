# Shuffles whole decks, for games that will need all of their cards.

from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memcpy

from .backends cimport Shuffles, Tables, in_use
from .streams cimport PURPOSE_SHUFFLE, RawStream, stream_open, stream_shuffle

cdef enum:
    DECKS_AT_ONCE = 64  # fills the lanes of every back end


cdef inline void shuffle_decks(
    const Shuffles *shuffles, uint64_t first, size_t count, uint8_t *decks
) noexcept nogil:
    """Write the decks with the indexes from `first`, end to end."""
    cdef Tables tables = Tables(decks, count, shuffles.length, 1)
    cdef RawStream draws
    if count > 1:
        in_use.deal(shuffles, first, &tables)
        return
    memcpy(decks, shuffles.cards, shuffles.length)
    stream_open(&draws, shuffles.key, first, PURPOSE_SHUFFLE)
    stream_shuffle(&draws, decks, shuffles.length, shuffles.length)
