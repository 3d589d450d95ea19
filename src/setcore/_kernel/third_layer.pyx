"""Counts the sets in every way of filling a hand's third layer.

The layer is cut into three planes of nine cards, and a *part* is a subset of a plane, as nine bits.
A plane's *gains* are the sets that each of its cards would complete with cards outside it.
README.md has an example.
"""

cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint64_t
from libc.stdlib cimport qsort
from libc.string cimport memcmp, memset

from .pair_search cimport THIRD, count_triples

cdef enum:
    PLANE_SIZE = 9
    PARTS = 512
    SET_COUNTS = 71  # 21 cards have 210 pairs, and so at most 70 sets

# Two parts, and what they give the last plane.
ctypedef struct Pair:
    uint8_t sizes[2]
    uint8_t gains[PLANE_SIZE]
    uint8_t own_sets
    uint16_t parts[2]

# Starts whose last planes have the same gains. A start is two whole layers.
ctypedef struct Starts:
    Py_ssize_t count
    const uint8_t *last_gains
    const uint64_t *hands
    const uint8_t *sets[2]  # for each part of those planes, a row with a byte for each start

cdef uint8_t CARDS[PARTS][PLANE_SIZE]
cdef uint8_t SIZE[PARTS]
cdef uint8_t OWN_SETS[PARTS]
cdef uint16_t OF_SIZE[PLANE_SIZE + 1][PARTS]
cdef int COUNT_OF_SIZE[PLANE_SIZE + 1]


cdef void describe_parts() noexcept nogil:
    cdef int part, id, size
    for part in range(PARTS):
        size = 0
        for id in range(PLANE_SIZE):
            if part >> id & 1:
                CARDS[part][size] = <uint8_t>id
                size += 1
        SIZE[part], OWN_SETS[part] = <uint8_t>size, <uint8_t>count_triples(CARDS[part], size)
        OF_SIZE[size][COUNT_OF_SIZE[size]] = <uint16_t>part
        COUNT_OF_SIZE[size] += 1


describe_parts()


def planes(bytes first not None, bytes second not None, bytes maps not None):
    """The third layer's gains from two others, with each of its planes last in turn.

    Each comes as the gains of the last plane and of the other two. They are relabelled by that map
    of a plane which makes the last's the least, so that many starts share them.
    """
    cdef uint8_t gains[3][PLANE_SIZE]
    cdef uint8_t relabelled[3][PLANE_SIZE]
    cdef const uint8_t *images
    cdef uint8_t a, b
    cdef int last, plane, id
    cdef list turns = []
    memset(gains, 0, sizeof(gains))
    for a in first:
        for b in second:
            gains[THIRD[a][b] // PLANE_SIZE][THIRD[a][b] % PLANE_SIZE] += 1
    for last in range(3):
        images = least_map(gains[last], maps, len(maps))
        for plane in range(3):
            for id in range(PLANE_SIZE):
                relabelled[plane][id] = gains[(last + 1 + plane) % 3][images[id]]
        turns.append((relabelled[2][:PLANE_SIZE], (&relabelled[0][0])[:2 * PLANE_SIZE]))
    return turns


cdef const uint8_t *least_map(
    const uint8_t *gains, const uint8_t *maps, Py_ssize_t length
) noexcept nogil:
    cdef const uint8_t *least = maps
    cdef const uint8_t *images
    cdef Py_ssize_t index, id
    for index in range(length // PLANE_SIZE):
        images, id = maps + index * PLANE_SIZE, 0
        while id < PLANE_SIZE - 1 and gains[images[id]] == gains[least[id]]:
            id += 1
        if gains[images[id]] < gains[least[id]]:
            least = images
    return least


@cython.final
cdef class Fillings:
    """The ways to fill two planes of a layer of up to `size` cards, sorted by their gains."""

    cdef bytearray storage
    cdef Pair *pairs
    cdef Py_ssize_t count
    cdef Py_ssize_t first_of_sizes[PLANE_SIZE + 1][PLANE_SIZE + 1]

    def __cinit__(self, int size):
        cdef Py_ssize_t first, second, index
        self.storage = bytearray(PARTS * PARTS * sizeof(Pair))
        self.pairs = <Pair *><char *>self.storage
        for first in range(PARTS):
            for second in range(PARTS):
                if SIZE[first] + SIZE[second] + max(SIZE[first], SIZE[second]) <= size:
                    describe_pair(self.pairs + self.count, first, second)
                    self.count += 1
        qsort(self.pairs, self.count, sizeof(Pair), compare_pairs)
        for index in range(self.count - 1, -1, -1):
            self.first_of_sizes[self.pairs[index].sizes[0]][self.pairs[index].sizes[1]] = index

    def tally(self, int size, bytes last_gains not None, list starts not None):
        """Three times the hands, by their sets, whose third layer has its fullest plane last.

        A start is the other two planes' gains, its own sets, the hands it stands for, and its ids.
        """
        cdef Py_ssize_t i, id, plane, count = len(starts)
        cdef uint64_t[::1] hands = memoryview(bytearray(8 * count)).cast("Q")
        cdef uint8_t[::1] gains = bytearray(2 * PLANE_SIZE * count)
        cdef uint8_t[::1] sets = bytearray(2 * PARTS * count)
        cdef uint64_t totals[2 * SET_COUNTS]
        cdef bytes other_gains
        cdef Starts shared
        for i in range(count):
            other_gains, sets[i], hands[i], _ = starts[i]
            for id in range(2 * PLANE_SIZE):
                gains[id * count + i] = (<const uint8_t *>other_gains)[id]
        shared.count, shared.last_gains, shared.hands = count, last_gains, &hands[0]
        memset(totals, 0, sizeof(totals))
        with nogil:
            for plane in range(2):
                shared.sets[plane] = &sets[plane * PARTS * count]
                sum_parts(&gains[plane * PLANE_SIZE * count], count, &sets[plane * PARTS * count])
            self.add_fillings(&shared, size, totals)
        return {i: totals[i] for i in range(SET_COUNTS) if totals[i]}

    cdef void add_fillings(self, const Starts *starts, int size, uint64_t *totals) noexcept nogil:
        cdef const Pair *end = self.pairs + self.count
        cdef const Pair *pair
        cdef int first, second, last, thirds
        for first in range(PLANE_SIZE + 1):
            for second in range(PLANE_SIZE + 1):
                last = size - first - second
                # Of the three turns, just one counts a filling, unless all look alike.
                thirds = 1 if first == second == last else 3 * (first <= last and second < last)
                if thirds and last <= PLANE_SIZE:
                    pair = self.pairs + self.first_of_sizes[first][second]
                    while pair < end and pair.sizes[0] == first and pair.sizes[1] == second:
                        pair = add_run(starts, pair, end, last, thirds, totals)


cdef void describe_pair(Pair *pair, int first, int second) noexcept nogil:
    cdef int i, j
    pair.parts[0], pair.parts[1] = <uint16_t>first, <uint16_t>second
    pair.sizes[0], pair.sizes[1] = SIZE[first], SIZE[second]
    pair.own_sets = OWN_SETS[first] + OWN_SETS[second]
    for i in range(SIZE[first]):
        for j in range(SIZE[second]):
            pair.gains[THIRD[CARDS[first][i]][CARDS[second][j]]] += 1


cdef inline int compare_pairs(const void *a, const void *b) noexcept nogil:
    """By their sizes, and then their gains."""
    return memcmp(a, b, 2 + PLANE_SIZE)


cdef inline void sum_parts(const uint8_t *gains, Py_ssize_t width, uint8_t *sums) noexcept nogil:
    """Fill each part's row with the first row plus the rows of its cards' gains."""
    cdef Py_ssize_t id, part, i
    cdef uint8_t *with_card
    for id in range(PLANE_SIZE):
        with_card = sums + (width << id)
        for part in range(1 << id):
            for i in range(width):
                with_card[part * width + i] = sums[part * width + i] + gains[id * width + i]


cdef const Pair *add_run(
    const Starts *starts, const Pair *run, const Pair *end, int size, int times, uint64_t *totals
) noexcept nogil:
    """Count the pairs with the same gains as `run`, and return the next pair.

    They leave the last plane the same choices, so the two tallies are made apart and multiplied.
    """
    cdef uint64_t before[SET_COUNTS]
    cdef uint8_t added[SET_COUNTS]
    cdef uint8_t gains[PLANE_SIZE]
    cdef uint8_t sums[PARTS]
    cdef const Pair *pair = run
    cdef const uint8_t *first
    cdef const uint8_t *second
    cdef const uint64_t *hands = starts.hands
    cdef uint64_t *shifted
    cdef Py_ssize_t i, j, part, sets, fewest = SET_COUNTS, most = 0, count = starts.count
    memset(before, 0, sizeof(before))
    while pair < end and compare_pairs(pair, run) == 0:
        first = starts.sets[0] + pair.parts[0] * count
        second = starts.sets[1] + pair.parts[1] * count
        shifted = before + pair.own_sets
        for i in range(count):
            shifted[first[i] + second[i]] += hands[i]
        pair += 1

    for i in range(PLANE_SIZE):
        gains[i] = starts.last_gains[i] + run.gains[i]
    sums[0] = 0
    sum_parts(gains, 1, sums)
    memset(added, 0, sizeof(added))
    for i in range(COUNT_OF_SIZE[size]):
        part = OF_SIZE[size][i]
        sets = sums[part] + OWN_SETS[part]
        added[sets] += 1
        fewest, most = min(fewest, sets), max(most, sets)

    for i in range(SET_COUNTS):
        if before[i]:
            for j in range(fewest, most + 1):
                totals[i + j] += times * before[i] * added[j]
    return pair
