/* places.h with the ChaCha block in four vectors of 128 bits, and all the places in one. */
#include "../isa/avx2.h"
#include "places.h"

#define rotate_row(row, by) _mm_or_si128(_mm_slli_epi32(row, by), _mm_srli_epi32(row, 32 - (by)))

/* mix_words, on the four columns at once. */
VECTOR_INLINE void mix_rows(__m128i *a, __m128i *b, __m128i *c, __m128i *d) {
    const __m128i by_16 = _mm_setr_epi8(2, 3, 0, 1, 6, 7, 4, 5, 10, 11, 8, 9, 14, 15, 12, 13);
    const __m128i by_8 = _mm_setr_epi8(3, 0, 1, 2, 7, 4, 5, 6, 11, 8, 9, 10, 15, 12, 13, 14);
    *a = _mm_add_epi32(*a, *b), *d = _mm_shuffle_epi8(_mm_xor_si128(*d, *a), by_16);
    *c = _mm_add_epi32(*c, *d), *b = rotate_row(_mm_xor_si128(*b, *c), 12);
    *a = _mm_add_epi32(*a, *b), *d = _mm_shuffle_epi8(_mm_xor_si128(*d, *a), by_8);
    *c = _mm_add_epi32(*c, *d), *b = rotate_row(_mm_xor_si128(*b, *c), 7);
}

/* The first half of a block: 16 values of 16 bits. */
VECTOR_INLINE __m256i first_values(const uint32_t *input) {
    enum { LEFT = 0x39, HALF_WAY = 0x4E, RIGHT = 0x93 };
    __m128i a = load_16_bytes(input), b = load_16_bytes(input + 4);
    __m128i c = load_16_bytes(input + 8), d = load_16_bytes(input + 12);
    UNROLLED for (int pair = 0; pair < 4; pair++) {
        /* Turning three rows makes the diagonals columns. b is ready last, so it is left still. */
        mix_rows(&a, &b, &c, &d);
        a = _mm_shuffle_epi32(a, RIGHT), c = _mm_shuffle_epi32(c, LEFT);
        d = _mm_shuffle_epi32(d, HALF_WAY);
        mix_rows(&a, &b, &c, &d);
        a = _mm_shuffle_epi32(a, LEFT), c = _mm_shuffle_epi32(c, RIGHT);
        d = _mm_shuffle_epi32(d, HALF_WAY);
    }
    a = _mm_add_epi32(a, load_16_bytes(input)), b = _mm_add_epi32(b, load_16_bytes(input + 4));
    return _mm256_inserti128_si256(_mm256_castsi128_si256(a), b, 1);
}

VECTOR_FUNCTION void first_places_avx2(const Stream *stream, int count, int dealt,
                                       uint8_t *places) {
    const __m128i lanes = _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    __m256i values = first_values(stream->input);
    __m256i counts = _mm256_set1_epi16((short)count);
    __m256i bounds = _mm256_subs_epu16(counts, _mm256_cvtepu8_epi16(lanes));

    /* Only a remainder below its bound can be rejected. With 81 cards, 1 deal in 56 has one. */
    __m256i shortfalls = _mm256_subs_epu16(bounds, _mm256_mullo_epi16(values, bounds));
    if (!_mm256_testz_si256(shortfalls, shortfalls)) {
        first_places_plain(stream, count, dealt, places);
        return;
    }

    /* With their top bits flipped, bytes up to 255 keep their order in a signed comparison. */
    const __m128i top_bits = _mm_set1_epi8(-128);
    __m256i wide = _mm256_mulhi_epu16(values, bounds);
    __m128i low = _mm256_castsi256_si128(wide), high = _mm256_extracti128_si256(wide, 1);
    __m128i draws = _mm_xor_si128(_mm_packus_epi16(low, high), top_bits), moved = draws;
    __m128i lane = _mm_set1_epi8((char)(dealt - 2));
    for (int i = dealt - 2; i >= 0; i--, lane = _mm_sub_epi8(lane, _mm_set1_epi8(1))) {
        __m128i is_below = _mm_cmpgt_epi8(_mm_shuffle_epi8(draws, lane), moved);
        moved = _mm_sub_epi8(moved, _mm_andnot_si128(is_below, _mm_cmpgt_epi8(lanes, lane)));
    }
    _mm_storeu_si128((__m128i *)places, _mm_xor_si128(moved, top_bits));
}
