# cython: binding=True, always_allow_keywords=True
"""The base of Deck, which shuffles only as far as it is dealt."""

cimport cython
from cpython.long cimport PyLong_AsLongLongAndOverflow
from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memcpy

from .backends cimport FIRST_PLACES, dealer
from .card_base cimport STANDARD, PackBase, new_as_base
from .searches cimport LARGEST_PACK
from .streams cimport KEY_BYTES, PURPOSE_SHUFFLE, RawStream, stream_open, stream_shuffle, write_key
from .table_base cimport TableBase, new_table


cdef object deck_class
cdef bytes ID_ORDER = bytes(range(LARGEST_PACK))


cdef class DeckBase:
    cdef readonly PackBase pack
    """The pack that its cards belong to."""
    # The deck is cards[top:end], once the stream has shuffled those from `settled` on.
    # So even reading changes it, and each use is a critical section, which is free under a GIL.
    cdef int top, settled, end
    cdef RawStream stream
    cdef uint8_t cards[LARGEST_PACK]

    def __cinit__(self):
        self.pack = STANDARD

    @property
    def _cards(self):
        """What it holds, as a table."""
        with cython.critical_section(self):
            settle(self, self.end)
            return new_table(self.pack, self.cards + self.top, self.end - self.top)

    @_cards.setter
    def _cards(self, TableBase table not None):
        with cython.critical_section(self):
            memcpy(self.cards, table.ids, table.size)
            self.pack, self.top, self.settled, self.end = table.pack, 0, table.size, table.size

    def __len__(self):
        with cython.critical_section(self):
            return self.end - self.top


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


cdef inline TableBase table_at(DeckBase deck, int start, int stop):
    """Most decks deal one table and no more, so the first few cards are found without settling."""
    cdef uint8_t places[FIRST_PLACES]
    cdef uint8_t ids[FIRST_PLACES]
    cdef int i, base = deck.settled
    if deck.stream.drawn or not base <= start < stop <= base + FIRST_PLACES:
        settle(deck, stop)
        return new_table(deck.pack, deck.cards + start, stop - start)
    dealer.first_places(&deck.stream, deck.end - base, stop - base, places)
    for i in range(start, stop):
        ids[i - start] = deck.cards[base + places[i - base]]
    return new_table(deck.pack, ids, stop - start)


def shuffle(DeckBase deck not None, bytes key not None, uint64_t index):
    with cython.critical_section(deck):
        settle(deck, deck.end)
        stream_open(&deck.stream, key, index, PURPOSE_SHUFFLE)
        deck.settled = deck.top


cdef inline long long natural(number) noexcept:
    """The value of a plain int below 2**63. Anything else gives a negative number."""
    cdef int overflow
    return PyLong_AsLongLongAndOverflow(number, &overflow) if type(number) is int else -1


def shuffled(cls, seed=None, *, index=0, pack=None):
    cdef long long number = natural(index)
    cdef bint is_plain = (
        (natural(seed) >= 0 or type(seed) is str or type(seed) is int and seed >= 0)
        and number >= 0
        and (pack is None or isinstance(pack, PackBase))
    )
    if not (is_plain and cls is deck_class):
        return shuffled.__wrapped__(cls, seed, index=index, pack=pack)
    cdef uint8_t key[KEY_BYTES]
    write_key(seed, key)
    cdef DeckBase deck = <DeckBase>new_as_base(DeckBase, deck_class, ())
    if pack is not None:
        deck.pack = <PackBase>pack
    deck.end = deck.pack.match.pack_size
    memcpy(deck.cards, <const uint8_t *>ID_ORDER, LARGEST_PACK)
    stream_open(&deck.stream, key, number, PURPOSE_SHUFFLE)
    return deck


def deal(DeckBase self not None, count=12):
    cdef long long size = natural(count)
    with cython.critical_section(self):
        if 0 <= size <= self.end - self.top:
            self.top += <int>size
            return table_at(self, self.top - <int>size, self.top)
    return deal.__wrapped__(self, count)
