/* Between ids of any width and bytes. These are plain loops, which compilers vectorise. */
#pragma once

/* A gap is -1, so with `shift` of 1 it is in range too. */
#define NARROW(type)                                                        \
    {                                                                       \
        type all_bits = 0;                                                  \
        for (size_t i = 0; i < count; i++) {                                \
            type id = ((const type *)ids)[i];                               \
            all_bits |= (type)(id + (type)shift), bytes[i] = (uint8_t)id;   \
        }                                                                   \
        return all_bits <= 0xFF;                                            \
    }

/* Returns whether each id, plus `shift`, fits in a byte. */
VECTOR_INLINE int narrow(const void *restrict ids, int id_bytes, size_t count, int shift,
                         uint8_t *restrict bytes) {
    if (id_bytes == 2) NARROW(uint16_t)
    if (id_bytes == 4) NARROW(uint32_t)
    NARROW(uint64_t)
}

/* Asks for the block after this one, so that it comes while this one is searched. */
static inline void fetch_next(const uint8_t *block, size_t bytes) {
    for (size_t line = 0; line < bytes; line += 64)
        prefetch((const void *)((uintptr_t)block + bytes + line));
}

#define WIDEN(type) for (size_t i = 0; i < count; i++) ((type *)ids)[i] = bytes[i]

VECTOR_INLINE void widen(const uint8_t *restrict bytes, size_t count, int id_bytes,
                         void *restrict ids) {
    if (id_bytes == 1) memcpy(ids, bytes, count);
    else if (id_bytes == 2) WIDEN(uint16_t);
    else if (id_bytes == 4) WIDEN(uint32_t);
    else WIDEN(uint64_t);
}
