/* Checks rows of ids and answers one question about each. */
#pragma once
#include "search.h"
#include "transpose.h"

/* Reads LANES rows into `table`; false if any has a bad id or a repeat. */
VECTOR_INLINE int read_tables(const uint8_t *rows, int size, Cards *table) {
    vec ids[MAX_LANE_TABLE + TILE];
    rows_to_lanes(rows, size, ids);

    vec highest = vec_splat(0);
    mask distinct = mask_all();
    UNROLLED for (int i = 0; i < size; i++) {
        mask gaps = vec_equal(ids[i], vec_splat(-1));
        highest = vec_max(highest, vec_sub(ids[i], vec_splat(-1)));
        table[i] = without(cards_of(patterns_of(ids[i])), gaps);

        mask is_new = mask_all();
        UNROLLED for (int j = 0; j < i; j++) is_new = mask_and_differ(is_new, ids[i], ids[j]);
        distinct = mask_and(distinct, mask_or(is_new, gaps));
    }
    mask in_range = vec_equal(vec_min(highest, vec_splat(DECK_SIZE)), highest);
    return !mask_any(mask_and_not(mask_all(), mask_and(distinct, in_range)));
}

VECTOR_FUNCTION void write_first_positions(const Cards *table, int size, size_t rows,
                                           uint8_t *answers) {
    FirstPair first = find_first_pair(table, size);
    vec third = complete_patterns(first.patterns[0], first.patterns[1]), last = vec_splat(-1);
    for (int i = 2; i < size; i++)
        last = vec_select(vec_equal(third, table[i].pattern), vec_splat(i), last);
    last = vec_select(vec_equal(first.positions[0], vec_splat(-1)), vec_splat(-1), last);

    uint8_t positions[3][LANES];
    vec_store(positions[0], first.positions[0]);
    vec_store(positions[1], first.positions[1]);
    vec_store(positions[2], last);
    for (size_t row = 0; row < rows; row++)
        for (int i = 0; i < 3; i++) answers[3 * row + i] = positions[i][row];
}

VECTOR_INLINE void write_counts(vec count, size_t rows, int32_t *answers) {
    uint8_t counts[LANES];
    vec_store(counts, count);
    if (rows == LANES) for (size_t row = 0; row < LANES; row++) answers[row] = counts[row];
    else for (size_t row = 0; row < rows; row++) answers[row] = counts[row];
}

VECTOR_INLINE void write_truths(vec count, size_t rows, uint8_t *answers) {
    uint8_t truths[LANES];
    vec_store(truths, vec_min(count, vec_splat(1)));
    if (rows == LANES) memcpy(answers, truths, LANES);
    else memcpy(answers, truths, rows);
}

VECTOR_INLINE size_t scan_rows(const uint8_t *tables, size_t rows, int size, Question question,
                               void *answers) {
    uint8_t last_rows[LANES * MAX_LANE_TABLE + TILE];
    Cards table[MAX_LANE_TABLE];
    for (size_t row = 0; row < rows; row += LANES) {
        size_t left = rows - row, here = left < LANES ? left : LANES;
        const uint8_t *block = tables + row * size;
        if (!block_fits(left, size)) {
            memset(last_rows, -1, sizeof last_rows);
            block = (const uint8_t *)memcpy(last_rows, block, here * size);
        }
        if (!read_tables(block, size, table)) return row;

        if (question == ASK_FIRST) {
            write_first_positions(table, size, here, (uint8_t *)answers + 3 * row);
            continue;
        }
        vec count = count_sets(table, 0, size, vec_splat(0), NULL);
        if (question == ASK_COUNT) write_counts(count, here, (int32_t *)answers + row);
        else write_truths(count, here, (uint8_t *)answers + row);
    }
    return rows;
}

VECTOR_FUNCTION size_t scan_tables(const uint8_t *tables, size_t rows, int size, Question question,
                                   void *answers) {
    /* A constant size lets the compiler unroll the usual case. */
    if (size == 12) return scan_rows(tables, rows, 12, question, answers);
    return scan_rows(tables, rows, size, question, answers);
}
