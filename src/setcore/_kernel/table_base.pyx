# cython: binding=True, always_allow_keywords=True
"""The base of Table, and the quick ways from lists of cards or ids to one."""

cimport cython
from cpython.long cimport PyLong_AsLongAndOverflow
from cpython.object cimport PyObject
from libc.stdint cimport uint64_t
from libc.string cimport memchr, memcpy

from .card_base cimport STANDARD, CardBase, cards_with_ids, id_in_pack, new_as_base
from .searches cimport LARGEST_PACK


cdef extern from "Python.h":
    PyObject **PySequence_Fast_ITEMS(object sequence)
    Py_ssize_t PySequence_Fast_GET_SIZE(object sequence)


ctypedef int (*IdReader)(PyObject *item, PackBase pack) noexcept


cdef class TableBase:
    """Distinct ids of a pack, in order."""

    def __len__(self):
        return self.size

    def __iter__(self):
        return iter(cards_with_ids(self.pack.cards, self.ids, self.size))

    def __contains__(self, card):
        cdef int id = id_in_pack(<PyObject *>card, self.pack)
        return id >= 0 and memchr(self.ids, id, self.size) != NULL


cdef TableBase new_table(PackBase pack, const uint8_t *ids, Py_ssize_t size):
    cdef TableBase table = <TableBase>new_as_base(TableBase, pack.table_class, ())
    table.pack, table.size = pack, <int>size
    if size <= FEW_CARDS:
        table.ids = <const uint8_t *>memcpy(table.few, ids, size)
    else:
        table.many = ids[:size]
        table.ids = table.many
    return table


def table_of(PackBase pack not None, bytes ids not None):
    """A table of ids that are known to be distinct and in range."""
    if len(ids) > pack.match.pack_size:
        raise ValueError("there are more ids than cards")
    return new_table(pack, ids, len(ids))


def ids_of(TableBase table not None):
    return table.ids[:table.size]


def from_ids(cls, ids, *, pack=None):
    cdef uint8_t read[LARGEST_PACK]
    chosen = STANDARD if pack is None else pack
    cdef int size = -1
    if isinstance(chosen, PackBase):
        size = read_distinct(ids, id_of_int, <PackBase>chosen, read)
    if size < 0:
        return from_ids.__wrapped__(cls, ids, pack=pack)
    return new_table(<PackBase>chosen, read, size)


def card_at(TableBase self not None, position):
    cdef int place = id_of_int(<PyObject *>position, self.pack)
    if 0 <= place < self.size:
        return self.pack.cards[self.ids[place]]
    return card_at.__wrapped__(self, position)


def table_of_sequence(cards, PackBase pack):
    """The table of a table, list or tuple of distinct cards of a pack; None for anything else.

    With no pack, it is that of the first card.
    """
    if isinstance(cards, TableBase):
        return cards if pack is None or pack is (<TableBase>cards).pack else None
    cdef uint8_t ids[LARGEST_PACK]
    pack = pack_of_first(cards) if pack is None else pack
    cdef int size = read_cards(cards, pack, ids)
    return None if size < 0 else new_table(pack, ids, size)


cdef PackBase pack_of_first(cards):
    """The standard pack, unless this is a table, list or tuple that starts with another's card."""
    if isinstance(cards, TableBase):
        return (<TableBase>cards).pack
    if type(cards) is list or type(cards) is tuple:
        for card in cards:
            return (<CardBase>card).pack if isinstance(card, CardBase) else STANDARD
    return STANDARD


# These return -1 for anything unusual, and leave it to Python to accept it or say what is wrong.

cdef inline int id_of_int(PyObject *item, PackBase pack) noexcept:
    cdef int overflow
    if type(<object>item) is not int:
        return -1
    cdef long id = PyLong_AsLongAndOverflow(<object>item, &overflow)
    return id if 0 <= id < pack.match.pack_size else -1


cdef int read_cards(cards, PackBase pack, uint8_t *ids) noexcept:
    if type(cards) is pack.table_class and (<TableBase>cards).pack is pack:
        memcpy(ids, (<TableBase>cards).ids, (<TableBase>cards).size)
        return (<TableBase>cards).size
    return read_distinct(cards, id_in_pack, pack, ids)


cdef inline int read_distinct(sequence, IdReader id_of, PackBase pack, uint8_t *ids) noexcept:
    if type(sequence) is not list:
        return read_items(sequence, id_of, pack, ids) if type(sequence) is tuple else -1
    with cython.critical_section(sequence):  # without a GIL, another thread could free its items
        return read_items(sequence, id_of, pack, ids)


cdef inline int read_items(sequence, IdReader id_of, PackBase pack, uint8_t *ids) noexcept:
    cdef uint64_t[4] seen = [0, 0, 0, 0]
    cdef Py_ssize_t i
    cdef int id
    cdef PyObject **items = PySequence_Fast_ITEMS(sequence)
    cdef Py_ssize_t size = PySequence_Fast_GET_SIZE(sequence)
    for i in range(size):
        id = id_of(items[i], pack)
        if id < 0 or seen[id >> 6] >> (id & 63) & 1:  # also what stops more cards than a pack has
            return -1
        seen[id >> 6] |= <uint64_t>1 << (id & 63)
        ids[i] = <uint8_t>id
    return <int>size
