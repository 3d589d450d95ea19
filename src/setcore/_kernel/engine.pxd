from libc.stdint cimport uint8_t

from .searches cimport LARGEST_PACK, LARGEST_SET, Find, Match, Reader, Search, Set

cdef struct Rules:
    const Match *match
    int table_size, deal_size, chain
    bint puzzle

# Where the cards of a game are. A copy is as good as the original.
cdef struct State:
    Rules rules
    int length, size  # of `cards`, and of the table, which is the front of it
    int old  # how many previous cards a chain can use. A set's places count these first
    const Find *finds
    uint8_t previous[LARGEST_SET]
    uint8_t cards[LARGEST_PACK]

cpdef enum Verdict:
    SCORES
    NOT_IN_PLAY
    IS_PREVIOUS_SET
    BREAKS_CHAIN
    NOT_A_SET
    FOUND_BEFORE


cdef int read_rules(object given, Rules *rules) except -1
cdef void start(State *state, const Rules *rules, const uint8_t *cards, int length) noexcept nogil
cdef void prepare(const State *state, Search *search) noexcept nogil
cdef int list_sets(const State *state, Search *search, Reader reader, void *notes) except -1 nogil
cdef int list_again(Search *search, Reader reader, void *notes) except -1 nogil
cdef int find_first(const State *state, Search *search) except -1 nogil
cdef Verdict judge(const State *state, const uint8_t *ids, Set *set) noexcept nogil
cdef int take(State *state, Set set, const uint8_t *ids, Find *find) except -1 nogil
cdef void clear_table(State *state) noexcept nogil


cdef inline int grown_size(const State *state) noexcept nogil:
    return min((state.size // state.rules.deal_size + 1) * state.rules.deal_size, state.length)


cdef inline bint grow(State *state) noexcept nogil:
    """Raise the table to the next multiple of a deal. Return whether any card was undealt."""
    cdef int size = state.size
    state.size = grown_size(state)
    return state.size > size
