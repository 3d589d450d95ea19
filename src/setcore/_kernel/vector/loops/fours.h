/* A table for sets of four, whose heads are its pairs. A pair can match several of them.
 * No two cards have a key of 0, so that is the key of a pair with a gap. */
#pragma once

typedef struct {
    Card cards[MOST_POSITIONS];
    Key pairs[MOST_POSITIONS * (MOST_POSITIONS - 1) / 2]; /* by last position, and then by first */
} Table;

/* The heads that end at `last`, and start no earlier than `from`. */
#define FOR_EACH_FIRST(first, from, last) for (int first = (from); first < (last); first++)

static inline int pairs_before(int position) { return position * (position - 1) / 2; }

/* The positions before this one must have their cards. */
VECTOR_INLINE void put_card(Table *table, int position, vec packed_card) {
    Card card = table->cards[position] = unpacked(packed_card);
    UNROLLED for (int first = 0; first < position; first++)
        table->pairs[pairs_before(position) + first] = key_of_pair(&table->cards[first], &card);
}

VECTOR_INLINE void make_gaps(Table *table, int position, int size, mask gaps) {
    for (int other = 0; other < size; other++) {
        if (other == position) continue;
        Key *key = &table->pairs[pairs_before(larger(other, position)) + smaller(other, position)];
        UNROLLED for (int n = 0; n < KEY_PARTS; n++)
            key->parts[n] = vec_select(gaps, vec_splat(0), key->parts[n]);
    }
}

VECTOR_INLINE Key pair_key(const Table *table, int a, int b) {
    return table->pairs[pairs_before(b) + a];
}
#define head_key pair_key

/* The lanes in which a head within the positions from `from` to before `to` has the key. */
VECTOR_INLINE mask has_head(const Table *table, Key key, int from, int to) {
    mask found = mask_none();
    for (int last = from; last < to; last++)
        FOR_EACH_FIRST(first, from, last)
            found = mask_or(found, keys_match(key, head_key(table, first, last)));
    return mask_and_differ(found, key.parts[0], vec_splat(0));
}

/* Adds the sets that end with the positions `middle` and `last`. */
VECTOR_INLINE vec add_sets(const Table *table, int middle, int last, int has_gaps, vec count) {
    Key key = pair_key(table, middle, last);
    vec sets = vec_splat(0);
    UNROLLED for (int head = 0; head < pairs_before(middle); head++)
        sets = vec_increment(sets, keys_match(key, table->pairs[head]));
    if (has_gaps) sets = vec_select(vec_equal(key.parts[0], vec_splat(0)), vec_splat(0), sets);
    return vec_add(count, sets);
}

VECTOR_INLINE vec count_in_any_order(const Table *table, int size, int has_gaps) {
    vec count = vec_splat(0);
    UNROLLED for (int last = 3; last < size; last++)
        UNROLLED for (int middle = 2; middle < last; middle++)
            count = add_sets(table, middle, last, has_gaps, count);
    return count;
}
