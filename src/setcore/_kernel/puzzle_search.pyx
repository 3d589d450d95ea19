"""Looks for a hand with an exact number of sets, under any match."""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.math cimport pow
from libc.stdint cimport int64_t, uint8_t, uint64_t
from libc.stdlib cimport llabs
from libc.string cimport memcpy, memset

from .card_base cimport PackBase, match_in
from .match_search cimport third_of
from .searches cimport BATCH, LARGEST_PACK, LARGEST_SET, Match, Search, run_search
from .streams cimport PURPOSE_PUZZLE, RawStream, stream_below, stream_open, stream_shuffle

cdef enum:
    LONGEST_REST = 6
    SLOW_STEP = 10_000_000  # from here on, a step is worth taking the GIL to look for Ctrl-C

ctypedef struct Swap:
    int position, id
    int64_t sets


@cython.final
cdef class Finder:
    """Searches among some cards of a pack, with the puzzle streams of one key."""

    cdef const Match *match
    cdef bint is_ultra, has_sums
    cdef bytes key, cards
    cdef const uint8_t *card_ids
    cdef int card_count
    cdef RawStream stream
    # The hand, and for each card outside it, how many sets that card would add.
    cdef int size
    cdef uint8_t ids[LARGEST_PACK]
    cdef uint8_t holds[LARGEST_PACK]
    cdef int64_t completes[LARGEST_PACK]
    # The sum of two cards, digit by digit, and the card that brings each one's sum to 0.
    cdef uint8_t sums[LARGEST_PACK][LARGEST_PACK]
    cdef uint8_t negatives[LARGEST_PACK]

    def __cinit__(self, PackBase pack not None, str match, bytes cards not None, bytes key):
        self.match, self.is_ultra = match_in(pack, match), match == "ultra"
        self.key, self.cards, self.card_ids, self.card_count = key, cards, cards, len(cards)

    def first_deal_with(self, int size, int64_t sets, int tries):
        cdef Search search
        cdef int index
        search.match, search.size = self.match, size
        search.old, search.chain, search.finds = 0, 0, NULL
        search.reader, search.notes, search.room = has_too_many, &sets, BATCH
        for index in range(tries):
            self.deal(index, size, search.ids)
            if run_search(&search) == sets:
                return search.ids[:size]
        return None

    def search(self, uint64_t index, int size, int64_t sets, int steps):
        """Tabu search from a deal: make the swap that comes nearest, then let both cards rest."""
        cdef int rests_until[LARGEST_PACK]
        cdef uint8_t dealt[LARGEST_PACK]
        cdef Swap swap
        cdef int step, out
        cdef bint is_slow = pow(size, self.match.size - 1) > SLOW_STEP
        self.deal(index, size, dealt)
        cdef int64_t count = self.start_with(dealt, size)
        memset(rests_until, 0, sizeof(rests_until))
        with nogil:
            for step in range(steps):
                if count == sets:
                    break
                if is_slow:
                    with gil:
                        PyErr_CheckSignals()
                swap = self.best_swap(count, sets, rests_until, step)
                if swap.position < 0:
                    continue
                out = self.ids[swap.position]
                rests_until[out] = step + 2 + stream_below(&self.stream, LONGEST_REST)
                rests_until[swap.id] = step + 1 + stream_below(&self.stream, LONGEST_REST // 2)
                self.remove(swap.position)
                self.add(swap.id)
                count = swap.sets
        return self.ids[:size] if count == sets else None

    def completed(self, bytes ids not None, int first, int size, int64_t sets):
        """Add ids from `first` on, to reach a size and so many sets. Some choice must succeed."""
        sets -= self.start_with(ids, len(ids))
        with nogil:
            self.add_from(first, size, sets)
        return self.ids[:self.size]

    cdef void deal(self, uint64_t index, int size, uint8_t *ids) noexcept:
        memcpy(ids, self.card_ids, self.card_count)
        stream_open(&self.stream, self.key, index, PURPOSE_PUZZLE)
        stream_shuffle(&self.stream, ids, self.card_count, size)

    cdef int64_t start_with(self, const uint8_t *ids, int size) noexcept:
        """Return how many sets the hand holds."""
        cdef int64_t sets = 0
        cdef int i
        if not self.has_sums:
            self.fill_sums()
        self.size = 0
        memset(self.holds, 0, sizeof(self.holds))
        memset(self.completes, 0, sizeof(self.completes))
        for i in range(size):
            sets += self.completes[ids[i]]
            self.add(ids[i])
        return sets

    cdef void fill_sums(self) noexcept:
        cdef bint is_ternary = self.match.pack_size % 3 == 0
        cdef int a, b
        for a in range(self.match.pack_size):
            self.negatives[a] = third_of(a, 0) if is_ternary else a
            for b in range(self.match.pack_size):
                self.sums[a][b] = third_of(third_of(a, b), 0) if is_ternary else a ^ b
        self.has_sums = True

    cdef inline void add(self, int id) noexcept nogil:
        self.note_card(id, 1)
        self.ids[self.size], self.holds[id] = <uint8_t>id, True
        self.size += 1

    cdef inline void remove(self, int position) noexcept nogil:
        """The last card takes its place."""
        cdef int id = self.ids[position]
        self.size -= 1
        self.ids[position], self.holds[id] = self.ids[self.size], False
        self.note_card(id, -1)

    cdef inline void note_card(self, int id, int change) noexcept nogil:
        """Change the completions of each choice that has this card, and the rest from the hand."""
        cdef uint8_t chosen[LARGEST_SET]
        chosen[0] = <uint8_t>id
        self.note_choices(chosen, 1, 0, id, change)

    cdef void note_choices(
        self, uint8_t *chosen, int count, int first, int total, int change
    ) noexcept nogil:
        cdef const uint8_t *plus = self.sums[total]
        cdef const uint8_t *with_all
        cdef int i
        if count < self.match.size - 2:
            for i in range(first, self.size):
                chosen[count] = self.ids[i]
                self.note_choices(chosen, count + 1, i + 1, plus[self.ids[i]], change)
        elif self.is_ultra:  # a + b - c is the sum of all three, plus c
            for i in range(first, self.size):
                with_all = self.sums[plus[self.ids[i]]]
                self.completes[with_all[chosen[0]]] += change
                self.completes[with_all[chosen[1]]] += change
                self.completes[with_all[self.ids[i]]] += change
        else:
            for i in range(first, self.size):
                self.completes[self.negatives[plus[self.ids[i]]]] += change

    cdef Swap best_swap(
        self, int64_t count, int64_t wanted, const int *rests_until, int step
    ) noexcept nogil:
        """Ties are broken at random. The position is -1 if every card on one side is resting."""
        cdef Swap best = Swap(-1, 0, 0)
        cdef int64_t sets, kept, nearest = 1LL << 62
        cdef int position, out, last, n, id, ties = 0
        for position in range(self.size):
            out, last = self.ids[position], self.ids[self.size - 1]
            if rests_until[out] > step:
                continue
            self.remove(position)
            kept = count - self.completes[out]
            for n in range(self.card_count):
                id = self.card_ids[n]
                sets = kept + self.completes[id]
                if llabs(sets - wanted) > nearest:
                    continue
                if self.holds[id] or id == out or rests_until[id] > step:
                    continue
                ties = ties + 1 if llabs(sets - wanted) == nearest else 1
                nearest = llabs(sets - wanted)
                if ties == 1 or stream_below(&self.stream, ties) == 0:
                    best = Swap(position, id, sets)
            self.add(out)
            self.ids[position], self.ids[self.size - 1] = <uint8_t>out, <uint8_t>last
        return best

    cdef bint add_from(self, int first, int size, int64_t sets) noexcept nogil:
        """Whether ids from `first` on can bring the hand to a size and add that many sets."""
        cdef int id, missing = size - self.size
        cdef int64_t added
        if missing == 0:
            return sets == 0
        for id in range(first, self.card_count + 1 - missing):
            added = self.completes[id]
            if added == sets or added < sets and missing > 1:
                self.add(id)
                if self.add_from(id + 1, size, sets - added):
                    return True
                self.remove(self.size - 1)
        return False


cdef int has_too_many(void *wanted, const Search *search) except -1 nogil:
    if search.passed:  # only a large table has a second batch
        with gil:
            PyErr_CheckSignals()
    return search.passed + search.count > (<int64_t *>wanted)[0]
