# cython: binding=True, always_allow_keywords=True
"""The base of Game, and all that changes in one: its state, history, scores and selections."""

import os

cimport cython
from cpython.object cimport PyObject
from cpython.pythread cimport PyThread_get_thread_ident
from cpython.ref cimport Py_INCREF, Py_XDECREF
from libc.stdint cimport uint8_t

from .engine cimport SCORES, judge
from .game_state cimport GameState
from .searches cimport LARGEST_PACK, Set
from .table_base cimport read_cards


cdef extern from *:
    """
    #define new_instance(cls) PyType_GenericAlloc((PyTypeObject *)(cls), 0)
    #define set_slot(slot, owner, value) Py_TYPE(slot)->tp_descr_set(slot, owner, value)

    static int inherit_new(PyObject *cls) {
        ((PyTypeObject *)cls)->tp_new = PyBaseObject_Type.tp_new;
        int status = PyDict_DelItemString(((PyTypeObject *)cls)->tp_dict, "__new__");
        PyType_Modified((PyTypeObject *)cls);
        return status;
    }
    """
    object new_instance(object cls)
    int set_slot(object slot, object owner, object value) except -1
    int inherit_new(object cls) except -1


cdef int forks = 0  # how many lie between the first process and this one


def count_fork():
    global forks
    forks += 1


if hasattr(os, "register_at_fork"):  # Windows has no fork
    os.register_at_fork(after_in_child=count_fork)


@cython.final
@cython.no_gc
cdef class Play:
    """To change it, take its lock by `with play:`. To read several parts of it, read a `copy`.

    A signal handler or a fork can come between any two steps of a caller that holds the lock, and
    could wait for ever. So there the lock is refused, and `copy` does without: each step leaves
    a whole game.
    """

    cdef readonly object opening
    cdef readonly GameState state
    cdef readonly dict scores, selections
    # The last move and what undoes it: the state and the player's score before it, and the same
    # for the move before. Copies of a game share their earlier steps.
    cdef tuple last
    cdef cython.pymutex mutex  # making and taking Python's own lock would cost a fifth of a move
    cdef long holder  # a thread, or 0
    cdef int callers, callers_forks  # the threads that hold or await the lock, and their `forks`

    def __init__(self, opening, GameState state not None):
        self.opening, self.state, self.scores, self.selections = opening, state, {}, {}

    def __enter__(self):
        self.lock_to_change()
        return self

    def __exit__(self, kind, error, traceback):
        self.unlock()

    cdef inline bint lock(self) noexcept:
        """Take the lock, unless its holder cannot go on while this thread waits."""
        cdef long thread = PyThread_get_thread_ident()
        with cython.critical_section(self):
            if self.holder == thread or (self.callers and self.callers_forks != forks):
                return False
            self.callers, self.callers_forks = self.callers + 1, forks
        self.mutex.acquire()
        with cython.critical_section(self):
            self.holder = thread
        return True

    cdef inline int lock_to_change(self) except -1:
        if self.lock():
            return 0
        if self.callers_forks != forks:
            raise RuntimeError("this process was forked during a call on the game; use its copy()")
        raise RuntimeError("a signal handler cannot change a game during a move in it")

    cdef inline void unlock(self) noexcept:
        with cython.critical_section(self):
            self.holder, self.callers = 0, self.callers - 1
            self.mutex.release()

    def moves(self):
        """Each move of the history, oldest first, with the state before it."""
        moves, step = [], self.last
        while step is not None:
            move, before, _, step = step
            moves.append((move, before))
        moves.reverse()
        return moves

    def take(self, bytes ids not None, player, at):
        """Make a claim if it scores, and return it; or else None."""
        return self.take_ids(ids, len(ids), player, at)

    def penalize(self, claim, player, points):
        self.note_claim(claim, self.state, player, -points)

    def deal(self, move, GameState after not None):
        self.last, self.state = (move, self.state, None, self.last), after
        self.trim_selections(b"")  # the last cards may end the game

    def undo(self):
        """Reverse the last move and return it, if there is one."""
        if self.last is None:
            return None
        move, self.state, score, self.last = self.last
        if type(move) is claim_class and score is None:
            del self.scores[move.player]
        elif score is not None:
            self.scores[move.player] = score
        self.trim_selections(b"")
        return move

    cpdef Play copy(self):
        cdef Play other = Play.__new__(Play)
        cdef bint is_locked = self.lock()
        try:
            other.opening, other.state, other.last = self.opening, self.state, self.last
            other.scores, other.selections = self.scores.copy(), self.selections.copy()
        finally:
            if is_locked:
                self.unlock()
        return other

    cdef take_ids(self, const uint8_t *ids, Py_ssize_t size, player, at):
        cdef GameState before = self.state
        cdef Set set
        if size != before.state.rules.match.size or judge(&before.state, ids, &set) != SCORES:
            return None
        cdef GameState after = before.taking(set, ids)
        scored = new_claim(
            (player, after.previous, taken, "these cards are a set", after.dealt, after.moved, at)
        )
        self.note_claim(scored, before, player, 1)
        self.state = after
        if self.selections:  # a puzzle's cards are still there to be selected
            self.trim_selections(b"" if after.finds is not None else ids[:size])
        return scored

    cdef note_claim(self, claim, GameState before, player, points):
        score = self.scores.get(player)
        self.last = claim, before, score, self.last
        self.scores[player] = points if score is None else score + points

    cdef trim_selections(self, bytes gone):
        allowed = self.state.claimable.translate(None, gone)
        for player, ids in list(self.selections.items()):
            self.selections[player] = ids.translate(None, ids.translate(None, allowed))
            if not self.selections[player]:
                del self.selections[player]


cdef class GameBase:
    # Pickles of protocols 0 and 1 make a game with object.__new__, so zeroed memory must be valid.
    cdef PyObject *play

    def __dealloc__(self):
        Py_XDECREF(self.play)

    @property
    def _play(self):
        return play_of(self)

    def _begin(self, Play play not None):
        begin(self, play)


inherit_new(GameBase)


cpdef Play play_of(GameBase game):
    if not game.play:
        raise AttributeError("the game has not begun")
    return <Play>game.play


cdef begin(GameBase game, Play play):
    if game.play:
        raise TypeError("the game has begun already")
    Py_INCREF(play)
    game.play = <PyObject *>play


cdef object claim_class, taken
cdef tuple claim_slots


def makes_claims(cls, outcome):
    """Name the class of a claim, and the outcome of one that scores."""
    global claim_class, claim_slots, taken
    claim_class, taken = cls, outcome
    claim_slots = tuple([vars(cls)[name] for name in cls.__slots__])


cdef new_claim(tuple values):
    """The frozen dataclass's own constructor would take longer than all the rest of a move."""
    cdef Py_ssize_t n
    made = new_instance(claim_class)
    for n in range(len(values)):
        set_slot(claim_slots[n], made, values[n])
    return made


def claim(GameBase self not None, cards, player="player", *, at=None):
    cdef uint8_t ids[LARGEST_PACK]
    cdef Play play = play_of(self)
    cdef int size = read_cards(cards, play.state.pack, ids)
    if size > 0 and type(player) is str and at is None:
        play.lock_to_change()
        try:
            scored = play.take_ids(ids, size, player, None)
        finally:
            play.unlock()
        if scored is not None:
            return scored
    return claim.__wrapped__(self, cards, player, at=at)


def find_sets(GameBase self not None):
    return play_of(self).state.sets()


def first_set(GameBase self not None):
    return play_of(self).state.first


def copy(GameBase self not None):
    cdef GameBase other = <GameBase>new_instance(type(self))
    begin(other, play_of(self).copy())
    return other
