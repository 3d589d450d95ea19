/* Finds sets in every lane. A lane has no table to look the third card up in, so it compares
 * that card with each position instead: one or two instructions for LANES tables. */
#pragma once
#include "patterns.h"

enum { MAX_PAIRS = (MAX_LANE_TABLE - 1) * (MAX_LANE_TABLE - 2) / 2 };

/* Positions below this get straight-line code. */
enum { UNROLLED_POSITIONS = 15 };

/* Compares the third card of a and b with each position from `from` to before `to`. */
VECTOR_INLINE mask seek_third(mask run, const Cards *table, int a, int b, int from, int to) {
    vec third = third_pattern(&table[a], &table[b]);
    UNROLLED for (int i = from; i < to; i++) run = run_compare(run, third, table[i].pattern);
    return run;
}

/* The lanes in which one of those positions completes the cards a and b. */
VECTOR_INLINE mask holds_third(const Cards *table, int a, int b, int from, int to) {
    return run_any_equal(seek_third(run_start(), table, a, b, from, to));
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
        count = vec_increment(count, holds_third(table, middle, last, 0, middle));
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
            mask run = seek_third(run_start(), table, a, b, from, a);
            run = seek_third(run, table, a, b, other_from, other_to);
            count = vec_increment(count, run_any_equal(run));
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
        mask holds_any = run_any_equal(run_start());
        for (int b = size - 2; b > a; b--) {
            mask holds = holds_third(table, a, b, b + 1, size);
            first.positions[1] = vec_select(holds, vec_splat(b), first.positions[1]);
            first.patterns[1] = vec_select(holds, table[b].pattern, first.patterns[1]);
            holds_any = mask_or(holds_any, holds);
        }
        first.positions[0] = vec_select(holds_any, vec_splat(a), first.positions[0]);
        first.patterns[0] = vec_select(holds_any, table[a].pattern, first.patterns[0]);
    }
    return first;
}

VECTOR_INLINE vec complete_patterns(vec a, vec b) {
    Cards first = cards_of(a), second = cards_of(b);
    return third_pattern(&first, &second);
}
