from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t


cdef extern from "vector/games.h" nogil:
    enum:
        SURE_SIZE
        MOST_TURNS

    ctypedef enum Policy:
        POLICY_RANDOM
        POLICY_FIRST
        POLICY_MOST_ALIKE

    ctypedef struct Games:
        const uint8_t *key
        uint64_t start
        size_t count
        const uint8_t *cards
        int card_count, table_size
        Policy policy

    ctypedef struct Moments:
        uint64_t barren_squared, barren_by_tables, tables_squared

    ctypedef struct Tally:
        uint32_t *tables
        int sizes, set_counts
        uint32_t *leftover
        uint32_t *largest
        Moments *moments

    uint32_t *tables_by_sets(Tally *tally, int turn, int size)
    void add_moments(Moments *moments, uint32_t barren, uint32_t tables)


cdef extern from "vector/backend.h" nogil:
    enum:
        MAX_LANE_TABLE

    ctypedef enum Question:
        ASK_COUNT
        ASK_ANY
        ASK_FIRST
        ASK_ALL

    ctypedef struct Listing:
        int64_t first_row
        int64_t *rows
        uint8_t *positions
        size_t count, room

    ctypedef struct Backend:
        const char *name
        void (*deal)(const uint8_t *, uint64_t, size_t, int, uint8_t *) noexcept nogil
        size_t (*scan)(const uint8_t *, size_t, int, Question, void *) noexcept nogil
        void (*play)(const Games *, Tally *) noexcept nogil


cdef const Backend *in_use
