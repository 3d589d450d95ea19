/* Shuffles, one in each lane. */
#pragma once
#include "streams.h"
#include "transpose.h"

/* A long shuffle puts back this many cards in each pass over the later ones, to save stores. */
enum { GROUP = 8 };

/* Turns draws into places in the unshuffled deck. A draw counts among the cards that were left,
 * so, going backwards, each earlier card is put back and pushes up the later ones at or above it.
 * This needs no scattered memory access, and twelve cards cost only twelve draws. */
VECTOR_INLINE void put_back_one_by_one(vec *cards, int dealt) {
    for (int earlier = dealt - 2; earlier >= 0; earlier--) {
        vec just_below = vec_sub(cards[earlier], vec_splat(1));
        UNROLLED for (int later = earlier + 1; later < dealt; later++)
            cards[later] = vec_increment(cards[later], vec_greater(cards[later], just_below));
    }
}

/* The same for the first GROUP cards, when those after them are done. */
VECTOR_INLINE void put_back_group(vec *cards, int dealt) {
    vec just_below[GROUP];
    UNROLLED for (int i = 0; i < GROUP; i++) just_below[i] = vec_sub(cards[i], vec_splat(1));
    for (int later = GROUP; later < dealt; later++) {
        vec card = cards[later];
        UNROLLED for (int i = GROUP - 1; i >= 0; i--)
            card = vec_increment(card, vec_greater(card, just_below[i]));
        cards[later] = card;
    }
    put_back_one_by_one(cards, GROUP);
}

VECTOR_INLINE void draws_to_places(vec *cards, int dealt) {
    int first = larger(dealt - GROUP, 0) / GROUP * GROUP;
    put_back_one_by_one(cards + first, dealt - first);
    while ((first -= GROUP) >= 0) put_back_group(cards + first, dealt - first);
}

/* The first `dealt` places of the shuffles of `count` cards that are numbered from `start`. */
VECTOR_INLINE void shuffle_lanes(const uint8_t *key, uint64_t start, int count, int dealt,
                                 vec *cards) {
    Streams streams;
    open_streams(&streams, key, start, PURPOSE_SHUFFLE);
    for (int i = 0; i < dealt; i++) cards[i] = draw_below(&streams, i, vec_splat(count - i));
    draws_to_places(cards, dealt);
}

VECTOR_INLINE void deal_rows(const uint8_t *key, uint64_t start, size_t rows, int size,
                             uint8_t *tables) {
    vec cards[MAX_TILED];
    uint8_t last_rows[LANES * DECK_SIZE + TILE];
    memset(cards, 0, sizeof cards);
    for (size_t row = 0; row < rows; row += LANES) {
        size_t left = rows - row;
        int fits = block_fits(left, size);
        shuffle_lanes(key, start + row, DECK_SIZE, size, cards);
        lanes_to_rows(cards, size, fits ? tables + row * size : last_rows);
        if (!fits) memcpy(tables + row * size, last_rows, (left < LANES ? left : LANES) * size);
    }
}

VECTOR_FUNCTION void deal_tables(const uint8_t *key, uint64_t start, size_t rows, int size,
                                 uint8_t *tables) {
    /* A constant size lets the compiler unroll the usual case. */
    if (size == 12) deal_rows(key, start, rows, 12, tables);
    else deal_rows(key, start, rows, size, tables);
}
