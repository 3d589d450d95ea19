/* The policies: each lane picks one of the sets on its table. */
#pragma once
#include "search.h"
#include "streams.h"

/* Running counts start here, because bytes compare as signed. */
enum { COUNT_BIAS = 0x80 };

enum { GROWN_SIZE = USUAL_SIZE / 3 * 3 + 3 };

/* The tables of one turn. Positions are searched up to the largest table of any lane. */
typedef struct {
    Table table;
    /* How many sets come before each tail's, plus COUNT_BIAS. */
    vec before_tail[(MOST_POSITIONS - 1) * (MOST_POSITIONS - 2) / 2 + 1];
    vec size, sets;
    const vec *cards; /* packed */
    int searched;
} Turn;

VECTOR_INLINE Key key_at(const Turn *turn, int searched, vec middle, vec last) {
    vec packed_middle = vec_splat(0), packed_last = vec_splat(0);
    UNROLLED for (int i = 1; i < searched; i++) {
        packed_middle = vec_select(vec_equal(middle, vec_splat(i)), turn->cards[i], packed_middle);
        packed_last = vec_select(vec_equal(last, vec_splat(i)), turn->cards[i], packed_last);
    }
    Card a = unpacked(packed_middle), b = unpacked(packed_last);
    return key_of_pair(&a, &b);
}

/* The set with this tail, and with the head that has `rank` matching ones before it. */
VECTOR_INLINE Choice with_head_of_rank(const Turn *turn, int searched, vec middle, vec last,
                                       vec rank) {
    Key key = key_at(turn, searched, middle, last);
    vec head_first = vec_splat(0), head_last = vec_splat(0), passed = vec_splat(0);
    UNROLLED for (int end = 0; end < searched - 2; end++)
        UNROLLED FOR_EACH_FIRST(start, 0, end) {
            mask matches = keys_match(key, head_key(&turn->table, start, end));
            mask is_it = SET_SIZE > 3 ? mask_and(matches, vec_equal(passed, rank)) : matches;
            head_first = vec_select(is_it, vec_splat(start), head_first);
            head_last = vec_select(is_it, vec_splat(end), head_last);
            passed = vec_increment(passed, matches);
        }
    Choice choice = {{head_first, head_last}};
    choice.positions[SET_SIZE - 2] = middle, choice.positions[SET_SIZE - 1] = last;
    return choice;
}

/* The set of a given rank ends with the last tail that has no more sets than that before it. */
VECTOR_INLINE Choice set_of_rank(const Turn *turn, int searched, vec rank) {
    vec above = vec_add(rank, vec_splat(COUNT_BIAS + 1));
    vec middle = vec_splat(0), last = vec_splat(0), skipped = vec_splat(0);
    UNROLLED for (int end = 2; end < searched; end++) {
        const vec *before = &turn->before_tail[tail_number(1, end)];
        mask reached = vec_greater(above, before[0]);
        /* Past its own table, a lane's count may have wrapped round. */
        if (end >= COUNTED_IN_A_BYTE)
            reached = mask_and(reached, vec_greater(turn->size, vec_splat(end)));
        vec passed = vec_splat(1), sets = before[0];
        UNROLLED for (int i = 1; i < end - 1; i++) {
            mask is_passed = vec_greater(above, before[i]);
            passed = vec_increment(passed, is_passed);
            sets = vec_select(is_passed, before[i], sets);
        }
        middle = vec_select(reached, passed, middle);
        last = vec_select(reached, vec_splat(end), last);
        skipped = vec_select(reached, sets, skipped);
    }
    vec rank_in_tail = vec_sub(vec_add(rank, vec_splat(COUNT_BIAS)), skipped);
    return with_head_of_rank(turn, searched, middle, last, rank_in_tail);
}

#if SET_SIZE == 3
/* Counts again, with only the sets that differ in the fewest attributes. A tail tells how many. */
VECTOR_FUNCTION void keep_most_alike(Turn *turn) {
    const vec no_set = vec_splat(6);
    const Card *cards = turn->table.cards;
    vec fewest = vec_splat(5), count = vec_splat(COUNT_BIAS);
    vec *differing = turn->before_tail;
    int tail = 0;
    for (int last = 2; last < turn->searched; last++) {
        mask on_table = vec_greater(turn->size, vec_splat(last));
        for (int middle = 1; middle < last; middle++, tail++) {
            mask is_set =
                mask_and_differ(on_table, turn->before_tail[tail], turn->before_tail[tail + 1]);
            vec attributes = differing_attributes(&cards[middle], &cards[last]);
            differing[tail] = vec_select(is_set, attributes, no_set);
            fewest = vec_min(fewest, differing[tail]);
        }
    }
    for (int i = 0; i < tail; i++) {
        mask is_kept = vec_equal(differing[i], fewest);
        turn->before_tail[i] = count;
        count = vec_increment(count, is_kept);
    }
    turn->sets = vec_sub(count, vec_splat(COUNT_BIAS));
}
#else
#define keep_most_alike(turn) ((void)0) /* the engine plays that policy */
#endif

VECTOR_FUNCTION Choice first_set(Turn *turn, mask playing) {
    for (int i = 0; i < turn->searched; i++) {
        mask beyond = mask_and(playing, vec_greater(vec_splat(i + 1), turn->size));
        if (mask_any(beyond)) make_gaps(&turn->table, i, turn->searched, beyond);
    }
    return find_first(&turn->table, turn->searched);
}

/* A lane that is not playing gets positions that mean nothing. */
VECTOR_INLINE Choice choose(Turn *turn, mask playing, Policy policy, Streams *draws, int number) {
    if (policy == POLICY_FIRST) return first_set(turn, playing);
    if (policy == POLICY_MOST_ALIKE) keep_most_alike(turn);
    vec rank = draw_below_each(draws, number, turn->sets);
    if (turn->searched == USUAL_SIZE) return set_of_rank(turn, USUAL_SIZE, rank);
    /* Among many lanes, one nearly always needs more cards for a set of three. */
    if (SET_SIZE == 3 && turn->searched == GROWN_SIZE) return set_of_rank(turn, GROWN_SIZE, rank);
    return set_of_rank(turn, turn->searched, rank);
}
