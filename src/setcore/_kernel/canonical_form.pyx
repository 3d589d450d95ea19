"""Sorts hands into classes under the affine maps of a space of cards, which keep every match.

A frame is a list of cards of a hand, each outside the span of those before it. One map takes a
frame to the ids 0, 1, 3, 9 and 27, or in a space of 2, 4, 8... cards to 0, 1, 2, 4 and so on. The
image of the hand that comes first stands for its class.
So two hands are merged only when a map between them has been found. Fingerprints merely choose
which frames to try, in a way that every map respects.

Two frames that give one image differ by a symmetry of the hand, so the search skips the frames that
this symmetry shows to be copies. It counts them by multiplying.
"""

from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from .pair_keys cimport (
    LARGEST_FRAME, Hand, KeyRow, Space, add_card, fill_hand, remove_last_card,
)
from .pair_search cimport DECK_SIZE, THIRD

cdef KeyRow XOR[64]
cdef uint32_t KIND_HASHES[DECK_SIZE + 1]

ctypedef struct Search:
    const Hand *hand
    bint is_guided
    uint8_t span[DECK_SIZE]  # the cards that the frame so far takes to 0, 1, 2...
    uint64_t best[LARGEST_FRAME]  # which of the ids that each card of a frame adds are in the image
    bint has_improved  # since the last whole frame
    uint8_t frame[LARGEST_FRAME]  # the first that gave the best image
    int frame_size
    # How many cards could stand at each place of that frame, after the same earlier ones.
    uint8_t choices[LARGEST_FRAME]


cdef void fill_tables() noexcept:
    cdef int a, b
    for a in range(DECK_SIZE + 1):
        KIND_HASHES[a] = scramble(a)
    for a in range(64):
        for b in range(64):
            XOR[a][b] = a ^ b


fill_tables()


def grow(list parents not None, int cards, bint caps_only):
    """Each class of one card more than the parents, and how many hands it has."""
    cdef dict children = {}
    cdef uint32_t prints[DECK_SIZE]
    cdef bytes parent
    cdef Space space = space_of(cards)
    cdef Search search
    cdef Hand hand
    cdef int id
    for parent in parents:
        PyErr_CheckSignals()
        fill_hand(&hand, &space, parent, len(parent))
        for id in range(cards):
            if hand.holds[id] or caps_only and hand.pairs[id]:
                continue
            add_card(&hand, id)
            # Every class is still reached if the card added must have the highest fingerprint.
            if last_card_leads(&hand, prints):
                refine(&hand, prints)
                find_image(&search, &hand, prints, is_guided=True)
                children[image_of(&search)] = class_size(&search)
            remove_last_card(&hand)
    return children


def classify(bytes ids not None, int cards=DECK_SIZE):
    """The member that stands for a hand's class, how many hands that has, and the hand's frame."""
    cdef uint32_t prints[DECK_SIZE]
    cdef Space space = space_of(cards)
    cdef Search search
    cdef Hand hand
    cdef int i
    fill_hand(&hand, &space, ids, len(ids))
    with nogil:
        for i in range(hand.size):
            prints[i] = fingerprint(&hand, i)
        refine(&hand, prints)
        find_image(&search, &hand, prints, is_guided=True)
    return image_of(&search), class_size(&search), search.frame[:search.frame_size]


def first_member(bytes ids not None, int cards=DECK_SIZE):
    """The member of a hand's class whose sorted ids come first in dictionary order."""
    cdef uint32_t prints[DECK_SIZE]
    cdef Space space = space_of(cards)
    cdef Search search
    cdef Hand hand
    fill_hand(&hand, &space, ids, len(ids))
    memset(prints, 0, sizeof(prints))
    with nogil:
        find_image(&search, &hand, prints, is_guided=False)
    return image_of(&search)


def extend_span(bytes span not None, int id, int cards=DECK_SIZE):
    """The images of 0, 1, 2... under a map, given one more card of its frame."""
    cdef Space space = space_of(cards)
    cdef uint8_t images[DECK_SIZE]
    memcpy(images, <const uint8_t *>span, len(span))
    extend(&space, images, len(span), id)
    return images[:max(1, space.radix * len(span))]


cdef Space space_of(int cards) noexcept:
    """The first so many ids, which must be a power of 3 up to 81, or of 2 up to 64."""
    cdef Space space
    space.size, space.radix = cards, 2 if cards % 3 else 3
    space.keys = &XOR[0] if cards % 3 else <KeyRow *>&THIRD[0]
    space.span_sizes[0], space.span_sizes[1], space.frame_size = 0, 1, 1
    while space.span_sizes[space.frame_size] < cards:
        space.span_sizes[space.frame_size + 1] = space.radix * space.span_sizes[space.frame_size]
        space.frame_size += 1
    return space


cdef inline void extend(Space *space, uint8_t *span, int size, int id) noexcept nogil:
    cdef int i, step = id ^ span[0] if size else 0
    span[size] = <uint8_t>id
    if space.radix == 2:
        for i in range(size):
            span[size + i] = span[i] ^ step
        return
    for i in range(size):
        span[size + i] = THIRD[THIRD[span[i]][id]][span[0]]
        span[2 * size + i] = THIRD[span[i]][span[size + i]]


cdef inline uint32_t scramble(uint32_t value) noexcept nogil:
    value = (value + 1) * 0x9E3779B1U
    return (value ^ value >> 15) * 0x2C1B3C6DU >> 3


cdef inline uint32_t pair_kind(const Hand *hand, int a, int b) noexcept nogil:
    """An XOR is a step between cards, and not a card that the hand could hold."""
    cdef int key = hand.space.keys[a][b]
    return 2 * hand.pairs[key] + (hand.holds[key] & (hand.space.radix == 3))


cdef inline uint32_t fingerprint(const Hand *hand, int position) noexcept nogil:
    """A hash of the kinds of a card's pairs."""
    cdef int i, id = hand.ids[position]
    cdef uint32_t total = -KIND_HASHES[pair_kind(hand, id, id)]  # which the loop adds
    for i in range(hand.size):
        total += KIND_HASHES[pair_kind(hand, id, hand.ids[i])]
    return total


cdef bint last_card_leads(const Hand *hand, uint32_t *prints) noexcept nogil:
    """Fingerprint each card, unless one outranks the last card."""
    cdef int i, last = hand.size - 1
    for i in range(last, -1, -1):
        prints[i] = fingerprint(hand, i)
        if prints[i] > prints[last]:
            return False
    return True


cdef void refine(const Hand *hand, uint32_t *prints) noexcept nogil:
    cdef uint32_t coarse[DECK_SIZE]
    cdef int i, j
    memcpy(coarse, prints, hand.size * sizeof(uint32_t))
    for i in range(hand.size):
        for j in range(hand.size):
            prints[i] += scramble(coarse[j] + pair_kind(hand, hand.ids[i], hand.ids[j]))


cdef void find_image(
    Search *search, const Hand *hand, const uint32_t *prints, bint is_guided
) noexcept nogil:
    cdef uint8_t spanned[DECK_SIZE]
    search.hand, search.is_guided, search.has_improved = hand, is_guided, True
    memset(search.best, 0, sizeof(search.best))
    memset(spanned, 0, sizeof(spanned))
    try_frames(search, 0, prints, spanned)


cdef int try_frames(
    Search *search, int depth, const uint32_t *prints, const uint8_t *spanned
) noexcept nogil:
    """Try as the frame's next card each of the highest fingerprint that is outside the span.

    Return the depth at which the search goes on.
    """
    cdef const Hand *hand = search.hand
    cdef const int *spans = hand.space.span_sizes
    cdef uint32_t next_prints[DECK_SIZE]
    cdef uint8_t next_spanned[DECK_SIZE]
    cdef uint32_t highest = 0
    cdef bint is_complete = True
    cdef int i, j, next_depth
    for i in range(hand.size):
        if not spanned[hand.ids[i]]:
            highest, is_complete = max(highest, prints[i]), False
    if is_complete:
        return note_frame(search, depth)
    for i in range(hand.size):
        if spanned[hand.ids[i]] or prints[i] != highest:
            continue
        extend(hand.space, search.span, spans[depth], hand.ids[i])
        if not keeps_up(search, depth):
            continue
        memset(next_spanned, 0, sizeof(next_spanned))
        for j in range(spans[depth + 1]):
            next_spanned[search.span[j]] = True
        for j in range(hand.size):
            next_prints[j] = search.is_guided * scramble(
                prints[j] + pair_kind(hand, hand.ids[i], hand.ids[j])
            )
        next_depth = try_frames(search, depth + 1, next_prints, next_spanned)
        if next_depth < depth:
            return next_depth
    return depth - 1


cdef inline int note_frame(Search *search, int size) noexcept nogil:
    """Take in a whole frame that gives the best image, and return the depth to go on at."""
    cdef const int *spans = search.hand.space.span_sizes
    cdef int depth
    if search.has_improved:
        search.has_improved, search.frame_size = False, size
        for depth in range(size):
            search.frame[depth], search.choices[depth] = search.span[spans[depth]], 1
        return size - 1
    # From where the two frames part, this branch is a copy of one that has been searched.
    depth = 0
    while search.span[spans[depth]] == search.frame[depth]:
        depth += 1
    search.choices[depth] += 1
    return depth


cdef inline bint keeps_up(Search *search, int depth) noexcept nogil:
    """Whether the image so far is as early as the best, which it replaces if it is earlier."""
    cdef const int *spans = search.hand.space.span_sizes
    cdef uint64_t bits = 0
    cdef int i
    for i in range(spans[depth], spans[depth + 1]):
        bits = 2 * bits + search.hand.holds[search.span[i]]
    if bits > search.best[depth]:
        search.best[depth], search.has_improved = bits, True
        for i in range(depth + 1, LARGEST_FRAME):
            search.best[i] = 0
    return bits == search.best[depth]


cdef bytes image_of(const Search *search):
    cdef const int *spans = search.hand.space.span_sizes
    cdef uint8_t ids[DECK_SIZE + 1]
    cdef int depth, id, size = 0
    for depth in range(search.hand.space.frame_size):
        for id in range(spans[depth], spans[depth + 1]):
            ids[size] = <uint8_t>id
            size += search.best[depth] >> (spans[depth + 1] - 1 - id) & 1
    return ids[:size]


cdef uint64_t class_size(const Search *search) noexcept nogil:
    """Each frame of the space gives a member, and each member comes once for each symmetry."""
    cdef uint64_t frames = 1, symmetries = 1
    cdef int depth
    for depth in range(search.frame_size):
        frames *= search.hand.space.size - search.hand.space.span_sizes[depth]
        symmetries *= search.choices[depth]
    return frames // symmetries
