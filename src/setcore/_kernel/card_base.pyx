# cython: binding=True, always_allow_keywords=True
"""The bases of Pack and Card, and the rule on card objects."""

from cpython.exc cimport PyErr_CheckSignals
from cpython.object cimport Py_EQ, Py_GT, Py_LE, Py_LT, Py_NE
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM

from .match_search cimport match_for, third_of
from .pair_search cimport DECK_SIZE
from .searches cimport BATCH, LARGEST_SET, read_set, run_search

from math import comb

from .._support.checks import require_memory


cdef extern from "Python.h":
    void PyObject_GC_UnTrack(void *tracked)


cdef enum:
    BYTES_FOR_A_SET = 104


cdef class PackBase:
    """A pack's cards, and its arithmetic. Equal packs are one object, so pointers are compared."""


cdef class CardBase:
    """The part of a card that is hot: its id, hash and order."""

    def __hash__(self):
        return self.id

    def __richcmp__(self, other, int comparison):
        if not isinstance(other, CardBase):
            return NotImplemented
        if comparison == Py_EQ or comparison == Py_NE:
            return (self is other) == (comparison == Py_EQ)
        if self.pack is not (<CardBase>other).pack:
            raise TypeError(f"the cards of {self.pack} and {(<CardBase>other).pack} have no order")
        cdef int difference = self.id - (<CardBase>other).id
        if comparison == Py_LT:
            return difference < 0
        if comparison == Py_LE:
            return difference <= 0
        return difference > 0 if comparison == Py_GT else difference >= 0


def new_pack(pack_class, scheme, card_class, table_class):
    """A pack, with its cards. The kernel answers with these objects, and tables of that class."""
    cdef PackBase pack = PackBase.__new__(pack_class)
    pack.scheme, pack.card_class, pack.table_class = scheme, card_class, table_class
    pack.radix, pack.attribute_count = scheme.radix, len(scheme.attributes)
    pack.match = match_in(pack, scheme.match)
    cdef list cards = []
    cdef CardBase card
    for id in range(pack.match.pack_size):
        card = CardBase.__new__(card_class)
        card.id, card.pack = id, pack
        cards.append(card)
    pack.cards = tuple(cards)
    return pack


def make_standard(PackBase pack not None):
    global STANDARD
    STANDARD = pack


def standard_pack():
    return STANDARD


def scheme_of(PackBase pack not None):
    return pack.scheme


cdef const Match *match_in(PackBase pack, str name) except NULL:
    return match_for(name, pack.radix, pack.attribute_count)


def is_set(a, b, c, d=None):
    cdef uint8_t ids[4]
    cdef PackBase pack = (<CardBase>a).pack if isinstance(a, CardBase) else None
    if pack is None or pack.match.size != 3 + (d is not None):
        return is_set.__wrapped__(a, b, c, d)
    cdef int second = id_in_pack(<PyObject *>b, pack), third = id_in_pack(<PyObject *>c, pack)
    cdef int fourth = 0 if d is None else id_in_pack(<PyObject *>d, pack)
    if second < 0 or third < 0 or fourth < 0:
        return is_set.__wrapped__(a, b, c, d)
    ids[0], ids[1], ids[2], ids[3] = (<CardBase>a).id, second, third, fourth
    # Where these three are distinct, a fourth card that passes the test is none of them.
    return a is not b and a is not c and b is not c and pack.match.test(ids)


def third_card(a, b):
    cdef PackBase pack = (<CardBase>a).pack if isinstance(a, CardBase) else None
    if pack is None or pack.radix != 3 or id_in_pack(<PyObject *>b, pack) < 0 or a is b:
        return third_card.__wrapped__(a, b)
    return pack.cards[third_of((<CardBase>a).id, (<CardBase>b).id)]


def cards_of(PackBase pack not None, bytes ids not None):
    return cards_with_ids(pack.cards, ids, len(ids))


cdef tuple cards_with_ids(tuple cards_by_id, const uint8_t *ids, Py_ssize_t size):
    cdef tuple cards = PyTuple_New(size)
    cdef Py_ssize_t i
    for i in range(size):
        card = cards_by_id[ids[i]]
        Py_INCREF(card)
        PyTuple_SET_ITEM(cards, i, card)
    return cards


cdef tuple cards_of_set(tuple cards_by_id, const Search *search, Set set):
    cdef uint8_t ids[LARGEST_SET]
    read_set(search, set, ids)
    return cards_with_ids(cards_by_id, ids, search.match.size)


cdef list listed_sets(tuple items_by_id, Search *search):
    """Run a search that is ready, and give each set as a tuple of its cards, or of their places."""
    if search.size > DECK_SIZE:
        likely = comb(search.size, search.match.size) // search.match.pack_size
        require_memory(likely * BYTES_FOR_A_SET, f"the sets of {search.size} cards")
    notes = items_by_id, []
    search.reader, search.notes, search.room = append_sets, <void *>notes, BATCH
    run_search(search)
    return notes[1]


cdef int append_sets(void *notes, const Search *search) except -1 with gil:
    cdef tuple items_by_id = (<tuple>notes)[0]
    cdef list sets = (<tuple>notes)[1]
    cdef int i
    PyErr_CheckSignals()
    for i in range(search.count):
        items = cards_of_set(items_by_id, search, search.sets[i])
        # No card leads back to this, and collecting among millions of tuples would take seconds.
        PyObject_GC_UnTrack(<void *>items)
        sets.append(items)
    return False
