cimport cython
from libc.stdint cimport uint8_t

from .card_base cimport PackBase
from .engine cimport State
from .searches cimport Set


@cython.final
cdef class GameState:
    cdef State state
    cdef PackBase pack
    cdef bint auto_deal
    cdef readonly tuple first, previous, dealt, moved
    # The latest find's cards, its storage, and the same for the find before; or None.
    cdef tuple finds

    cdef const uint8_t *checked_claim(self, bytes ids) except NULL
    cdef GameState successor(self)
    cdef int settle(self, const State *before) except -1
    cdef GameState taking(self, Set set, const uint8_t *ids)
