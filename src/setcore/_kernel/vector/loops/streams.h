/* The streams of stream.h, one in each lane, for LANES consecutive indexes. */
#pragma once
#include "../stream.h"

typedef struct {
    const uint8_t *key;
    uint64_t start;
    int purpose;
    /* Word lane w of group g serves byte lane 4w + g, so draws pack into bytes by shifts alone. */
    vec words[4][BLOCK_WORDS];
} Streams;

VECTOR_INLINE void mix_vectors(vec *x, int a, int b, int c, int d) {
    x[a] = vec_add32(x[a], x[b]), x[d] = vec_rotate32(vec_xor(x[d], x[a]), 16);
    x[c] = vec_add32(x[c], x[d]), x[b] = vec_rotate32(vec_xor(x[b], x[c]), 12);
    x[a] = vec_add32(x[a], x[b]), x[d] = vec_rotate32(vec_xor(x[d], x[a]), 8);
    x[c] = vec_add32(x[c], x[d]), x[b] = vec_rotate32(vec_xor(x[b], x[c]), 7);
}

/* The index of each word lane, as its two halves. */
VECTOR_INLINE void spread_indexes(uint64_t first, vec *low, vec *high) {
    static const uint8_t STEPS[16][4] = {{0},  {4},  {8},  {12}, {16}, {20}, {24}, {28},
                                         {32}, {36}, {40}, {44}, {48}, {52}, {56}, {60}};
    vec first_low = vec_splat32((uint32_t)first);
    *low = vec_add32(first_low, vec_load((const uint8_t *)STEPS));
    /* The steps are small, so the low half wrapped exactly where its top bit fell. */
    vec carry = vec_right32(vec_and_not(first_low, *low), 31);
    *high = vec_add32(vec_splat32((uint32_t)(first >> 32)), carry);
}

VECTOR_FUNCTION void fill_block(Streams *streams, int block) {
    Stream first;
    stream_open(&first, streams->key, streams->start, streams->purpose);
    first.input[WORD_BLOCK] = (uint32_t)block;
    vec input[BLOCK_WORDS], x[BLOCK_WORDS];
    UNROLLED for (int i = 0; i < WORD_INDEX_LOW; i++) input[i] = vec_splat32(first.input[i]);
    for (int group = 0; group < 4; group++) {
        spread_indexes(streams->start + group, &input[WORD_INDEX_LOW], &input[WORD_INDEX_HIGH]);
        UNROLLED for (int i = 0; i < BLOCK_WORDS; i++) x[i] = input[i];
        CHACHA8_ROUNDS(mix_vectors, x)
        UNROLLED for (int i = 0; i < BLOCK_WORDS; i++)
            streams->words[group][i] = vec_add32(x[i], input[i]);
    }
}

VECTOR_INLINE void open_streams(Streams *streams, const uint8_t *key, uint64_t start, int purpose) {
    streams->key = key;
    streams->start = start;
    streams->purpose = purpose;
}

/* Draws again, by the scalar rule, in the few lanes whose value may have to be rejected. */
VECTOR_FUNCTION vec redrawn(const Streams *streams, int draw, const vec *bounds, vec doubt,
                            vec value) {
    uint8_t doubts[LANES], values[LANES], halves[2][LANES];
    vec_store(doubts, doubt);
    vec_store(values, value);
    for (int parity = 0; parity < 2; parity++) vec_store(halves[parity], bounds[parity]);
    for (int lane = 0; lane < LANES; lane++) {
        if (!doubts[lane]) continue;
        const uint8_t *word = &halves[lane % 2][lane / 2 * 2];
        uint32_t bound = word[0] | (uint32_t)word[1] << 8;
        Stream stream;
        stream_open(&stream, streams->key, streams->start + lane, streams->purpose);
        stream_seek(&stream, (uint64_t)draw);
        values[lane] = (uint8_t)draw_from_block(&stream, draw % BLOCK_DRAWS, bound);
    }
    return vec_load(values);
}

/* The 16 random bits of one draw, for the even byte lanes or the odd ones. */
VECTOR_INLINE vec random_bits(const Streams *streams, int place, int parity) {
    vec a = streams->words[parity][place / 2], b = streams->words[parity + 2][place / 2];
    vec low_half = vec_splat32(0xFFFF);
    if (place % 2) return vec_or(vec_right32(a, 16), vec_and_not(b, low_half));
    return vec_or(vec_and(a, low_half), vec_left32(b, 16));
}

/* Draw number `draw` of each lane. The bounds, of up to 256, are 16-bit words for the even lanes
 * and for the odd ones. Take the draws in order from 0. */
VECTOR_INLINE vec draw_below(Streams *streams, int draw, vec even_bounds, vec odd_bounds) {
    int place = draw % BLOCK_DRAWS;
    if (place == 0) fill_block(streams, draw / BLOCK_DRAWS);

    vec bounds[2] = {even_bounds, odd_bounds}, values[2], doubts[2];
    UNROLLED for (int parity = 0; parity < 2; parity++) {
        vec bits = random_bits(streams, place, parity);
        values[parity] = vec_multiply_high16(bits, bounds[parity]);
        doubts[parity] = vec_excess16(bounds[parity], vec_multiply_low16(bits, bounds[parity]));
    }
    /* Only a bound of 256 can overflow a byte here, and it rejects nothing. */
    vec value = vec_or(values[0], vec_left32(values[1], 8));
    vec doubt = vec_or(doubts[0], vec_left32(doubts[1], 8));
    if (!mask_any(mask_and_differ(mask_all(), doubt, vec_splat(0)))) return value;
    return redrawn(streams, draw, bounds, doubt, value);
}

VECTOR_INLINE vec draw_below_each(Streams *streams, int draw, vec bounds) {
    vec low_bytes = vec_splat32(0x00FF00FF);
    vec even = vec_and(bounds, low_bytes), odd = vec_and(vec_right32(bounds, 8), low_bytes);
    return draw_below(streams, draw, even, odd);
}
