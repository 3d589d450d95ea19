"""Goes from card objects to ids and back, without running Python code."""

cimport cython
from cpython.list cimport PyList_New, PyList_SET_ITEM
from cpython.object cimport PyObject, Py_GE, Py_GT, Py_LE, Py_LT, Py_EQ
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM
from libc.stdint cimport uint8_t
from libc.string cimport memset

from .pair_search cimport ALL_SETS, DECK_SIZE, THIRD, Triple, find_first_triple, find_triples


cdef class CardBase:
    """The part of a card that is hot: its id, hash and order."""

    cdef readonly int id
    """The card as an integer, 0 to 80."""

    def __cinit__(self, int id):
        if not 0 <= id < DECK_SIZE:
            raise ValueError(f"{id} is not an id")
        self.id = id

    def __hash__(self):
        return self.id

    def __richcmp__(self, other, int comparison):
        if not isinstance(other, CardBase):
            return NotImplemented
        cdef int difference = self.id - (<CardBase>other).id
        if comparison == Py_LT:
            return difference < 0
        if comparison == Py_LE:
            return difference <= 0
        if comparison == Py_GT:
            return difference > 0
        if comparison == Py_GE:
            return difference >= 0
        return (difference == 0) == (comparison == Py_EQ)


@cython.final
cdef class CardIndex:
    """Answers in terms of the 81 card objects that it is given."""

    cdef tuple cards
    # A set's tuple is fixed by its first two cards. It is made once and then shared, which
    # leaves the list as the only allocation in a search.
    cdef list set_of_pair

    def __cinit__(self, tuple cards not None):
        self.cards = cards
        self.set_of_pair = [None] * (DECK_SIZE * DECK_SIZE)

    cdef inline object set_starting(self, int a, int b):
        found = self.set_of_pair[a * DECK_SIZE + b]
        if found is None:
            found = (self.cards[a], self.cards[b], self.cards[THIRD[a][b]])
            self.set_of_pair[a * DECK_SIZE + b] = found
        return found

    cdef list sets_among(self, const uint8_t *ids, int size):
        cdef Triple triples[ALL_SETS + 1]
        cdef int i, count = find_triples(ids, size, triples)
        cdef list sets = PyList_New(count)
        for i in range(count):
            found = self.set_starting(ids[triples[i].first], ids[triples[i].middle])
            Py_INCREF(found)
            PyList_SET_ITEM(sets, i, found)
        return sets

    def find_sets(self, bytes ids not None):
        return self.sets_among(ids, len(ids))

    def first_set(self, bytes ids not None):
        cdef const uint8_t *table = ids
        cdef Triple found
        if find_first_triple(table, len(ids), &found):
            return self.set_starting(table[found.first], table[found.middle])
        return None

    def find_sets_in_sequence(self, cards):
        """The sets in a list or tuple of distinct cards; None for anything else."""
        cdef uint8_t ids[DECK_SIZE]
        cdef int size = read_ids(cards, ids)
        return None if size < 0 else self.sets_among(ids, size)

    def cards_of(self, bytes ids not None):
        cdef const uint8_t *table = ids
        cdef tuple cards = PyTuple_New(len(ids))
        cdef Py_ssize_t i
        for i in range(len(ids)):
            card = self.cards[table[i]]
            Py_INCREF(card)
            PyTuple_SET_ITEM(cards, i, card)
        return cards


def ids_of_sequence(cards):
    """The ids of a list or tuple of distinct cards; None for anything else."""
    cdef uint8_t ids[DECK_SIZE]
    cdef int size = read_ids(cards, ids)
    return None if size < 0 else ids[:size]


cdef extern from "Python.h":
    PyObject **PySequence_Fast_ITEMS(object sequence)
    Py_ssize_t PySequence_Fast_GET_SIZE(object sequence)


cdef int read_ids(cards, uint8_t *ids) noexcept:
    """Return how many ids were written, or -1 for the caller to find out what is wrong."""
    cdef uint8_t seen[DECK_SIZE]
    cdef Py_ssize_t i
    cdef int id
    if type(cards) is not list and type(cards) is not tuple:
        return -1
    cdef PyObject **items = PySequence_Fast_ITEMS(cards)
    cdef Py_ssize_t size = PySequence_Fast_GET_SIZE(cards)
    memset(seen, 0, DECK_SIZE)
    for i in range(size):
        if not isinstance(<object>items[i], CardBase):
            return -1
        id = (<CardBase>items[i]).id
        if seen[id]:  # also what stops an 82nd card
            return -1
        seen[id] = True
        ids[i] = <uint8_t>id
    return <int>size
