from libc.stdint cimport uint8_t

from .pair_search cimport DECK_SIZE


cdef class TableBase:
    cdef uint8_t size
    cdef uint8_t ids[DECK_SIZE]


cdef extern from *:
    """
    #define new_instance(cls) PyType_GenericAlloc((PyTypeObject *)(cls), 0)
    """
    # Makes an object without calling its class's __new__, which is for users.
    object new_instance(object cls)


cdef TableBase new_table(const uint8_t *ids, Py_ssize_t size)
