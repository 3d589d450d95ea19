/* Four digits of base 3 as bit patterns in which the third card costs three logic operations.
 *
 * A pattern has two bits for each attribute: in the low nibble "the digit is not 1", and in the
 * high nibble "the digit is not 2". The third card's digit is 1 for the digits (0, 2), (2, 0) and
 * (1, 1): just when each card has a 0 exactly if the other has a 2. Likewise with 1 and 2
 * exchanged, so both nibbles are two xors and an or. */
#pragma once

#define DIGIT_BITS(id, place, bit) \
    (((id) / place % 3 != 1) << bit | ((id) / place % 3 != 2) << (4 + bit))
#define PATTERN(id) \
    (DIGIT_BITS(id, 1, 0) | DIGIT_BITS(id, 3, 1) | DIGIT_BITS(id, 9, 2) | DIGIT_BITS(id, 27, 3))
#define PATTERNS_3(id) PATTERN(id), PATTERN(id + 1), PATTERN(id + 2)
#define PATTERNS_9(id) PATTERNS_3(id), PATTERNS_3(id + 3), PATTERNS_3(id + 6)
#define PATTERNS_27(id) PATTERNS_9(id), PATTERNS_9(id + 9), PATTERNS_9(id + 18)

/* No third card has this pattern, not even that of two gaps or of a gap and a card. */
enum { GAP_PATTERN = 0x01 };

static const uint8_t PATTERNS[128] = {PATTERNS_27(0), PATTERNS_27(27), PATTERNS_27(54)};

/* Any byte is safe, but only an id gives a meaningful pattern. */
VECTOR_INLINE vec patterns_of(vec ids) {
#ifdef SLOW_LOOKUP
    /* Long division, a digit at a time. */
    vec pattern = vec_splat(0xFF);
    UNROLLED for (int bit = 3, place = 27; bit >= 0; bit--, place /= 3) {
        mask one = vec_greater(ids, vec_splat(place - 1));
        mask two = vec_greater(ids, vec_splat(2 * place - 1));
        ids = vec_sub(vec_sub(ids, vec_and(one, vec_splat(place))), vec_and(two, vec_splat(place)));
        pattern = vec_xor(pattern, vec_and(one, vec_splat(0x01 << bit)));
        pattern = vec_xor(pattern, vec_and(two, vec_splat(0x11 << bit)));
    }
    return pattern;
#else
    return vec_lookup(PATTERNS, vec_min(ids, vec_splat(DECK_SIZE)));
#endif
}

/* `zero` has both bits of each attribute whose digit is 0; `other` is the rest of the pattern. */
typedef struct { vec pattern, zero, other; } Trits;

VECTOR_INLINE Trits trits_of(vec pattern) {
    vec nibble = vec_and(vec_and(pattern, vec_right32(pattern, 4)), vec_splat(0x0F));
    vec zero = vec_or(nibble, vec_left32(nibble, 4));
    return (Trits){pattern, zero, vec_xor(pattern, zero)};
}

VECTOR_INLINE vec third_pattern(const Trits *a, const Trits *b) {
    return vec_or(vec_xor(a->zero, b->other), vec_xor(a->other, b->zero));
}

/* Exchanges the digits 1 and 2, and so the nibbles. */
VECTOR_INLINE vec negative_pattern(vec pattern) {
    vec low = vec_splat(0x0F);
    return vec_or(vec_left32(vec_and(pattern, low), 4), vec_and(vec_right32(pattern, 4), low));
}

VECTOR_INLINE Trits trits_as_gaps(Trits trits, mask gaps) {
    trits.pattern = vec_select(gaps, vec_splat(GAP_PATTERN), trits.pattern);
    trits.zero = vec_select(gaps, vec_splat(0), trits.zero);
    trits.other = vec_select(gaps, vec_splat(0), trits.other);
    return trits;
}

VECTOR_INLINE vec differing_trits(const Trits *a, const Trits *b) {
    vec bits = vec_xor(a->pattern, b->pattern);
    bits = vec_or(bits, vec_right32(bits, 4));
    bits = vec_add(vec_and(bits, vec_splat(5)), vec_and(vec_right32(bits, 1), vec_splat(5)));
    return vec_add(vec_and(bits, vec_splat(3)), vec_and(vec_right32(bits, 2), vec_splat(3)));
}
