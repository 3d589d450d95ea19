/* Runs the vector C without Python, for test_platforms.py. It reads a key and then jobs, each a
 * name and five numbers, and prints a line of answers for each job and back end. */
#include <stdio.h>
#include <stdlib.h>

#include "vector/backend.h"
#include "vector/one_deal.h"

/* Every back end scans the whole blocks, and leaves the rows after them. */
enum { SCANNED = 128, ROWS = SCANNED + 16, GAMES = 203, DEALS = 300, SET_COUNTS = 256 };
static const uint64_t START = 0xFFFFFFF0u;
static uint8_t key[KEY_BYTES], ids[MOST_CARDS];

static void print_bytes(const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) printf("%d ", bytes[i]);
}

/* The tested CPUs are all little-endian, so an id's first byte is its lowest. */
static uint8_t *id_at(const Tables *tables, int n) {
    return (uint8_t *)tables->ids + n * tables->id_bytes;
}

static void print_listing(const Lanes *lanes, const Tables *tables, Allowed allowed) {
    static int64_t rows[SCANNED * SET_COUNTS];
    static uint8_t positions[3 * SCANNED * SET_COUNTS];
    Listing listing = {0, rows, positions, 0, SCANNED * SET_COUNTS};
    lanes->scan(tables, allowed, ASK_ALL, &listing);
    for (size_t i = 0; i < listing.count; i++) {
        printf("%d ", (int)rows[i]);
        print_bytes(positions + 3 * i, 3);
    }
}

static int set_size_of(int match) { return match < LANES_ULTRA ? 3 : 4; }

static void scan(const Backend *backend, int match, int cards, int size, int id_bytes,
                 int has_gaps) {
    const Lanes *lanes = backend->lanes[match];
    Tables tables = {malloc(ROWS * size * id_bytes), ROWS, size, id_bytes};
    Allowed allowed = {cards, has_gaps};
    backend->deal(&(Shuffles){key, ids, cards}, START, &tables);
    for (int n = 0; n < ROWS * size; n++) print_bytes(id_at(&tables, n), 1);
    for (int n = 0; has_gaps && n < ROWS * size; n += 7) memset(id_at(&tables, n), 0xFF, id_bytes);

    int32_t counts[ROWS];
    uint8_t truths[ROWS], firsts[4 * ROWS];
    printf("%d ", (int)lanes->scan(&tables, allowed, ASK_COUNT, counts));
    lanes->scan(&tables, allowed, ASK_ANY, truths);
    lanes->scan(&tables, allowed, ASK_FIRST, firsts);
    for (int row = 0; row < SCANNED; row++) printf("%d ", counts[row]);
    print_bytes(truths, SCANNED);
    print_bytes(firsts, SCANNED * set_size_of(match));
    if (set_size_of(match) == 3) print_listing(lanes, &tables, allowed);

    /* A bad id stops a scan at its block. */
    id_at(&tables, 64 * size + 1)[id_bytes - 1] = 0xFE;
    printf("%d ", (int)lanes->scan(&tables, allowed, ASK_COUNT, counts));
    free(tables.ids);
}

static void play(const Backend *backend, int match, int cards, int table_size, int deal_size,
                 int policy) {
    const Lanes *lanes = backend->lanes[match];
    int set_size = set_size_of(match), turns = cards / set_size + 1, sizes = lanes->most_grown + 1;
    Games games = {{key, ids, cards}, START, GAMES, table_size, deal_size, (Policy)policy};
    Tally tally = {.turns = turns, .sizes = sizes, .set_counts = SET_COUNTS};
    tally.tables = calloc(turns * sizes * SET_COUNTS, sizeof *tally.tables);
    lanes->play(&games, &tally);
    for (int size = 0; size < sizes; size++)
        for (int turn = turns - 1; turn >= 0; turn--)
            for (int sets = 0; sets < SET_COUNTS; sets++) {
                int tables = (int)tables_by_sets(&tally, turn, size)[sets];
                int undealt = cards - set_size * turn - size;
                if (tables) printf("%d %d %d %d ", size, undealt, sets, tables);
            }
    free(tally.tables);
}

static void hash(Dealer dealer, int length) {
    uint8_t digest[KEY_BYTES];
    dealer.hash(ids, length, digest);
    print_bytes(digest, sizeof digest);
}

static void deal_singly(Dealer dealer, int cards, int dealt) {
    for (int i = 0; i < DEALS; i++) {
        Stream stream;
        uint8_t places[FIRST_PLACES];
        stream_open(&stream, key, START + i, PURPOSE_SHUFFLE);
        dealer.first_places(&stream, cards, dealt, places);
        print_bytes(places, dealt);
    }
}

int main(void) {
    char job[8];
    int a, b, c, d, e;
    for (int i = 0; i < MOST_CARDS; i++) ids[i] = (uint8_t)i;
    for (int i = 0; i < KEY_BYTES; i++)
        if (scanf("%hhu", &key[i]) != 1) return EXIT_FAILURE;
    while (scanf("%7s %d %d %d %d %d", job, &a, &b, &c, &d, &e) == 6)
        for (int rank = 0; setcore_usable_backend(rank); rank++) {
            const Backend *backend = setcore_usable_backend(rank);
            printf("%s ", backend->name);
            if (!strcmp(job, "scan")) scan(backend, a, b, c, d, e);
            if (!strcmp(job, "play")) play(backend, a, b, c, d, e);
            if (!strcmp(job, "hash")) hash(setcore_dealer(rank), a);
            if (!strcmp(job, "deal")) deal_singly(setcore_dealer(rank), a, b);
            printf("\n");
        }
    return 0;
}
