from libc.stdint cimport uint8_t, uint64_t


cdef extern from "vector/backend.h" nogil:
    enum:
        MAX_LANE_TABLE

    ctypedef enum Question:
        ASK_COUNT
        ASK_ANY
        ASK_FIRST

    ctypedef struct Backend:
        const char *name
        void (*deal)(const uint8_t *, uint64_t, size_t, int, uint8_t *) noexcept nogil
        size_t (*scan)(const uint8_t *, size_t, int, Question, void *) noexcept nogil


cdef const Backend *in_use
