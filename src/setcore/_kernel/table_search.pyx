# cython: binding=True, always_allow_keywords=True
"""The searches of one table that answer with objects. The standard pack has a fast path."""

from cpython.list cimport PyList_New
from cpython.object cimport PyObject
from cpython.ref cimport Py_INCREF, Py_XINCREF
from libc.stdint cimport uint8_t
from libc.string cimport memchr, memcpy

from .card_base cimport STANDARD, PackBase, cards_of_set, listed_sets, match_in
from .pair_search cimport (
    ALL_SETS, DECK_SIZE, THIRD, Triple, count_triples, find_first_triple, find_triples,
)
from .searches cimport (
    BATCH, LARGEST_PACK, LARGEST_SET, Match, Search, has_seen_enough, run_search,
)
from .table_base cimport TableBase, pack_of_first, read_cards


cdef extern from "vector/common.h":
    void prefetch(const void *address)


cdef extern from "Python.h":
    void PyObject_GC_UnTrack(void *tracked)
    void PyList_SET_ITEM(object items, Py_ssize_t index, PyObject *item)


# A standard set's tuple is fixed by its first two cards. All are made on import and never change,
# which leaves the list as the only allocation in a search, and needs no lock.
cdef PyObject *set_of_pair[DECK_SIZE][DECK_SIZE]


def make_standard_sets():
    cdef tuple cards = STANDARD.cards
    cdef int a, b
    for a in range(DECK_SIZE):
        for b in range(DECK_SIZE):
            found = cards[a], cards[b], cards[THIRD[a][b]]
            Py_INCREF(found)
            PyObject_GC_UnTrack(<void *>found)  # or each collection would walk them all
            set_of_pair[a][b] = <PyObject *>found


def find_sets(cards):
    cdef uint8_t ids[LARGEST_PACK]
    cdef PackBase pack = pack_of_first(cards)
    cdef int size = read_cards(cards, pack, ids)
    return find_sets.__wrapped__(cards) if size < 0 else sets_among(pack, pack.match, ids, size)


def sets_on(TableBase self not None):
    return sets_among(self.pack, self.pack.match, self.ids, self.size)


def sets_of_match(TableBase table not None, str match not None):
    return sets_among(table.pack, match_in(table.pack, match), table.ids, table.size)


def count_of_match(TableBase table not None, str match not None):
    cdef Search search
    prepare(&search, match_in(table.pack, match), table.ids, table.size)
    return run_search(&search)


def completions(TableBase table not None, str name not None):
    """Each card that makes a set of the match with the table's, which are one too few."""
    cdef const Match *match = match_in(table.pack, name)
    cdef uint8_t ids[LARGEST_SET]
    cdef list cards = []
    cdef int id
    if table.size != match.size - 1:
        raise ValueError("the table is not one card short of a set")
    memcpy(ids, table.ids, table.size)
    for id in range(match.pack_size):
        ids[table.size] = <uint8_t>id
        if match.test(ids) and not memchr(ids, id, table.size):
            cards.append(table.pack.cards[id])
    return cards


def first_set(TableBase self not None):
    cdef Triple found
    cdef Search search
    if self.pack is not STANDARD:
        if find_first(self, &search):
            return cards_of_set(self.pack.cards, &search, search.sets[0])
    elif find_first_triple(self.ids, self.size, &found):
        return <object>set_of_pair[self.ids[found.first]][self.ids[found.middle]]
    return None


def has_set(TableBase self not None):
    cdef Triple found
    cdef Search search
    if self.pack is STANDARD:
        return find_first_triple(self.ids, self.size, &found)
    return find_first(self, &search) != 0


def count_sets(TableBase self not None):
    cdef Search search
    if self.pack is STANDARD:
        return count_triples(self.ids, self.size)
    prepare(&search, self.pack.match, self.ids, self.size)
    return run_search(&search)


def find_positions(TableBase self not None):
    cdef Triple found[ALL_SETS + 1]
    cdef Search search
    cdef int i, count
    if self.pack is STANDARD:
        count = find_triples(self.ids, self.size, found)
        return [(found[i].first, found[i].middle, found[i].last) for i in range(count)]
    cdef list position_of = [None] * self.pack.match.pack_size
    for i in range(self.size):
        position_of[self.ids[i]] = i
    prepare(&search, self.pack.match, self.ids, self.size)
    return listed_sets(tuple(position_of), &search)


cdef inline list sets_among(PackBase pack, const Match *match, const uint8_t *ids, int size):
    if pack is STANDARD and match.size == 3:
        return standard_sets(ids, size)
    return sets_of_any_match(pack, match, ids, size)


cdef list sets_of_any_match(PackBase pack, const Match *match, const uint8_t *ids, int size):
    cdef Search search
    prepare(&search, match, ids, size)
    return listed_sets(pack.cards, &search)


cdef list standard_sets(const uint8_t *ids, int size):
    cdef Triple triples[ALL_SETS + 1]
    cdef PyObject *found[ALL_SETS]
    cdef int i, count = find_triples(ids, size, triples)
    for i in range(count):
        found[i] = set_of_pair[ids[triples[i].first]][ids[triples[i].middle]]
        prefetch(found[i])  # the wait for its memory overlaps the making of the list
    cdef list sets = PyList_New(count)
    for i in range(count):
        Py_XINCREF(found[i])
        PyList_SET_ITEM(sets, i, found[i])
    return sets


cdef int find_first(TableBase table, Search *search) except -1:
    prepare(search, table.pack.match, table.ids, table.size)
    search.reader, search.room = has_seen_enough, 1
    return run_search(search)


cdef inline void prepare(Search *search, const Match *match, const uint8_t *ids, int size) noexcept:
    """Make a search that only counts."""
    search.match, search.finds, search.reader, search.room = match, NULL, NULL, BATCH
    search.size, search.old, search.chain = size, 0, 0
    memcpy(search.ids, ids, size)
