/* Sets of three, in a pack of 243 cards. A pattern has room for four attributes, so the first is
 * kept beside it, as what it adds to an id: 0, 81 or 162. */
#include "patterns.h"

#define SET_SIZE 3
#define FOR_COMMON_SIZES(each) each(16)
enum { USUAL_SIZE = 16, UNROLLED_POSITIONS = 2, MOST_POSITIONS = 48, KEY_PARTS = 2 };
enum { COUNTED_IN_A_BYTE = 39 };

typedef struct { Trits rest; vec first; } Card;
typedef struct { vec parts[KEY_PARTS]; } Key;

VECTOR_INLINE vec packed(vec ids) { return ids; }

VECTOR_INLINE Card unpacked(vec ids) {
    /* A difference that wraps round is larger than the id. */
    vec rest = vec_min(ids, vec_sub(ids, vec_splat(2 * DECK_SIZE)));
    rest = vec_min(rest, vec_sub(rest, vec_splat(DECK_SIZE)));
    return (Card){trits_of(patterns_of(rest)), vec_sub(ids, rest)};
}

VECTOR_INLINE Card as_gaps(Card card, mask gaps) {
    return (Card){trits_as_gaps(card.rest, gaps), vec_select(gaps, vec_splat(1), card.first)};
}

VECTOR_INLINE Key key_of_card(const Card *card) { return (Key){{card->rest.pattern, card->first}}; }

VECTOR_INLINE Key key_of_pair(const Card *a, const Card *b) {
    vec other = vec_sub(vec_sub(vec_splat(3 * DECK_SIZE), a->first), b->first);
    vec first = vec_select(vec_equal(a->first, b->first), a->first, other);
    return (Key){{third_pattern(&a->rest, &b->rest), first}};
}

VECTOR_INLINE mask keys_match(Key a, Key b) {
    return mask_and(vec_equal(a.parts[0], b.parts[0]), vec_equal(a.parts[1], b.parts[1]));
}

VECTOR_INLINE vec run_keys(vec run, Key a, Key b) {
    return run_compare_both(run, a.parts[0], b.parts[0], a.parts[1], b.parts[1]);
}

VECTOR_INLINE vec differing_attributes(const Card *a, const Card *b) {
    mask differs = mask_and_differ(mask_all(), a->first, b->first);
    return vec_increment(differing_trits(&a->rest, &b->rest), differs);
}
