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


def count_sets(bytes ids not None):
    return count_triples(ids, len(ids))
