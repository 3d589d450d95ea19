/* Lists every set of three in every lane. The lanes mark the pairs of positions that start a set,
 * a bit for each pair. The marks become words that each belong to one row, and are read off. */
#pragma once
#include "../stream.h"
#include "search.h"
#include "transpose.h"

enum { MAX_PAIRS = (MOST_SCANNED - 1) * (MOST_SCANNED - 2) / 2 };
enum { WORD_BITS = 64, MAX_MARK_WORDS = (MAX_PAIRS + WORD_BITS - 1) / WORD_BITS };

/* The pairs that have a position after them, in the order of combinations. */
typedef struct {
    uint8_t positions[MAX_PAIRS][2];
    uint8_t last[MAX_PAIRS][LANES]; /* the later position that completes the pair, or 0 */
    int count;
} Pairs;

typedef struct {
    uint64_t bits;
    uint32_t lane, first_pair;
} Marks;

/* The position after b that completes the cards a and b, or 0. */
VECTOR_INLINE vec position_of_third(const Table *table, int a, int b, int size) {
    Key third = pair_key(table, a, b);
    vec position = vec_splat(0);
    UNROLLED for (int i = b + 1; i < size; i++) {
        mask is_third = keys_match(third, head_key(table, i, i));
        position = vec_or(position, vec_where(is_third, vec_splat(i)));
    }
    return position;
}

VECTOR_INLINE void complete_pairs(const Table *table, int size, Pairs *pairs) {
    int pair = 0;
    UNROLLED for (int a = 0; a < size - 2; a++)
        UNROLLED for (int b = a + 1; b < size - 1; b++, pair++) {
            pairs->positions[pair][0] = (uint8_t)a;
            pairs->positions[pair][1] = (uint8_t)b;
            vec_store(pairs->last[pair], position_of_third(table, a, b, size));
        }
    pairs->count = pair;
}

/* Writes the words that have a mark, by lane and then by pair, and returns how many there are. */
VECTOR_INLINE int mark_pairs(const Pairs *pairs, Marks *marks) {
    int words = (pairs->count + WORD_BITS - 1) / WORD_BITS, kept = 0;
    vec bytes[8 * MAX_MARK_WORDS + TILE];
    for (int byte = 0; byte < (8 * words + TILE - 1) / TILE * TILE; byte++) {
        vec bits = vec_splat(0);
        UNROLLED for (int bit = 7; bit >= 0; bit--) {
            if (8 * byte + bit >= pairs->count) continue;
            mask is_set = vec_greater(vec_load(pairs->last[8 * byte + bit]), vec_splat(0));
            bits = vec_increment(vec_add(bits, bits), is_set);
        }
        bytes[byte] = bits;
    }

    uint8_t rows[LANES * 8 * MAX_MARK_WORDS + TILE];
    lanes_to_rows(bytes, 8 * words, rows);
    for (int lane = 0; lane < LANES; lane++)
        for (int word = 0; word < words; word++) {
            const uint8_t *from = rows + 8 * (lane * words + word);
            uint64_t bits = little_endian_word(from) | (uint64_t)little_endian_word(from + 4) << 32;
            marks[kept] = (Marks){bits, lane, word * WORD_BITS};
            kept += bits != 0;
        }
    return kept;
}

VECTOR_INLINE int list_marked(const Table *table, int size, size_t first_row, Listing *listing) {
    Pairs pairs;
    Marks marks[LANES * MAX_MARK_WORDS + 1];
    complete_pairs(table, size, &pairs);
    Marks *word = marks, *end = marks + mark_pairs(&pairs, marks);
    end->bits = 0;

    /* One loop for all the rows: a loop for each would end on a mispredicted branch every time. */
    Listing out = *listing;
    for (uint64_t bits = word->bits; bits; out.count++) {
        if (out.count == out.room) return 0;
        size_t pair = word->first_pair + lowest_bit(bits);
        out.rows[out.count] = out.first_row + (int64_t)first_row + word->lane;
        memcpy(out.positions + 3 * out.count, pairs.positions[pair], 2);
        out.positions[3 * out.count + 2] = pairs.last[pair][word->lane];
        bits &= bits - 1;
        uint64_t is_spent = bits == 0;
        bits |= word[1].bits & (0 - is_spent);
        word += is_spent;
    }
    listing->count = out.count;
    return 1;
}

/* Adds the sets of LANES rows to the listing; false if it has no room for them. */
IN_SOURCE_ORDER
VECTOR_FUNCTION int list_sets(const Table *table, int size, size_t first_row, Listing *listing) {
    /* A constant size lets the compiler unroll the usual case. */
    if (size == USUAL_SIZE) return list_marked(table, USUAL_SIZE, first_row, listing);
    return list_marked(table, size, first_row, listing);
}
