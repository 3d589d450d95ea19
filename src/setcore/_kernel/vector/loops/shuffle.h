/* Shuffles, one in each lane. */
#pragma once
#include "streams.h"

/* A long shuffle puts back this many cards in each pass over the later ones, to save stores. */
enum { GROUP = 8 };

/* Bytes compare as signed, and a place is compared with one less than another. */
enum { PLACE_BIAS = 0x81 };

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

/* The first `dealt` ids of the shuffles that are numbered from `start`. */
VECTOR_INLINE void shuffle_lanes(const Shuffles *shuffles, uint64_t start, int dealt, vec *cards) {
    Streams streams;
    open_streams(&streams, shuffles->key, start, PURPOSE_SHUFFLE);
    for (int i = 0; i < dealt; i++) {
        vec left = vec_splat32((uint32_t)(shuffles->length - i) * 0x10001);
        cards[i] = vec_add(draw_below(&streams, i, left, left), vec_splat(PLACE_BIAS));
    }
    draws_to_places(cards, dealt);
    for (int i = 0; i < dealt; i++) cards[i] = vec_sub(cards[i], vec_splat(PLACE_BIAS));

    if (shuffles->cards[shuffles->length - 1] == shuffles->length - 1) return; /* places are ids */
    uint8_t *bytes = (uint8_t *)cards;
    for (int i = 0; i < dealt * LANES; i++) bytes[i] = shuffles->cards[bytes[i]];
}
