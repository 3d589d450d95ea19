from libc.stdint cimport uint8_t


cdef class CardBase:
    cdef readonly int id
    """The card as an integer, 0 to 80."""


cdef tuple CARDS

cdef tuple cards_with_ids(tuple cards_by_id, const uint8_t *ids, Py_ssize_t size)
