/* SHA-256 in the SHA instructions, each of which does two rounds. */
#include <immintrin.h>

#include "sha256.h"

#define WITH_SHA COMPILE_FOR("sha,sse4.1")
#define four_words(from, i) _mm_loadu_si128((const __m128i *)(from) + (i))

/* The instructions keep the words a to h in this order, named from the top lane down. */
typedef struct {
    __m128i abef, cdgh;
} HashState;

static inline WITH_SHA void sha256_block_x86(HashState *state, const uint8_t *block) {
    enum { HIGH_HALF = 0x0E };
    const __m128i big_endian = _mm_setr_epi8(3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12);
    __m128i abef = state->abef, cdgh = state->cdgh;
    __m128i w[16]; /* the schedule, four words in each */
    UNROLLED for (int i = 0; i < 16; i++) {
        if (i < 4) {
            w[i] = _mm_shuffle_epi8(four_words(block, i), big_endian);
        } else {
            __m128i seven_back = _mm_alignr_epi8(w[i - 1], w[i - 2], 4);
            __m128i older = _mm_add_epi32(_mm_sha256msg1_epu32(w[i - 4], w[i - 3]), seven_back);
            w[i] = _mm_sha256msg2_epu32(older, w[i - 1]);
        }
        __m128i added = _mm_add_epi32(w[i], four_words(SHA256_ROUND, i));
        /* Two rounds make the old abef the new cdgh, so the two change roles and change back. */
        cdgh = _mm_sha256rnds2_epu32(cdgh, abef, added);
        abef = _mm_sha256rnds2_epu32(abef, cdgh, _mm_shuffle_epi32(added, HIGH_HALF));
    }
    state->abef = _mm_add_epi32(state->abef, abef), state->cdgh = _mm_add_epi32(state->cdgh, cdgh);
}

static WITH_SHA void sha256_x86(const uint8_t *text, size_t length, uint8_t *digest) {
    const __m128i backwards = _mm_setr_epi8(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
    const int *start = (const int *)SHA256_START;
    HashState state = {_mm_set_epi32(start[0], start[1], start[4], start[5]),
                       _mm_set_epi32(start[2], start[3], start[6], start[7])};
    Blocks blocks;
    cut_into_blocks(&blocks, text, length);
    for (size_t i = 0; i < blocks.count; i++) sha256_block_x86(&state, block_at(&blocks, i));
    __m128i abcd = _mm_unpackhi_epi64(state.cdgh, state.abef);
    __m128i efgh = _mm_unpacklo_epi64(state.cdgh, state.abef);
    _mm_storeu_si128((__m128i *)digest, _mm_shuffle_epi8(abcd, backwards));
    _mm_storeu_si128((__m128i *)digest + 1, _mm_shuffle_epi8(efgh, backwards));
}
