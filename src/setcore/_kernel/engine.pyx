"""The rules of play, for every match, chain and puzzle. It knows no players, scores or history."""

from libc.string cimport memchr, memcpy, memmove

from .card_base cimport PackBase, match_in
from .searches cimport BATCH, has_seen_enough, place_of, placed, run_search


cdef int read_rules(object given, Rules *rules) except -1:
    match = match_in(<PackBase?>given.pack, given.match)
    rules[0] = Rules(match, given.table_size, given.deal_size, given.chain, given.puzzle)
    return 0


cdef void start(State *state, const Rules *rules, const uint8_t *cards, int length) noexcept nogil:
    state.rules = rules[0]
    state.length, state.size = length, min(rules.table_size, length)
    state.old, state.finds = 0, NULL
    memcpy(state.cards, cards, length)


cdef int list_sets(const State *state, Search *search, Reader reader, void *notes) except -1 nogil:
    """Show the reader, if there is one, every claim that would score. Return how many it saw."""
    prepare(state, search)
    search.reader, search.notes, search.room = reader, notes, BATCH
    return run_search(search)


cdef int list_again(Search *search, Reader reader, void *notes) except -1 nogil:
    """Show the same sets to another reader. If they made one batch, that takes no search."""
    if not search.passed:
        return reader(notes, search)
    search.reader, search.notes = reader, notes
    return run_search(search)


cdef int find_first(const State *state, Search *search) except -1 nogil:
    """Return whether a claim would score. If so, the search's batch starts with the first."""
    prepare(state, search)
    # Each batch is checked against all of the finds, so with those it pays to fill it.
    search.reader, search.room = has_seen_enough, BATCH if state.finds else 1
    return run_search(search) > 0


cdef void prepare(const State *state, Search *search) noexcept nogil:
    search.match, search.finds = state.rules.match, state.finds
    search.size, search.old = state.old + state.size, state.old
    search.chain = state.rules.chain if state.old else 0
    memcpy(search.ids, state.previous, LARGEST_SET)
    memcpy(search.ids + state.old, state.cards, state.size)


cdef Verdict judge(const State *state, const uint8_t *ids, Set *set) noexcept nogil:
    """Judge a claim of as many ids as a set has. If it scores, `set` gets their places."""
    cdef int places[LARGEST_SET]
    cdef int n, i, place, old = 0, size = state.rules.match.size
    cdef const Find *find = state.finds
    for n in range(size):
        place, i = place_in_play(state, ids[n]), n
        if place < 0:
            return NOT_IN_PLAY
        while i and places[i - 1] >= place:
            if places[i - 1] == place:
                return NOT_A_SET
            places[i], i = places[i - 1], i - 1
        places[i] = place
        old += place < state.old
    if state.old and old != state.rules.chain:
        return IS_PREVIOUS_SET if old == size else BREAKS_CHAIN
    if not state.rules.match.test(ids):
        return NOT_A_SET
    set[0] = 0
    for n in range(size):
        set[0] |= placed(n, places[n])
    while find and find.set != set[0]:
        find = find.earlier
    return FOUND_BEFORE if find else SCORES


cdef inline int place_in_play(const State *state, int id) noexcept nogil:
    cdef const uint8_t *card = <const uint8_t *>memchr(state.cards, id, state.size)
    if card:
        return state.old + <int>(card - state.cards)
    card = <const uint8_t *>memchr(state.previous, id, state.old)
    return <int>(card - state.previous) if card else -1


cdef int take(State *state, Set set, const uint8_t *ids, Find *find) except -1 nogil:
    """Take a set that scores. `ids` are its cards, in the order that a chain is to keep them.

    Only a puzzle needs `find`, which must then last for as long as the state's finds do.
    """
    cdef uint8_t holes[LARGEST_SET]
    cdef int n, size = state.rules.match.size, kept = state.rules.chain if state.old else 0
    memcpy(state.previous, ids, size)
    if state.rules.puzzle:
        return note_find(state, set, find)
    for n in range(kept, size):
        holes[n - kept] = <uint8_t>(place_of(set, n) - state.old)
    fill_holes(state, holes, size - kept)
    state.old = size if state.rules.chain else 0
    return 0


cdef int note_find(State *state, Set set, Find *find) except -1 nogil:
    cdef Search search
    find[0] = Find(set, state.finds)
    state.finds = find
    if not find_first(state, &search):
        clear_table(state)
    return 0


cdef void clear_table(State *state) noexcept nogil:
    """What becomes of a puzzle's table once all of its sets are found."""
    state.length -= state.size
    memmove(state.cards, state.cards + state.size, state.length)
    state.size, state.finds = min(state.rules.table_size, state.length), NULL


cdef inline void fill_holes(State *state, const uint8_t *holes, int count) noexcept nogil:
    """The dealing rule. The first cards after the cut fill the holes before it; the rest close up.

    The holes are positions, in rising order.
    """
    cdef uint8_t *cards = state.cards
    cdef int n, length = state.length - count, cut = min(length, state.rules.table_size)
    state.length = length
    state.size = min(max(state.size - count, state.rules.table_size), length)
    while count and holes[count - 1] >= cut:
        count -= 1
        memmove(cards + holes[count], cards + holes[count] + 1, length + count - holes[count])
    for n in range(count):
        cards[holes[n]] = cards[cut + n]
    memmove(cards + cut, cards + cut + count, length - cut)
