/* Times the counter-based generators that were candidates for the shuffle.
 *
 *     cc -O3 -march=native benchmarks/generators.c -o generators && ./generators
 *
 * Each fills 64 streams at once, as the kernel does, and the compiler vectorises it. */
#include <stdint.h>
#include <stdio.h>
#include <time.h>

enum { STREAMS = 64, CALLS = 20000, TRIALS = 7 };
#define EACH_STREAM for (uint32_t s = 0; s < STREAMS; s++)
#define UNROLLED _Pragma("GCC unroll 20")

uint32_t words[16][STREAMS];

static inline uint32_t rotate(uint32_t x, int by) { return x << by | x >> (32 - by); }

static void philox(uint32_t key, uint32_t block) {
    EACH_STREAM {
        uint32_t a = block, b = 0, c = s, d = 0;
        UNROLLED for (uint32_t round = 0; round < 10; round++) {
            uint64_t left = (uint64_t)a * 0xD2511F53u, right = (uint64_t)c * 0xCD9E8D57u;
            a = (uint32_t)(right >> 32) ^ b ^ (key + round * 0x9E3779B9u);
            c = (uint32_t)(left >> 32) ^ d ^ (~key + round * 0xBB67AE85u);
            b = (uint32_t)right;
            d = (uint32_t)left;
        }
        words[0][s] = a, words[1][s] = b, words[2][s] = c, words[3][s] = d;
    }
}

static void threefry(uint32_t key, uint32_t block) {
    static const int by[8][2] = {{10, 26}, {11, 21}, {13, 27}, {23, 5},
                                 {6, 20},  {17, 11}, {25, 10}, {18, 20}};
    const uint32_t keys[5] = {key, 1, 2, 3, 0x1BD11BDAu ^ key};
    EACH_STREAM {
        uint32_t x[4] = {block + keys[0], keys[1], s + keys[2], keys[3]};
        UNROLLED for (int round = 0; round < 20; round++) {
            int near = round % 2 ? 3 : 1, far = 4 - near, step = round / 4 + 1;
            x[0] += x[near], x[near] = rotate(x[near], by[round % 8][0]) ^ x[0];
            x[2] += x[far], x[far] = rotate(x[far], by[round % 8][1]) ^ x[2];
            if (round % 4 == 3) {
                UNROLLED for (int i = 0; i < 4; i++) x[i] += keys[(step + i) % 5];
                x[3] += step;
            }
        }
        UNROLLED for (int i = 0; i < 4; i++) words[i][s] = x[i];
    }
}

static void chacha8(uint32_t key, uint32_t block) {
    EACH_STREAM {
        uint32_t start[16] = {0x61707865, 0x3320646e, 0x79622d32, 0x6b206574, key}, x[16];
        start[12] = block, start[14] = s;
        UNROLLED for (int i = 0; i < 16; i++) x[i] = start[i];
        UNROLLED for (int round = 0; round < 8; round++) {
            UNROLLED for (int a = 0; a < 4; a++) {
                int skew = round % 2, b = 4 + (a + skew) % 4;
                int c = 8 + (a + 2 * skew) % 4, d = 12 + (a + 3 * skew) % 4;
                x[a] += x[b], x[d] = rotate(x[d] ^ x[a], 16);
                x[c] += x[d], x[b] = rotate(x[b] ^ x[c], 12);
                x[a] += x[b], x[d] = rotate(x[d] ^ x[a], 8);
                x[c] += x[d], x[b] = rotate(x[b] ^ x[c], 7);
            }
        }
        UNROLLED for (int i = 0; i < 16; i++) words[i][s] = x[i] + start[i];
    }
}

static void squares(uint32_t key, uint32_t block) {
    const uint64_t wide_key = 0x9E3779B97F4A7C15u + 2 * key;
    EACH_STREAM {
        uint64_t first = ((uint64_t)s << 32 | block) * wide_key, x = first;
        UNROLLED for (int round = 0; round < 4; round++) {
            x = x * x + first + round % 2 * wide_key;
            x = x >> 32 | x << 32;
        }
        words[0][s] = (uint32_t)x;
    }
}

static void report(const char *name, void (*volatile fill)(uint32_t, uint32_t), int bits) {
    double best = 1e9;
    for (uint32_t trial = 0; trial < TRIALS; trial++) {
        clock_t began = clock();
        for (uint32_t block = 0; block < CALLS; block++) fill(trial, block);
        double each = 1e9 * (double)(clock() - began) / CLOCKS_PER_SEC / CALLS / STREAMS;
        if (each < best) best = each;
    }
    int table = (12 * 16 + bits - 1) / bits, deck = (80 * 16 + bits - 1) / bits;
    printf("%-16s %6.1f ns for 12 draws %6.1f ns for 80\n", name, best * table, best * deck);
}

int main(void) {
    report("Philox4x32-10", philox, 128);
    report("Threefry4x32-20", threefry, 128);
    report("ChaCha8", chacha8, 512);
    report("Squares32", squares, 32);
    return 0;
}
