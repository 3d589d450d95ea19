/* Finds sets in every lane. A lane has no table to look the third card up in, so it compares
 * that card with each position instead: one or two instructions for LANES tables. */
#pragma once
#include "patterns.h"

enum { MAX_PAIRS = (MAX_LANE_TABLE - 1) * (MAX_LANE_TABLE - 2) / 2 };

/* Positions below this get straight-line code. */
enum { UNROLLED_POSITIONS = 15 };

/* The lanes in which a position from `from` to before `to` completes the cards a and b. */
VECTOR_INLINE mask holds_third(const Cards *table, int a, int b, int from, int to) {
    vec third = third_pattern(&table[a], &table[b]), run = run_start();
    UNROLLED for (int i = from; i < to; i++) run = run_compare(run, third, table[i].pattern);
    return run_any_equal(run);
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

/* Positions from `from` to before `to`. */
typedef struct { int from, to; } Span;

/* Pairs that seek their third cards together share each load, and do not wait for one another. */
enum { MOST_ABREAST = 4 };

/* Adds the sets of position a, one of the `abreast` positions from b, and one in either span. */
VECTOR_INLINE vec count_abreast(const Cards *table, int a, int b, int abreast, const Span *spans,
                                vec count) {
    vec thirds[MOST_ABREAST], runs[MOST_ABREAST];
    UNROLLED for (int n = 0; n < abreast; n++)
        thirds[n] = third_pattern(&table[a], &table[b + n]), runs[n] = run_start();
    UNROLLED for (int span = 0; span < 2; span++)
        for (int i = spans[span].from; i < spans[span].to; i++)
            UNROLLED for (int n = 0; n < abreast; n++)
                runs[n] = run_compare(runs[n], thirds[n], table[i].pattern);
    UNROLLED for (int n = 0; n < abreast; n++) count = vec_increment(count, run_any_equal(runs[n]));
    return count;
}

/* Adds the sets that have two positions in one half, and the third before them or in the other. */
VECTOR_INLINE vec count_from_half(const Cards *table, Span half, Span other, vec count) {
    UNROLLED for (int a = half.from; a < half.to - 1; a++) {
        Span spans[2] = {{half.from, a}, other};
        int b = a + 1;
        for (; b + MOST_ABREAST <= half.to; b += MOST_ABREAST)
            count = count_abreast(table, a, b, MOST_ABREAST, spans, count);
        if ((half.to - b) & 2) count = count_abreast(table, a, b, 2, spans, count);
        if ((half.to - b) & 1) count = count_abreast(table, a, half.to - 1, 1, spans, count);
    }
    return count;
}

/* Where order does not matter. Any three positions have two in one half of the table, so only
 * the pairs within a half need completing. */
VECTOR_INLINE vec count_all_sets(const Cards *table, int size) {
    Span first = {0, size / 2}, second = {size / 2, size};
    vec count = count_from_half(table, first, second, vec_splat(0));
    return count_from_half(table, second, first, count);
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
