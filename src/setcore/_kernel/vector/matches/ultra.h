/* Ultra sets, in a pack of up to 81 cards: two pairs that have the same third card.
 *
 * Four cards can be paired in three ways. Either a + b = c + d, or a - b = ±(c - d), which covers
 * the other two. So a pair's key has its third card and its direction, and either may match. */
#include "patterns.h"

#define SET_SIZE 4
#define FOR_COMMON_SIZES(each) /* unrolled, its keys spill out of the registers */
enum { USUAL_SIZE = 12, UNROLLED_POSITIONS = 2, MOST_POSITIONS = 24, KEY_PARTS = 2 };
enum { COUNTED_IN_A_BYTE = 13 }; /* 78 pairs, six to a third card, make 13 * 15 = 195 sets */

typedef struct { Trits trits, negative; } Card;
typedef struct { vec parts[KEY_PARTS]; } Key;

#define packed patterns_of

VECTOR_INLINE Card unpacked(vec pattern) {
    return (Card){trits_of(pattern), trits_of(negative_pattern(pattern))};
}

VECTOR_INLINE Key key_of_pair(const Card *a, const Card *b) {
    vec forward = third_pattern(&a->negative, &b->trits);
    vec backward = third_pattern(&a->trits, &b->negative);
    return (Key){{third_pattern(&a->trits, &b->trits), vec_min(forward, backward)}};
}

VECTOR_INLINE mask keys_match(Key a, Key b) {
    return mask_or(vec_equal(a.parts[0], b.parts[0]), vec_equal(a.parts[1], b.parts[1]));
}
