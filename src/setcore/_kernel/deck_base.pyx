# cython: binding=True, always_allow_keywords=True
"""The base of Deck, which shuffles only as far as it is dealt."""

cimport cython
from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memcpy

from .card_base cimport STANDARD, PackBase, new_as_base
from .searches cimport LARGEST_PACK
from .streams cimport PURPOSE_SHUFFLE, RawStream, key_of, stream_open, stream_shuffle
from .table_base cimport TableBase, new_table


cdef object deck_class


cdef class DeckBase:
    cdef readonly PackBase pack
    """The pack that its cards belong to."""
    # The deck is cards[top:end]. Those from `settled` on have yet to be shuffled by the stream.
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


def shuffle(DeckBase deck not None, bytes key not None, uint64_t index):
    with cython.critical_section(deck):
        settle(deck, deck.end)
        stream_open(&deck.stream, key, index, PURPOSE_SHUFFLE)
        deck.settled = deck.top


def shuffled(cls, seed=None, *, index=0, pack=None):
    cdef bint is_plain = (
        (type(seed) is str or type(seed) is int and seed >= 0)
        and type(index) is int and 0 <= index < 2**30
        and (pack is None or isinstance(pack, PackBase))
    )
    if not (is_plain and cls is deck_class):
        return shuffled.__wrapped__(cls, seed, index=index, pack=pack)
    cdef bytes key = key_of(seed)
    cdef DeckBase deck = <DeckBase>new_as_base(DeckBase, deck_class, ())
    if pack is not None:
        deck.pack = <PackBase>pack
    cdef int id, size = deck.pack.match.pack_size
    for id in range(size):
        deck.cards[id] = <uint8_t>id
    deck.end = size
    stream_open(&deck.stream, key, index, PURPOSE_SHUFFLE)
    return deck


def deal(DeckBase self not None, count=12):
    cdef int size = count if type(count) is int and 0 <= count <= LARGEST_PACK else LARGEST_PACK + 1
    with cython.critical_section(self):
        if size <= self.end - self.top:
            self.top += size
            settle(self, self.top)
            return new_table(self.pack, self.cards + self.top - size, size)
    return deal.__wrapped__(self, count)
