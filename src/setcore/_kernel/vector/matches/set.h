/* Sets of three, in a pack of up to 81 cards. README.md says what the header of a match gives. */
#include "patterns.h"

#define SET_SIZE 3
#define FOR_COMMON_SIZES(each) each(9) each(12) each(15)
enum { USUAL_SIZE = 12, UNROLLED_POSITIONS = 15, MOST_POSITIONS = 39, KEY_PARTS = 1 };
enum { COUNTED_IN_A_BYTE = 39 }; /* so many cards hold at most 39 * 38 / 6 = 247 sets */

typedef Trits Card;
typedef struct { vec parts[KEY_PARTS]; } Key;

#define packed patterns_of
#define unpacked trits_of
#define as_gaps trits_as_gaps

VECTOR_INLINE Key key_of_card(const Card *card) { return (Key){{card->pattern}}; }
VECTOR_INLINE Key key_of_pair(const Card *a, const Card *b) { return (Key){{third_pattern(a, b)}}; }

VECTOR_INLINE mask keys_match(Key a, Key b) { return vec_equal(a.parts[0], b.parts[0]); }

VECTOR_INLINE vec run_keys(vec run, Key a, Key b) {
    return run_compare(run, a.parts[0], b.parts[0]);
}

VECTOR_INLINE vec differing_attributes(const Card *a, const Card *b) {
    return differing_trits(a, b);
}
