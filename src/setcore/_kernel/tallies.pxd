cimport cython
from libc.stdint cimport uint16_t, uint64_t

from .backends cimport Tally
from .searches cimport LARGEST_PACK

cdef enum:
    SLOT_BITS = 12
    SLOTS = 1 << SLOT_BITS

# How many tables had one size, number undealt and number of sets.
cdef struct Slot:
    uint64_t key, tables


@cython.final
cdef class Tallier:
    cdef Tally tally
    cdef dict tables
    # A hash table in front of `tables`, which needs the GIL. Large tables have too many different
    # numbers of sets for an array.
    cdef Slot slots[SLOTS]
    cdef int slots_used
    # The game in play: its tables, and those without a set, by size.
    cdef uint16_t seen[LARGEST_PACK + 1]
    cdef uint16_t barren[LARGEST_PACK + 1]
    cdef int largest

    cdef int add_table(self, int size, int undealt, int sets) except -1 nogil
    cdef void end_game(self, int leftover) noexcept nogil
    cdef int empty_slots(self) except -1 with gil
    cdef int add_tables(self, int size, int undealt, int sets, uint64_t tables) except -1
    cdef int open_for_lanes(self, int turns, int largest) except -1
    cdef int close_for_lanes(self, int length, int set_size) except -1
