/* What a back end does. Only plain types cross this line, never a vector. */
#ifndef SETCORE_BACKEND_H
#define SETCORE_BACKEND_H

#include "games.h"

typedef enum {
    ASK_COUNT, /* an int32 for each table */
    ASK_ANY,   /* a byte, 0 or 1 */
    ASK_FIRST, /* a byte for each position of a set, or 255s */
    ASK_ALL    /* one Listing for all the tables */
} Question;

/* Rows of ids, end to end. */
typedef struct {
    void *ids;
    size_t rows;
    int size, id_bytes;
} Tables;

/* What a row may hold: ids below the limit, and perhaps -1, which needs a limit below 256. */
typedef struct { int id_limit, has_gaps; } Allowed;

/* Sets, by row and then in the order of combinations. */
typedef struct {
    int64_t first_row;  /* the number that the first table goes by */
    int64_t *rows;      /* one for each set */
    uint8_t *positions; /* one for each of its cards */
    size_t count, room;
} Listing;

/* The loops for one match. */
typedef struct {
    /* The largest tables that `scan` takes, that a game may start with, and that it may grow to. */
    int most_scanned, most_dealt, most_grown;

    /* Answers for as many blocks of rows as it can, and returns how many rows those are. It leaves
     * the last few rows, and stops at a block with a repeat, with an id that is not allowed, or
     * with more sets than the listing has room for. It lists only sets of three. */
    size_t (*scan)(const Tables *tables, Allowed allowed, Question question, void *answers);

    /* Adds games to the tally. It returns false, and adds none, if there is no memory. */
    int (*play)(const Games *games, Tally *tally);
} Lanes;

typedef enum { LANES_SET, LANES_WIDE_SET, LANES_ULTRA, LANES_QUAD, LANE_MATCHES } LaneMatch;

typedef struct {
    const char *name;

    /* Writes the first cards of the shuffles that are numbered from `start`. */
    void (*deal)(const Shuffles *shuffles, uint64_t start, const Tables *tables);

    const Lanes *lanes[LANE_MATCHES];
} Backend;

#define DEFINE_BACKEND(isa)                                                                    \
    extern const Lanes setcore_##isa##_set, setcore_##isa##_wide_set, setcore_##isa##_ultra,   \
        setcore_##isa##_quad;                                                                  \
    const Backend setcore_##isa = {#isa, deal_tables,                                          \
                                   {&setcore_##isa##_set, &setcore_##isa##_wide_set,           \
                                    &setcore_##isa##_ultra, &setcore_##isa##_quad}}

extern const Backend setcore_portable, setcore_avx2, setcore_avx512;

/* The back ends that this CPU can run, slowest first, and then NULL. */
const Backend *setcore_usable_backend(int rank);

#endif
