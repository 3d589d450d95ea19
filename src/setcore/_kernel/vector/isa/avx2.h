/* AVX2. Its shuffles work within each 16-byte half. plain.h says what each operation means. */
#ifdef SETCORE_EMULATE
#include <simde/x86/avx2.h>
#define TARGET
#define _mm_popcnt_u32 __builtin_popcount
#else
#include <immintrin.h>
#define TARGET COMPILE_FOR("avx2,popcnt")
#endif

enum { LANES = 32 };
typedef __m256i vec;

#define load_16_bytes(from) _mm_loadu_si128((const __m128i *)(from))
#define vec_load(from) _mm256_loadu_si256((const vec *)(from))
#define vec_store(to, a) _mm256_storeu_si256((vec *)(to), a)
#define vec_zip_low _mm256_unpacklo_epi8
#define vec_zip_high _mm256_unpackhi_epi8

VECTOR_INLINE vec vec_load_rows(const uint8_t *from, size_t stride) {
    vec low = _mm256_castsi128_si256(load_16_bytes(from));
    return _mm256_inserti128_si256(low, load_16_bytes(from + stride), 1);
}

#define vec_and _mm256_and_si256
#define vec_or _mm256_or_si256
#define vec_xor _mm256_xor_si256
#define vec_and_not(a, b) _mm256_andnot_si256(b, a)

#define vec_splat(byte) _mm256_set1_epi8((char)(byte))
#define vec_add _mm256_add_epi8
#define vec_sub _mm256_sub_epi8
#define vec_min _mm256_min_epu8
#define vec_max _mm256_max_epu8
#define vec_equal _mm256_cmpeq_epi8
#define vec_greater _mm256_cmpgt_epi8
#define vec_select(where, a, b) _mm256_blendv_epi8(b, a, where)

#define vec_multiply_low16 _mm256_mullo_epi16
#define vec_multiply_high16 _mm256_mulhi_epu16
#define vec_excess16 _mm256_subs_epu16

#define vec_splat32(word) _mm256_set1_epi32((int)(word))
#define vec_add32 _mm256_add_epi32
#define vec_left32 _mm256_slli_epi32
#define vec_right32 _mm256_srli_epi32
#define vec_rotate32(a, by)                        \
    ((by) == 16  ? permute_in_words(a, 0x01000302) \
     : (by) == 8 ? permute_in_words(a, 0x02010003) \
                 : vec_or(vec_left32(a, by), vec_right32(a, 32 - (by))))

/* A rotation by whole bytes is one shuffle rather than two shifts and an or. */
VECTOR_INLINE vec permute_in_words(vec a, int order) {
    const int next = 0x04040404;
    __m128i half = _mm_setr_epi32(order, order + next, order + 2 * next, order + 3 * next);
    return _mm256_shuffle_epi8(a, _mm256_broadcastsi128_si256(half));
}

/* A shuffle looks up 16 entries, and gives 0 for a negative index. Each row of the table is
 * applied as its difference from the row before, so the rows up to the right one telescope. */
VECTOR_INLINE vec vec_lookup(const uint8_t *table, vec indexes) {
    vec found = vec_splat(0), before = vec_splat(0);
    UNROLLED for (int first = 0; first <= DECK_SIZE; first += 16) {
        vec row = _mm256_broadcastsi128_si256(load_16_bytes(table + first));
        vec within_row = vec_sub(indexes, vec_splat(first));
        found = vec_xor(found, _mm256_shuffle_epi8(vec_xor(row, before), within_row));
        before = row;
    }
    return found;
}

#define mask_any(where) (_mm256_movemask_epi8(where) != 0)
#define mask_count(where) _mm_popcnt_u32((uint32_t)_mm256_movemask_epi8(where))

#include "byte_masks.h"
