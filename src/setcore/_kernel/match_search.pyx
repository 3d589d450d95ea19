"""Finds the sets of every kind of game: three cards, ultra sets of four, and ghost sets of six."""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.stdint cimport int8_t, uint8_t
from libc.string cimport memcpy, memset

from .pair_search cimport DECK_SIZE, THIRD, Triple, locate

cdef enum:
    LARGEST_SET = 6


def find(
    int set_size, bytes table not None, bytes previous not None = b"", int chain = 0,
    Py_ssize_t limit = -1,
):
    """The ids of each set, in the order of combinations of the previous cards and the table.

    A set has exactly `chain` of the previous cards. The search stops after `limit` sets.
    """
    cdef Search search = Search(set_size, previous + table, len(previous), chain, limit)
    if set_size == 3:
        search.find_plain()
    elif set_size == 4:
        search.find_ultra()
    else:
        search.find_ghosts()
    return search.found


cdef inline int sum_of(int a, int b) noexcept:
    return THIRD[THIRD[a][b]][0]


@cython.final
@cython.internal
cdef class Search:
    cdef uint8_t ids[DECK_SIZE]
    cdef int8_t position_of[DECK_SIZE + 1]
    # Card number n of a set stands at a position from start[n] to just before stop[n].
    cdef int start[LARGEST_SET]
    cdef int stop[LARGEST_SET]
    cdef int set_size
    cdef Py_ssize_t limit
    cdef list found
    cdef Triple *tails

    def __cinit__(self, int set_size, bytes ids, int previous, int chain, Py_ssize_t limit):
        cdef int n
        memcpy(self.ids, <const uint8_t *>ids, len(ids))
        locate(self.ids, len(ids), self.position_of)
        for n in range(set_size):
            self.start[n] = 0 if n < chain else previous
            self.stop[n] = previous if n < chain else len(ids)
        self.set_size, self.limit, self.found = set_size, limit, []

    def __dealloc__(self):
        PyMem_Free(self.tails)

    cdef inline int after(self, int position, int n) noexcept:
        """The first place for card number n, when the card before it is at this position."""
        return max(position + 1, self.start[n])

    cdef bint keep(self, int a, int b, int c, int d=0, int e=0, int f=0) except -1:
        """Add the set at these positions, and return whether that is enough."""
        cdef uint8_t *ids = self.ids
        cdef uint8_t[LARGEST_SET] cards = [ids[a], ids[b], ids[c], ids[d], ids[e], ids[f]]
        self.found.append(cards[:self.set_size])
        return len(self.found) == self.limit

    cdef void find_plain(self):
        cdef int i, j, k
        for i in range(self.start[0], self.stop[0]):
            for j in range(self.after(i, 1), self.stop[1]):
                k = self.position_of[THIRD[self.ids[i]][self.ids[j]]]
                if k >= self.after(j, 2) and self.keep(i, j, k):
                    return

    cdef inline int partner(self, int i, int j, int k) noexcept:
        """The position of the card that gives k the same third card as the pair i and j."""
        return self.position_of[THIRD[THIRD[self.ids[i]][self.ids[j]]][self.ids[k]]]

    cdef void find_ultra(self):
        """Three cards can be completed in three ways: one for each pair among them."""
        cdef int i, j, k, a, b, c, low, high, last
        for i in range(self.start[0], self.stop[0]):
            for j in range(self.after(i, 1), self.stop[1]):
                for k in range(self.after(j, 2), self.stop[2]):
                    a, b, c = self.partner(i, j, k), self.partner(i, k, j), self.partner(j, k, i)
                    low, high = min(a, b, c), max(a, b, c)
                    for last in (low, a + b + c - low - high, high):
                        if last >= self.after(k, 3) and self.keep(i, j, k, last):
                            return

    cdef void find_ghosts(self):
        """Join each first three cards to the later triples that have the opposite sum."""
        cdef int ends[DECK_SIZE + 1]
        cdef int i, j, k, wanted, n
        cdef Triple tail
        self.group_tails(ends)
        for i in range(self.start[0], self.stop[0]):
            for j in range(self.after(i, 1), self.stop[1]):
                PyErr_CheckSignals()
                for k in range(self.after(j, 2), self.stop[2]):
                    wanted = THIRD[sum_of(self.ids[i], self.ids[j])][self.ids[k]]
                    n = ends[wanted + 1]
                    while n > ends[wanted] and self.tails[n - 1].first > k:
                        n -= 1
                    for tail in self.tails[n:ends[wanted + 1]]:
                        if self.keep(i, j, k, tail.first, tail.middle, tail.last):
                            return

    cdef void group_tails(self, int *ends):
        """List the triples that can end a ghost set: those with sum s from ends[s], in order."""
        cdef int places[DECK_SIZE]
        cdef int total
        memset(places, 0, sizeof(places))
        self.visit_tails(places)
        ends[0] = 0
        for total in range(DECK_SIZE):
            ends[total + 1] = ends[total] + places[total]
        self.tails = <Triple *>PyMem_Malloc(ends[DECK_SIZE] * sizeof(Triple))
        if not self.tails:
            raise MemoryError
        memcpy(places, ends, sizeof(places))
        self.visit_tails(places)

    cdef void visit_tails(self, int *places) noexcept:
        """Advance the place for each triple's sum; once there is a list, write it there too."""
        cdef int i, j, k, total
        for i in range(self.start[3], self.stop[3]):
            for j in range(self.after(i, 4), self.stop[4]):
                for k in range(self.after(j, 5), self.stop[5]):
                    total = sum_of(sum_of(self.ids[i], self.ids[j]), self.ids[k])
                    if self.tails:
                        self.tails[places[total]] = Triple(<uint8_t>i, <uint8_t>j, <uint8_t>k, 0)
                    places[total] += 1
