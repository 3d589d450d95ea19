/* Finds sets in every lane. A lane has no table to look the third card up in, so it compares
 * that card with each position instead: one or two instructions for LANES tables. */
#pragma once
#include "patterns.h"

enum { MAX_PAIRS = (MAX_LANE_TABLE - 1) * (MAX_LANE_TABLE - 2) / 2 };

/* Positions below this get straight-line code. */
enum { UNROLLED_POSITIONS = 15 };

/* The lanes in which no position from `from` to before `to` completes the cards a and b. */
VECTOR_INLINE mask lacks_third(const Cards *table, int a, int b, int from, int to) {
    vec third = third_pattern(&table[a], &table[b]);
    mask lacks = mask_all();
    UNROLLED for (int i = from; i < to; i++) lacks = mask_and_differ(lacks, third, table[i].pattern);
    return lacks;
}

/* The position after b that completes the cards a and b, or 0. */
VECTOR_INLINE vec position_of_third(const Cards *table, int a, int b, int size) {
    vec third = third_pattern(&table[a], &table[b]), position = vec_splat(0);
    UNROLLED for (int i = b + 1; i < size; i++)
        position = vec_or(position, vec_where(vec_equal(third, table[i].pattern), vec_splat(i)));
    return position;
}

/* Pairs (middle, last) are numbered by last position and then by middle. */
static inline int pair_number(int middle, int last) { return (last - 1) * (last - 2) / 2 + middle - 1; }

VECTOR_INLINE vec count_sets_ending_at(const Cards *table, int last, vec count, vec *before_pair) {
    UNROLLED for (int middle = 1; middle < last; middle++) {
        if (before_pair) before_pair[pair_number(middle, last)] = count;
        mask lacks = lacks_third(table, middle, last, 0, middle);
        count = vec_increment(count, mask_and_not(mask_all(), lacks));
    }
    return count;
}

/* Adds to `count` the sets whose last position is from `from` to before `to`. `before_pair`, unless
 * it is NULL, gets the count as it stood before each pair. */
VECTOR_INLINE vec count_sets(const Cards *table, int from, int to, vec count, vec *before_pair) {
    UNROLLED for (int last = 2; last < UNROLLED_POSITIONS; last++)
        if (from <= last && last < to) count = count_sets_ending_at(table, last, count, before_pair);
    for (int last = larger(from, UNROLLED_POSITIONS); last < to; last++)
        count = count_sets_ending_at(table, last, count, before_pair);
    return count;
}

/* Adds the sets that have two positions in one half, and the third before them or in the other. */
VECTOR_INLINE vec count_from_half(const Cards *table, int from, int to, int other_from,
                                  int other_to, vec count) {
    UNROLLED for (int b = from + 1; b < to; b++)
        UNROLLED for (int a = from; a < b; a++) {
            mask lacks = mask_and(lacks_third(table, a, b, from, a),
                                  lacks_third(table, a, b, other_from, other_to));
            count = vec_increment(count, mask_and_not(mask_all(), lacks));
        }
    return count;
}

/* Where order does not matter. Any three positions have two in one half of the table, so only
 * the pairs within a half need completing. */
VECTOR_INLINE vec count_all_sets(const Cards *table, int size) {
    int half = size / 2;
    vec count = count_from_half(table, 0, half, half, size, vec_splat(0));
    return count_from_half(table, half, size, 0, half, count);
}

/* The first two cards of each lane's first set; positions of -1 where there is none. */
typedef struct { vec positions[2], patterns[2]; } FirstPair;

VECTOR_INLINE FirstPair find_first_pair(const Cards *table, int size) {
    vec none = vec_splat(0xFF);
    FirstPair first = {{none, none}, {none, none}};
    /* Backwards, so that the earliest set is the last to be written. */
    for (int a = size - 3; a >= 0; a--) {
        mask lacks_any = mask_all();
        for (int b = size - 2; b > a; b--) {
            mask lacks = lacks_third(table, a, b, b + 1, size);
            first.positions[1] = vec_select(lacks, first.positions[1], vec_splat(b));
            first.patterns[1] = vec_select(lacks, first.patterns[1], table[b].pattern);
            lacks_any = mask_and(lacks_any, lacks);
        }
        first.positions[0] = vec_select(lacks_any, first.positions[0], vec_splat(a));
        first.patterns[0] = vec_select(lacks_any, first.patterns[0], table[a].pattern);
    }
    return first;
}

VECTOR_INLINE vec complete_patterns(vec a, vec b) {
    Cards first = cards_of(a), second = cards_of(b);
    return third_pattern(&first, &second);
}
