# cython: binding=True, always_allow_keywords=True
"""The base of Card, and the rule on three card objects."""

from cpython.object cimport Py_EQ, Py_GE, Py_GT, Py_LE, Py_LT
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM

from .pair_search cimport DECK_SIZE, THIRD


cdef class CardBase:
    """The part of a card that is hot: its id, hash and order."""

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


def make_cards(card_class):
    """Make the 81 cards, by id. The kernel answers with these objects from then on."""
    global CARDS
    CARDS = tuple([CardBase.__new__(card_class, id) for id in range(DECK_SIZE)])
    return CARDS


cdef tuple cards_with_ids(tuple cards_by_id, const uint8_t *ids, Py_ssize_t size):
    cdef tuple cards = PyTuple_New(size)
    cdef Py_ssize_t i
    for i in range(size):
        card = cards_by_id[ids[i]]
        Py_INCREF(card)
        PyTuple_SET_ITEM(cards, i, card)
    return cards


def cards_of(bytes ids not None):
    return cards_with_ids(CARDS, ids, len(ids))


def is_set(a, b, c):
    if isinstance(a, CardBase) and isinstance(b, CardBase) and isinstance(c, CardBase):
        return a is not b and THIRD[(<CardBase>a).id][(<CardBase>b).id] == (<CardBase>c).id
    return is_set.__wrapped__(a, b, c)


def third_card(a, b):
    if isinstance(a, CardBase) and isinstance(b, CardBase) and a is not b:
        return CARDS[THIRD[(<CardBase>a).id][(<CardBase>b).id]]
    return third_card.__wrapped__(a, b)
