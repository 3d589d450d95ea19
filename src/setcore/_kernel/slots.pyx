"""Makes objects of a frozen dataclass, whose own constructor would take half of a move's time."""

cimport cython

from .table_base cimport new_instance


cdef extern from *:
    """
    #define set_slot(slot, owner, value) Py_TYPE(slot)->tp_descr_set(slot, owner, value)
    """
    int set_slot(object slot, object owner, object value) except -1


@cython.final
cdef class Constructor:
    """`make` takes a value for each of the class's slots, in order."""

    cdef type cls
    cdef tuple slots

    def __cinit__(self, type cls not None):
        self.cls, self.slots = cls, tuple([vars(cls)[name] for name in cls.__slots__])

    def make(self, *values):
        cdef Py_ssize_t n
        if len(values) != len(self.slots):
            raise TypeError(f"{self.cls.__name__} has {len(self.slots)} fields")
        made = new_instance(self.cls)
        for n in range(len(values)):
            set_slot(self.slots[n], made, values[n])
        return made
