/* Checks rows of ids and answers one question about each. */
#pragma once
#include "search.h"
#include "transpose.h"
#include "widths.h"

enum { MOST_SCANNED = SET_SIZE == 3 ? (int)COUNTED_IN_A_BYTE : (int)MOST_POSITIONS };

#if SET_SIZE == 3
#include "list.h"
#else
#define list_sets(table, size, first_row, listing) 0
#endif

/* Makes cards of ids that are in range; false if a lane has a repeat. */
VECTOR_INLINE int read_cards(const vec *ids, int size, int has_gaps, Table *table) {
    mask repeats = mask_none();
    UNROLLED for (int i = 0; i < size; i++) {
        vec run = run_start();
        UNROLLED for (int j = 0; j < i; j++) run = run_compare(run, ids[i], ids[j]);
        mask is_repeat = run_any_equal(run);
        if (has_gaps) is_repeat = mask_and_differ(is_repeat, ids[i], vec_splat(-1));
        repeats = mask_or(repeats, is_repeat);
        put_card(table, i, packed(ids[i]));
    }
    for (int i = 0; has_gaps && i < size; i++) {
        mask gaps = vec_equal(ids[i], vec_splat(-1));
        if (mask_any(gaps)) make_gaps(table, i, size, gaps);
    }
    return !mask_any(repeats);
}

/* Whether each id, plus `shift`, is below `limit`. A shift of 1 turns a gap into 0. */
VECTOR_INLINE int all_below(const vec *ids, int size, int shift, int limit) {
    vec highest = vec_splat(limit - 1);
    UNROLLED for (int i = 0; i < size; i++)
        highest = vec_max(highest, vec_add(ids[i], vec_splat(shift)));
    return !mask_any(mask_and_differ(mask_all(), highest, vec_splat(limit - 1)));
}

/* Rows are often padded far past their cards. */
VECTOR_INLINE int size_without_padding(const vec *ids, int size) {
    while (size && !mask_any(mask_and_differ(mask_all(), ids[size - 1], vec_splat(-1)))) size--;
    return size;
}

VECTOR_FUNCTION void write_first_positions(const Table *table, int size, uint8_t *answers) {
    Choice first = find_first(table, size);
    uint8_t positions[SET_SIZE][LANES];
    UNROLLED for (int n = 0; n < SET_SIZE; n++) vec_store(positions[n], first.positions[n]);
    for (int row = 0; row < LANES; row++)
        UNROLLED for (int n = 0; n < SET_SIZE; n++) answers[SET_SIZE * row + n] = positions[n][row];
}

/* Where a count could pass a byte, those that end at each later position are added apart. */
VECTOR_INLINE void write_counts(const Table *table, int size, int has_gaps, Question question,
                                void *answers) {
    uint8_t bytes[LANES];
    int32_t *counts = (int32_t *)answers;
    vec any = count_in_any_order(table, smaller(size, COUNTED_IN_A_BYTE), has_gaps);
    vec_store(bytes, any);
    if (question == ASK_COUNT) for (int row = 0; row < LANES; row++) counts[row] = bytes[row];
    for (int last = COUNTED_IN_A_BYTE; last < smaller(size, MOST_SCANNED); last++) {
        vec more = count_sets_ending_at(table, last, has_gaps, vec_splat(0), NULL);
        any = vec_or(any, more);
        vec_store(bytes, more);
        if (question == ASK_COUNT) for (int row = 0; row < LANES; row++) counts[row] += bytes[row];
    }
    if (question == ASK_ANY) vec_store((uint8_t *)answers, vec_min(any, vec_splat(1)));
}

/* Answers for the block that starts at `row`; false if it cannot. */
VECTOR_INLINE int answer(const vec *ids, int size, int has_gaps, Question question, size_t row,
                         void *answers) {
    Table table;
    if (!read_cards(ids, size, has_gaps, &table)) return 0;
    if (question == ASK_ALL) return list_sets(&table, size, row, (Listing *)answers);
    size_t answer_bytes = question == ASK_COUNT ? 4 : question == ASK_ANY ? 1 : SET_SIZE;
    uint8_t *here = (uint8_t *)answers + row * answer_bytes;
    if (question == ASK_FIRST) write_first_positions(&table, size, here);
    else write_counts(&table, size, has_gaps, question, here);
    return 1;
}

VECTOR_FUNCTION NEVER_INLINE int answer_for_any_size(const vec *ids, int size, int has_gaps,
                                                     Question question, size_t row, void *answers) {
    if (has_gaps) size = size_without_padding(ids, size);
    return answer(ids, size, has_gaps, question, row, answers);
}

/* `fixed_size` is a constant, for which the code is unrolled, or else 0. */
VECTOR_INLINE size_t scan_rows(const Tables *tables, int fixed_size, Allowed allowed,
                               Question question, void *answers) {
    uint8_t narrowed[LANES * MOST_SCANNED + TILE] = {0};
    vec ids[MOST_SCANNED + TILE];
    int size = fixed_size ? fixed_size : tables->size, id_bytes = tables->id_bytes;
    const uint8_t *block = (const uint8_t *)tables->ids;
    size_t row = 0, rows = tables->rows;
    for (; block_fits(rows - row, size); row += LANES, block += LANES * size * id_bytes) {
        if (id_bytes > 1) {
            if (!narrow(block, id_bytes, LANES * size, allowed.has_gaps, narrowed)) break;
            fetch_next(block, (size_t)(LANES * size * id_bytes));
        }
        rows_to_lanes(id_bytes > 1 ? narrowed : block, size, ids);
        int has_gaps = !all_below(ids, size, 0, allowed.id_limit);
        if (has_gaps && !(allowed.has_gaps && all_below(ids, size, 1, allowed.id_limit + 1))) break;
        int is_done = fixed_size && !has_gaps
                          ? answer(ids, size, 0, question, row, answers)
                          : answer_for_any_size(ids, size, has_gaps, question, row, answers);
        if (!is_done) break;
    }
    return row;
}

IN_SOURCE_ORDER
VECTOR_FUNCTION size_t scan_tables(const Tables *tables, Allowed allowed, Question question,
                                   void *answers) {
#define SCAN_IF(common) \
    if (tables->size == common) return scan_rows(tables, common, allowed, question, answers);
    FOR_COMMON_SIZES(SCAN_IF)
    return scan_rows(tables, 0, allowed, question, answers);
}
