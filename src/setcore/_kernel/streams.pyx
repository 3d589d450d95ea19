"""Seeded random streams, for Python callers."""

cimport cython
from libc.string cimport memcpy

from .searches cimport LARGEST_PACK

SHUFFLE, POLICY, PUZZLE = PURPOSE_SHUFFLE, PURPOSE_POLICY, PURPOSE_PUZZLE


@cython.final
cdef class Stream:
    cdef RawStream stream

    def __cinit__(self, bytes key not None, uint64_t index, int purpose):
        stream_open(&self.stream, key, index, purpose)

    cpdef object below(self, bound):
        """A uniform integer from 0 to just below a positive bound of any size."""
        if bound <= ONE_DRAW:
            return stream_below(&self.stream, bound)
        while True:
            value = self.below((bound + ONE_DRAW - 1) >> 16) << 16
            value += stream_below(&self.stream, ONE_DRAW)
            if value < bound:
                return value

    def shuffled(self, bytes ids not None):
        cdef uint8_t cards[LARGEST_PACK]
        cdef int count = len(ids)
        if count > LARGEST_PACK:
            raise ValueError("there are more ids than cards")
        memcpy(cards, <const uint8_t *>ids, count)
        stream_shuffle(&self.stream, cards, count, count)
        return cards[:count]
