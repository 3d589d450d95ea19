"""The third card of every pair, and the questions about one table that need no card objects."""


cdef void fill_third_cards() noexcept:
    cdef int a, b, place
    memset(THIRD, GAP, sizeof(THIRD))
    for a in range(DECK_SIZE):
        for b in range(DECK_SIZE):
            THIRD[a][b] = 0
            for place in (1, 3, 9, 27):
                THIRD[a][b] += (6 - a // place % 3 - b // place % 3) % 3 * place


cdef void fill_usual_pairs() noexcept:
    cdef int i, j, pair = 0
    for i in range(USUAL_SIZE - 2):
        for j in range(i + 1, USUAL_SIZE - 1):
            USUAL_PAIRS[pair] = Triple(<uint8_t>i, <uint8_t>j, 0, 0)
            pair += 1


fill_third_cards()
fill_usual_pairs()


def third_id(int a, int b):
    return THIRD[a][b]


def count_sets(bytes ids not None):
    return count_triples(ids, len(ids))


def has_set(bytes ids not None):
    cdef Triple found
    return find_first_triple(ids, len(ids), &found)


def find_positions(bytes ids not None):
    cdef Triple found[ALL_SETS + 1]
    cdef int i, count = find_triples(ids, len(ids), found)
    return [(found[i].first, found[i].middle, found[i].last) for i in range(count)]
