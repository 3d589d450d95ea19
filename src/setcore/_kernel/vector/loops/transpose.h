/* Between rows in memory and lanes in vectors, a tile of 16 positions at a time. */
#pragma once

enum { TILE = 16 };

/* Four perfect shuffles transpose a 16 x 16 square of bytes. */
VECTOR_INLINE void transpose(vec *tile) {
    UNROLLED for (int pass = 0; pass < 4; pass++) {
        vec zipped[TILE];
        UNROLLED for (int i = 0; i < TILE / 2; i++) {
            zipped[2 * i] = vec_zip_low(tile[i], tile[i + TILE / 2]);
            zipped[2 * i + 1] = vec_zip_high(tile[i], tile[i + TILE / 2]);
        }
        UNROLLED for (int i = 0; i < TILE; i++) tile[i] = zipped[i];
    }
}

/* Reads LANES rows, and up to TILE bytes past them. */
VECTOR_INLINE void rows_to_lanes(const uint8_t *rows, size_t size, vec *positions) {
    for (size_t first = 0; first < size; first += TILE) {
        vec tile[TILE];
        UNROLLED for (size_t row = 0; row < TILE; row++)
            tile[row] = vec_load_rows(rows + row * size + first, TILE * size);
        transpose(tile);
        UNROLLED for (int i = 0; i < TILE; i++) positions[first + i] = tile[i];
    }
}

/* Writes LANES rows, and up to TILE bytes past them: each row's excess is covered by the next.
 * To spare the stack, it transposes `positions` in place, in whole tiles. */
VECTOR_INLINE void lanes_to_rows(vec *positions, size_t size, uint8_t *rows) {
    for (size_t first = 0; first < size; first += TILE) transpose(positions + first);
    for (size_t group = 0; group < LANES; group += TILE)
        UNROLLED for (size_t row = 0; row < TILE; row++)
            for (size_t first = 0; first < size; first += TILE)
                memcpy(rows + (group + row) * size + first,
                       (const uint8_t *)&positions[first + row] + group, TILE);
}

/* Whether a whole block of rows, with its excess, lies within the rows that are left. */
static inline int block_fits(size_t rows_left, size_t size) {
    return rows_left * size >= LANES * size + TILE;
}
