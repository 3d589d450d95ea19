"""Plays whole games of three-card sets, without the GIL."""

from libc.stdint cimport int8_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy, memset

from .backends cimport (
    MAX_LANE_TABLE, MOST_TURNS, POLICY_FIRST, POLICY_MOST_ALIKE, POLICY_RANDOM, SURE_SIZE,
    Games, Policy, Tally, add_moments, in_use, tables_by_sets,
)
from .pair_search cimport ALL_SETS, DECK_SIZE, THIRD, Triple, find_first_triple
from .dealing cimport refilled_size, remove_taken
from .streams cimport (
    PURPOSE_POLICY, PURPOSE_SHUFFLE, RawStream, stream_below, stream_open, stream_shuffle,
)

cdef dict POLICIES = {
    "random": POLICY_RANDOM, "first": POLICY_FIRST, "most-alike": POLICY_MOST_ALIKE
}


def play(
    bytes key not None, uint64_t start, uint32_t count, bytes cards not None, int table_size, policy
):
    """The tables by (size, undealt, sets), the leftovers, the largest tables and the moments."""
    cdef Games games
    games.key, games.start, games.count = key, start, count
    games.cards, games.card_count = cards, len(cards)
    games.table_size, games.policy = table_size, POLICIES[policy]
    cdef int largest = min(max(table_size, SURE_SIZE), len(cards))
    cdef size_t done
    cdef Tally tally
    memset(&tally, 0, sizeof(tally))
    tally.sizes, tally.set_counts = largest + 1, largest * (largest - 1) // 6 + 1
    tally.tables = <uint32_t *>calloc(MOST_TURNS * tally.sizes * tally.set_counts, sizeof(uint32_t))
    if not tally.tables:
        raise MemoryError
    try:
        with nogil:
            if largest <= MAX_LANE_TABLE:
                in_use.play(&games, &tally)
            else:
                for done in range(count):
                    play_one(&games, start + done, &tally)
        return (
            tables_of(&tally, len(cards)),
            nonzero(tally.leftover),
            nonzero(tally.largest),
            moments_of(&tally),
        )
    finally:
        free(tally.tables)


cdef dict nonzero(const uint32_t *counts):
    return {size: counts[size] for size in range(DECK_SIZE + 1) if counts[size]}


cdef dict tables_of(Tally *tally, int card_count):
    cdef dict tables = {}
    cdef int turn, size, sets
    cdef const uint32_t *counts
    for size in range(tally.sizes):
        for turn in range(MOST_TURNS if tally.moments[size].tables_squared else 0):
            counts = tables_by_sets(tally, turn, size)
            for sets in range(tally.set_counts):
                if counts[sets]:
                    tables[size, card_count - 3 * turn - size, sets] = counts[sets]
    return tables


cdef dict moments_of(const Tally *tally):
    cdef dict moments = {}
    cdef int size
    for size in range(tally.sizes):
        moments[size, 0] = tally.moments[size].tables_squared
        moments[size, 1] = tally.moments[size].barren_by_tables
        moments[size, 2] = tally.moments[size].barren_squared
    return {key: total for key, total in moments.items() if total}


cdef void play_one(const Games *games, uint64_t index, Tally *tally) noexcept nogil:
    """A game whose table has too many sets to count in a byte lane."""
    cdef uint8_t cards[DECK_SIZE]
    cdef uint8_t is_taken[DECK_SIZE]
    cdef uint8_t tables[DECK_SIZE + 1]
    cdef Triple sets[ALL_SETS + 1]
    cdef Triple chosen
    cdef RawStream draws
    cdef int length = games.card_count, size = min(games.table_size, length), turn, count
    memcpy(cards, games.cards, length)
    memset(is_taken, 0, sizeof(is_taken))
    memset(tables, 0, sizeof(tables))
    stream_open(&draws, games.key, index, PURPOSE_SHUFFLE)
    stream_shuffle(&draws, cards, length, length)
    stream_open(&draws, games.key, index, PURPOSE_POLICY)
    tally.largest[size] += 1

    # So large a table always has a set while cards are undealt, and never has to grow.
    for turn in range(MOST_TURNS):
        count = list_by_last_position(cards, size, sets)
        tables_by_sets(tally, turn, size)[count] += 1
        tables[size] += 1
        if not count:
            break
        chosen = choose(games.policy, cards, size, sets, count, &draws)
        is_taken[cards[chosen.first]] = is_taken[cards[chosen.middle]] = True
        is_taken[cards[chosen.last]] = True
        length -= 3
        remove_taken(cards, length, games.table_size, is_taken)
        size = refilled_size(size - 3, games.table_size, length)

    tally.leftover[length] += 1
    for size in range(tally.sizes):
        add_moments(&tally.moments[size], size == length, tables[size])


cdef int list_by_last_position(const uint8_t *ids, int size, Triple *sets) noexcept nogil:
    cdef int8_t position_of[DECK_SIZE]
    cdef int first, middle, last, count = 0
    memset(position_of, DECK_SIZE, sizeof(position_of))
    for last in range(size):
        position_of[ids[last]] = <int8_t>last
        for middle in range(1, last):
            first = position_of[THIRD[ids[last]][ids[middle]]]
            sets[count] = Triple(<uint8_t>first, <uint8_t>middle, <uint8_t>last, 0)
            count += first < middle
    return count


cdef Triple choose(
    Policy policy, const uint8_t *ids, int size, Triple *sets, int count, RawStream *draws
) noexcept nogil:
    if policy == POLICY_FIRST:
        find_first_triple(ids, size, sets)
        return sets[0]
    if policy == POLICY_MOST_ALIKE:
        count = keep_most_alike(ids, sets, count)
    return sets[stream_below(draws, count)]


cdef int keep_most_alike(const uint8_t *ids, Triple *sets, int count) noexcept nogil:
    cdef int i, a, b, alike, most = 0, kept = 0
    for i in range(count):
        a, b = ids[sets[i].first], ids[sets[i].last]
        alike = (a % 3 == b % 3) + (a // 3 % 3 == b // 3 % 3) + (a // 9 % 3 == b // 9 % 3)
        alike += a // 27 == b // 27
        if alike > most:
            most, kept = alike, 0
        if alike == most:
            sets[kept] = sets[i]
            kept += 1
    return kept
