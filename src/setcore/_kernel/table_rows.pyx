"""Rows of tables, without the GIL: in the lanes where they can, and else one at a time.

Another thread may rewrite the rows at any time, so each id is read once, and checked before it is
used as an index. The methods that check return how many rows they finished.
"""

cimport cython
from cpython.buffer cimport (
    PyBUF_C_CONTIGUOUS, PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer,
)
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport int8_t, int16_t, int32_t, int64_t, uint8_t, uint64_t
from libc.string cimport memset

from .backends cimport (
    ASK_ALL, ASK_ANY, ASK_COUNT, ASK_FIRST, Allowed, Lanes, Listing, Question, Shuffles, Tables,
    in_use,
)
from .card_base cimport PackBase, match_in
from .lanes cimport lanes_for
from .pair_search cimport DECK_SIZE, count_triples
from .searches cimport (
    BATCH, LARGEST_PACK, Match, Search, Set, has_seen_enough, place_of, run_search,
)

cdef enum:
    MOST_LANES = 64
    SETS_BETWEEN_SIGNALS = 1 << 20

# One row, without its gaps.
cdef struct Row:
    uint8_t positions[LARGEST_PACK]  # of each place in the search
    int64_t number
    Listing *listing


def deal(bytes key not None, uint64_t start, bytes cards not None, tables):
    cdef Shuffles shuffles = Shuffles(key, cards, len(cards))
    cdef Py_buffer view
    cdef Tables rows = open_tables(tables, &view, PyBUF_WRITABLE)
    with nogil:
        in_use.deal(&shuffles, start, &rows)
    PyBuffer_Release(&view)


@cython.final
cdef class Scanner:
    """Searches C-ordered arrays of one pack's ids, of any integer type, under one match."""

    cdef const Match *match

    def __cinit__(self, PackBase pack not None, str match not None):
        self.match = match_in(pack, match)

    def count_sets(self, tables, int32_t[::1] counts not None):
        return self.scan(tables, ASK_COUNT, &counts[0])

    def has_set(self, tables, uint8_t[::1] truths not None):
        return self.scan(tables, ASK_ANY, &truths[0])

    def first_positions(self, tables, uint8_t[:, ::1] positions not None):
        return self.scan(tables, ASK_FIRST, &positions[0, 0])

    def find_positions(
        self, tables, int64_t first_row, int64_t[::1] rows not None,
        uint8_t[:, ::1] positions not None,
    ):
        """Return how many sets were written, or -1 for a bad row or too little room."""
        cdef Listing listing = Listing(
            first_row, &rows[0], &positions[0, 0], count=0, room=rows.shape[0]
        )
        return listing.count if self.scan(tables, ASK_ALL, &listing) == len(tables) else -1

    cdef Py_ssize_t scan(self, array, Question question, void *answers) except -1:
        cdef bint is_signed = array.dtype.kind == "i"
        cdef Py_buffer view
        cdef Tables tables = open_tables(array, &view, 0)
        try:
            with nogil:
                return scan_rows(self.match, &tables, is_signed, question, answers)
        finally:
            PyBuffer_Release(&view)


cdef Tables open_tables(array, Py_buffer *view, int flags) except *:
    PyObject_GetBuffer(array, view, PyBUF_C_CONTIGUOUS | flags)
    return Tables(view.buf, view.shape[0], <int>view.shape[1], <int>view.itemsize)


cdef Py_ssize_t scan_rows(
    const Match *match, const Tables *tables, bint is_signed, Question question, void *answers
) except -1 nogil:
    """A block that the lanes leave is searched a row at a time, which finds any fault in it."""
    cdef size_t row = 0, stop
    while row < tables.rows:
        row += scan_in_lanes(match, tables[0], row, is_signed, question, answers)
        stop = min(row + MOST_LANES, tables.rows)
        while row < stop:
            if not scan_row(match, tables, row, is_signed, question, answers):
                return row
            row += 1
    return row


cdef size_t scan_in_lanes(
    const Match *match, Tables tables, size_t row, bint is_signed, Question question, void *answers
) noexcept nogil:
    cdef const Lanes *lanes = lanes_for(match)
    if not lanes or not 0 < tables.size <= lanes.most_scanned:
        return 0
    if question == ASK_ALL and match.size > 3:
        return 0
    cdef int limit = min(match.pack_size, 128 if is_signed and tables.id_bytes == 1 else 256)
    cdef Allowed allowed = Allowed(limit, is_signed and limit < 256)
    tables.ids = <uint8_t *>tables.ids + row * tables.size * tables.id_bytes
    tables.rows -= row
    if question != ASK_ALL:
        return lanes.scan(&tables, allowed, question, answer_for(match, row, question, answers))
    cdef Listing *listing = <Listing *>answers
    listing.first_row += row
    cdef size_t done = lanes.scan(&tables, allowed, question, listing)
    listing.first_row -= row
    return done


cdef inline uint8_t *answer_for(
    const Match *match, size_t row, Question question, void *answers
) noexcept nogil:
    cdef size_t size = 4 if question == ASK_COUNT else 1 if question == ASK_ANY else match.size
    return <uint8_t *>answers + row * size


cdef int scan_row(
    const Match *match, const Tables *tables, size_t number, bint is_signed, Question question,
    void *answers,
) except -1 nogil:
    """Return False for a bad id, a repeat, or too little room."""
    cdef Search search
    cdef Row row
    search.match, search.old, search.chain, search.finds = match, 0, 0, NULL
    search.reader, search.notes, search.room = notice_ctrl_c, &row, BATCH
    if not read_row(tables, number, is_signed, &search, &row):
        return False
    if question == ASK_ALL:
        row.listing = <Listing *>answers
        row.number, search.reader = row.listing.first_row + number, add_to_listing
        run_search(&search)
        return row.listing.count <= row.listing.room

    cdef uint8_t *answer = answer_for(match, number, question, answers)
    if question == ASK_COUNT:
        if match.size == 3 and match.pack_size <= DECK_SIZE:
            (<int32_t *>answer)[0] = count_triples(search.ids, search.size)
        else:
            (<int32_t *>answer)[0] = run_search(&search)
        return True
    search.reader, search.room = has_seen_enough, 1
    cdef bint has_set = run_search(&search) > 0
    if question == ASK_ANY:
        answer[0] = has_set
    elif has_set:
        write_positions(&row, search.sets[0], match.size, answer)
    else:
        memset(answer, -1, match.size)
    return True


cdef inline bint read_row(
    const Tables *tables, size_t number, bint is_signed, Search *search, Row *row
) noexcept nogil:
    cdef uint8_t seen[LARGEST_PACK]
    cdef int position, size = 0, pack_size = search.match.pack_size
    cdef int64_t id
    memset(seen, 0, sizeof(seen))
    for position in range(tables.size):
        id = id_at(tables, number * tables.size + position)
        if is_signed and id == -1:
            continue
        if not is_signed and tables.id_bytes == 1:
            id &= 0xFF
        if not 0 <= id < pack_size or seen[id]:
            return False
        seen[id], search.ids[size], row.positions[size] = True, <uint8_t>id, <uint8_t>position
        size += 1
    search.size = size
    return True


cdef inline int64_t id_at(const Tables *tables, size_t n) noexcept nogil:
    if tables.id_bytes == 1:
        return (<volatile const int8_t *>tables.ids)[n]
    if tables.id_bytes == 2:
        return (<volatile const int16_t *>tables.ids)[n]
    if tables.id_bytes == 4:
        return (<volatile const int32_t *>tables.ids)[n]
    return (<volatile const int64_t *>tables.ids)[n]


cdef int notice_ctrl_c(void *notes, const Search *search) except -1 nogil:
    """The reader of a count. One row can hold a billion ghost sets."""
    if search.passed % SETS_BETWEEN_SIGNALS + search.count >= SETS_BETWEEN_SIGNALS:
        with gil:
            PyErr_CheckSignals()
    return False


cdef int add_to_listing(void *notes, const Search *search) except -1 nogil:
    """A count past the listing's room says that the sets did not fit."""
    cdef const Row *row = <Row *>notes
    cdef Listing *listing = row.listing
    cdef size_t i, first = listing.count, size = search.match.size
    listing.count += search.count
    if listing.count > listing.room:
        return True
    for i in range(<size_t>search.count):
        listing.rows[first + i] = row.number
        write_positions(row, search.sets[i], <int>size, listing.positions + (first + i) * size)
    return notice_ctrl_c(notes, search)


cdef inline void write_positions(
    const Row *row, Set set, int size, uint8_t *positions
) noexcept nogil:
    cdef int n
    for n in range(size):
        positions[n] = row.positions[place_of(set, n)]
