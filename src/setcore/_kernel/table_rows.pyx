"""Rows of tables, without the GIL.

Another thread may rewrite the rows at any time, so each byte is read once, and checked before it
is used as an index. The functions that check return how many rows they finished.
"""

from libc.stdint cimport int8_t, int32_t, int64_t, uint8_t, uint64_t
from libc.string cimport memcpy, memset

from .backends cimport (
    ASK_ALL, ASK_ANY, ASK_COUNT, ASK_FIRST, MAX_LANE_TABLE, Listing, Question, in_use,
)
from .pair_search cimport (
    ALL_SETS, DECK_SIZE, GAP, Triple, count_triples, find_first_triple, find_triples,
)


def deal(bytes key not None, uint64_t start, int8_t[:, ::1] tables not None):
    cdef const uint8_t *key_bytes = key
    with nogil:
        in_use.deal(key_bytes, start, tables.shape[0], tables.shape[1], <uint8_t *>&tables[0, 0])


def count_sets(const int8_t[:, ::1] tables not None, int32_t[::1] counts not None):
    return scan(tables, ASK_COUNT, &counts[0])


def has_set(const int8_t[:, ::1] tables not None, uint8_t[::1] truths not None):
    return scan(tables, ASK_ANY, &truths[0])


def first_positions(const int8_t[:, ::1] tables not None, int8_t[:, ::1] positions not None):
    return scan(tables, ASK_FIRST, &positions[0, 0])


def find_positions(
    const int8_t[:, ::1] tables not None,
    int64_t first_row,
    int64_t[::1] rows not None,
    int8_t[:, ::1] positions not None,
):
    """Return how many sets were written, or -1 for a bad row or too little room."""
    cdef Listing listing = Listing(
        first_row, &rows[0], <uint8_t *>&positions[0, 0], count=0, room=rows.shape[0]
    )
    if scan(tables, ASK_ALL, &listing) < <size_t>tables.shape[0]:
        return -1
    return listing.count


cdef size_t scan(const int8_t[:, ::1] tables, Question question, void *answers) noexcept:
    cdef const uint8_t *bytes = <const uint8_t *>&tables[0, 0]
    cdef size_t rows = tables.shape[0]
    cdef int size = tables.shape[1]
    with nogil:
        if 0 < size <= MAX_LANE_TABLE:
            return in_use.scan(bytes, rows, size, question, answers)
        return scan_by_pairs(bytes, rows, size, question, answers)


cdef size_t scan_by_pairs(
    const uint8_t *tables, size_t rows, int size, Question question, void *answers
) noexcept nogil:
    cdef uint8_t ids[DECK_SIZE]
    cdef Triple first
    cdef size_t row
    for row in range(rows):
        if not read_row(tables + row * size, size, ids):
            return row
        if question == ASK_COUNT:
            (<int32_t *>answers)[row] = count_triples(ids, size)
        elif question == ASK_ANY:
            (<uint8_t *>answers)[row] = find_first_triple(ids, size, &first)
        elif question == ASK_ALL:
            if not list_by_pairs(ids, size, row, <Listing *>answers):
                return row
        elif find_first_triple(ids, size, &first):
            memcpy(<uint8_t *>answers + 3 * row, &first, 3)
        else:
            memset(<uint8_t *>answers + 3 * row, -1, 3)
    return rows


cdef bint list_by_pairs(const uint8_t *ids, int size, size_t row, Listing *listing) noexcept nogil:
    """Add a row's sets to the listing; False if it has no room for them."""
    cdef Triple found[ALL_SETS + 1]
    cdef size_t i, count = find_triples(ids, size, found)
    cdef int64_t *rows = listing.rows + listing.count
    cdef uint8_t *positions = listing.positions + 3 * listing.count
    cdef int64_t row_number = listing.first_row + row
    if count > listing.room - listing.count:
        return False
    for i in range(count):
        rows[i] = row_number
        memcpy(positions + 3 * i, &found[i], 3)
    listing.count += count
    return True


cdef inline bint read_row(const uint8_t *row, int size, uint8_t *ids) noexcept nogil:
    """Copy a row, with GAP for -1; False if it has a bad id or a repeat."""
    cdef uint8_t seen[DECK_SIZE]
    cdef uint8_t id
    cdef int i
    memset(seen, 0, DECK_SIZE)
    for i in range(size):
        id = (<volatile const uint8_t *>row)[i]
        if id == 0xFF:
            id = GAP
        elif id >= DECK_SIZE or seen[id]:
            return False
        else:
            seen[id] = True
        ids[i] = id
    return True
