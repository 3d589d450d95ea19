/* A table for sets of three, whose heads are its cards. A pair matches one of them at most. */
#pragma once

typedef struct { Card cards[MOST_POSITIONS]; } Table;

/* The heads that end at `last`, and start no earlier than `from`. */
#define FOR_EACH_FIRST(first, from, last) for (int first = (last); first == (last); first++)

VECTOR_INLINE void put_card(Table *table, int position, vec packed_card) {
    table->cards[position] = unpacked(packed_card);
}

VECTOR_INLINE void make_gaps(Table *table, int position, int size, mask gaps) {
    (void)size;
    table->cards[position] = as_gaps(table->cards[position], gaps);
}

VECTOR_INLINE Key head_key(const Table *table, int first, int last) {
    (void)first;
    return key_of_card(&table->cards[last]);
}

VECTOR_INLINE Key pair_key(const Table *table, int a, int b) {
    return key_of_pair(&table->cards[a], &table->cards[b]);
}

/* The lanes in which a head within the positions from `from` to before `to` has the key. */
VECTOR_INLINE mask has_head(const Table *table, Key key, int from, int to) {
    vec run = run_start();
    UNROLLED for (int i = from; i < to; i++) run = run_keys(run, key, head_key(table, i, i));
    return run_any_equal(run);
}

/* Adds the sets that end with the positions `middle` and `last`. */
VECTOR_INLINE vec add_sets(const Table *table, int middle, int last, int has_gaps, vec count) {
    (void)has_gaps;
    return vec_increment(count, has_head(table, pair_key(table, middle, last), 0, middle));
}

/* Positions from `from` to before `to`. */
typedef struct { int from, to; } Span;

/* Pairs that seek their third cards together share each load, and do not wait for one another. */
enum { MOST_ABREAST = 4 };

/* Adds the sets of position a, one of the `abreast` positions from b, and one in either span. */
VECTOR_INLINE vec count_abreast(const Table *table, int a, int b, int abreast, const Span *spans,
                                vec count) {
    Key thirds[MOST_ABREAST];
    vec runs[MOST_ABREAST];
    UNROLLED for (int n = 0; n < abreast; n++)
        thirds[n] = pair_key(table, a, b + n), runs[n] = run_start();
    UNROLLED for (int span = 0; span < 2; span++)
        ROLLED for (int i = spans[span].from; i < spans[span].to; i++)
            UNROLLED for (int n = 0; n < abreast; n++)
                runs[n] = run_keys(runs[n], thirds[n], head_key(table, i, i));
    UNROLLED for (int n = 0; n < abreast; n++) count = vec_increment(count, run_any_equal(runs[n]));
    return count;
}

/* Adds the sets that have two positions in one half, and the third before them or in the other. */
VECTOR_INLINE vec count_from_half(const Table *table, Span half, Span other, vec count) {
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

/* Any three positions have two in one half of the table, so only the pairs within a half need
 * completing. */
VECTOR_INLINE vec count_in_any_order(const Table *table, int size, int has_gaps) {
    (void)has_gaps;
    Span first = {0, size / 2}, second = {size / 2, size};
    vec count = count_from_half(table, first, second, vec_splat(0));
    return count_from_half(table, second, first, count);
}
