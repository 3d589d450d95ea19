/* Deals rows of ids, each from its own shuffle. */
#pragma once
#include "shuffle.h"
#include "transpose.h"
#include "widths.h"

VECTOR_INLINE void deal_rows(const Shuffles *shuffles, uint64_t start, const Tables *tables,
                             int size) {
    vec cards[MOST_CARDS];
    uint8_t bytes[LANES * MOST_CARDS + TILE], *block = (uint8_t *)tables->ids;
    memset(cards, 0, (size_t)(size + TILE - 1) / TILE * TILE * sizeof(vec));
    for (size_t row = 0; row < tables->rows; row += LANES) {
        size_t left = tables->rows - row, count = (left < LANES ? left : LANES) * size;
        int is_in_place = tables->id_bytes == 1 && block_fits(left, size);
        shuffle_lanes(shuffles, start + row, size, cards);
        lanes_to_rows(cards, size, is_in_place ? block : bytes);
        if (!is_in_place) widen(bytes, count, tables->id_bytes, block);
        block += count * tables->id_bytes;
    }
}

VECTOR_FUNCTION void deal_tables(const Shuffles *shuffles, uint64_t start, const Tables *tables) {
    /* A constant size lets the compiler unroll the usual case. */
    if (tables->size == 12) deal_rows(shuffles, start, tables, 12);
    else deal_rows(shuffles, start, tables, tables->size);
}
