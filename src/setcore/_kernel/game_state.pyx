"""A state of the engine that never changes, so that undo and copy only keep a reference."""

cimport cython
from libc.string cimport memchr

from .card_base cimport cards_of_set, cards_with_ids, listed_sets
from .engine cimport (
    SCORES, Rules, find_first, grow, grown_size, judge, prepare, read_rules, start, take,
)
from .searches cimport LARGEST_PACK, Find, Search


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
    def opening(rules, bint auto_deal, bytes deck not None):
        cdef Rules engine_rules
        cdef GameState self = GameState.__new__(GameState)
        if len(deck) > LARGEST_PACK:
            raise ValueError("there are more ids than cards")
        read_rules(rules, &engine_rules)
        start(&self.state, &engine_rules, deck, len(deck))
        self.pack, self.auto_deal, self.previous = rules.pack, auto_deal, ()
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
        cdef Search search
        prepare(&self.state, &search)
        return listed_sets(self.pack.cards, &search)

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
        after.previous = cards_with_ids(self.pack.cards, ids, self.state.rules.match.size)
        after.finds = (after.previous, stored, self.finds) if after.state.finds else None
        after.settle(&self.state)
        return after

    cdef GameState successor(self):
        cdef GameState after = GameState.__new__(GameState)
        after.state, after.pack = self.state, self.pack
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
            self.first = cards_of_set(self.pack.cards, &search, search.sets[0])

        cdef list dealt = [], moved = []
        for position in range(self.state.size if before else 0):
            id = self.state.cards[position]
            if position >= before.size or before.cards[position] != id:
                changes = moved if memchr(before.cards, id, before.size) else dealt
                changes.append((self.pack.cards[id], position))
        self.dealt, self.moved = tuple(dealt), tuple(moved)
        return 0
