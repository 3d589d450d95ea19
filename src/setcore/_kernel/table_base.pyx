# cython: binding=True, always_allow_keywords=True
"""The base of Table, and the searches of any cards that answer with card objects."""

cimport cython
from cpython.list cimport PyList_New
from cpython.long cimport PyLong_AsLongAndOverflow
from cpython.object cimport PyObject
from cpython.ref cimport Py_INCREF, Py_XINCREF
from libc.string cimport memchr, memcpy, memset

from .card_base cimport CARDS, CardBase, cards_with_ids
from .pair_search cimport ALL_SETS, THIRD, Triple, count_triples, find_first_triple, find_triples


cdef extern from "Python.h":
    PyObject **PySequence_Fast_ITEMS(object sequence)
    Py_ssize_t PySequence_Fast_GET_SIZE(object sequence)
    void PyObject_GC_UnTrack(void *tracked)
    void PyList_SET_ITEM(object items, Py_ssize_t index, PyObject *item)


cdef object table_class

# A set's tuple is fixed by its first two cards. All are made on import and never change, which
# leaves the list as the only allocation in a search, and needs no lock.
cdef PyObject *set_of_pair[DECK_SIZE][DECK_SIZE]


cdef class TableBase:
    """Distinct ids, in order."""

    @property
    def _ids(self):
        return self.ids[:self.size]

    def __len__(self):
        return self.size

    def __iter__(self):
        return iter(cards_with_ids(CARDS, self.ids, self.size))

    def __contains__(self, card):
        return memchr(self.ids, id_of_card(card), self.size) != NULL


def makes_tables(cls):
    """Decorates the class that the kernel's tables are to have."""
    global table_class
    table_class = cls
    cdef int a, b
    for a in range(DECK_SIZE):
        for b in range(DECK_SIZE):
            found = CARDS[a], CARDS[b], CARDS[THIRD[a][b]]
            Py_INCREF(found)
            PyObject_GC_UnTrack(<void *>found)  # or each collection would walk them all
            set_of_pair[a][b] = <PyObject *>found
    return cls


cdef TableBase new_table(const uint8_t *ids, Py_ssize_t size):
    cdef TableBase table = <TableBase>new_instance(table_class)
    memcpy(table.ids, ids, size)
    table.size = <uint8_t>size
    return table


def table_of(bytes ids not None):
    """A table of ids that are known to be distinct and in range."""
    if len(ids) > DECK_SIZE:
        raise ValueError("there are more ids than cards")
    return new_table(ids, len(ids))


def from_ids(cls, ids):
    cdef uint8_t read[DECK_SIZE]
    cdef int size = read_distinct(ids, id_of_int, read)
    return from_ids.__wrapped__(cls, ids) if size < 0 else new_table(read, size)


def card_at(TableBase self not None, position):
    cdef int place = id_of_int(position)
    return CARDS[self.ids[place]] if 0 <= place < self.size else card_at.__wrapped__(self, position)


def ids_of_sequence(cards):
    """The ids of a table, or of a list or tuple of distinct cards; None for anything else."""
    cdef uint8_t ids[DECK_SIZE]
    cdef int size = read_cards(cards, ids)
    return None if size < 0 else ids[:size]


def find_sets(cards):
    cdef uint8_t ids[DECK_SIZE]
    cdef int size = read_cards(cards, ids)
    return find_sets.__wrapped__(cards) if size < 0 else sets_among(ids, size)


def sets_on(TableBase self not None):
    return sets_among(self.ids, self.size)


def first_set(TableBase self not None):
    cdef Triple found
    if find_first_triple(self.ids, self.size, &found):
        return <object>set_of_pair[self.ids[found.first]][self.ids[found.middle]]
    return None


def find_positions(TableBase self not None):
    cdef Triple found[ALL_SETS + 1]
    cdef int i, count = find_triples(self.ids, self.size, found)
    return [(found[i].first, found[i].middle, found[i].last) for i in range(count)]


def count_sets(TableBase self not None):
    return count_triples(self.ids, self.size)


def has_set(TableBase self not None):
    cdef Triple found
    return find_first_triple(self.ids, self.size, &found)


cdef list sets_among(const uint8_t *ids, int size):
    cdef Triple triples[ALL_SETS + 1]
    cdef PyObject *found[ALL_SETS]
    cdef int i, count = find_triples(ids, size, triples)
    for i in range(count):
        found[i] = set_of_pair[ids[triples[i].first]][ids[triples[i].middle]]
        Py_XINCREF(found[i])  # the wait for its memory overlaps the making of the list
    cdef list sets = PyList_New(count)
    for i in range(count):
        PyList_SET_ITEM(sets, i, found[i])
    return sets


# These return -1 for anything unusual, and leave it to Python to accept it or say what is wrong.

cdef inline int id_of_card(item) noexcept:
    return (<CardBase>item).id if isinstance(item, CardBase) else -1


cdef inline int id_of_int(item) noexcept:
    cdef int overflow
    cdef long id = PyLong_AsLongAndOverflow(item, &overflow) if type(item) is int else -1
    return id if 0 <= id < DECK_SIZE else -1


cdef inline int read_cards(cards, uint8_t *ids) noexcept:
    if type(cards) is table_class:
        memcpy(ids, (<TableBase>cards).ids, DECK_SIZE)
        return (<TableBase>cards).size
    return read_distinct(cards, id_of_card, ids)


cdef inline int read_distinct(sequence, int (*id_of)(object) noexcept, uint8_t *ids) noexcept:
    if type(sequence) is not list:
        return read_items(sequence, id_of, ids) if type(sequence) is tuple else -1
    with cython.critical_section(sequence):  # without a GIL, another thread could free its items
        return read_items(sequence, id_of, ids)


cdef inline int read_items(sequence, int (*id_of)(object) noexcept, uint8_t *ids) noexcept:
    cdef uint8_t seen[DECK_SIZE]
    cdef Py_ssize_t i
    cdef int id
    cdef PyObject **items = PySequence_Fast_ITEMS(sequence)
    cdef Py_ssize_t size = PySequence_Fast_GET_SIZE(sequence)
    memset(seen, 0, DECK_SIZE)
    for i in range(size):
        id = id_of(<object>items[i])
        if id < 0 or seen[id]:  # also what stops an 82nd card
            return -1
        seen[id] = True
        ids[i] = <uint8_t>id
    return <int>size
