"""Looks for a hand with an exact number of sets."""

from libc.stdint cimport uint8_t, uint64_t
from libc.stdlib cimport abs
from libc.string cimport memset

from .pair_search cimport ALL_SETS, DECK_SIZE, THIRD, count_triples
from .hands cimport Hand, add_card, fill_hand, remove_card
from .streams cimport PURPOSE_PUZZLE, RawStream, stream_below, stream_open, stream_shuffle

cdef enum:
    LONGEST_REST = 6
    THIRD_LAYER = 54  # its first id

ctypedef struct Swap:
    int position, id, sets


def first_deal_with(bytes key not None, int size, int sets, int tries):
    cdef uint8_t ids[DECK_SIZE]
    cdef RawStream stream
    cdef int index
    for index in range(tries):
        deal(&stream, key, index, size, ids)
        if count_triples(ids, size) == sets:
            return ids[:size]
    return None


def search(bytes key not None, uint64_t index, int size, int sets, int steps):
    """Tabu search from a deal: make the swap that comes nearest, then let both cards rest."""
    cdef int rests_until[DECK_SIZE]
    cdef uint8_t ids[DECK_SIZE]
    cdef RawStream stream
    cdef Hand hand
    cdef Swap swap
    cdef int step, count
    deal(&stream, key, index, size, ids)
    count = fill_hand(&hand, ids, size)
    memset(rests_until, 0, sizeof(rests_until))
    with nogil:
        for step in range(steps):
            if count == sets:
                break
            swap = best_swap(&hand, count, sets, rests_until, step, &stream)
            rests_until[hand.ids[swap.position]] = step + 2 + stream_below(&stream, LONGEST_REST)
            rests_until[swap.id] = step + 1 + stream_below(&stream, LONGEST_REST // 2)
            remove_card(&hand, swap.position)
            add_card(&hand, swap.id)
            count = swap.sets
    return hand.ids[:size] if count == sets else None


def with_third_layer(bytes ids not None, int size, int sets):
    """Add cards of the third layer to those of the first two. Some choice must succeed."""
    cdef Hand hand
    sets -= fill_hand(&hand, ids, len(ids))
    with nogil:
        add_from(&hand, THIRD_LAYER, size, sets)
    return hand.ids[:hand.size]


cdef bint add_from(Hand *hand, int first, int size, int sets) noexcept nogil:
    """Whether ids from `first` on can bring the hand to a size and add that many sets."""
    cdef int id, added, missing = size - hand.size
    if missing == 0:
        return sets == 0
    for id in range(first, DECK_SIZE + 1 - missing):
        added = hand.completes[id]
        if added == sets or added < sets and missing > 1:
            add_card(hand, id)
            if add_from(hand, id + 1, size, sets - added):
                return True
            remove_card(hand, hand.size - 1)
    return False


cdef void deal(
    RawStream *stream, const uint8_t *key, uint64_t index, int size, uint8_t *ids
) noexcept nogil:
    cdef int id
    for id in range(DECK_SIZE):
        ids[id] = <uint8_t>id
    stream_open(stream, key, index, PURPOSE_PUZZLE)
    stream_shuffle(stream, ids, DECK_SIZE, size)


cdef Swap best_swap(
    const Hand *hand, int count, int wanted, const int *rests_until, int step, RawStream *stream
) noexcept nogil:
    """Ties are broken at random. More than LONGEST_REST cards must be in the hand, and outside."""
    cdef Swap best = Swap(0, 0, 0)
    cdef int position, out, id, sets, ties = 0, nearest = ALL_SETS
    for position in range(hand.size):
        out = hand.ids[position]
        if rests_until[out] > step:
            continue
        for id in range(DECK_SIZE):
            sets = count - hand.completes[out] + hand.completes[id] - hand.holds[THIRD[out][id]]
            if abs(sets - wanted) > nearest or hand.holds[id] or rests_until[id] > step:
                continue
            ties = ties + 1 if abs(sets - wanted) == nearest else 1
            nearest = abs(sets - wanted)
            if ties == 1 or stream_below(stream, ties) == 0:
                best = Swap(position, id, sets)
    return best
