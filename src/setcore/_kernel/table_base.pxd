from libc.stdint cimport uint8_t

from .card_base cimport PackBase

cdef enum:
    FEW_CARDS = 28


cdef class TableBase:
    cdef readonly PackBase pack
    """The pack that its cards belong to."""
    # The ids are in `few` if they fit, which saves the usual table a second allocation.
    cdef const uint8_t *ids
    cdef int size
    cdef uint8_t few[FEW_CARDS]
    cdef bytes many


cdef TableBase new_table(PackBase pack, const uint8_t *ids, Py_ssize_t size)
cdef int read_cards(cards, PackBase pack, uint8_t *ids) noexcept
cdef PackBase pack_of_first(cards)
