"""Sorts hands into classes under the affine maps of the deck, which keep sets.

A frame is up to five cards of a hand, each outside the span of those before it. One map takes a
frame to the ids 0, 1, 3, 9 and 27, and the image of the hand that comes first stands for its class.
So two hands are merged only when a map between them has been found. Fingerprints merely choose
which frames to try, in a way that every map respects.

Two frames that give one image differ by a symmetry of the hand, so the search skips the frames that
this symmetry shows to be copies. It counts them by multiplying.
"""

from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from .pair_search cimport DECK_SIZE, THIRD
from .hands cimport Hand, add_card, fill_hand, remove_card

cdef enum:
    FRAME_SIZE = 5

cdef int[FRAME_SIZE + 1] SPAN_SIZES = [0, 1, 3, 9, 27, 81]

ctypedef struct Search:
    const Hand *hand
    bint is_guided
    uint8_t span[DECK_SIZE]  # the cards that the frame so far takes to 0, 1, 2...
    uint64_t best[FRAME_SIZE]  # which of the ids that each card of a frame adds are in the image
    bint has_improved  # since the last whole frame
    uint8_t frame[FRAME_SIZE]  # the first that gave the best image
    int frame_size
    # How many cards could stand at each place of that frame, after the same earlier ones.
    uint8_t choices[FRAME_SIZE]


def grow(list parents not None, bint caps_only):
    """Each class of one card more than the parents, and how many hands it has."""
    cdef dict children = {}
    cdef uint32_t prints[DECK_SIZE]
    cdef bytes parent
    cdef Search search
    cdef Hand hand
    cdef int id
    for parent in parents:
        PyErr_CheckSignals()
        fill_hand(&hand, parent, len(parent))
        for id in range(DECK_SIZE):
            if hand.holds[id] or caps_only and hand.completes[id]:
                continue
            add_card(&hand, id)
            # Every class is still reached if the card added must have the highest fingerprint.
            if last_card_leads(&hand, prints):
                refine(&hand, prints)
                find_image(&search, &hand, prints, is_guided=True)
                children[image_of(&search)] = class_size(&search)
            remove_card(&hand, hand.size - 1)
    return children


def classify(bytes ids not None):
    """The member that stands for a hand's class, how many hands that has, and the hand's frame."""
    cdef uint32_t prints[DECK_SIZE]
    cdef Search search
    cdef Hand hand
    cdef int i
    fill_hand(&hand, ids, len(ids))
    with nogil:
        for i in range(hand.size):
            prints[i] = fingerprint(&hand, i)
        refine(&hand, prints)
        find_image(&search, &hand, prints, is_guided=True)
    return image_of(&search), class_size(&search), search.frame[:search.frame_size]


def first_member(bytes ids not None):
    """The member of a hand's class whose sorted ids come first in dictionary order."""
    cdef uint32_t prints[DECK_SIZE]
    cdef Search search
    cdef Hand hand
    fill_hand(&hand, ids, len(ids))
    memset(prints, 0, sizeof(prints))
    with nogil:
        find_image(&search, &hand, prints, is_guided=False)
    return image_of(&search)


def extend_span(bytes span not None, int id):
    """The images of 0, 1, 2... under a map, given one more card of its frame."""
    cdef uint8_t cards[DECK_SIZE]
    memcpy(cards, <const uint8_t *>span, len(span))
    extend(cards, len(span), id)
    return cards[:max(1, 3 * len(span))]


cdef inline void extend(uint8_t *span, int size, int id) noexcept nogil:
    cdef int i
    span[size] = <uint8_t>id
    for i in range(size):
        span[size + i] = THIRD[THIRD[span[i]][id]][span[0]]
        span[2 * size + i] = THIRD[span[i]][span[size + i]]


cdef inline uint32_t scramble(uint32_t value) noexcept nogil:
    value = (value + 1) * 0x9E3779B1U
    return (value ^ value >> 15) * 0x2C1B3C6DU >> 3


cdef inline uint32_t pair_kind(const Hand *hand, int a, int b) noexcept nogil:
    cdef int third = THIRD[a][b]
    return 2 * hand.completes[third] + hand.holds[third]


cdef inline uint32_t fingerprint(const Hand *hand, int position) noexcept nogil:
    """A hash of the kinds of a card's pairs."""
    cdef uint32_t total = 0
    cdef int i
    for i in range(hand.size):
        if i != position:
            total += scramble(pair_kind(hand, hand.ids[position], hand.ids[i]))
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
        extend(search.span, SPAN_SIZES[depth], hand.ids[i])
        if not keeps_up(search, depth):
            continue
        memset(next_spanned, 0, sizeof(next_spanned))
        for j in range(SPAN_SIZES[depth + 1]):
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
    cdef int depth
    if search.has_improved:
        search.has_improved, search.frame_size = False, size
        for depth in range(size):
            search.frame[depth], search.choices[depth] = search.span[SPAN_SIZES[depth]], 1
        return size - 1
    # From where the two frames part, this branch is a copy of one that has been searched.
    depth = 0
    while search.span[SPAN_SIZES[depth]] == search.frame[depth]:
        depth += 1
    search.choices[depth] += 1
    return depth


cdef inline bint keeps_up(Search *search, int depth) noexcept nogil:
    """Whether the image so far is as early as the best, which it replaces if it is earlier."""
    cdef uint64_t bits = 0
    cdef int i
    for i in range(SPAN_SIZES[depth], SPAN_SIZES[depth + 1]):
        bits = 2 * bits + search.hand.holds[search.span[i]]
    if bits > search.best[depth]:
        search.best[depth], search.has_improved = bits, True
        for i in range(depth + 1, FRAME_SIZE):
            search.best[i] = 0
    return bits == search.best[depth]


cdef bytes image_of(const Search *search):
    cdef uint8_t ids[DECK_SIZE + 1]
    cdef int depth, id, size = 0
    for depth in range(FRAME_SIZE):
        for id in range(SPAN_SIZES[depth], SPAN_SIZES[depth + 1]):
            ids[size] = <uint8_t>id
            size += search.best[depth] >> (SPAN_SIZES[depth + 1] - 1 - id) & 1
    return ids[:size]


cdef uint64_t class_size(const Search *search) noexcept nogil:
    """Each frame of the deck gives a member, and each member comes once for each symmetry."""
    cdef uint64_t frames = 1, symmetries = 1
    cdef int depth
    for depth in range(search.frame_size):
        frames *= DECK_SIZE - SPAN_SIZES[depth]
        symmetries *= search.choices[depth]
    return frames // symmetries
