"""A state of the engine that never changes, so that undo and copy only keep a reference."""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.string cimport memchr

from .card_base cimport cards_with_ids
from .engine cimport (
    SCORES, Rules, find_first, grow, grown_size, judge, list_sets, read_rules, start, take,
)
from .match_search cimport match_named
from .searches cimport LARGEST_PACK, LARGEST_SET, Find, Search, read_set


cdef extern from "Python.h":
    void PyObject_GC_UnTrack(void *tracked)


@cython.final
@cython.internal
cdef class StoredFind:
    cdef Find find


@cython.final
@cython.no_gc
cdef class GameState:
    """`first` is the first claim that would score, or None. `dealt` and `moved` hold a card and
    its position for each change that the last move made to the table."""

    @staticmethod
    def opening(rules, bint auto_deal, tuple cards_by_id not None, bytes deck not None):
        cdef Rules engine_rules
        cdef GameState self = GameState.__new__(GameState)
        if len(deck) > LARGEST_PACK:
            raise ValueError("there are more ids than cards")
        read_rules(rules, &engine_rules)
        start(&self.state, &engine_rules, deck, len(deck))
        self.cards_by_id, self.auto_deal, self.previous = cards_by_id, auto_deal, ()
        self.settle(NULL)
        return self

    @property
    def table(self):
        return self.state.cards[:self.state.size]

    @property
    def undealt(self):
        return self.state.cards[self.state.size:self.state.length]

    @property
    def is_over(self):
        return self.first is None and self.state.size == self.state.length

    @property
    def claimable(self):
        return b"" if self.is_over else self.state.previous[:self.state.old] + self.table

    @property
    def grown_size(self):
        return grown_size(&self.state)

    @property
    def found(self):
        found, finds = [], self.finds
        while finds is not None:
            cards, _, finds = finds
            found.append(cards)
        return tuple(reversed(found))

    def sets(self):
        """Every claim that would score."""
        return sets_of(&self.state, self.cards_by_id)

    def verdict(self, bytes ids not None):
        cdef Set set
        return judge(&self.state, self.checked_claim(ids), &set)

    def after_taking(self, bytes ids not None):
        """The state after a claim, or None if it does not score."""
        cdef Set set
        if judge(&self.state, self.checked_claim(ids), &set) != SCORES:
            return None
        return self.taking(set, ids)

    def after_dealing(self):
        cdef GameState after = self.successor()
        grow(&after.state)
        after.settle(&self.state)
        return after

    cdef const uint8_t *checked_claim(self, bytes ids) except NULL:
        if len(ids) != self.state.rules.match.size:
            raise ValueError("a claim has as many ids as a set")
        return ids

    cdef GameState taking(self, Set set, const uint8_t *ids):
        cdef GameState after = self.successor()
        cdef StoredFind stored = StoredFind() if self.state.rules.puzzle else None
        take(&after.state, set, ids, NULL if stored is None else &stored.find)
        after.previous = cards_with_ids(self.cards_by_id, ids, self.state.rules.match.size)
        after.finds = (after.previous, stored, self.finds) if after.state.finds else None
        after.settle(&self.state)
        return after

    cdef GameState successor(self):
        cdef GameState after = GameState.__new__(GameState)
        after.state, after.cards_by_id = self.state, self.cards_by_id
        after.auto_deal, after.previous, after.finds = self.auto_deal, self.previous, self.finds
        return after

    cdef int settle(self, const State *before) except -1:
        """Deal any cards that come by themselves, and note the first set and what has changed."""
        cdef Search search
        cdef int position, id
        cdef bint set_shows = find_first(&self.state, &search)
        while not set_shows and self.auto_deal and grow(&self.state):
            set_shows = find_first(&self.state, &search)
        if set_shows:
            self.first = cards_of_set(self.cards_by_id, &search, search.sets[0])

        cdef list dealt = [], moved = []
        for position in range(self.state.size if before else 0):
            id = self.state.cards[position]
            if position >= before.size or before.cards[position] != id:
                changes = moved if memchr(before.cards, id, before.size) else dealt
                changes.append((self.cards_by_id[id], position))
        self.dealt, self.moved = tuple(dealt), tuple(moved)
        return 0


def sets_among(str match, tuple cards_by_id not None, bytes ids not None):
    """Every set of a match among any distinct cards."""
    cdef Rules rules = Rules(match_named(match, len(cards_by_id)), len(ids), 0, False)
    cdef State state
    if len(ids) > LARGEST_PACK:
        raise ValueError("there are more ids than cards")
    start(&state, &rules, ids, len(ids))
    return sets_of(&state, cards_by_id)


cdef list sets_of(const State *state, tuple cards_by_id):
    cdef Search search
    notes = cards_by_id, []
    list_sets(state, &search, append_sets, <void *>notes)
    return notes[1]


cdef inline tuple cards_of_set(tuple cards_by_id, const Search *search, Set set):
    cdef uint8_t ids[LARGEST_SET]
    read_set(search, set, ids)
    return cards_with_ids(cards_by_id, ids, search.match.size)


cdef int append_sets(void *notes, const Search *search) except -1 with gil:
    cdef tuple cards_by_id = (<tuple>notes)[0]
    cdef list sets = (<tuple>notes)[1]
    cdef int i
    PyErr_CheckSignals()
    for i in range(search.count):
        cards = cards_of_set(cards_by_id, search, search.sets[i])
        # Cards are in no cycle, and collecting among millions of tuples would take seconds.
        PyObject_GC_UnTrack(<void *>cards)
        sets.append(cards)
    return False
