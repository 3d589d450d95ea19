/* The vector operations in plain C: their definition, and the back end of other architectures.
 * Operations work on bytes unless their names end in 16 or 32. Words are little-endian. */
#define TARGET
enum { LANES = 16 };
typedef struct { uint8_t bytes[LANES]; } vec;

static inline uint32_t get_word(vec a, int width, int i) {
    uint32_t word = 0;
    for (int byte = 0; byte < width; byte++) word |= (uint32_t)a.bytes[i * width + byte] << 8 * byte;
    return word;
}

/* Defines an operation by its value in word `i`, for words of `width` bytes. */
#define OPERATION(signature, width, value)                                  \
    static inline vec signature {                                           \
        vec result;                                                         \
        for (int i = 0; i < LANES / width; i++)                             \
            for (int byte = 0; byte < width; byte++)                        \
                result.bytes[i * width + byte] = (uint8_t)((value) >> 8 * byte); \
        return result;                                                      \
    }
#define A a.bytes[i]
#define B b.bytes[i]
#define A16 get_word(a, 2, i)
#define B16 get_word(b, 2, i)
#define A32 get_word(a, 4, i)

OPERATION(vec_load(const uint8_t *from), 1, from[i])
static inline void vec_store(uint8_t *to, vec a) { memcpy(to, a.bytes, LANES); }

/* Wider vectors load 16 bytes from each multiple of `stride`, and zip within each 16 bytes. */
#define vec_load_rows(from, stride) ((void)(stride), vec_load(from))
OPERATION(vec_zip_low(vec a, vec b), 1, (i % 2 ? b : a).bytes[i / 2])
OPERATION(vec_zip_high(vec a, vec b), 1, (i % 2 ? b : a).bytes[8 + i / 2])

OPERATION(vec_and(vec a, vec b), 1, A & B)
OPERATION(vec_or(vec a, vec b), 1, A | B)
OPERATION(vec_xor(vec a, vec b), 1, A ^ B)
OPERATION(vec_and_not(vec a, vec b), 1, A & ~B)

OPERATION(vec_splat(int value), 1, value)
OPERATION(vec_add(vec a, vec b), 1, A + B)
OPERATION(vec_sub(vec a, vec b), 1, A - B)
OPERATION(vec_min(vec a, vec b), 1, A < B ? A : B)
OPERATION(vec_max(vec a, vec b), 1, A > B ? A : B)
OPERATION(vec_equal(vec a, vec b), 1, A == B ? 0xFF : 0)
OPERATION(vec_greater(vec a, vec b), 1, (int8_t)A > (int8_t)B ? 0xFF : 0)
OPERATION(vec_select(vec where, vec a, vec b), 1, where.bytes[i] ? A : B)

/* The table has 128 entries, and no index is above DECK_SIZE. */
OPERATION(vec_lookup(const uint8_t *table, vec a), 1, table[A])

OPERATION(vec_multiply_low16(vec a, vec b), 2, A16 * B16)
OPERATION(vec_multiply_high16(vec a, vec b), 2, A16 * B16 >> 16)
OPERATION(vec_excess16(vec a, vec b), 2, A16 > B16 ? A16 - B16 : 0)

OPERATION(vec_splat32(uint32_t word), 4, word)
OPERATION(vec_add32(vec a, vec b), 4, A32 + get_word(b, 4, i))
OPERATION(vec_left32(vec a, int by), 4, A32 << by)
OPERATION(vec_right32(vec a, int by), 4, A32 >> by)
OPERATION(vec_rotate32(vec a, int by), 4, A32 << by | A32 >> (32 - by))

static inline int mask_count(vec where) {
    int count = 0;
    for (int i = 0; i < LANES; i++) count += where.bytes[i] != 0;
    return count;
}
#define mask_any(where) (mask_count(where) != 0)

#undef A
#undef B
#include "byte_masks.h"
