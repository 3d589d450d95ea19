/* SSE2, which every x86-64 CPU has. plain.h says what each operation means. */
#ifdef SETCORE_EMULATE
#include <simde/x86/sse2.h>
#else
#include <emmintrin.h>
#endif

#define TARGET
enum { LANES = 16 };
typedef __m128i vec;

#define vec_load(from) _mm_loadu_si128((const vec *)(from))
#define vec_store(to, a) _mm_storeu_si128((vec *)(to), a)
#define vec_load_rows(from, stride) ((void)(stride), vec_load(from))
#define vec_zip_low _mm_unpacklo_epi8
#define vec_zip_high _mm_unpackhi_epi8

#define vec_and _mm_and_si128
#define vec_or _mm_or_si128
#define vec_xor _mm_xor_si128
#define vec_and_not(a, b) _mm_andnot_si128(b, a)

#define vec_splat(byte) _mm_set1_epi8((char)(byte))
#define vec_add _mm_add_epi8
#define vec_sub _mm_sub_epi8
#define vec_min _mm_min_epu8
#define vec_max _mm_max_epu8
#define vec_equal _mm_cmpeq_epi8
#define vec_greater _mm_cmpgt_epi8

#define vec_multiply_low16 _mm_mullo_epi16
#define vec_multiply_high16 _mm_mulhi_epu16
#define vec_excess16 _mm_subs_epu16

#define vec_splat32(word) _mm_set1_epi32((int)(word))
#define vec_add32 _mm_add_epi32
#define vec_left32 _mm_slli_epi32
#define vec_right32 _mm_srli_epi32
#define vec_rotate32(a, by)                                                   \
    ((by) == 16 ? _mm_shufflehi_epi16(_mm_shufflelo_epi16(a, 0xB1), 0xB1) \
                : vec_or(vec_left32(a, by), vec_right32(a, 32 - (by))))

/* SSE2 has no byte shuffle, so the lookup goes through memory. */
#define SLOW_LOOKUP
VECTOR_INLINE vec vec_lookup(const uint8_t *table, vec indexes) {
    uint8_t bytes[LANES];
    vec_store(bytes, indexes);
    uint64_t low = 0, high = 0;
    UNROLLED for (int lane = 0; lane < 8; lane++) {
        low |= (uint64_t)table[bytes[lane]] << 8 * lane;
        high |= (uint64_t)table[bytes[lane + 8]] << 8 * lane;
    }
    return _mm_set_epi64x((int64_t)high, (int64_t)low);
}

VECTOR_INLINE vec vec_select(vec where, vec a, vec b) {
    return vec_or(vec_and(where, a), vec_and_not(b, where));
}

VECTOR_INLINE int mask_any(vec where) { return _mm_movemask_epi8(where) != 0; }

VECTOR_INLINE int mask_count(vec where) {
    vec halves = _mm_sad_epu8(vec_and(where, vec_splat(1)), vec_splat(0));
    return _mm_cvtsi128_si32(halves) + _mm_extract_epi16(halves, 4);
}

#include "byte_masks.h"
