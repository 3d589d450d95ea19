# cython: binding=True, always_allow_keywords=True
"""The hot methods of Game. It keeps its own slots, which its pickles and its threads rely on."""

cimport cython

from .engine cimport SCORES, judge
from .game_state cimport GameState
from .searches cimport Set
from .table_base cimport new_instance


cdef extern from *:
    """
    #define set_slot(slot, owner, value) Py_TYPE(slot)->tp_descr_set(slot, owner, value)
    """
    int set_slot(object slot, object owner, object value) except -1


@cython.final
cdef class Lock:
    """Making and taking Python's own would cost a fifth of a move."""

    cdef cython.pymutex mutex

    def __enter__(self):
        self.mutex.acquire()

    def __exit__(self, kind, error, traceback):
        self.mutex.release()


cdef object claim_class, taken
cdef tuple claim_slots


def makes_claims(cls, outcome):
    """Name the class of a claim, and the outcome of one that scores."""
    global claim_class, claim_slots, taken
    claim_class, taken = cls, outcome
    claim_slots = tuple([vars(cls)[name] for name in cls.__slots__])


def claim(game, cards, player="player", *, at=None):
    ids = game._kit.ids_of_sequence(cards) if type(player) is str and at is None else None
    cdef Lock lock = <Lock?>game._lock
    if ids is not None:
        with lock.mutex:
            scored = take(game, ids, player, None)
        if scored is not None:
            return scored
    return claim.__wrapped__(game, cards, player, at=at)


cpdef take(game, bytes ids, player, at):
    """Make a claim if it scores, and return it; or else None. The caller holds the lock."""
    cdef GameState before = game._state
    cdef Set set
    if len(ids) != before.state.rules.match.size or judge(&before.state, ids, &set) != SCORES:
        return None
    cdef GameState after = before.taking(set, ids)
    scored = new_claim(
        (player, after.previous, taken, "these cards are a set", after.dealt, after.moved, at)
    )
    game._state = after
    note_claim(game, scored, before, player, 1)
    if game._selections:  # a puzzle's cards are still there to be selected
        game._trim_selections(b"" if after.finds is not None else ids)
    return scored


cpdef note_claim(game, made, before, player, points):
    """Add it to the history, with what undoes it, and to the scores."""
    cdef dict scores = game._scores
    score = scores.get(player)
    game._last = made, before, score, game._last
    scores[player] = points if score is None else score + points


cdef new_claim(tuple values):
    """The frozen dataclass's own constructor would take longer than all the rest of a move."""
    cdef Py_ssize_t n
    made = new_instance(claim_class)
    for n in range(len(values)):
        set_slot(claim_slots[n], made, values[n])
    return made


def copy(game):
    other = new_instance(type(game))
    cdef Lock lock = <Lock?>game._lock
    with lock.mutex:
        other._state, other._last = game._state, game._last
        other._scores = (<dict?>game._scores).copy()
        other._selections = (<dict?>game._selections).copy()
    other._opening, other._kit, other._lock = game._opening, game._kit, Lock.__new__(Lock)
    return other
