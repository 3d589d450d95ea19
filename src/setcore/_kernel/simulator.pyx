"""Plays whole games without the GIL: in the vector lanes if it can, or else on the engine."""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from .backends cimport (
    POLICY_FIRST, POLICY_MOST_ALIKE, POLICY_RANDOM, Games, Lanes, Policy, Shuffles,
)
from .decks cimport DECKS_AT_ONCE, shuffle_decks
from .engine cimport (
    SCORES, Rules, State, clear_table, grow, judge, list_sets, read_rules, start, take,
)
from .game_state cimport GameState
from .lanes cimport lanes_can_play, lanes_for, largest_table
from .pair_search cimport DECK_SIZE
from .searches cimport LARGEST_PACK, LARGEST_SET, Search, Set
from .policies cimport Player, choose
from .streams cimport PURPOSE_POLICY, stream_open
from .table_base cimport TableBase
from .tallies cimport Tallier

cdef dict POLICIES = {
    "random": POLICY_RANDOM, "first": POLICY_FIRST, "most-alike": POLICY_MOST_ALIKE
}
POLICY_NAMES = tuple(POLICIES)

cdef enum:
    LANE_GAMES_BETWEEN_STOPS = 1 << 12

# What a game's claims come from: a player, or else a script of their ids.
cdef struct Claims:
    Player *player
    const uint8_t *script
    const uint8_t *script_end


@cython.final
cdef class Simulator:
    """The games of one seed's key, under one set of rules. More cards come when no set shows."""

    cdef bytes key, cards
    cdef Shuffles shuffles
    cdef object given_rules
    cdef Rules rules
    cdef int numbering

    def __cinit__(self, bytes key not None, rules, int numbering):
        cdef TableBase table = <TableBase?>rules.cards
        cdef bytes cards = table.ids[:table.size]
        self.key, self.given_rules, self.cards = key, rules, cards
        self.shuffles = Shuffles(key, cards, len(cards))
        read_rules(rules, &self.rules)
        self.numbering = numbering

    def uses_lanes(self, str policy):
        cdef Player player = self.player(policy)
        return player.as_in_lanes and self.fits_lanes(player.policy)

    def numbers_as_in_lanes(self, str policy):
        return self.player(policy).as_in_lanes

    def play(
        self, Tallier tallier not None, uint64_t first, uint32_t count, str policy,
        const uint8_t[::1] stop not None,
    ):
        """Tally the games of a named policy. Another thread can end them, by setting stop[0]."""
        cdef Player player = self.player(policy)
        cdef Claims claims = Claims(&player, NULL, NULL)
        cdef uint8_t decks[DECKS_AT_ONCE * LARGEST_PACK]
        cdef int length = self.shuffles.length
        cdef State state
        cdef uint32_t done, row, rows
        if self.uses_lanes(policy):
            self.play_in_lanes(tallier, first, count, &player, &stop[0])
            return
        with nogil:
            for done in range(count):
                row = done % DECKS_AT_ONCE
                if not row:
                    rows = min(count - done, <uint32_t>DECKS_AT_ONCE)
                    shuffle_decks(&self.shuffles, first + done, rows, decks)
                start(&state, &self.rules, decks + row * length, length)
                stream_open(&player.draws, self.shuffles.key, first + done, PURPOSE_POLICY)
                if not play_out(&state, &claims, tallier, &stop[0]):
                    break

    def follow(self, Tallier tallier not None, uint64_t index, bytes script not None):
        """Tally a game that has been played already, given the ids of all of its claims."""
        cdef const uint8_t *ids = script
        cdef Claims claims = Claims(NULL, ids, ids + len(script))
        cdef uint8_t stop = False
        cdef State state
        deck = self.deck(index)
        start(&state, &self.rules, deck, len(deck))
        play_out(&state, &claims, tallier, &stop)

    def claims(self, uint64_t index, str policy):
        """The cards of each claim that a named policy makes in one game."""
        cdef Player player = self.player(policy)
        cdef uint8_t ids[LARGEST_SET]
        cdef Set set
        stream_open(&player.draws, self.key, index, PURPOSE_POLICY)
        deck = self.deck(index)
        cdef GameState state = GameState.opening(self.given_rules, True, deck)
        cdef list claims = []
        while choose(&state.state, &player, &set, ids):
            PyErr_CheckSignals()
            state = state.taking(set, ids)
            claims.append(state.previous)
        return claims

    cdef bytes deck(self, uint64_t index):
        cdef uint8_t deck[LARGEST_PACK]
        shuffle_decks(&self.shuffles, index, 1, deck)
        return deck[:self.shuffles.length]

    cdef Player player(self, str policy):
        """Which set a draw picks is frozen for each numbering, so that saved runs replay."""
        cdef Player player
        player.policy = POLICIES[policy]
        player.as_in_lanes = (
            self.rules.match.size == 3 and self.rules.match.pack_size <= DECK_SIZE
            and self.rules.deal_size == 3 and not (self.rules.chain or self.rules.puzzle)
        ) or (self.numbering > 1 and self.fits_lanes(player.policy))
        return player

    cdef bint fits_lanes(self, Policy policy):
        return lanes_can_play(&self.rules, self.shuffles.length, policy)

    cdef int play_in_lanes(
        self, Tallier tallier, uint64_t first, uint32_t count, const Player *player,
        const uint8_t *stop,
    ) except -1:
        cdef const Lanes *lanes = lanes_for(self.rules.match)
        cdef int length = self.shuffles.length, set_size = self.rules.match.size
        cdef Games games
        games.shuffles, games.start, games.policy = self.shuffles, first, player.policy
        games.table_size, games.deal_size = self.rules.table_size, self.rules.deal_size
        tallier.open_for_lanes(length // set_size + 1, largest_table(&self.rules, length))
        with nogil:
            while count and not is_raised(stop):
                games.count = min(count, <uint32_t>LANE_GAMES_BETWEEN_STOPS)
                if not lanes.play(&games, &tallier.tally):
                    raise MemoryError
                games.start += games.count
                count -= games.count
        return tallier.close_for_lanes(length, set_size)


cdef inline bint is_raised(const uint8_t *flag) noexcept nogil:
    return (<volatile const uint8_t *>flag)[0]


cdef int play_out(
    State *state, Claims *claims, Tallier tallier, const uint8_t *stop
) except -1 nogil:
    """Return whether the game reached its end."""
    cdef uint8_t ids[LARGEST_SET]
    cdef Set set
    cdef int sets
    while not is_raised(stop):
        sets = next_claim(state, claims, &set, ids)
        tallier.add_table(state.size, state.length - state.size, sets)
        if sets and state.rules.puzzle:
            clear_table(state)  # the order of a puzzle's claims changes nothing
        elif sets:
            take(state, set, ids, NULL)
        elif not grow(state):
            tallier.end_game(state.size)
            return True
    return False


cdef inline int next_claim(
    const State *state, Claims *claims, Set *set, uint8_t *ids
) except -1 nogil:
    """Return how many sets show. Except in a puzzle, write the one that is to be taken."""
    if claims.player and not state.rules.puzzle:
        return choose(state, claims.player, set, ids)
    cdef Search search
    cdef int n, size = state.rules.match.size, sets = list_sets(state, &search, NULL, NULL)
    if sets and not state.rules.puzzle:
        if claims.script_end - claims.script < size or judge(state, claims.script, set) != SCORES:
            raise ValueError("the script is not of this game")
        for n in range(size):
            ids[n] = claims.script[n]
        claims.script += size
    return sets
