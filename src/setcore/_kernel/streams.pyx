"""The key that a seed names, and its streams. Frozen: docs/seeds.md is the specification."""

cimport cython
from libc.string cimport memcpy

from .searches cimport LARGEST_PACK


cdef extern from "sha256.h":
    void sha256(const uint8_t *text, size_t length, uint8_t *digest)


SHUFFLE, POLICY = PURPOSE_SHUFFLE, PURPOSE_POLICY
PUZZLE, SYMMETRY = PURPOSE_PUZZLE, PURPOSE_SYMMETRY


cpdef bytes key_of(seed):
    cdef uint8_t key[32]
    cdef bytes text
    if isinstance(seed, str):
        text = b"str:" + (<str>seed).encode("utf-8", "surrogatepass")
    else:
        text = b"int:" + hexadecimal(seed)
    sha256(text, len(text), key)
    return key[:32]


cdef bytes hexadecimal(number):
    """As `b"%x" % number`, which would take a tenth of the time to deal and search a table."""
    if number >= 2**62:
        return b"%x" % number
    cdef uint64_t rest = number
    cdef char text[16]
    cdef int start = 16
    while rest or start == 16:
        start -= 1
        text[start], rest = (<const char *>b"0123456789abcdef")[rest % 16], rest // 16
    return text[start:16]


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
