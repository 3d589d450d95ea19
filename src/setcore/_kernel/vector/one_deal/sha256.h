/* SHA-256, as FIPS 180-4 gives it. For a text as short as a seed, hashlib's setting up alone takes
 * longer than shuffling, dealing and searching a table. */
#ifndef SETCORE_SHA256_H
#define SETCORE_SHA256_H

#include "../stream.h"

static const uint32_t SHA256_START[8] = {
    0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19,
};

static const uint32_t SHA256_ROUND[64] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2,
};

static inline uint32_t rotate_right(uint32_t word, int by) { return rotate_word(word, 32 - by); }

static inline void sha256_block(uint32_t *state, const uint8_t *block) {
    uint32_t w[64];
    for (int i = 0; i < 16; i++, block += 4)
        w[i] = (uint32_t)block[0] << 24 | block[1] << 16 | block[2] << 8 | block[3];
    uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
    uint32_t e = state[4], f = state[5], g = state[6], h = state[7];
    UNROLLED for (int i = 0; i < 64; i++) {
        if (i >= 16) {
            uint32_t x = w[i - 15], y = w[i - 2];
            w[i] = w[i - 16] + (rotate_right(x, 7) ^ rotate_right(x, 18) ^ x >> 3) + w[i - 7] +
                   (rotate_right(y, 17) ^ rotate_right(y, 19) ^ y >> 10);
        }
        uint32_t from_e = h + (rotate_right(e, 6) ^ rotate_right(e, 11) ^ rotate_right(e, 25)) +
                          (g ^ (e & (f ^ g))) + SHA256_ROUND[i] + w[i];
        uint32_t from_a = (rotate_right(a, 2) ^ rotate_right(a, 13) ^ rotate_right(a, 22)) +
                          ((a & b) | (c & (a | b)));
        h = g, g = f, f = e, e = d + from_e, d = c, c = b, b = a, a = from_e + from_a;
    }
    state[0] += a, state[1] += b, state[2] += c, state[3] += d;
    state[4] += e, state[5] += f, state[6] += g, state[7] += h;
}

static inline void write_big_endian(uint8_t *to, uint32_t word) {
    uint8_t bytes[4] = {word >> 24, word >> 16 & 0xFF, word >> 8 & 0xFF, word & 0xFF};
    memcpy(to, bytes, sizeof bytes);
}

/* A text in blocks of 64 bytes. The last one or two are a padded copy. */
typedef struct {
    const uint8_t *text;
    size_t whole, count;
    uint8_t ending[2 * 64];
} Blocks;

static inline void cut_into_blocks(Blocks *blocks, const uint8_t *text, size_t length) {
    size_t left = length % 64, padded = left < 56 ? 64 : 128;
    blocks->text = text, blocks->whole = length / 64, blocks->count = length / 64 + padded / 64;
    memset(blocks->ending, 0, 64); /* in halves, or gcc picks a slow string instruction */
    if (padded > 64) memset(blocks->ending + 64, 0, 64);
    memcpy(blocks->ending, text + length - left, left);
    blocks->ending[left] = 0x80;
    write_big_endian(blocks->ending + padded - 8, (uint32_t)((uint64_t)length * 8 >> 32));
    write_big_endian(blocks->ending + padded - 4, (uint32_t)(length * 8));
}

static inline const uint8_t *block_at(const Blocks *blocks, size_t i) {
    return i < blocks->whole ? blocks->text + 64 * i : blocks->ending + 64 * (i - blocks->whole);
}

static void sha256_plain(const uint8_t *text, size_t length, uint8_t *digest) {
    uint32_t state[8];
    Blocks blocks;
    cut_into_blocks(&blocks, text, length);
    memcpy(state, SHA256_START, sizeof state);
    for (size_t i = 0; i < blocks.count; i++) sha256_block(state, block_at(&blocks, i));
    UNROLLED for (int i = 0; i < 8; i++) write_big_endian(digest + 4 * i, state[i]);
}

#endif
