"""Searches depth first for the claims that leave the fewest cards, visiting each state once."""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, malloc, realloc
from libc.string cimport memcmp, memcpy, memset

from .card_base cimport cards_with_ids
from .engine cimport State, grow, list_sets, take
from .game_state cimport GameState
from .match_search cimport sum_to_zero
from .searches cimport LARGEST_PACK, LARGEST_SET, Search, Set, place_of

cdef enum:
    WINDOW = 32
    FIRST_CAPACITY = 1 << 9
    WORK_BETWEEN_SIGNALS = 1 << 25

# All that decides a state's future: not the order of the table, which only moves the claims about.
cdef struct Key:
    uint64_t table[4]  # a bit for each id
    uint64_t rest  # a chain's previous cards in rising order, and how many are undealt

# A state on the present line, and a window on its sets, of which there may be millions.
cdef struct Step:
    State state
    Set sets[WINDOW]
    int skipped, count, tried
    uint8_t claim[LARGEST_SET]


def search_line(GameState start not None, Py_ssize_t limit):
    """The claims, how many cards they leave, and whether that is known to be the fewest."""
    if start.state.rules.puzzle:
        return puzzle_line(start)
    cdef LineSearch search = LineSearch(start)
    cdef bint proved
    with nogil:
        proved = search.run(limit)
    size = start.state.rules.match.size
    claims = [cards_with_ids(start.pack.cards, search.best[n], size) for n in range(search.length)]
    return tuple(claims), search.leftover, proved


cdef tuple puzzle_line(GameState state):
    """The order of a puzzle's claims changes nothing."""
    cdef list claims = []
    while not state.is_over:
        PyErr_CheckSignals()
        if state.first is None:
            state = state.after_dealing()
        else:
            claims.append(state.first)
            state = state.after_taking(bytes([card.id for card in state.first]))
    return tuple(claims), state.state.size, True


@cython.final
@cython.internal
cdef class LineSearch:
    cdef Step *steps
    # Keys are packed, and a hash table holds only their numbers from 1: it is at least half empty.
    cdef Key *seen
    cdef uint32_t *slots
    cdef size_t capacity, visited, work
    cdef uint8_t best[LARGEST_PACK][LARGEST_SET]
    cdef int length, leftover
    cdef bint ends_in_a_set  # whether the last cards, as many as a set has, are sure to be one

    def __cinit__(self, GameState start):
        self.steps = <Step *>malloc((start.state.length + 2) * sizeof(Step))
        if not self.steps:
            raise MemoryError
        self.make_room(FIRST_CAPACITY)
        self.steps[0].state, self.leftover = start.state, LARGEST_PACK + 1
        self.ends_in_a_set = sum_to_zero(
            start.state.rules.match, start.state.cards, start.state.length
        )

    def __dealloc__(self):
        free(self.steps)
        free(self.seen)
        free(self.slots)

    cdef int run(self, size_t limit) except -1 nogil:
        cdef Step *step = self.steps
        cdef int fewest = fewest_conceivable(&step.state)
        self.enter(step)
        while self.leftover > fewest:
            if step.tried == step.count == WINDOW:
                self.fill_window(step, step.skipped + WINDOW)
            if step.tried == step.count:
                if step == self.steps:
                    break
                step -= 1
            elif self.visited >= limit and self.leftover <= LARGEST_PACK:
                return False
            elif self.is_new(try_next(step)):
                step += 1
                self.enter(step)
        return True

    cdef int enter(self, Step *step) except -1 nogil:
        """Deal until a set shows. If none ever does, a line ends here."""
        cdef int n
        while not self.fill_window(step, 0) and grow(&step.state):
            pass
        if not step.count and step.state.size < self.leftover:
            self.leftover, self.length = step.state.size, step - self.steps
            for n in range(self.length):
                memcpy(self.best[n], self.steps[n].claim, LARGEST_SET)
        if self.fewest_from(step) >= self.leftover:
            step.count = 0
        return 0

    cdef int fewest_from(self, const Step *step) noexcept nogil:
        """A bound. Once all is dealt, a card that is in no set will be left, except in a chain."""
        cdef int i, n, size = step.state.rules.match.size, cards = step.state.size
        cdef uint8_t is_in_a_set[64]
        cdef int left = cards
        if step.state.rules.chain or step.count == WINDOW or not step.state.length == cards <= 64:
            return 0
        memset(is_in_a_set, 0, sizeof(is_in_a_set))
        for i in range(step.count):
            for n in range(size):
                left -= not is_in_a_set[place_of(step.sets[i], n)]
                is_in_a_set[place_of(step.sets[i], n)] = True
        left += (cards - left) % size
        return 2 * size if left == size and self.ends_in_a_set else left

    cdef int fill_window(self, Step *step, int skipped) except -1 nogil:
        cdef Search search
        cdef size_t size = step.state.size
        step.skipped, step.count, step.tried = skipped, 0, 0
        self.work += list_sets(&step.state, &search, keep_window, step) + size * size * size
        if self.work > WORK_BETWEEN_SIGNALS:
            self.work = 0
            with gil:
                PyErr_CheckSignals()
        return step.count

    cdef int is_new(self, const State *state) except -1 nogil:
        cdef Key key = key_of(state)
        cdef uint32_t *slot = self.slot_for(&key)
        if slot[0]:
            return False
        self.seen[self.visited] = key
        self.visited += 1
        slot[0] = self.visited
        if 2 * self.visited == self.capacity:
            self.make_room(2 * self.capacity)
        return True

    cdef inline uint32_t *slot_for(self, const Key *key) noexcept nogil:
        """The slot that holds the key's number, or the empty one where it belongs."""
        cdef size_t last = self.capacity - 1, n = hash_of(key) & last
        while self.slots[n] and memcmp(&self.seen[self.slots[n] - 1], key, sizeof(Key)):
            n = (n + 1) & last
        return &self.slots[n]

    cdef int make_room(self, size_t capacity) except -1 nogil:
        cdef size_t n
        cdef Key *seen = <Key *>realloc(self.seen, capacity // 2 * sizeof(Key))
        if not seen:
            raise MemoryError
        free(self.slots)
        self.seen, self.capacity = seen, capacity
        self.slots = <uint32_t *>calloc(capacity, sizeof(uint32_t))
        if not self.slots:
            raise MemoryError
        for n in range(self.visited):
            self.slot_for(&seen[n])[0] = n + 1
        return 0


cdef inline int fewest_conceivable(const State *state) noexcept nogil:
    """What would be left if claims could go on while there were cards enough."""
    cdef int size = state.rules.match.size, length = state.length
    if state.rules.chain and not state.old:
        if length < size:
            return length
        length -= size
    return length % (size - state.rules.chain)


cdef inline const State *try_next(Step *step) except NULL nogil:
    """Make the step's next claim, and return the state after it, which is the next step's."""
    cdef State *after = &step[1].state
    cdef Set set = step.sets[step.tried]
    cdef int n, place
    step.tried += 1
    after[0] = step.state
    for n in range(after.rules.match.size):
        place = place_of(set, n) - after.old
        step.claim[n] = after.cards[place] if place >= 0 else after.previous[place + after.old]
    take(after, set, step.claim, NULL)
    return after


cdef int keep_window(void *notes, const Search *search) except -1 nogil:
    cdef Step *step = <Step *>notes
    cdef int i = step.skipped + step.count - search.passed
    while i < search.count and step.count < WINDOW:
        step.sets[step.count] = search.sets[i]
        step.count += 1
        i += 1
    return step.count == WINDOW


cdef inline Key key_of(const State *state) noexcept nogil:
    cdef Key key
    cdef int i, j, rank
    memset(&key, 0, sizeof(key))
    for i in range(state.size):
        key.table[state.cards[i] // 64] |= <uint64_t>1 << state.cards[i] % 64
    key.rest = <uint64_t>(state.length - state.size) << 8 * LARGEST_SET
    for i in range(state.old):
        rank = 0
        for j in range(state.old):
            rank += state.previous[j] < state.previous[i]
        key.rest |= <uint64_t>state.previous[i] << 8 * rank
    return key


cdef inline uint64_t hash_of(const Key *key) noexcept nogil:
    cdef uint64_t mixed = key.rest
    cdef int i
    for i in range(4):
        mixed = (mixed ^ key.table[i]) * 0x9E3779B97F4A7C15ULL
        mixed ^= mixed >> 32
    return mixed
