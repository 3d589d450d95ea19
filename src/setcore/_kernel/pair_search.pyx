"""The third card of every pair, and the tables for searching twelve cards."""


cdef void fill_third_cards() noexcept:
    cdef int a, b, place
    for a in range(DECK_SIZE):
        for b in range(DECK_SIZE):
            for place in (1, 3, 9, 27):
                THIRD[a][b] += (6 - a // place % 3 - b // place % 3) % 3 * place


cdef void fill_usual_tables():
    cdef int bit
    starts = [(i, j) for i in range(USUAL_SIZE - 2) for j in range(i + 1, USUAL_SIZE - 1)]
    for bit, (i, j) in enumerate(starts):
        USUAL_PAIRS[bit] = Triple(i, j, 0, 0)
    halves = [(i, j) for i in range(USUAL_SIZE) for j in range(i + 1, i // 6 * 6 + 6)]
    for row, (i, j) in enumerate(halves):
        for k in range(USUAL_SIZE):
            if k != i and k != j:
                bit = starts.index(tuple(sorted((i, j, k))[:2]))
                USUAL_MARKS[row][k + 1] = <uint64_t>1 << bit


fill_third_cards()
fill_usual_tables()
