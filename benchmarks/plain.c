/* setcore's array jobs in scalar C, one table at a time. contenders.py builds and loads it. */
#include <stddef.h>
#include <stdint.h>

enum { DECK = 81, TABLE = 12, MOST_SETS = 1080 };

typedef const uint8_t (*Thirds)[DECK];
typedef struct { uint8_t positions[3]; } Set;

void count_each(Thirds thirds, const uint8_t *ids, size_t rows, size_t size, int32_t *counts) {
    for (size_t row = 0; row < rows; row++, ids += size) {
        uint8_t is_later[DECK] = {0};
        int32_t count = 0;
        for (size_t middle = size; middle-- > 0;) {
            const uint8_t *third = thirds[ids[middle]];
            for (size_t first = 0; first < middle; first++) count += is_later[third[ids[first]]];
            is_later[ids[middle]] = 1;
        }
        counts[row] = count;
    }
}

/* The top bits of a linear congruential generator, which is enough for a baseline. */
static int draw(uint64_t *state, int bound) {
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return (int)((*state >> 32) * (uint64_t)bound >> 32);
}

static int list_sets(Thirds thirds, const uint8_t *ids, int size, Set *sets) {
    uint8_t later_position[DECK] = {0};
    int count = 0;
    for (int middle = size - 1; middle > 0; middle--) {
        const uint8_t *third = thirds[ids[middle]];
        for (int first = 0; first < middle; first++) {
            uint8_t last = later_position[third[ids[first]]];
            sets[count] = (Set){{(uint8_t)first, (uint8_t)middle, last}};
            count += last != 0;
        }
        later_position[ids[middle]] = (uint8_t)middle;
    }
    return count;
}

/* Takes a random set until there is none, and returns how many cards are left. */
static int play_game(Thirds thirds, uint64_t *state) {
    uint8_t undealt[DECK], table[DECK];
    Set sets[MOST_SETS + 1];
    int left = DECK, size = 0;
    for (int id = 0; id < DECK; id++) undealt[id] = (uint8_t)id;
    for (int wanted = TABLE;;) {
        while (size < wanted && left) {
            int drawn = draw(state, left);
            table[size++] = undealt[drawn];
            undealt[drawn] = undealt[--left];
        }
        int count = list_sets(thirds, table, size, sets);
        if (!count && !left) return size;
        wanted = count ? TABLE : size + 3;
        if (!count) continue;
        Set taken = sets[draw(state, count)];
        for (int i = 2; i >= 0; i--) table[taken.positions[i]] = table[--size];
    }
}

double mean_leftover(Thirds thirds, size_t games) {
    uint64_t state = 0, total = 0;
    for (size_t game = 0; game < games; game++) total += (uint64_t)play_game(thirds, &state);
    return (double)total / (double)games;
}
