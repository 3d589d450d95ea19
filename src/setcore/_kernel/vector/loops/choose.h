/* The policies: each lane picks one of the sets on its table. */
#pragma once
#include "../games.h"
#include "search.h"
#include "streams.h"

/* Running counts start here, because bytes compare as signed. */
enum { COUNT_BIAS = 0x80 };

/* The tables of one turn. Positions are searched up to the largest table of any lane. */
typedef struct {
    Cards table[MAX_LANE_TABLE];
    vec before_pair[MAX_PAIRS + 1]; /* how many sets come before each pair's, plus COUNT_BIAS */
    vec size, sets;
    int searched;
} Turn;

/* Three positions in rising order. */
typedef struct { vec positions[3]; } Choice;

VECTOR_INLINE Choice completed(const Turn *turn, int searched, vec a, vec b) {
    vec a_pattern = vec_splat(0), b_pattern = vec_splat(0), c = vec_splat(0);
    UNROLLED for (int i = 0; i < searched; i++) {
        vec pattern = turn->table[i].pattern;
        a_pattern = vec_select(vec_equal(a, vec_splat(i)), pattern, a_pattern);
        b_pattern = vec_select(vec_equal(b, vec_splat(i)), pattern, b_pattern);
    }
    vec third = complete_patterns(a_pattern, b_pattern);
    UNROLLED for (int i = 1; i < searched; i++)
        c = vec_select(vec_equal(third, turn->table[i].pattern), vec_splat(i), c);
    Choice choice = {{vec_min(a, c), vec_min(vec_max(a, c), b), vec_max(b, c)}};
    return choice;
}

/* The set of a given rank ends with the last pair that has no more sets than that before it. */
VECTOR_INLINE Choice set_of_rank(const Turn *turn, int searched, vec rank) {
    vec above = vec_add(rank, vec_splat(COUNT_BIAS + 1));
    vec middle = vec_splat(0), last = vec_splat(0);
    UNROLLED for (int end = 2; end < searched; end++) {
        const vec *before = &turn->before_pair[pair_number(1, end)];
        mask reached = vec_greater(above, before[0]);
        vec passed = vec_splat(1);
        UNROLLED for (int i = 1; i < end - 1; i++)
            passed = vec_increment(passed, vec_greater(above, before[i]));
        middle = vec_select(reached, passed, middle);
        last = vec_select(reached, vec_splat(end), last);
    }
    return completed(turn, searched, middle, last);
}

VECTOR_INLINE vec differing_attributes(vec a, vec b) {
    vec bits = vec_xor(a, b);
    bits = vec_or(bits, vec_right32(bits, 4));
    bits = vec_add(vec_and(bits, vec_splat(5)), vec_and(vec_right32(bits, 1), vec_splat(5)));
    return vec_add(vec_and(bits, vec_splat(3)), vec_and(vec_right32(bits, 2), vec_splat(3)));
}

/* Counts again, with only the sets that differ in the fewest attributes. */
VECTOR_FUNCTION void keep_most_alike(Turn *turn) {
    const vec no_set = vec_splat(5);
    vec fewest = vec_splat(4), count = vec_splat(COUNT_BIAS);
    vec *differing = turn->before_pair; /* in place, since a thread may have only 128 KB of stack */
    int pair = 0;
    for (int last = 2; last < turn->searched; last++) {
        mask on_table = vec_greater(turn->size, vec_splat(last));
        for (int middle = 1; middle < last; middle++, pair++) {
            mask is_set =
                mask_and_differ(on_table, turn->before_pair[pair], turn->before_pair[pair + 1]);
            vec attributes =
                differing_attributes(turn->table[middle].pattern, turn->table[last].pattern);
            differing[pair] = vec_select(is_set, attributes, no_set);
            fewest = vec_min(fewest, differing[pair]);
        }
    }
    for (int i = 0; i < pair; i++) {
        mask is_kept = vec_equal(differing[i], fewest);
        turn->before_pair[i] = count;
        count = vec_increment(count, is_kept);
    }
    turn->sets = vec_sub(count, vec_splat(COUNT_BIAS));
}

VECTOR_FUNCTION Choice first_set(Turn *turn) {
    for (int i = 0; i < turn->searched; i++)
        turn->table[i] = without(turn->table[i], vec_greater(vec_splat(i + 1), turn->size));
    FirstPair first = find_first_pair(turn->table, turn->searched);
    return completed(turn, turn->searched, first.positions[0], first.positions[1]);
}

/* A lane without a set gets positions that mean nothing. */
VECTOR_INLINE Choice choose(Turn *turn, Policy policy, Streams *draws, int number) {
    if (policy == POLICY_FIRST) return first_set(turn);
    if (policy == POLICY_MOST_ALIKE) keep_most_alike(turn);
    vec rank = draw_below(draws, number, turn->sets);
    /* Among many lanes one nearly always needs 15 cards, so that case is unrolled. */
    if (turn->searched == 15) return set_of_rank(turn, 15, rank);
    if (turn->searched == 12) return set_of_rank(turn, 12, rank);
    return set_of_rank(turn, turn->searched, rank);
}
