# Finds sets by halves. Each possible second half, a tail, is filed under a key, and each first
# half looks up the tails that complete it. README.md has an example.

from libc.stdint cimport uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memset

from .pair_search cimport lowest_bit
from .searches cimport LARGEST_PACK, Search, Set, hand_over

cdef enum:
    WORDS_ON_STACK = 1024

# Apart from the Join, so that the compiler can keep that in registers.
cdef struct JoinSpace:
    unsigned first_from[LARGEST_PACK + 1]
    uint64_t words[WORDS_ON_STACK]

cdef struct Join:
    # The tails, in the order of combinations, and the number of the first to start at each place.
    Set *tails
    unsigned *first_from
    # For each block of 64 tails, a word for each key, with a bit for each tail filed under it.
    uint64_t *files
    size_t keys, blocks
    # Where the next tail goes.
    size_t count
    uint64_t *next_files
    uint64_t next_bit


cdef inline int open_join(Join *join, JoinSpace *space, int keys, int most_tails) except -1 nogil:
    cdef size_t blocks = most_tails // 64 + 1, words = (64 + keys) * blocks
    cdef Set *tails = &space.words[0] if words <= WORDS_ON_STACK else <Set *>malloc(8 * words)
    if not tails:
        raise MemoryError
    cdef uint64_t *files = tails + 64 * blocks
    memset(files, 0, 8 * keys * blocks)
    join[0] = Join(tails, &space.first_from[0], files, keys, blocks, 0, files, 1)
    return 0


cdef inline void close_join(Join *join, const JoinSpace *space) noexcept nogil:
    if join.tails != space.words:
        free(join.tails)


cdef inline void file_tail(Join *join, Set tail, size_t key, size_t other_key) noexcept nogil:
    join.next_files[key] |= join.next_bit
    join.next_files[other_key] |= join.next_bit
    join.tails[join.count] = tail
    join.count += 1
    join.next_bit <<= 1
    if not join.next_bit:
        join.next_files, join.next_bit = join.next_files + join.keys, 1


cdef inline int add_joined(
    Search *search, const Join *join, Set head, size_t last_place, size_t key, size_t other_key
) except -1 nogil:
    """Add a set for each tail that starts after the head and is filed under either key."""
    cdef size_t first = join.first_from[last_place + 1], block, count
    cdef uint64_t bits, wanted = ~<uint64_t>0 << first % 64
    cdef const uint64_t *files
    cdef const Set *tails
    for block in range(first // 64, join.blocks):
        files, tails, count = join.files + block * join.keys, join.tails + 64 * block, search.count
        bits, wanted = (files[key] | files[other_key]) & wanted, ~<uint64_t>0
        while True:  # one is written even if there is none, which saves a mispredicted branch
            search.sets[count] = head | tails[lowest_bit(bits | <uint64_t>1 << 63)]
            count += bits != 0
            bits &= bits - 1
            if not bits:
                break
        search.count = <int>count
        if search.count >= search.room and hand_over(search):
            return True
    return False
