/* Finds sets in every lane. A set is a pair of cards, and a head of the other one or two, whose
 * keys match. A lane has no table to look a key up in, so it compares it with each head instead:
 * a few instructions for LANES tables. */
#pragma once

#if SET_SIZE == 3
#include "threes.h"
#else
#include "fours.h"
#endif

/* Positions in rising order. */
typedef struct { vec positions[SET_SIZE]; } Choice;

/* The tail of a set is its last pair. Tails are numbered by last position and then by middle. */
static inline int tail_number(int middle, int last) {
    return (last - 1) * (last - 2) / 2 + middle - 1;
}

VECTOR_INLINE vec count_sets_ending_at(const Table *table, int last, int has_gaps, vec count,
                                       vec *before_tail) {
    UNROLLED for (int middle = 1; middle < last; middle++) {
        if (before_tail) before_tail[tail_number(middle, last)] = count;
        count = add_sets(table, middle, last, has_gaps, count);
    }
    return count;
}

/* Adds to `count` the sets whose last position is from `from` to before `to`. `before_tail` gets
 * the count as it stood before each tail. */
VECTOR_INLINE vec count_in_order(const Table *table, int from, int to, vec count,
                                 vec *before_tail) {
    UNROLLED for (int last = 2; last < UNROLLED_POSITIONS; last++)
        if (from <= last && last < to)
            count = count_sets_ending_at(table, last, 0, count, before_tail);
    for (int last = larger(from, UNROLLED_POSITIONS); last < to; last++)
        count = count_sets_ending_at(table, last, 0, count, before_tail);
    return count;
}

VECTOR_INLINE Key key_select(mask where, Key a, Key b) {
    UNROLLED for (int n = 0; n < KEY_PARTS; n++)
        a.parts[n] = vec_select(where, a.parts[n], b.parts[n]);
    return a;
}

/* Gives a choice, whose first two positions are a pair with this key, its earliest head. */
VECTOR_INLINE Choice with_earliest_head(const Table *table, int size, Key key, Choice choice) {
    mask has_pair = vec_greater(choice.positions[0], vec_splat(-1));
    vec *head = choice.positions + 2;
    for (int last = size - 1; last >= 2; last--)
        FOR_EACH_FIRST(first, 2, last) {
            vec position = vec_splat(first);
            mask is_it = mask_and(has_pair, keys_match(key, head_key(table, first, last)));
            if (SET_SIZE > 3) {
                is_it = mask_and(is_it, vec_greater(position, choice.positions[1]));
                is_it = mask_and(is_it, vec_equal(vec_min(position, head[0]), position));
                head[0] = vec_select(is_it, position, head[0]);
            }
            head[SET_SIZE - 3] = vec_select(is_it, vec_splat(last), head[SET_SIZE - 3]);
        }
    return choice;
}

/* Each lane's first set in the order of combinations; positions of -1 where there is none. */
VECTOR_INLINE Choice find_first(const Table *table, int size) {
    Choice choice;
    Key key = {{vec_splat(0)}};
    UNROLLED for (int n = 0; n < SET_SIZE; n++) choice.positions[n] = vec_splat(-1);
    /* Backwards, so that the earliest pair is the last to be written. */
    for (int a = size - SET_SIZE; a >= 0; a--) {
        mask holds_any = mask_none();
        for (int b = size - SET_SIZE + 1; b > a; b--) {
            Key pair = pair_key(table, a, b);
            mask holds = has_head(table, pair, b + 1, size);
            choice.positions[1] = vec_select(holds, vec_splat(b), choice.positions[1]);
            key = key_select(holds, pair, key);
            holds_any = mask_or(holds_any, holds);
        }
        choice.positions[0] = vec_select(holds_any, vec_splat(a), choice.positions[0]);
    }
    return with_earliest_head(table, size, key, choice);
}
