"""The key that a seed names, and its streams. Frozen: docs/seeds.md is the specification."""

cimport cython
from cpython.long cimport PyLong_AsLongLongAndOverflow
from libc.string cimport memcpy

from .backends cimport dealer
from .searches cimport LARGEST_PACK

SHUFFLE, POLICY = PURPOSE_SHUFFLE, PURPOSE_POLICY
PUZZLE, SYMMETRY = PURPOSE_PUZZLE, PURPOSE_SYMMETRY


def key_of(seed):
    cdef uint8_t key[KEY_BYTES]
    write_key(seed, key)
    return key[:KEY_BYTES]


cdef int write_key(seed, uint8_t *key) except -1:
    cdef bytes text
    cdef long long number
    cdef int overflow
    if isinstance(seed, str):
        text = b"str:" + (<str>seed).encode("utf-8", "surrogatepass")
    else:
        number = PyLong_AsLongLongAndOverflow(seed, &overflow)
        if number >= 0:
            write_key_of_word(number, key)
            return 0
        text = b"int:%x" % seed
    dealer.hash(text, len(text), key)
    return 0


cdef inline void write_key_of_word(uint64_t number, uint8_t *key) noexcept:
    """Spells the text by hand, since making `bytes` would take longer than hashing them."""
    cdef uint8_t text[20]
    cdef int start = 20
    while number or start == 20:
        start -= 1
        text[start], number = (<const char *>b"0123456789abcdef")[number % 16], number // 16
    start -= 4
    memcpy(text + start, b"int:", 4)
    dealer.hash(text + start, 20 - start, key)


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
