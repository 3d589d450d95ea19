/* AVX-512 on any CPU, for tests: SIMDe, and the few operations that older versions of it lack. */
#include <simde/x86/avx512.h>
#define __mmask64 simde__mmask64
#define _mm_popcnt_u64 __builtin_popcountll

#ifndef _mm512_mask_cmpneq_epi8_mask
#define _mm512_mask_cmpneq_epi8_mask(where, a, b) ((where) & ~_mm512_cmpeq_epi8_mask(a, b))
#endif

#ifndef _mm512_mulhi_epu16
static inline __m512i _mm512_mulhi_epu16(__m512i a, __m512i b) {
    uint16_t left[32], right[32];
    _mm512_storeu_si512(left, a);
    _mm512_storeu_si512(right, b);
    for (int i = 0; i < 32; i++) left[i] = (uint16_t)((uint32_t)left[i] * right[i] >> 16);
    return _mm512_loadu_si512(left);
}
#endif
