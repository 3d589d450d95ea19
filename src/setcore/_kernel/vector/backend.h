/* What a back end does. Only plain types cross this line, never a vector. */
#ifndef SETCORE_BACKEND_H
#define SETCORE_BACKEND_H

#include "games.h"

/* A lane counts in a byte, and 39 cards hold at most 39 * 38 / 6 = 247 sets. */
enum { MAX_LANE_TABLE = 39 };

typedef enum {
    ASK_COUNT, /* an int32 for each table */
    ASK_ANY,   /* a byte, 0 or 1 */
    ASK_FIRST, /* three int8 positions, or -1s */
    ASK_ALL    /* one Listing for all the tables */
} Question;

/* Sets, by row and then in the order of combinations. */
typedef struct {
    int64_t first_row;  /* the number that the first table goes by */
    int64_t *rows;      /* one for each set */
    uint8_t *positions; /* three for each set */
    size_t count, room;
} Listing;

typedef struct {
    const char *name;

    /* Writes the first `size` cards of the shuffles numbered from `start`. */
    void (*deal)(const uint8_t *key, uint64_t start, size_t rows, int size, uint8_t *tables);

    /* Answers for tables of 1 to MAX_LANE_TABLE positions, and returns how many rows it did:
     * it stops shortly before a row with a repeat or a byte that is neither an id nor -1, or
     * with more sets than the listing has room for. */
    size_t (*scan)(const uint8_t *tables, size_t rows, int size, Question question, void *answers);

    /* Adds to the tally games whose tables never pass MAX_LANE_TABLE cards. */
    void (*play)(const Games *games, Tally *tally);
} Backend;

extern const Backend setcore_portable, setcore_avx2, setcore_avx512;

/* The back ends that this CPU can run, slowest first, and then NULL. */
const Backend *setcore_usable_backend(int rank);

#endif
