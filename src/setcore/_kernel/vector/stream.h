/* Random streams, one draw at a time. Frozen: docs/seeds.md is the specification. */
#ifndef SETCORE_STREAM_H
#define SETCORE_STREAM_H

#include "common.h"

enum { PURPOSE_SHUFFLE, PURPOSE_POLICY, PURPOSE_PUZZLE, PURPOSE_SYMMETRY };
enum { KEY_BYTES = 32, BLOCK_WORDS = 16, BLOCK_DRAWS = 32 };
enum { WORD_BLOCK = 12, WORD_PURPOSE, WORD_INDEX_LOW, WORD_INDEX_HIGH };

/* ChaCha8, for a QUARTER that works on words or on vectors of them. */
#define CHACHA8_ROUNDS(QUARTER, x)           \
    for (int pair = 0; pair < 4; pair++) {   \
        QUARTER(x, 0, 4, 8, 12);             \
        QUARTER(x, 1, 5, 9, 13);             \
        QUARTER(x, 2, 6, 10, 14);            \
        QUARTER(x, 3, 7, 11, 15);            \
        QUARTER(x, 0, 5, 10, 15);            \
        QUARTER(x, 1, 6, 11, 12);            \
        QUARTER(x, 2, 7, 8, 13);             \
        QUARTER(x, 3, 4, 9, 14);             \
    }

typedef struct {
    uint32_t input[BLOCK_WORDS];
    uint32_t output[BLOCK_WORDS];
    uint64_t drawn;
} Stream;

static inline uint32_t rotate_word(uint32_t word, int by) { return word << by | word >> (32 - by); }

static inline void mix_words(uint32_t *x, int a, int b, int c, int d) {
    x[a] += x[b], x[d] = rotate_word(x[d] ^ x[a], 16);
    x[c] += x[d], x[b] = rotate_word(x[b] ^ x[c], 12);
    x[a] += x[b], x[d] = rotate_word(x[d] ^ x[a], 8);
    x[c] += x[d], x[b] = rotate_word(x[b] ^ x[c], 7);
}

static inline void chacha8(const uint32_t *input, uint32_t *output) {
    uint32_t x[BLOCK_WORDS];
    memcpy(x, input, sizeof x);
    CHACHA8_ROUNDS(mix_words, x)
    for (int i = 0; i < BLOCK_WORDS; i++) output[i] = x[i] + input[i];
}

static inline uint32_t little_endian_word(const uint8_t *bytes) {
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline void stream_open(Stream *stream, const uint8_t *key, uint64_t index, int purpose) {
    const uint8_t *constant = (const uint8_t *)"expand 32-byte k";
    for (int i = 0; i < 4; i++) stream->input[i] = little_endian_word(constant + 4 * i);
    for (int i = 0; i < 8; i++) stream->input[4 + i] = little_endian_word(key + 4 * i);
    stream->input[WORD_BLOCK] = 0;
    stream->input[WORD_PURPOSE] = (uint32_t)purpose;
    stream->input[WORD_INDEX_LOW] = (uint32_t)index;
    stream->input[WORD_INDEX_HIGH] = (uint32_t)(index >> 32);
    stream->drawn = 0;
}

/* Lemire's unbiased draw. A rejected value is replaced from a block set aside for that attempt,
 * so later draws keep their places and vector lanes stay in step. */
static inline uint32_t draw_from_block(const Stream *stream, int place, uint32_t bound) {
    const uint32_t *words = stream->output;
    uint32_t input[BLOCK_WORDS], replacement[BLOCK_WORDS];
    for (uint32_t attempt = 1;; attempt++) {
        uint32_t product = (words[place / 2] >> place % 2 * 16 & 0xFFFF) * bound;
        uint32_t remainder = product & 0xFFFF;
        if (remainder >= bound || remainder >= 0x10000 % bound) return product >> 16;
        memcpy(input, stream->input, sizeof input);
        input[WORD_PURPOSE] += attempt << 8;
        chacha8(input, replacement);
        words = replacement;
    }
}

static inline void stream_seek(Stream *stream, uint64_t draw) {
    stream->drawn = draw;
    stream->input[WORD_BLOCK] = (uint32_t)(draw / BLOCK_DRAWS);
    chacha8(stream->input, stream->output);
}

/* The next draw, uniform below a bound of 1 to 65,536. */
static inline uint32_t stream_below(Stream *stream, uint32_t bound) {
    int place = (int)(stream->drawn % BLOCK_DRAWS);
    if (place == 0) stream_seek(stream, stream->drawn);
    stream->drawn++;
    return draw_from_block(stream, place, bound);
}

/* Brings `dealt` random cards to the front, and keeps the others in their order. */
static inline void stream_shuffle(Stream *stream, uint8_t *cards, int count, int dealt) {
    for (int i = 0; i < dealt; i++) {
        uint32_t skipped = stream_below(stream, (uint32_t)(count - i));
        uint8_t card = cards[i + skipped];
        memmove(cards + i + 1, cards + i, skipped);
        cards[i] = card;
    }
}

#endif
