/* Quads, in a pack of up to 256 cards: two pairs whose ids have the same XOR. */

#define SET_SIZE 4
#define FOR_COMMON_SIZES(each) each(11)
enum { USUAL_SIZE = 11, UNROLLED_POSITIONS = 12, MOST_POSITIONS = 24, KEY_PARTS = 1 };
enum { COUNTED_IN_A_BYTE = 19 }; /* three cards are in one quad at most, and 969 / 4 is 242 */

typedef vec Card;
typedef struct { vec parts[KEY_PARTS]; } Key;

VECTOR_INLINE vec packed(vec ids) { return ids; }
VECTOR_INLINE Card unpacked(vec ids) { return ids; }

VECTOR_INLINE Key key_of_pair(const Card *a, const Card *b) { return (Key){{vec_xor(*a, *b)}}; }
VECTOR_INLINE mask keys_match(Key a, Key b) { return vec_equal(a.parts[0], b.parts[0]); }
