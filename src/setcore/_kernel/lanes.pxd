# Which tables and games the vector lanes can take. The engine takes all the rest.

from .backends cimport (
    LANES_QUAD, LANES_SET, LANES_ULTRA, LANES_WIDE_SET, POLICY_MOST_ALIKE, Lanes, Policy, in_use,
)
from .engine cimport Rules
from .pair_search cimport DECK_SIZE
from .searches cimport Match

cdef enum:
    LARGEST_LANE_DEAL = 3  # so few new cards cannot bring more sets than a byte counts


cdef inline const Lanes *lanes_for(const Match *match) noexcept nogil:
    if match.size == 3:
        return in_use.lanes[<int>(LANES_SET if match.pack_size <= DECK_SIZE else LANES_WIDE_SET)]
    if match.size == 4 and match.pack_size % 3:
        return in_use.lanes[<int>LANES_QUAD]
    if match.size == 4 and match.pack_size <= DECK_SIZE:
        return in_use.lanes[<int>LANES_ULTRA]
    return NULL


cdef inline int sure_size(const Match *match) noexcept nogil:
    """So many cards always hold a set, for a match that has lanes."""
    if match.size == 3:
        return 21 if match.pack_size <= DECK_SIZE else 46  # docs/mathematics.md, "Why 21"
    cdef int size = 4
    while size * (size - 1) // 2 <= match.pack_size:  # until two pairs must share a key
        size += 1
    return size


cdef inline int largest_table(const Rules *rules, int length) noexcept nogil:
    cdef int deals = (sure_size(rules.match) - 1) // rules.deal_size + 1
    return min(max(rules.table_size, deals * rules.deal_size), length)


cdef inline bint lanes_can_play(const Rules *rules, int length, Policy policy) noexcept nogil:
    """The answer is the same for every back end."""
    cdef const Lanes *lanes = lanes_for(rules.match)
    return (
        lanes != NULL
        and not (rules.chain or rules.puzzle)
        and (policy != POLICY_MOST_ALIKE or rules.match.size == 3)
        and rules.deal_size <= LARGEST_LANE_DEAL
        and min(rules.table_size, length) <= lanes.most_dealt
        and largest_table(rules, length) <= lanes.most_grown
    )
