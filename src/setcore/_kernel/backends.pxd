from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t


cdef extern from "vector/games.h" nogil:
    ctypedef enum Policy:
        POLICY_RANDOM
        POLICY_FIRST
        POLICY_MOST_ALIKE

    ctypedef struct Shuffles:
        const uint8_t *key
        const uint8_t *cards
        int length

    ctypedef struct Games:
        Shuffles shuffles
        uint64_t start
        size_t count
        int table_size, deal_size
        Policy policy

    ctypedef struct Moments:
        uint64_t barren_squared, barren_by_tables, tables_squared

    ctypedef struct Tally:
        uint32_t *tables
        int turns, sizes, set_counts
        uint32_t *leftover
        uint32_t *largest
        Moments *moments

    uint32_t *tables_by_sets(Tally *tally, int turn, int size)
    void add_moments(Moments *moments, uint32_t barren, uint32_t tables)


cdef extern from "vector/backend.h" nogil:
    ctypedef enum Question:
        ASK_COUNT
        ASK_ANY
        ASK_FIRST
        ASK_ALL

    ctypedef struct Tables:
        void *ids
        size_t rows
        int size, id_bytes

    ctypedef struct Allowed:
        int id_limit, has_gaps

    ctypedef struct Listing:
        int64_t first_row
        int64_t *rows
        uint8_t *positions
        size_t count, room

    ctypedef struct Lanes:
        int most_scanned, most_dealt, most_grown
        size_t (*scan)(const Tables *, Allowed, Question, void *) noexcept nogil
        int (*play)(const Games *, Tally *) noexcept nogil

    ctypedef enum LaneMatch:
        LANES_SET
        LANES_WIDE_SET
        LANES_ULTRA
        LANES_QUAD

    ctypedef struct Backend:
        const char *name
        void (*deal)(const Shuffles *, uint64_t, const Tables *) noexcept nogil
        const Lanes **lanes


cdef extern from "vector/one_deal.h" nogil:
    enum:
        FIRST_PLACES

    ctypedef struct Dealer:
        void (*hash)(const uint8_t *, size_t, uint8_t *) noexcept nogil
        void (*first_places)(const void *, int, int, uint8_t *) noexcept nogil

    Dealer setcore_dealer(int rank)


cdef const Backend *in_use
cdef Dealer dealer
