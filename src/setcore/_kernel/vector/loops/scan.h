/* Checks rows of ids and answers one question about each. */
#pragma once
#include "list.h"
#include "search.h"
#include "transpose.h"

/* Makes cards of ids that are in range; false if a lane has a repeat. */
VECTOR_INLINE int read_cards(const vec *ids, int size, int has_gaps, Cards *table) {
    mask distinct = mask_all();
    UNROLLED for (int i = 0; i < size; i++) {
        vec run = run_start();
        UNROLLED for (int j = 0; j < i; j++) run = run_compare(run, ids[i], ids[j]);
        mask is_repeat = run_any_equal(run);
        table[i] = cards_of(patterns_of(ids[i]));
        if (has_gaps) {
            mask gaps = vec_equal(ids[i], vec_splat(-1));
            table[i] = without(table[i], gaps);
            is_repeat = mask_and_not(is_repeat, gaps);
        }
        distinct = mask_and_not(distinct, is_repeat);
    }
    return !mask_any(mask_and_not(mask_all(), distinct));
}

/* Whether each id, plus `shift`, is below `limit`. A shift of 1 turns a gap into 0. */
VECTOR_INLINE int all_below(const vec *ids, int size, int shift, int limit) {
    vec highest = vec_splat(limit - 1);
    UNROLLED for (int i = 0; i < size; i++)
        highest = vec_max(highest, vec_add(ids[i], vec_splat(shift)));
    return !mask_any(mask_and_differ(mask_all(), highest, vec_splat(limit - 1)));
}

/* Reads LANES rows into `table`; false if any has a bad id or a repeat. */
VECTOR_INLINE int read_tables(const uint8_t *rows, int size, Cards *table) {
    vec ids[MAX_LANE_TABLE + TILE];
    rows_to_lanes(rows, size, ids);
    if (all_below(ids, size, 0, DECK_SIZE)) return read_cards(ids, size, 0, table);
    return all_below(ids, size, 1, DECK_SIZE + 1) && read_cards(ids, size, 1, table);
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
        if (question == ASK_ALL) {
            if (!list_sets(table, size, row, (Listing *)answers)) return row;
            continue;
        }
        vec count = count_all_sets(table, size);
        if (question == ASK_COUNT) write_counts(count, here, (int32_t *)answers + row);
        else write_truths(count, here, (uint8_t *)answers + row);
    }
    return rows;
}

IN_SOURCE_ORDER
VECTOR_FUNCTION size_t scan_tables(const uint8_t *tables, size_t rows, int size, Question question,
                                   void *answers) {
    /* A constant size lets the compiler unroll the usual cases. */
    if (size == 9) return scan_rows(tables, rows, 9, question, answers);
    if (size == 12) return scan_rows(tables, rows, 12, question, answers);
    if (size == 15) return scan_rows(tables, rows, 15, question, answers);
    return scan_rows(tables, rows, size, question, answers);
}
