# cython: binding=True, always_allow_keywords=True
"""The base of Deck, which shuffles only as far as it is dealt."""

cimport cython
from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memcpy

from .pair_search cimport DECK_SIZE
from .streams cimport PURPOSE_SHUFFLE, RawStream, key_of, stream_open, stream_shuffle
from .table_base cimport new_instance, new_table


cdef extern from *:
    """
    static int inherit_new(PyObject *cls) {
        ((PyTypeObject *)cls)->tp_new = PyBaseObject_Type.tp_new;
        int status = PyDict_DelItemString(((PyTypeObject *)cls)->tp_dict, "__new__");
        PyType_Modified((PyTypeObject *)cls);
        return status;
    }
    """
    int inherit_new(object cls) except -1


cdef object deck_class


cdef class DeckBase:
    # The deck is cards[top:end]. Those from `settled` on have yet to be shuffled by the stream.
    # So even reading changes it, and each use is a critical section, which is free under a GIL.
    cdef uint8_t cards[DECK_SIZE]
    cdef int top, settled, end
    cdef RawStream stream

    @property
    def _ids(self):
        with cython.critical_section(self):
            settle(self, self.end)
            return self.cards[self.top:self.end]

    @_ids.setter
    def _ids(self, bytes ids not None):
        if len(ids) > DECK_SIZE:
            raise ValueError("there are more ids than cards")
        with cython.critical_section(self):
            memcpy(self.cards, <const uint8_t *>ids, len(ids))
            self.top, self.settled, self.end = 0, len(ids), len(ids)

    def __len__(self):
        with cython.critical_section(self):
            return self.end - self.top


# Zeroed memory is an empty deck. So a user's subclass can call object.__new__, or a mixin's.
inherit_new(DeckBase)


def makes_decks(cls):
    """Decorates the class that the kernel's decks are to have."""
    global deck_class
    deck_class = cls
    return cls


cdef inline void settle(DeckBase deck, int stop) noexcept:
    cdef int start = deck.settled
    if start < stop:
        stream_shuffle(&deck.stream, deck.cards + start, deck.end - start, stop - start)
        deck.settled = stop


def shuffle(DeckBase deck not None, bytes key not None, uint64_t index):
    with cython.critical_section(deck):
        settle(deck, deck.end)
        stream_open(&deck.stream, key, index, PURPOSE_SHUFFLE)
        deck.settled = deck.top


def shuffled(cls, seed=None, *, index=0):
    cdef bint is_plain_seed = type(seed) is str or type(seed) is int and seed >= 0
    if not (cls is deck_class and is_plain_seed and type(index) is int and 0 <= index < 2**30):
        return shuffled.__wrapped__(cls, seed, index=index)
    cdef bytes key = key_of(seed)
    cdef DeckBase deck = <DeckBase>new_instance(deck_class)
    cdef int id
    for id in range(DECK_SIZE):
        deck.cards[id] = <uint8_t>id
    deck.end = DECK_SIZE
    stream_open(&deck.stream, key, index, PURPOSE_SHUFFLE)
    return deck


def deal(DeckBase self not None, count=12):
    cdef int size = count if type(count) is int and 0 <= count <= DECK_SIZE else DECK_SIZE + 1
    with cython.critical_section(self):
        if size <= self.end - self.top:
            self.top += size
            settle(self, self.top)
            return new_table(self.cards + self.top - size, size)
    return deal.__wrapped__(self, count)
