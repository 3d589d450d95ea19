# The named policies. Each counts its candidates and then finds one, so that no list is kept.

from libc.stdint cimport uint8_t

from .backends cimport POLICY_FIRST, POLICY_MOST_ALIKE, Policy
from .engine cimport State, judge, list_again, list_sets
from .match_search cimport kind_of
from .searches cimport Reader, Search, Set, read_set
from .streams cimport RawStream, stream_below_any

cdef struct Player:
    Policy policy
    RawStream draws
    # Whether to number the sets as the lanes do: by their last position, then the one before it...
    bint as_in_lanes

cdef struct Choice:
    int kind  # of the candidates, or 0 for any
    int candidates, rank
    Set set


cdef inline int choose(const State *state, Player *player, Set *set, uint8_t *ids) except -1 nogil:
    """Return how many sets show. If any does, write the one that the player takes."""
    if player.as_in_lanes and player.policy != POLICY_FIRST:
        return choose_in_mirror(state, player, set, ids)
    return choose_by_rank(state, player, False, set, ids)


cdef inline int choose_in_mirror(
    const State *state, Player *player, Set *set, uint8_t *ids
) except -1 nogil:
    """The lanes' order is the order of combinations on the table reversed, from the end."""
    cdef State mirror = state[0]
    cdef int position, n, size = state.rules.match.size
    for position in range(state.size):
        mirror.cards[position] = state.cards[state.size - 1 - position]
    cdef int count = choose_by_rank(&mirror, player, True, set, ids)
    if count:
        for n in range(size // 2):
            ids[n], ids[size - 1 - n] = ids[size - 1 - n], ids[n]
        judge(state, ids, set)
    return count


cdef inline int choose_by_rank(
    const State *state, Player *player, bint from_the_end, Set *set, uint8_t *ids
) except -1 nogil:
    cdef Search search
    cdef Choice choice = Choice(0, 0, 0, 0)
    cdef Reader counter = NULL
    if player.policy == POLICY_MOST_ALIKE:
        counter = count_most_alike
    cdef int count = list_sets(state, &search, counter, &choice)
    if not count:
        return 0
    if player.policy != POLICY_FIRST:
        choice.candidates = choice.candidates if choice.kind else count
        choice.rank = stream_below_any(&player.draws, choice.candidates)
        if from_the_end:
            choice.rank = choice.candidates - 1 - choice.rank
    list_again(&search, find_candidate, &choice)
    set[0] = choice.set
    read_set(&search, choice.set, ids)
    return count


cdef inline int count_most_alike(void *notes, const Search *search) except -1 nogil:
    cdef Choice *choice = <Choice *>notes
    cdef int i, kind
    for i in range(search.count):
        kind = kind_of(search, search.sets[i])
        if kind < choice.kind or not choice.kind:
            choice.kind, choice.candidates = kind, 0
        choice.candidates += kind == choice.kind
    return False


cdef inline int find_candidate(void *notes, const Search *search) except -1 nogil:
    cdef Choice *choice = <Choice *>notes
    cdef int i
    if not choice.kind:
        if choice.rank < search.passed + search.count:
            choice.set = search.sets[choice.rank - search.passed]
        return choice.set != 0
    for i in range(search.count):
        choice.rank -= kind_of(search, search.sets[i]) == choice.kind
        if choice.rank < 0:
            choice.set = search.sets[i]
            return True
    return False
