from cpython.object cimport PyObject, PyTypeObject
from libc.stdint cimport uint8_t

from .searches cimport Match, Search, Set


cdef class PackBase:
    cdef readonly tuple cards
    """Every card, by id."""
    cdef object scheme, card_class, table_class
    cdef int radix, attribute_count
    cdef const Match *match  # its own


cdef class CardBase:
    cdef readonly int id
    """Its place among its pack's cards, which is 0 to 80 in the standard pack."""
    cdef readonly PackBase pack
    """The pack that it belongs to."""


cdef PackBase STANDARD

cdef const Match *match_in(PackBase pack, str name) except NULL
cdef tuple cards_with_ids(tuple cards_by_id, const uint8_t *ids, Py_ssize_t size)
cdef tuple cards_of_set(tuple cards_by_id, const Search *search, Set set)
cdef list listed_sets(tuple items_by_id, Search *search)


cdef extern from *:
    """
    #define new_as_base(base, cls, no_arguments) \
        ((PyTypeObject *)(base))->tp_new((PyTypeObject *)(cls), no_arguments, NULL)
    """
    # Makes an object without calling its class's own __new__, which is for users.
    object new_as_base(object base, object cls, tuple no_arguments)


cdef inline int id_in_pack(PyObject *item, PackBase pack) noexcept:
    """The id of one of the pack's cards, and -1 for anything else."""
    if item.ob_type != <PyTypeObject *>pack.card_class or (<CardBase>item).pack is not pack:
        return -1
    return (<CardBase>item).id
