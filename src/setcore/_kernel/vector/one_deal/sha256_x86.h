/* SHA-256's block function in the SHA instructions, each of which does two rounds. */
#include <immintrin.h>

#include "sha256.h"

#define WITH_SHA COMPILE_FOR("sha,sse4.1")

static inline WITH_SHA void sha256_block_x86(uint32_t *state, const uint8_t *block) {
    enum { REVERSED = 0x1B, HIGH_HALF = 0x0E };
    const __m128i big_endian = _mm_setr_epi8(3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12);
    __m128i *halves = (__m128i *)state;

    /* The instructions keep the eight words in this order, named from the top lane down. */
    __m128i abcd = _mm_shuffle_epi32(_mm_loadu_si128(halves), REVERSED);
    __m128i efgh = _mm_shuffle_epi32(_mm_loadu_si128(halves + 1), REVERSED);
    __m128i abef = _mm_unpackhi_epi64(efgh, abcd), cdgh = _mm_unpacklo_epi64(efgh, abcd);

    __m128i w[16]; /* the schedule, four words in each */
    UNROLLED for (int i = 0; i < 16; i++) {
        if (i < 4) {
            w[i] = _mm_shuffle_epi8(_mm_loadu_si128((const __m128i *)block + i), big_endian);
        } else {
            __m128i seven_back = _mm_alignr_epi8(w[i - 1], w[i - 2], 4);
            __m128i older = _mm_add_epi32(_mm_sha256msg1_epu32(w[i - 4], w[i - 3]), seven_back);
            w[i] = _mm_sha256msg2_epu32(older, w[i - 1]);
        }
        __m128i added = _mm_add_epi32(w[i], _mm_loadu_si128((const __m128i *)SHA256_ROUND + i));
        /* Two rounds make the old abef the new cdgh, so the two change roles and change back. */
        cdgh = _mm_sha256rnds2_epu32(cdgh, abef, added);
        abef = _mm_sha256rnds2_epu32(abef, cdgh, _mm_shuffle_epi32(added, HIGH_HALF));
    }
    abcd = _mm_add_epi32(abcd, _mm_unpackhi_epi64(cdgh, abef));
    efgh = _mm_add_epi32(efgh, _mm_unpacklo_epi64(cdgh, abef));
    _mm_storeu_si128(halves, _mm_shuffle_epi32(abcd, REVERSED));
    _mm_storeu_si128(halves + 1, _mm_shuffle_epi32(efgh, REVERSED));
}

static WITH_SHA void sha256_x86(const uint8_t *text, size_t length, uint8_t *digest) {
    sha256_by(sha256_block_x86, text, length, digest);
}
