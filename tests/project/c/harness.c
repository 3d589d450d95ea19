/* Runs each back end without Python, and prints what it answers, for test_platforms.py. */
#include <stdio.h>
#include <stdlib.h>

#include "vector/backend.h"

enum { ROWS = 131, GAMES = 203, SET_COUNTS = 248, SIZES = MAX_LANE_TABLE + 1 };
static const uint64_t START = 0xFFFFFFF0u;
static uint8_t key[32];

static int is_set(int a, int b, int c) {
    if (a >= DECK_SIZE || b >= DECK_SIZE || c >= DECK_SIZE) return 0;
    for (int place = 1; place < DECK_SIZE; place *= 3)
        if ((a / place + b / place + c / place) % 3) return 0;
    return 1;
}

/* The list is too long to print, so it is checked here, against the rule. */
static int lists_every_set(const Backend *backend, const uint8_t *tables, int size) {
    static int64_t rows[ROWS * SET_COUNTS];
    static uint8_t positions[3 * ROWS * SET_COUNTS];
    Listing listing = {0, rows, positions, 0, ROWS * SET_COUNTS};
    int agrees = backend->scan(tables, ROWS, size, ASK_ALL, &listing) == ROWS;
    size_t count = 0;
    for (int row = 0; row < ROWS; row++, tables += size)
        for (uint8_t a = 0; a < size; a++)
            for (uint8_t b = a + 1; b < size; b++)
                for (uint8_t c = b + 1; c < size; c++) {
                    if (!is_set(tables[a], tables[b], tables[c])) continue;
                    const uint8_t expected[3] = {a, b, c};
                    agrees &= rows[count] == row && !memcmp(positions + 3 * count, expected, 3);
                    count++;
                }
    return agrees && count == listing.count;
}

static void deal_and_scan(const Backend *backend, int size) {
    uint8_t *tables = malloc(ROWS * size), truths[ROWS];
    int8_t firsts[ROWS][3];
    int32_t counts[ROWS];
    backend->deal(key, START, ROWS, size, tables);
    for (int i = 0; i < ROWS * size; i++) printf("%d ", tables[i]);
    for (int i = 0; i < ROWS * size; i += 7) tables[i] = 0xFF;
    backend->scan(tables, ROWS, size, ASK_COUNT, counts);
    backend->scan(tables, ROWS, size, ASK_ANY, truths);
    backend->scan(tables, ROWS, size, ASK_FIRST, firsts);
    for (int row = 0; row < ROWS; row++)
        printf("%d %d %d %d %d ", counts[row], truths[row], firsts[row][0], firsts[row][1],
               firsts[row][2]);
    if (!lists_every_set(backend, tables, size)) {
        fprintf(stderr, "%s lists the wrong sets for %d positions\n", backend->name, size);
        exit(EXIT_FAILURE);
    }
    tables[70 * size + 1] = DECK_SIZE;
    printf("%d ", backend->scan(tables, ROWS, size, ASK_COUNT, counts) <= 70);
    free(tables);
}

static void play(const Backend *backend, int table_size, Policy policy) {
    uint8_t cards[DECK_SIZE];
    for (int i = 0; i < DECK_SIZE; i++) cards[i] = (uint8_t)i;
    Games games = {key, START, GAMES, cards, DECK_SIZE, table_size, policy};
    Tally tally = {calloc(MOST_TURNS * SIZES * SET_COUNTS, 4), SIZES, SET_COUNTS, {0}, {0}, {{0}}};
    backend->play(&games, &tally);
    for (int size = 0; size < SIZES; size++)
        for (int turn = MOST_TURNS - 1; turn >= 0; turn--)
            for (int sets = 0; sets < SET_COUNTS; sets++) {
                int tables = (int)tables_by_sets(&tally, turn, size)[sets];
                if (tables) printf("%d %d %d %d ", size, DECK_SIZE - 3 * turn - size, sets, tables);
            }
    free(tally.tables);
}

int main(int count, char **arguments) {
    for (int i = 1; i < count; i++) key[i - 1] = (uint8_t)atoi(arguments[i]);
    for (int rank = 0; setcore_usable_backend(rank); rank++) {
        const Backend *backend = setcore_usable_backend(rank);
        printf("%s ", backend->name);
        for (int size = 3; size <= MAX_LANE_TABLE; size += 9) deal_and_scan(backend, size);
        for (int policy = POLICY_RANDOM; policy <= POLICY_MOST_ALIKE; policy++) {
            play(backend, 12, (Policy)policy);
            play(backend, 25, (Policy)policy);
        }
        printf("\n");
    }
    return 0;
}
