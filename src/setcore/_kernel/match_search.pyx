"""Each match's test and search."""

from libc.stdint cimport uint8_t, uint16_t
from libc.string cimport memset

from .joins cimport Join, JoinSpace, add_joined, close_join, file_tail, open_join
from .pair_search cimport DECK_SIZE, THIRD, USUAL_SIZE, Triple, find_usual_triples
from .searches cimport LARGEST_PACK, after, hand_over, place_of, placed, stop


cdef enum:
    MEGA_SIZE = 243

# An id's digits, in two bits each. With four values, that is the id itself.
cdef uint16_t TERNARY_DIGITS[MEGA_SIZE]
cdef uint16_t QUATERNARY_DIGITS[LARGEST_PACK]
# The digits in base 5, so that adding two ids carries nothing; and the third card for each sum.
# A table by pairs would not fit the nearest cache. The standard cards are the first 81.
cdef uint16_t SPREAD[MEGA_SIZE]
cdef uint8_t THIRD_OF_SUM[3125]
# A key past the ids, for a - b or b - a. It is the same for a, b as for c, d just when one of the
# other two ways to pair those cards gives pairs with the same third card.
cdef uint8_t DIRECTION[DECK_SIZE][128]


cdef void fill_tables() noexcept:
    cdef int a, b
    for a in range(LARGEST_PACK):
        QUATERNARY_DIGITS[a] = a
    for a in range(MEGA_SIZE):
        TERNARY_DIGITS[a] = TERNARY_DIGITS[a // 3] << 2 | a % 3
        SPREAD[a] = 5 * SPREAD[a // 3] + a % 3
    for a in range(<int>sizeof(THIRD_OF_SUM)):
        THIRD_OF_SUM[a] = 3 * THIRD_OF_SUM[a // 5] + (6 - a % 5) % 3
    for a in range(DECK_SIZE):
        for b in range(DECK_SIZE):
            DIRECTION[a][b] = DECK_SIZE + min(THIRD[negative(a)][b], THIRD[negative(b)][a])


fill_tables()


cdef bint is_set(const uint8_t *ids) noexcept nogil:
    return THIRD_OF_SUM[SPREAD[ids[0]] + SPREAD[ids[1]]] == ids[2]


cdef int find_sets(Search *search) except -1 nogil:
    """Complete each pair."""
    cdef uint8_t place_of_id[LARGEST_PACK]
    cdef const uint8_t *ids = search.ids
    cdef const uint8_t *completes
    cdef Py_ssize_t i, j, k, count
    cdef uint16_t spread[LARGEST_PACK]
    # Where sets are common, it is quicker to write every pair and keep some than to branch.
    cdef bint is_dense = search.match.pack_size == DECK_SIZE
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
    return THIRD[a][b] == THIRD[c][d] or DIRECTION[a][b] == DIRECTION[c][d]


cdef int find_ultra(Search *search) except -1 nogil:
    """Join pairs that have the same third card, or the same direction."""
    cdef Join join
    cdef JoinSpace space
    cdef const uint8_t *ids = search.ids
    cdef const uint8_t *third
    cdef const uint8_t *direction
    cdef Py_ssize_t i, j, start = after(search, 1, 2), spare = max(0, search.size - start)
    open_join(&join, &space, 2 * DECK_SIZE, spare * (spare - 1) // 2)
    try:
        for i in range(search.size + 1):
            join.first_from[i] = join.count
            if start <= i < stop(search, 2, 4):
                third, direction = THIRD[ids[i]], DIRECTION[ids[i]]
                for j in range(after(search, i, 3), search.size):
                    file_tail(&join, placed(2, i) | placed(3, j), third[ids[j]], direction[ids[j]])
        for i in range(stop(search, 0, 4)):
            third, direction = THIRD[ids[i]], DIRECTION[ids[i]]
            for j in range(after(search, i, 1), stop(search, 1, 4)):
                if add_joined(
                    search, &join, placed(0, i) | placed(1, j), j, third[ids[j]], direction[ids[j]]
                ):
                    return True
        return False
    finally:
        close_join(&join, &space)


cdef bint is_ghost(const uint8_t *ids) noexcept nogil:
    return THIRD[THIRD[ids[0]][ids[1]]][THIRD[ids[2]][ids[3]]] == THIRD[ids[4]][ids[5]]


cdef int find_ghosts(Search *search) except -1 nogil:
    """Join triples that have opposite sums."""
    cdef Join join
    cdef JoinSpace space
    cdef const uint8_t *ids = search.ids
    cdef const uint8_t *opposite_sum
    cdef Py_ssize_t i, j, k, key, start = after(search, 2, 3), spare = max(0, search.size - start)
    open_join(&join, &space, DECK_SIZE, spare * (spare - 1) * (spare - 2) // 6)
    try:
        for i in range(search.size + 1):
            join.first_from[i] = join.count
            if start <= i < stop(search, 3, 6):
                for j in range(after(search, i, 4), stop(search, 4, 6)):
                    opposite_sum = THIRD[negative(THIRD[ids[i]][ids[j]])]
                    for k in range(after(search, j, 5), search.size):
                        key = negative(opposite_sum[ids[k]])
                        file_tail(&join, placed(3, i) | placed(4, j) | placed(5, k), key, key)
        for i in range(stop(search, 0, 6)):
            for j in range(after(search, i, 1), stop(search, 1, 6)):
                opposite_sum = THIRD[negative(THIRD[ids[i]][ids[j]])]
                for k in range(after(search, j, 2), stop(search, 2, 6)):
                    key = opposite_sum[ids[k]]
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


cdef inline int negative(int id) noexcept nogil:
    return THIRD[0][id]


cdef tuple MATCH_NAMES = ("set", "set", "ultra", "ghost", "quad", "quad")
cdef Match MATCHES[6]
MATCHES[0] = Match(3, DECK_SIZE, &TERNARY_DIGITS[0], &is_set, &find_sets)
MATCHES[1] = Match(3, MEGA_SIZE, &TERNARY_DIGITS[0], &is_set, &find_sets)
MATCHES[2] = Match(4, DECK_SIZE, &TERNARY_DIGITS[0], &is_ultra, &find_ultra)
MATCHES[3] = Match(6, DECK_SIZE, &TERNARY_DIGITS[0], &is_ghost, &find_ghosts)
MATCHES[4] = Match(4, 64, &QUATERNARY_DIGITS[0], &is_quad, &find_quads)
MATCHES[5] = Match(4, 256, &QUATERNARY_DIGITS[0], &is_quad, &find_quads)


cdef const Match *match_named(str name, int pack_size) except NULL:
    cdef int n
    for n in range(len(MATCH_NAMES)):
        if MATCHES[n].pack_size == pack_size and MATCH_NAMES[n] == name:
            return &MATCHES[n]
    raise ValueError(f"a pack of {pack_size} cards has no match {name!r}")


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
            total = THIRD_OF_SUM[SPREAD[THIRD_OF_SUM[SPREAD[total] + SPREAD[ids[n]]]]]
    return total == 0 and match.test != &is_ultra
