from libc.stdint cimport uint8_t, uint32_t, uint64_t


cdef extern from "vector/stream.h" nogil:
    enum:
        PURPOSE_SHUFFLE
        PURPOSE_POLICY
        PURPOSE_PUZZLE

    ctypedef struct RawStream "Stream":
        pass

    void stream_open(RawStream *stream, const uint8_t *key, uint64_t index, int purpose)
    uint32_t stream_below(RawStream *stream, uint32_t bound)
    void stream_shuffle(RawStream *stream, uint8_t *cards, int count, int dealt)
