"""Sorts the subsets of a layer, the ids 0 to 26, into classes."""

from libc.stdint cimport uint8_t, uint32_t

from .pair_search cimport THIRD

cdef extern from "vector/common.h" nogil:
    int lowest_bit(unsigned long long bits)

cdef enum:
    LAYER_SIZE = 27

cdef int CHOOSE[LAYER_SIZE + 1][LAYER_SIZE + 1]
cdef uint32_t BIT_FROM[LAYER_SIZE][LAYER_SIZE]  # an id's bit, when another is moved to id 0


cdef void fill_tables() noexcept nogil:
    cdef int a, b
    for a in range(LAYER_SIZE + 1):
        CHOOSE[a][0] = 1
        for b in range(1, a + 1):
            CHOOSE[a][b] = CHOOSE[a - 1][b - 1] + CHOOSE[a - 1][b]
    for a in range(LAYER_SIZE):
        for b in range(LAYER_SIZE):
            BIT_FROM[a][b] = 1U << THIRD[THIRD[b][0]][a]


fill_tables()


def classes(int size, list maps not None):
    """The classes under the translations and a group of linear maps, each given by its images.

    Each is a member, the number of members, and the maps that take that member to a translate.
    """
    if size == 0:
        return [(b"", 1, maps)]
    # Every class has members that hold id 0, so only those are visited, in the order of `rank`.
    cdef uint8_t[::1] is_seen = bytearray(CHOOSE[LAYER_SIZE - 1][size - 1])
    cdef uint8_t ids[LAYER_SIZE + 1]
    cdef list found = [], keeping
    cdef bytes images
    cdef int index, origin, image, members
    cdef bint keeps
    for index in range(size):
        ids[index] = <uint8_t>index
    for index in range(is_seen.shape[0]):
        if not is_seen[index]:
            members, keeping = 0, []
            for images in maps:
                keeps = False
                for origin in range(size):
                    image = rank(moved(ids, size, images, ids[origin]))
                    members += not is_seen[image]
                    is_seen[image] = True
                    keeps |= image == index
                if keeps:
                    keeping.append(images)
            found.append((ids[:size], members * LAYER_SIZE // size, keeping))
        advance(ids, size)
    return found


cdef inline uint32_t moved(
    const uint8_t *ids, int size, const uint8_t *images, int origin
) noexcept nogil:
    """The bits of the image, translated so that `origin` lands on id 0."""
    cdef const uint32_t *bit_of = BIT_FROM[images[origin]]
    cdef uint32_t bits = 0
    cdef int i
    for i in range(size):
        bits |= bit_of[images[ids[i]]]
    return bits


cdef inline int rank(uint32_t bits) noexcept nogil:
    """A subset's place in numerical order, among those of its size that hold id 0."""
    cdef int taken = 0, place = 0
    bits >>= 1
    while bits:
        taken += 1
        place += CHOOSE[lowest_bit(bits)][taken]
        bits &= bits - 1
    return place


cdef inline void advance(uint8_t *ids, int size) noexcept nogil:
    """Step to the subset of the next rank."""
    cdef int i = 1
    while i + 1 < size and ids[i] + 1 == ids[i + 1]:
        ids[i] = <uint8_t>i
        i += 1
    ids[i] += 1
