/* setcore's array jobs in scalar C, one table at a time. contenders.py builds and loads it. */
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Each rule set gets its own copy of a loop, with its numbers as constants. */
#define INLINE static inline __attribute__((always_inline))

enum { MOST_CARDS = 243, MOST_SETS = 1080 };
enum { MOST_PAIRS = 66 }; /* twelve cards always hold an ultra set, or a quad */

/* A pair's key is its third card, or for quads its XOR. `keys` has a row for each card.
 * A set of four is two pairs with one key: in one of its three pairings, or for quads in all. */
typedef struct { int cards, table_size, set_size, pairings; } Rules;
static const Rules STANDARD = {81, 12, 3, 0}, MEGA = {243, 16, 3, 0};
static const Rules ULTRA = {81, 12, 4, 1}, QUADS = {64, 11, 4, 3};

typedef struct { uint8_t positions[4]; } Set;

INLINE size_t id_at(const void *ids, int id_bytes, size_t n) {
    if (id_bytes == 1) return ((const uint8_t *)ids)[n];
    return id_bytes == 4 ? ((const uint32_t *)ids)[n] : ((const uint64_t *)ids)[n];
}

INLINE int count_sets(Rules rules, const uint8_t *keys, const void *ids, int id_bytes,
                      size_t size) {
    uint8_t seen[MOST_CARDS]; /* the later cards, or how many pairs have had each key */
    int count = 0;
    memset(seen, 0, rules.cards);
    for (size_t second = size; second-- > 0;) {
        const uint8_t *key_with = keys + rules.cards * id_at(ids, id_bytes, second);
        for (size_t first = 0; first < second; first++) {
            uint8_t key = key_with[id_at(ids, id_bytes, first)];
            count += rules.set_size == 3 ? seen[key] : seen[key]++;
        }
        if (rules.set_size == 3) seen[id_at(ids, id_bytes, second)] = 1;
    }
    return rules.set_size == 3 ? count : count / rules.pairings;
}

INLINE void count_rows(Rules rules, const uint8_t *keys, const uint8_t *ids, int id_bytes,
                       size_t rows, size_t size, int32_t *counts) {
    for (size_t row = 0; row < rows; row++, ids += size * id_bytes)
        counts[row] = count_sets(rules, keys, ids, id_bytes, size);
}

INLINE int list_threes(Rules rules, const uint8_t *keys, const uint8_t *ids, int size, Set *sets) {
    uint8_t later_position[MOST_CARDS];
    int count = 0;
    memset(later_position, 0, rules.cards);
    for (int middle = size - 1; middle > 0; middle--) {
        const uint8_t *third = keys + rules.cards * ids[middle];
        for (int first = 0; first < middle; first++) {
            uint8_t last = later_position[third[ids[first]]];
            sets[count] = (Set){{(uint8_t)first, (uint8_t)middle, last}};
            count += last != 0;
        }
        later_position[ids[middle]] = (uint8_t)middle;
    }
    return count;
}

static void put_in_order(uint8_t *a, uint8_t *b) {
    uint8_t low = *a < *b ? *a : *b, high = *a < *b ? *b : *a;
    *a = low, *b = high;
}

/* The top bits of a linear congruential generator, which is enough for a baseline. */
static int draw(uint64_t *state, int bound) {
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return (int)((*state >> 32) * (uint64_t)bound >> 32);
}

/* These two return how many sets there are, and write the rising positions of a random one. */
INLINE int pick_three(Rules rules, const uint8_t *keys, const uint8_t *ids, int size,
                      uint64_t *state, Set *set) {
    Set sets[MOST_SETS + 1];
    int count = list_threes(rules, keys, ids, size, sets);
    if (count) *set = sets[draw(state, count)];
    return count;
}

INLINE int pick_four(Rules rules, const uint8_t *keys, const uint8_t *ids, int size,
                     uint64_t *state, Set *set) {
    struct { uint8_t first, last, key; int before; } pairs[MOST_PAIRS], *later = pairs, *earlier;
    uint8_t seen[MOST_CARDS];
    int count = 0;
    memset(seen, 0, rules.cards);
    for (int last = 1; last < size; last++)
        for (int first = 0; first < last; first++, later++) {
            uint8_t key = keys[rules.cards * ids[last] + ids[first]];
            later->first = first, later->last = last, later->key = key, later->before = count;
            count += seen[key]++;
        }
    if (!count) return 0;
    int rank = draw(state, count);
    do later--; while (later->before > rank);
    for (earlier = pairs, rank -= later->before; (rank -= earlier->key == later->key) >= 0;)
        earlier++;
    *set = (Set){{earlier->first, earlier->last, later->first, later->last}};
    put_in_order(&set->positions[1], &set->positions[2]);
    put_in_order(&set->positions[0], &set->positions[1]);
    return count / rules.pairings;
}

/* Takes a random set until there is none, and returns how many cards are left. */
INLINE int play_game(Rules rules, const uint8_t *keys, uint64_t *state) {
    uint8_t undealt[MOST_CARDS], table[MOST_CARDS];
    Set taken;
    int left = rules.cards, size = 0;
    for (int id = 0; id < left; id++) undealt[id] = (uint8_t)id;
    for (int wanted = rules.table_size;;) {
        while (size < wanted && left) {
            int drawn = draw(state, left);
            table[size++] = undealt[drawn];
            undealt[drawn] = undealt[--left];
        }
        int count = rules.set_size == 3 ? pick_three(rules, keys, table, size, state, &taken)
                                        : pick_four(rules, keys, table, size, state, &taken);
        if (!count && !left) return size;
        wanted = count ? rules.table_size : size / 3 * 3 + 3;
        if (!count) continue;
        for (int i = rules.set_size - 1; i >= 0; i--) table[taken.positions[i]] = table[--size];
    }
}

#define DEFINE_JOBS(name, rules)                                                                 \
    void count_##name(const uint8_t *keys, const uint8_t *ids, size_t id_bytes, size_t rows,     \
                      size_t size, int32_t *counts) {                                            \
        if (id_bytes == 1) count_rows(rules, keys, ids, 1, rows, size, counts);                  \
        else if (id_bytes == 4) count_rows(rules, keys, ids, 4, rows, size, counts);             \
        else count_rows(rules, keys, ids, 8, rows, size, counts);                                \
    }                                                                                            \
    double mean_leftover_##name(const uint8_t *keys, size_t games) {                             \
        uint64_t state = 0, total = 0;                                                           \
        for (size_t game = 0; game < games; game++) total += play_game(rules, keys, &state);     \
        return (double)total / (double)games;                                                    \
    }

DEFINE_JOBS(standard, STANDARD)
DEFINE_JOBS(mega, MEGA)
DEFINE_JOBS(ultra, ULTRA)
DEFINE_JOBS(quads, QUADS)

/* Returns how many sets there are. `sets` needs one spare entry. */
size_t list_standard(const uint8_t *keys, const uint8_t *ids, size_t rows, size_t size,
                     int64_t *row_of, Set *sets) {
    size_t total = 0;
    for (size_t row = 0; row < rows; row++, ids += size)
        for (int n = list_threes(STANDARD, keys, ids, (int)size, sets + total); n; n--)
            row_of[total++] = (int64_t)row;
    return total;
}
