/* AVX-512 with VBMI, which looks up 128 bytes in one instruction. Comparisons give mask
 * registers, a bit for each lane. plain.h says what each operation means. */
#ifdef SETCORE_EMULATE
#include "emulated_avx512.h"
#define TARGET
#else
#include <immintrin.h>
#define TARGET COMPILE_FOR("avx512f,avx512bw,avx512vbmi,popcnt")
#endif

enum { LANES = 64 };
typedef __m512i vec;
typedef __mmask64 mask;

#define load_16_bytes(from) _mm_loadu_si128((const __m128i *)(from))
#define vec_load _mm512_loadu_si512
#define vec_store _mm512_storeu_si512
#define vec_zip_low _mm512_unpacklo_epi8
#define vec_zip_high _mm512_unpackhi_epi8

VECTOR_INLINE vec vec_load_rows(const uint8_t *from, size_t stride) {
    vec rows = _mm512_castsi128_si512(load_16_bytes(from));
    rows = _mm512_inserti32x4(rows, load_16_bytes(from + stride), 1);
    rows = _mm512_inserti32x4(rows, load_16_bytes(from + 2 * stride), 2);
    return _mm512_inserti32x4(rows, load_16_bytes(from + 3 * stride), 3);
}

#define vec_and _mm512_and_si512
#define vec_or _mm512_or_si512
#define vec_xor _mm512_xor_si512
#define vec_and_not(a, b) _mm512_andnot_si512(b, a)

#define vec_splat(byte) _mm512_set1_epi8((char)(byte))
#define vec_add _mm512_add_epi8
#define vec_sub _mm512_sub_epi8
#define vec_min _mm512_min_epu8
#define vec_max _mm512_max_epu8
#define vec_equal _mm512_cmpeq_epi8_mask
#define vec_greater _mm512_cmpgt_epi8_mask
#define vec_select(where, a, b) _mm512_mask_blend_epi8(where, b, a)
#define vec_where _mm512_maskz_mov_epi8
#define vec_increment(a, where) _mm512_mask_add_epi8(a, where, a, vec_splat(1))
#define vec_lookup(table, indexes) \
    _mm512_permutex2var_epi8(vec_load(table), indexes, vec_load((table) + 64))

#define vec_multiply_low16 _mm512_mullo_epi16
#define vec_multiply_high16 _mm512_mulhi_epu16
#define vec_excess16 _mm512_subs_epu16

#define vec_splat32(word) _mm512_set1_epi32((int)(word))
#define vec_add32 _mm512_add_epi32
#define vec_left32 _mm512_slli_epi32
#define vec_right32 _mm512_srli_epi32
#define vec_rotate32 _mm512_rol_epi32

#define mask_all() (~(mask)0)
#define mask_none() ((mask)0)
#define mask_and(a, b) ((a) & (b))
#define mask_or(a, b) ((a) | (b))
#define mask_and_not(a, b) ((a) & ~(b))
#define mask_and_differ _mm512_mask_cmpneq_epi8_mask
#define mask_any(where) ((where) != 0)
#define mask_count(where) ((int)_mm_popcnt_u64(where))

/* A run keeps the least difference so far. A chain of masked compares is one instruction shorter,
 * but up to three times slower on Zen 5, where each waits long for the mask before it. */
#define run_start() vec_splat(0xFF)
#define run_compare(run, a, b) vec_min(run, vec_xor(a, b))
#define run_compare_both(run, a, b, c, d) vec_min(run, vec_or(vec_xor(a, b), vec_xor(c, d)))
#define run_any_equal(run) vec_equal(run, vec_splat(0))
