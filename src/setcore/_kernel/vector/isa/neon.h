/* NEON, which every 64-bit ARM CPU has. plain.h says what each operation means. */
#include <arm_neon.h>

#define TARGET
enum { LANES = 16 };
typedef uint8x16_t vec;

#define as16 vreinterpretq_u16_u8
#define as32 vreinterpretq_u32_u8
#define from16 vreinterpretq_u8_u16
#define from32 vreinterpretq_u8_u32

#define vec_load(from) vld1q_u8((const uint8_t *)(from))
#define vec_store(to, a) vst1q_u8((uint8_t *)(to), a)
#define vec_load_rows(from, stride) ((void)(stride), vec_load(from))
#define vec_zip_low vzip1q_u8
#define vec_zip_high vzip2q_u8

#define vec_and vandq_u8
#define vec_or vorrq_u8
#define vec_xor veorq_u8
#define vec_and_not vbicq_u8

#define vec_splat(byte) vdupq_n_u8((uint8_t)(byte))
#define vec_add vaddq_u8
#define vec_sub vsubq_u8
#define vec_min vminq_u8
#define vec_max vmaxq_u8
#define vec_equal vceqq_u8
#define vec_greater(a, b) vcgtq_s8(vreinterpretq_s8_u8(a), vreinterpretq_s8_u8(b))
#define vec_select vbslq_u8

#define vec_multiply_low16(a, b) from16(vmulq_u16(as16(a), as16(b)))
#define vec_excess16(a, b) from16(vqsubq_u16(as16(a), as16(b)))

VECTOR_INLINE vec vec_multiply_high16(vec a, vec b) {
    uint32x4_t low = vmull_u16(vget_low_u16(as16(a)), vget_low_u16(as16(b)));
    uint32x4_t high = vmull_high_u16(as16(a), as16(b));
    return from16(vuzp2q_u16(vreinterpretq_u16_u32(low), vreinterpretq_u16_u32(high)));
}

#define vec_splat32(word) from32(vdupq_n_u32(word))
#define vec_add32(a, b) from32(vaddq_u32(as32(a), as32(b)))
#define vec_left32(a, by) from32(vshlq_n_u32(as32(a), by))
#define vec_right32(a, by) from32(vshrq_n_u32(as32(a), by))
#define vec_rotate32(a, by) from32(vsriq_n_u32(vshlq_n_u32(as32(a), by), as32(a), 32 - (by)))

/* One lookup covers 64 entries; the second leaves alone the lanes that are out of its range. */
VECTOR_INLINE vec vec_lookup(const uint8_t *table, vec indexes) {
    vec found = vqtbl4q_u8(vld1q_u8_x4(table), indexes);
    return vqtbx2q_u8(found, vld1q_u8_x2(table + 64), vec_sub(indexes, vec_splat(64)));
}

#define mask_any(where) (vmaxvq_u8(where) != 0)
#define mask_count(where) ((int)vaddvq_u8(vshrq_n_u8(where, 7)))

#include "byte_masks.h"
