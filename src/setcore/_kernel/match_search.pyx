"""Each match's test and search."""

from libc.stdint cimport uint8_t, uint16_t
from libc.string cimport memset

from .joins cimport Join, JoinSpace, add_joined, close_join, file_tail, open_join
from .pair_search cimport DECK_SIZE, USUAL_SIZE, Triple, find_usual_triples
from .searches cimport LARGEST_PACK, after, hand_over, place_of, placed, stop


cdef enum:
    MOST_ATTRIBUTES = 5
    LARGEST_TERNARY = 243

# An id's digits, in two bits each. With four values, that is the id itself.
cdef uint16_t TERNARY_DIGITS[LARGEST_TERNARY]
cdef uint16_t QUATERNARY_DIGITS[LARGEST_PACK]
# The digits in base 5, so that adding two ids carries nothing; and the third card for each sum.
# A table by pairs would not fit the nearest cache. A smaller pack's cards are the first of these.
cdef uint16_t SPREAD[LARGEST_TERNARY]
cdef uint8_t THIRD_OF_SUM[3125]
# The smaller of a sum and its opposite. For a - b and c - d it is the same just when one of the
# other two ways to pair those cards gives pairs with the same third card.
cdef uint8_t DIRECTION_OF_SUM[3125]


cdef void fill_tables() noexcept:
    cdef int a
    for a in range(LARGEST_PACK):
        QUATERNARY_DIGITS[a] = a
    for a in range(LARGEST_TERNARY):
        TERNARY_DIGITS[a] = TERNARY_DIGITS[a // 3] << 2 | a % 3
        SPREAD[a] = 5 * SPREAD[a // 3] + a % 3
    for a in range(<int>sizeof(THIRD_OF_SUM)):
        THIRD_OF_SUM[a] = 3 * THIRD_OF_SUM[a // 5] + (6 - a % 5) % 3
    for a in range(<int>sizeof(THIRD_OF_SUM)):
        DIRECTION_OF_SUM[a] = min(THIRD_OF_SUM[a], negative(THIRD_OF_SUM[a]))


fill_tables()


cdef int third_of(int a, int b) noexcept nogil:
    return THIRD_OF_SUM[SPREAD[a] + SPREAD[b]]


cdef inline int negative(int id) noexcept nogil:
    return THIRD_OF_SUM[SPREAD[id]]


cdef inline int direction_of(int a, int b) noexcept nogil:
    return DIRECTION_OF_SUM[SPREAD[negative(a)] + SPREAD[b]]


cdef inline void spread_out(const Search *search, uint16_t *spread) noexcept nogil:
    cdef int i
    for i in range(search.size):
        spread[i] = SPREAD[search.ids[i]]


cdef bint is_set(const uint8_t *ids) noexcept nogil:
    return third_of(ids[0], ids[1]) == ids[2]


cdef int find_sets(Search *search) except -1 nogil:
    """Complete each pair."""
    cdef uint8_t place_of_id[LARGEST_PACK]
    cdef const uint8_t *ids = search.ids
    cdef const uint8_t *completes
    cdef Py_ssize_t i, j, k, count
    cdef uint16_t spread[LARGEST_PACK]
    # Where sets are common, it is quicker to write every pair and keep some than to branch.
    cdef bint is_dense = search.match.pack_size <= DECK_SIZE
    if search.size == USUAL_SIZE and not search.old and is_dense:
        return find_usual_sets(search)
    memset(place_of_id, 0, search.match.pack_size)  # an absent card's place follows no other
    for i in range(search.size):
        place_of_id[ids[i]], spread[i] = <uint8_t>i, SPREAD[ids[i]]
    for i in range(stop(search, 0, 3)):
        completes, count = THIRD_OF_SUM + spread[i], search.count
        for j in range(after(search, i, 1), stop(search, 1, 3)):
            k = place_of_id[completes[spread[j]]]
            if is_dense or k > j:
                search.sets[count] = placed(0, i) | placed(1, j) | placed(2, k)
                count += k > j
        search.count = <int>count
        if count >= search.room and hand_over(search):
            return True
    return False


cdef inline int find_usual_sets(Search *search) noexcept nogil:
    cdef Triple found[64]  # as many as there can be marks
    cdef int i
    search.count = find_usual_triples(search.ids, found)
    for i in range(search.count):
        search.sets[i] = (
            placed(0, found[i].first) | placed(1, found[i].middle) | placed(2, found[i].last)
        )
    return False


cdef bint is_ultra(const uint8_t *ids) noexcept nogil:
    cdef int a = ids[0], b = ids[1], c = ids[2], d = ids[3]
    return third_of(a, b) == third_of(c, d) or direction_of(a, b) == direction_of(c, d)


cdef int find_ultra(Search *search) except -1 nogil:
    """Join pairs that have the same third card, or the same direction."""
    cdef Join join
    cdef JoinSpace space
    cdef uint16_t spread[LARGEST_PACK]
    cdef const uint8_t *third
    cdef const uint8_t *direction
    cdef Py_ssize_t i, j, start = after(search, 1, 2), spare = max(0, search.size - start)
    cdef size_t ids = search.match.pack_size  # the keys for directions come after these
    spread_out(search, spread)
    open_join(&join, &space, 2 * ids, spare * (spare - 1) // 2)
    try:
        for i in range(search.size + 1):
            join.first_from[i] = join.count
            if start <= i < stop(search, 2, 4):
                third = THIRD_OF_SUM + spread[i]
                direction = DIRECTION_OF_SUM + SPREAD[third[0]]
                for j in range(after(search, i, 3), search.size):
                    file_tail(
                        &join, placed(2, i) | placed(3, j),
                        third[spread[j]], ids + direction[spread[j]],
                    )
        for i in range(stop(search, 0, 4)):
            third = THIRD_OF_SUM + spread[i]
            direction = DIRECTION_OF_SUM + SPREAD[third[0]]
            for j in range(after(search, i, 1), stop(search, 1, 4)):
                if add_joined(
                    search, &join, placed(0, i) | placed(1, j), j,
                    third[spread[j]], ids + direction[spread[j]],
                ):
                    return True
        return False
    finally:
        close_join(&join, &space)


cdef bint is_ghost(const uint8_t *ids) noexcept nogil:
    return third_of(third_of(ids[0], ids[1]), third_of(ids[2], ids[3])) == third_of(ids[4], ids[5])


cdef int find_ghosts(Search *search) except -1 nogil:
    """Join triples that have opposite sums."""
    cdef Join join
    cdef JoinSpace space
    cdef uint16_t spread[LARGEST_PACK]
    cdef uint16_t opposite[LARGEST_PACK]
    cdef const uint8_t *key_with
    cdef Py_ssize_t i, j, k, key, start = after(search, 2, 3), spare = max(0, search.size - start)
    spread_out(search, spread)
    for i in range(search.size):
        opposite[i] = SPREAD[THIRD_OF_SUM[spread[i]]]
    open_join(&join, &space, search.match.pack_size, spare * (spare - 1) * (spare - 2) // 6)
    try:
        for i in range(search.size + 1):
            join.first_from[i] = join.count
            if start <= i < stop(search, 3, 6):
                for j in range(after(search, i, 4), stop(search, 4, 6)):
                    key_with = THIRD_OF_SUM + SPREAD[THIRD_OF_SUM[spread[i] + spread[j]]]
                    for k in range(after(search, j, 5), search.size):
                        key = key_with[opposite[k]]
                        file_tail(&join, placed(3, i) | placed(4, j) | placed(5, k), key, key)
        for i in range(stop(search, 0, 6)):
            for j in range(after(search, i, 1), stop(search, 1, 6)):
                key_with = THIRD_OF_SUM + SPREAD[THIRD_OF_SUM[opposite[i] + opposite[j]]]
                for k in range(after(search, j, 2), stop(search, 2, 6)):
                    key = key_with[spread[k]]
                    if add_joined(
                        search, &join, placed(0, i) | placed(1, j) | placed(2, k), k, key, key
                    ):
                        return True
        return False
    finally:
        close_join(&join, &space)


cdef bint is_quad(const uint8_t *ids) noexcept nogil:
    return ids[0] ^ ids[1] == ids[2] ^ ids[3]


cdef int find_quads(Search *search) except -1 nogil:
    """Join pairs that have the same XOR."""
    cdef Join join
    cdef JoinSpace space
    cdef const uint8_t *ids = search.ids
    cdef Py_ssize_t i, j, key, start = after(search, 1, 2), spare = max(0, search.size - start)
    open_join(&join, &space, search.match.pack_size, spare * (spare - 1) // 2)
    try:
        for i in range(search.size + 1):
            join.first_from[i] = join.count
            if start <= i < stop(search, 2, 4):
                for j in range(after(search, i, 3), search.size):
                    key = ids[i] ^ ids[j]
                    file_tail(&join, placed(2, i) | placed(3, j), key, key)
        for i in range(stop(search, 0, 4)):
            for j in range(after(search, i, 1), stop(search, 1, 4)):
                key = ids[i] ^ ids[j]
                if add_joined(search, &join, placed(0, i) | placed(1, j), j, key, key):
                    return True
        return False
    finally:
        close_join(&join, &space)


cdef tuple MATCH_NAMES = ("set", "ultra", "ghost", "quad")
cdef Match MATCHES[4][MOST_ATTRIBUTES + 1]  # by name, and by how many attributes the pack has


cdef void fill_matches() noexcept:
    cdef int count, threes = 1
    for count in range(1, MOST_ATTRIBUTES + 1):
        threes *= 3
        MATCHES[0][count] = Match(3, threes, &TERNARY_DIGITS[0], &is_set, &find_sets)
        MATCHES[1][count] = Match(4, threes, &TERNARY_DIGITS[0], &is_ultra, &find_ultra)
        MATCHES[2][count] = Match(6, threes, &TERNARY_DIGITS[0], &is_ghost, &find_ghosts)
        MATCHES[3][count] = Match(4, 1 << 2 * count, &QUATERNARY_DIGITS[0], &is_quad, &find_quads)


fill_matches()


cdef const Match *match_for(str name, int radix, int attribute_count) except NULL:
    """The match for a pack whose attributes have so many values each."""
    if radix != 3 + (name == "quad") or not 1 <= attribute_count <= MOST_ATTRIBUTES + 3 - radix:
        raise ValueError(f"{attribute_count} attributes of {radix} values have no match {name!r}")
    return &MATCHES[<int>MATCH_NAMES.index(name)][attribute_count]


cdef int kind_of(const Search *search, Set set) noexcept nogil:
    """How many attributes vary among the cards of a set."""
    cdef const uint16_t *digits = search.match.digits
    cdef int n, first = digits[search.ids[place_of(set, 0)]]
    cdef unsigned varying = 0
    for n in range(1, search.match.size):
        varying |= first ^ digits[search.ids[place_of(set, n)]]
    varying = (varying | varying >> 1) & 0x155
    varying = (varying + (varying >> 2)) & 0x333  # now a count in each four bits
    return (varying + (varying >> 4) + (varying >> 8)) & 0xF


cdef bint sum_to_zero(const Match *match, const uint8_t *ids, int count) noexcept nogil:
    """Whether these cards do, under a match whose sets are just the cards that do."""
    cdef int n, total = 0
    for n in range(count):
        if match.test == &is_quad:
            total ^= ids[n]
        else:
            total = negative(third_of(total, ids[n]))
    return total == 0 and match.test != &is_ultra
