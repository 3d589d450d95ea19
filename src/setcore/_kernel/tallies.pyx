"""Counts the tables and the endings of simulated games."""

cimport cython
from libc.stdint cimport uint32_t
from libc.stdlib cimport calloc, free

from .backends cimport add_moments, tables_by_sets


@cython.final
cdef class Tallier:
    def __cinit__(self):
        self.tables = {}

    def __dealloc__(self):
        free(self.tally.tables)

    def counts(self):
        """A mapping for each field of the simulation's Tally. None of them holds a 0."""
        self.empty_slots()
        cdef int size
        cdef list by_size = [{} for _ in range(5)]
        for size in range(LARGEST_PACK + 1):
            if self.tally.moments[size].tables_squared:
                for counts, count in zip(by_size, (
                    self.tally.leftover[size],
                    self.tally.largest[size],
                    self.tally.moments[size].tables_squared,
                    self.tally.moments[size].barren_by_tables,
                    self.tally.moments[size].barren_squared,
                )):
                    if count:
                        counts[size] = count
        return self.tables, *by_size

    cdef int add_table(self, int size, int undealt, int sets) except -1 nogil:
        cdef uint64_t key = <uint64_t>sets << 32 | undealt << 16 | size
        cdef size_t slot = key * 0x9E3779B97F4A7C15ULL >> (64 - SLOT_BITS)  # Fibonacci hashing
        while self.slots[slot].tables and self.slots[slot].key != key:
            slot = (slot + 1) % SLOTS
        self.slots_used += not self.slots[slot].tables
        self.slots[slot].key = key
        self.slots[slot].tables += 1
        self.seen[size] += 1
        self.barren[size] += not sets
        self.largest = max(self.largest, size)
        return self.empty_slots() if 2 * self.slots_used > SLOTS else 0

    cdef void end_game(self, int leftover) noexcept nogil:
        cdef int size
        self.tally.leftover[leftover] += 1
        self.tally.largest[self.largest] += 1
        for size in range(self.largest + 1):
            add_moments(&self.tally.moments[size], self.barren[size], self.seen[size])
            self.barren[size] = self.seen[size] = 0
        self.largest = 0

    cdef int empty_slots(self) except -1 with gil:
        cdef Slot *slot
        for slot in self.slots[:SLOTS]:
            if slot.tables:
                self.add_tables(
                    slot.key & 0xFFFF, slot.key >> 16 & 0xFFFF, slot.key >> 32, slot.tables
                )
                slot.tables = 0
        self.slots_used = 0
        return 0

    cdef int add_tables(self, int size, int undealt, int sets, uint64_t tables) except -1:
        key = size, undealt, sets
        self.tables[key] = self.tables.get(key, 0) + tables
        return 0

    cdef int open_for_lanes(self, int turns, int largest) except -1:
        """Lanes count their tables in an array, by turn, size and number of sets."""
        cdef Tally *tally = &self.tally
        tally.turns, tally.sizes, tally.set_counts = turns, largest + 1, 256
        tally.tables = <uint32_t *>calloc(turns * tally.sizes * tally.set_counts, 4)
        if not tally.tables:
            raise MemoryError
        return 0

    cdef int close_for_lanes(self, int length, int set_size) except -1:
        cdef int turn, size, sets
        cdef const uint32_t *counts
        for size in range(self.tally.sizes):
            for turn in range(self.tally.turns if self.tally.moments[size].tables_squared else 0):
                counts = tables_by_sets(&self.tally, turn, size)
                for sets in range(self.tally.set_counts):
                    if counts[sets]:
                        self.add_tables(size, length - set_size * turn - size, sets, counts[sets])
        free(self.tally.tables)
        self.tally.tables = NULL
        return 0
