"""Finds sets among points of up to 32 attributes, by completing pairs.

A point's key has two bits for each attribute, "not 1" and "not 2", as in vector/loops/patterns.h,
so that the key of the third point costs three logic operations.
"""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport int8_t, int64_t, uint8_t, uint64_t
from libc.stdlib cimport calloc, free

cdef enum:
    ALWAYS_DIRECT_BITS = 16
    FILTER_BITS_PER_SLOT = 4
    PAIRS_BETWEEN_SIGNALS = 1 << 20
    PAIRS_FOR_A_ROW = 32  # indexing a row takes as long as about this many
    UNROLLED_PAIRS = 4  # a lookup is so short that the loop's own steps would show

# `zero` has both bits of each attribute whose digit is 0, and `other` the rest of the key.
ctypedef struct Point:
    uint64_t zero, other


cdef inline uint64_t key_of(Point point) noexcept nogil:
    return point.zero | point.other


cdef inline uint64_t third_key(Point a, Point b) noexcept nogil:
    return (a.zero ^ b.other) | (a.other ^ b.zero)


cdef inline uint64_t hashed(uint64_t key, int bits) noexcept nogil:
    return (key ^ key >> 29) * 0x9E3779B97F4A7C15ULL >> (64 - bits)


cdef void *zeroed(size_t count, size_t size) except NULL:
    cdef void *memory = calloc(count + 1, size)
    if not memory:
        raise MemoryError
    return memory


@cython.final
cdef class Points:
    cdef Point *points
    cdef Point *partitioned
    cdef Py_ssize_t size, unchecked_pairs
    cdef int attributes, slot_bits
    cdef Py_ssize_t *slots  # a hash table of rows counted from 1
    # A byte for every key where keys are few; otherwise for each hash, to spare most lookups.
    cdef uint8_t *marks
    cdef bint is_direct
    cdef readonly object repeat

    def __cinit__(self, const int8_t[:, ::1] digits not None):
        cdef Py_ssize_t row, slot
        cdef uint64_t key
        self.size, self.attributes, self.slot_bits = digits.shape[0], <int>digits.shape[1], 2
        while (<Py_ssize_t>1 << self.slot_bits) < 2 * self.size:
            self.slot_bits += 1
        cdef int mark_bits = self.slot_bits + FILTER_BITS_PER_SLOT
        self.is_direct = 2 * self.attributes <= max(mark_bits + 4, ALWAYS_DIRECT_BITS)
        if self.is_direct:
            mark_bits = 2 * self.attributes
        self.points = <Point *>zeroed(self.size, sizeof(Point))
        self.partitioned = <Point *>zeroed(self.size, sizeof(Point))
        self.slots = <Py_ssize_t *>zeroed(<size_t>1 << self.slot_bits, sizeof(Py_ssize_t))
        self.marks = <uint8_t *>zeroed(<size_t>1 << mark_bits, 1)

        for row in range(self.size):
            self.notice_signals(PAIRS_FOR_A_ROW)
            self.points[row] = self.partitioned[row] = self.point_from(&digits[row, 0])
            key = key_of(self.points[row])
            slot = self.slot_of(key)
            if self.slots[slot]:
                self.repeat = self.slots[slot] - 1, row
                return
            self.slots[slot] = row + 1
            self.marks[self.mark_of(key)] = True

    def __dealloc__(self):
        free(self.points)
        free(self.partitioned)
        free(self.slots)
        free(self.marks)

    def count_sets(self):
        return self.search(stop_at_first=False)

    def has_set(self):
        return self.search(stop_at_first=True) > 0

    cdef int64_t search(self, bint stop_at_first) except -1:
        with nogil:
            return self.count_among(self.partitioned, self.size, 0, stop_at_first)

    def write_positions(self, int64_t[:, ::1] positions not None):
        """Fill an array that has a row for each set."""
        cdef Py_ssize_t i, j, k, written = 0
        with nogil:
            for i in range(self.size):
                if written == positions.shape[0]:
                    break
                self.notice_signals(self.size - i)
                for j in range(i + 1, self.size):
                    k = self.row_of(third_key(self.points[i], self.points[j]))
                    if k > j:
                        positions[written, 0], positions[written, 1] = i, j
                        positions[written, 2] = k
                        written += 1

    cdef inline Point point_from(self, const int8_t *digits) noexcept nogil:
        cdef uint64_t ones = 0, twos = 0, zeros = 0
        cdef int attribute, digit
        for attribute in range(self.attributes):
            digit = (<volatile const int8_t *>digits)[attribute]  # any other byte reads as a 0
            ones, twos = 2 * ones + (digit == 1), 2 * twos + (digit == 2)
        zeros = ((<uint64_t>1 << self.attributes) - 1) ^ ones ^ twos
        return Point(zeros << self.attributes | zeros, ones << self.attributes | twos)

    cdef inline uint64_t mark_of(self, uint64_t key) noexcept nogil:
        return key if self.is_direct else hashed(key, self.slot_bits + FILTER_BITS_PER_SLOT)

    cdef inline Py_ssize_t slot_of(self, uint64_t key) noexcept nogil:
        cdef Py_ssize_t slot = <Py_ssize_t>hashed(key, self.slot_bits)
        while self.slots[slot] and key_of(self.points[self.slots[slot] - 1]) != key:
            slot = (slot + 1) & ((<Py_ssize_t>1 << self.slot_bits) - 1)
        return slot

    cdef inline Py_ssize_t row_of(self, uint64_t key) noexcept nogil:
        return self.slots[self.slot_of(key)] - 1 if self.marks[self.mark_of(key)] else -1

    cdef inline int notice_signals(self, Py_ssize_t pairs) except -1 nogil:
        self.unchecked_pairs += pairs
        if self.unchecked_pairs > PAIRS_BETWEEN_SIGNALS:
            self.unchecked_pairs = 0
            with gil:
                PyErr_CheckSignals()
        return 0

    cdef int64_t count_among(
        self, Point *points, Py_ssize_t size, int attribute, bint stop_at_first
    ) except -1 nogil:
        """Split the points by one attribute: a set lies in one part, or has a point in each.

        So only pairs across two of the parts need completing, which is a third of all pairs.
        """
        cdef Py_ssize_t ends[4]
        cdef Py_ssize_t i
        cdef int part
        cdef int64_t count = 0
        if size < 3:
            return 0
        self.notice_signals(size)
        ends[0], ends[3] = 0, size
        ends[1] = move_to_front(points, size, attribute)
        ends[2] = ends[1] + move_to_front(
            points + ends[1], size - ends[1], attribute + self.attributes
        )
        for i in range(ends[1]):
            self.notice_signals(ends[2] - ends[1] + 1)
            count += self.count_thirds(points[i], points + ends[1], ends[2] - ends[1])
            if count and stop_at_first:
                return count
        for part in range(3):
            count += self.count_among(
                points + ends[part], ends[part + 1] - ends[part], attribute + 1, stop_at_first
            )
            if count and stop_at_first:
                break
        return count

    cdef inline int64_t count_thirds(
        self, Point point, const Point *others, Py_ssize_t size
    ) noexcept nogil:
        cdef const uint8_t *marks = self.marks
        cdef int64_t count = 0
        cdef Py_ssize_t i
        if self.is_direct:
            while size >= UNROLLED_PAIRS:
                for i in range(UNROLLED_PAIRS):
                    count += marks[third_key(point, others[i])]
                others, size = others + UNROLLED_PAIRS, size - UNROLLED_PAIRS
            for i in range(size):
                count += marks[third_key(point, others[i])]
        else:
            for i in range(size):
                count += self.row_of(third_key(point, others[i])) >= 0
        return count


cdef Py_ssize_t move_to_front(Point *points, Py_ssize_t size, int bit) noexcept nogil:
    """Move forward the points that have this bit of `other`, and return how many they are."""
    cdef Py_ssize_t i, moved = 0
    cdef Point point
    for i in range(size):
        point = points[i]
        points[i] = points[moved]
        points[moved] = point
        moved += point.other >> bit & 1
    return moved
