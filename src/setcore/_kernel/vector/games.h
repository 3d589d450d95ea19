/* A run of simulated games and its tally. */
#ifndef SETCORE_GAMES_H
#define SETCORE_GAMES_H

#include "common.h"

/* The random policies make one draw each turn, among sets in order of their last position, then
 * of the one before it, and so on. */
typedef enum { POLICY_RANDOM, POLICY_FIRST, POLICY_MOST_ALIKE } Policy;

enum { TABLE_SIZES = MOST_CARDS + 1 };

/* The decks of one seed. */
typedef struct {
    const uint8_t *key;
    const uint8_t *cards; /* in id order */
    int length;
} Shuffles;

typedef struct {
    Shuffles shuffles;
    uint64_t start;
    size_t count;
    int table_size, deal_size;
    Policy policy;
} Games;

/* Sums over games, for one size, of products of a game's tables and its tables without a set. */
typedef struct { uint64_t barren_squared, barren_by_tables, tables_squared; } Moments;

typedef struct {
    uint32_t *tables; /* [turns][sizes][set_counts] */
    int turns, sizes, set_counts;
    uint32_t leftover[TABLE_SIZES], largest[TABLE_SIZES];
    Moments moments[TABLE_SIZES];
} Tally;

static inline uint32_t *tables_by_sets(Tally *tally, int turn, int size) {
    return tally->tables + (turn * tally->sizes + size) * tally->set_counts;
}

static inline void add_moments(Moments *moments, uint32_t barren, uint32_t tables) {
    moments->barren_squared += barren * barren;
    moments->barren_by_tables += barren * tables;
    moments->tables_squared += tables * tables;
}

#endif
