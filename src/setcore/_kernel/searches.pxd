# What every match's search shares: where it looks, and how it hands over its sets in batches.

from libc.stdint cimport uint8_t, uint16_t, uint64_t
from libc.string cimport memset

cdef enum:
    LARGEST_PACK = 256
    LARGEST_SET = 6
    BATCH = 256

# The places of a set's cards among those searched, a byte each, from the highest byte down. So
# the order of the integers is the order of combinations, and no set is 0.
ctypedef uint64_t Set

# A set that has been found on a puzzle's table. Whoever owns a state owns its finds.
cdef struct Find:
    Set set
    const Find *earlier

cdef struct Search

# Is shown each batch of sets in turn, and returns whether it has seen enough.
ctypedef int (*Reader)(void *notes, const Search *search) except -1 nogil

cdef struct Match:
    int size, pack_size
    const uint16_t *digits  # of each id, in two bits each
    bint (*test)(const uint8_t *ids) noexcept nogil
    int (*search)(Search *search) except -1 nogil

cdef struct Search:
    const Match *match
    # A set has `chain` of the first `old` cards, and its others from the rest.
    uint8_t ids[LARGEST_PACK]
    int size, old, chain
    const Find *finds  # are left out
    # The reader, if there is one, is called once the batch has `room` sets, and at the end.
    Reader reader
    void *notes
    int room
    # The batch, and how many sets came before it. A search may overshoot by a row of pairs.
    Set sets[BATCH + LARGEST_PACK]
    int count, passed


cdef inline Set placed(int n, Py_ssize_t place) noexcept nogil:
    """The part of a set that says where its card number n is."""
    return <Set>place << (56 - 8 * n)


cdef inline int place_of(Set set, int n) noexcept nogil:
    return <uint8_t>(set >> (56 - 8 * n))


cdef inline void read_set(const Search *search, Set set, uint8_t *ids) noexcept nogil:
    cdef int n
    for n in range(search.match.size):
        ids[n] = search.ids[place_of(set, n)]


cdef inline Py_ssize_t after(const Search *search, Py_ssize_t place, int n) noexcept nogil:
    """The first place for card number n of a set, when the card before it is at this one."""
    return place + 1 if n < search.chain else max(place + 1, search.old)


cdef inline int stop(const Search *search, int n, int set_size) noexcept nogil:
    """Just past the last place for card number n that leaves room for those after it."""
    if n < search.chain:
        return search.old - search.chain + n + 1
    return search.size - set_size + n + 1


cdef inline int run_search(Search *search) except -1 nogil:
    """Return how many sets were seen. The last batch is still there afterwards."""
    search.count = search.passed = 0
    if not search.match.search(search):
        show_batch(search)
    return search.passed + search.count


cdef inline int has_seen_enough(void *notes, const Search *search) except -1 nogil:
    """The reader of a search for the first set."""
    return True


cdef inline int hand_over(Search *search) except -1 nogil:
    """Return whether the reader has seen enough, or else start a new batch."""
    if show_batch(search):
        return True
    search.passed += search.count
    search.count = 0
    return False


cdef inline int show_batch(Search *search) except -1 nogil:
    if search.finds and search.count:
        leave_out_finds(search)
    return search.reader != NULL and search.count != 0 and search.reader(search.notes, search)


cdef inline void leave_out_finds(Search *search) noexcept nogil:
    cdef uint8_t is_found[BATCH + LARGEST_PACK]
    cdef const Find *find = search.finds
    cdef int low, high, i, kept = 0
    memset(is_found, 0, search.count)
    while find:
        if search.sets[0] <= find.set <= search.sets[search.count - 1]:
            low, high = 0, search.count - 1
            while low < high:
                i = (low + high) // 2
                if search.sets[i] < find.set:
                    low = i + 1
                else:
                    high = i
            is_found[low] = True
        find = find.earlier
    for i in range(search.count):
        search.sets[kept] = search.sets[i]
        kept += not is_found[i]
    search.count = kept
