from libc.stdint cimport uint8_t, uint32_t, uint64_t


cdef extern from "vector/stream.h" nogil:
    enum:
        PURPOSE_SHUFFLE
        PURPOSE_POLICY
        PURPOSE_PUZZLE
        PURPOSE_SYMMETRY
        KEY_BYTES

    ctypedef struct RawStream "Stream":
        uint64_t drawn

    void stream_open(RawStream *stream, const uint8_t *key, uint64_t index, int purpose)
    uint32_t stream_below(RawStream *stream, uint32_t bound)
    void stream_shuffle(RawStream *stream, uint8_t *cards, int count, int dealt)


cdef int write_key(seed, uint8_t *key) except -1

cdef enum:
    ONE_DRAW = 65536


cdef inline uint32_t stream_below_any(RawStream *stream, uint32_t bound) noexcept nogil:
    """As `Stream.below`, for a bound below 2**31."""
    cdef uint32_t value
    if bound <= ONE_DRAW:
        return stream_below(stream, bound)
    while True:
        value = stream_below(stream, (bound + ONE_DRAW - 1) >> 16) << 16
        value += stream_below(stream, ONE_DRAW)
        if value < bound:
            return value
