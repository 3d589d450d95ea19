"""Many games on the engine, stepped together without the GIL. One thread may use them at a time."""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport int16_t, int32_t, int64_t, uint8_t, uint64_t
from libc.stdlib cimport calloc, free, malloc
from libc.string cimport memcpy

from .backends cimport Shuffles
from .decks cimport DECKS_AT_ONCE, shuffle_decks
from .engine cimport SCORES, Rules, State, grow, judge, list_sets, read_rules, start, take
from .searches cimport LARGEST_PACK, LARGEST_SET, Find, Search, Set, place_of
from .table_base cimport TableBase

cdef enum:
    FEW_SETS = 8
    WORK_BETWEEN_SIGNALS = 1 << 22

cdef struct Row:
    int sets
    bint has_previous
    Set few[FEW_SETS]  # the sets, if there are no more: that spares most rows a second search
    State state

# Where the next set of a listing goes.
cdef struct Cursor:
    const State *state
    int32_t *ids

BYTES_FOR_A_GAME = sizeof(Row)


@cython.final
cdef class GameRows:
    """Each array has a row for each game. An id of -1 is no card."""

    cdef bytes key, cards
    cdef Shuffles shuffles
    cdef Rules rules
    cdef Row *rows
    cdef Py_ssize_t count, work

    def __cinit__(self, bytes key not None, rules, Py_ssize_t count):
        cdef TableBase table = <TableBase?>rules.cards
        cdef bytes cards = table.ids[:table.size]
        self.key, self.cards, self.shuffles = key, cards, Shuffles(key, cards, len(cards))
        read_rules(rules, &self.rules)
        self.rows = <Row *>calloc(count + 1, sizeof(Row))
        if not self.rows:
            raise MemoryError
        self.count = count

    def __dealloc__(self):
        cdef Py_ssize_t n
        for n in range(self.count):
            free_finds(self.rows[n].state.finds)
        free(self.rows)

    def start(self, const int64_t[::1] chosen not None, uint64_t first, uint64_t[::1] indexes):
        """Deal the chosen rows the games from index `first` on, and note each index."""
        cdef uint8_t decks[DECKS_AT_ONCE * LARGEST_PACK]
        cdef Py_ssize_t n, count = chosen.shape[0]
        cdef int length = self.shuffles.length
        cdef Row *row
        with nogil:
            for n in range(count):
                if n % DECKS_AT_ONCE == 0:
                    shuffle_decks(&self.shuffles, first + n, min(count - n, DECKS_AT_ONCE), decks)
                row, indexes[chosen[n]] = &self.rows[chosen[n]], first + n
                free_finds(row.state.finds)
                start(&row.state, &self.rules, decks + n % DECKS_AT_ONCE * length, length)
                row.has_previous = False
                self.settle(row)

    def claim(self, const int16_t[:, ::1] claims not None, uint8_t[::1] scored not None):
        cdef uint8_t ids[LARGEST_SET]
        cdef Py_ssize_t n, i
        cdef int signs
        cdef Set set
        with nogil:
            for n in range(self.count):
                signs = 0
                for i in range(self.rules.match.size):
                    signs, ids[i] = signs | claims[n, i], <uint8_t>claims[n, i]
                scored[n] = signs >= 0 and judge(&self.rows[n].state, ids, &set) == SCORES
                if scored[n]:
                    self.score(&self.rows[n], set, ids)

    def write_counts(self, int32_t[::1] sizes, int32_t[::1] undealt, int32_t[::1] sets):
        cdef Py_ssize_t n
        with nogil:
            for n in range(self.count):
                sizes[n], sets[n] = self.rows[n].state.size, self.rows[n].sets
                undealt[n] = self.rows[n].state.length - sizes[n]

    def write_tables(self, int32_t[:, ::1] tables not None):
        cdef Py_ssize_t n, i
        cdef const State *state
        with nogil:
            for n in range(self.count):
                state = &self.rows[n].state
                for i in range(tables.shape[1]):
                    tables[n, i] = state.cards[i] if i < state.size else -1

    def write_previous(self, int32_t[:, ::1] previous not None):
        cdef const Row *row
        cdef Py_ssize_t n, i
        with nogil:
            for n in range(self.count):
                row = &self.rows[n]
                for i in range(self.rules.match.size):
                    previous[n, i] = row.state.previous[i] if row.has_previous else -1

    def write_sets(self, int64_t[::1] rows not None, int32_t[:, ::1] cards not None):
        """The arrays must have room for just the sets that `write_counts` gives."""
        cdef Cursor cursor = Cursor(NULL, &cards[0, 0])
        cdef Py_ssize_t n, _, written = 0
        cdef Search search
        cdef Row *row
        with nogil:
            for n in range(self.count):
                row = &self.rows[n]
                cursor.state = &row.state
                for _ in range(row.sets):
                    rows[written] = n
                    written += 1
                if row.sets <= FEW_SETS:
                    write_ids(&cursor, row.few, row.sets)
                else:
                    list_sets(&row.state, &search, write_batch, &cursor)
                    self.notice_signals(row)

    def copy_from(self, GameRows other not None):
        """These rows must be new, and as many as the other's."""
        cdef const Find *find
        cdef const Find **end
        cdef Py_ssize_t n
        with nogil:
            for n in range(self.count):
                self.rows[n] = other.rows[n]
                find, end = other.rows[n].state.finds, &self.rows[n].state.finds
                end[0] = NULL
                while find:
                    end[0] = new_find(find.set, NULL)
                    find, end = find.earlier, &(<Find *>end[0]).earlier
                self.notice_signals(&self.rows[n])

    def saved(self, Py_ssize_t n):
        """The ids of a row's table, undealt cards, previous set and finds."""
        cdef const State *state = &self.rows[n].state
        cdef const Find *find = state.finds
        cdef int i, size = self.rules.match.size
        found = []
        while find:
            found.append(bytes([state.cards[place_of(find.set, i)] for i in range(size)]))
            find = find.earlier
        return (
            state.cards[:state.size],
            state.cards[state.size:state.length],
            state.previous[:size if self.rows[n].has_previous else 0],
            b"".join(reversed(found)),
        )

    def restore(self, Py_ssize_t n, bytes table, bytes undealt, bytes previous, bytes found):
        """Fill a new row with what `saved` gave, and return whether play could have left it so.

        The caller has checked that the cards are the rules' and distinct, and sets of full length.
        """
        cdef Row *row = &self.rows[n]
        cdef bytes cards = table + undealt
        cdef Py_ssize_t i
        cdef Set set
        start(&row.state, &self.rules, cards, len(cards))
        row.state.size, row.has_previous = len(table), len(previous) > 0
        memcpy(row.state.previous, <const uint8_t *>previous, len(previous))
        if row.has_previous and not self.rules.match.test(row.state.previous):
            return False
        if self.rules.chain and not self.rules.puzzle:
            row.state.old = len(previous)
        for i in range(0, len(found), self.rules.match.size):
            if judge(&row.state, <const uint8_t *>found + i, &set) != SCORES:
                return False
            row.state.finds = new_find(set, row.state.finds)
        self.settle(row)
        return row.state.size == len(table) and (row.sets > 0 or not found)

    cdef int score(self, Row *row, Set set, const uint8_t *ids) except -1 nogil:
        cdef Find *find = new_find(set, NULL) if self.rules.puzzle else NULL
        take(&row.state, set, ids, find)
        if not row.state.finds:
            free_finds(find)
        row.has_previous = True
        return self.settle(row)

    cdef int settle(self, Row *row) except -1 nogil:
        """Deal until a set shows, and note the sets."""
        cdef Search search
        row.sets = list_sets(&row.state, &search, NULL, NULL)
        while not row.sets and grow(&row.state):
            row.sets = list_sets(&row.state, &search, NULL, NULL)
        if search.passed and row.sets <= FEW_SETS:  # a puzzle's last sets, in several batches
            list_sets(&row.state, &search, keep_few, row)
        else:
            memcpy(row.few, search.sets, sizeof(row.few))
        return self.notice_signals(row)

    cdef inline int notice_signals(self, const Row *row) except -1 nogil:
        self.work += row.state.size * row.state.size + row.sets
        if self.work > WORK_BETWEEN_SIGNALS:
            self.work = 0
            with gil:
                PyErr_CheckSignals()
        return 0


cdef Find *new_find(Set set, const Find *earlier) except NULL nogil:
    cdef Find *find = <Find *>malloc(sizeof(Find))
    if not find:
        with gil:
            raise MemoryError
    find[0] = Find(set, earlier)
    return find


cdef inline void free_finds(const Find *find) noexcept nogil:
    cdef const Find *earlier
    while find:
        earlier = find.earlier
        free(<void *>find)
        find = earlier


cdef int keep_few(void *row, const Search *search) except -1 nogil:
    memcpy((<Row *>row).few + search.passed, search.sets, search.count * sizeof(Set))
    return False


cdef int write_batch(void *cursor, const Search *search) except -1 nogil:
    write_ids(<Cursor *>cursor, search.sets, search.count)
    return False


cdef inline void write_ids(Cursor *cursor, const Set *sets, int count) noexcept nogil:
    cdef const State *state = cursor.state
    cdef int i, n, place, size = state.rules.match.size
    for i in range(count):
        for n in range(size):
            place = place_of(sets[i], n) - state.old
            cursor.ids[n] = state.cards[place] if place >= 0 else state.previous[place + state.old]
        cursor.ids += size
