"""Plays a range of games: in the kernel, or with a user's policy by stepping a Game."""

from collections import Counter
from collections.abc import Iterable
from itertools import takewhile
from math import comb
from random import Random
from typing import NamedTuple

from .._core.table import Table
from .._game import Game, Rules
from .._kernel.simulator import Simulator
from .._kernel.streams import POLICY, Stream, key_of
from .._kernel.table_base import ids_of, table_of, table_of_sequence
from .._kernel.tallies import Tallier
from .._support.errors import shown
from .policies import Policy, matching_set
from .tally import GAMES_PER_FINGERPRINT, Tally, fingerprint


class StopFlag(bytearray):
    """One byte, which ends the games in play. The kernel reads it without the GIL."""

    def set(self) -> None:
        self[0] = True


class Plan(NamedTuple):
    """Everything that decides a game, given its index."""

    rules: Rules
    policy: str | Policy
    seed: int | str
    # How a named policy numbers the sets that it draws among. Runs without one in their pickle
    # have 1, under which only plain sets of up to 81 cards are numbered as the lanes number them.
    numbering: int = 2

    def draws_as(self, other: "Plan") -> bool:
        """Whether its numbering makes no difference from that of a plan that is otherwise equal."""
        if not isinstance(self.policy, str) or self.policy == "first":
            return True
        mine, theirs = (
            plan._simulator().numbers_as_in_lanes(self.policy) for plan in (self, other)
        )
        return mine == theirs

    def games_in(self, seconds: float) -> int:
        """Roughly how many games one core plays in that time, and at least one."""
        rules = self.rules
        size = min(max(rules.table_size, 12), len(rules.cards))
        turns = len(rules.cards) / (rules.set_size - rules.chain)
        sets = comb(size, rules.set_size) / len(rules.pack.cards)
        if not isinstance(self.policy, str):
            turn_ns = 10_000 + 100 * sets
        elif self._simulator().uses_lanes(self.policy):
            turn_ns = comb(size, rules.set_size) / 20 + 5
        else:
            turn_ns = size**2 + 10 * sets
        return max(1, int(seconds * 1e9 / (turns * turn_ns)))

    def tally(self, stop: StopFlag, indexes: range) -> Tally:
        """Once `stop` is set, it returns early, with a tally that is of no use."""
        if not isinstance(self.policy, str):
            scripts = ((index, self._play_own(index, self.policy, stop)) for index in indexes)
            return self.tally_of(takewhile(lambda _: not stop[0], scripts))
        tallier = Tallier()
        self._simulator().play(tallier, indexes.start, len(indexes), self.policy, stop)
        return Tally.of([*tallier.counts(), {}])

    def tally_of(self, scripts: Iterable[tuple[int, bytes]]) -> Tally:
        """The tally of games that have been played, from the index and the script of each."""
        simulator, tallier, fingerprints = self._simulator(), Tallier(), Counter[int]()
        for index, script in scripts:
            simulator.follow(tallier, index, script)
            fingerprints[index // GAMES_PER_FINGERPRINT] += fingerprint(index, script)
        return Tally.of([*tallier.counts(), fingerprints])

    def script(self, index: int) -> bytes:
        """Play a game out, and return the ids of all of its claims."""
        if not isinstance(self.policy, str):
            return self._play_own(index, self.policy, StopFlag(1))
        claims = self._simulator().claims(index, self.policy)
        return bytes(card.id for cards in claims for card in cards)

    def replay(self, index: int, script: bytes) -> Game:
        game, size = self._game(index), self.rules.set_size
        for start in range(0, len(script), size):
            _ask_for_cards(game)
            game.claim(table_of(self.rules.pack, script[start : start + size]))
        _ask_for_cards(game)
        return game

    def _simulator(self) -> Simulator:
        return Simulator(key_of(self.seed), self.rules, self.numbering)

    def _game(self, index: int) -> Game:
        return Game(self.rules, seed=self.seed, index=index)

    def _play_own(self, index: int, policy: Policy, stop: StopFlag) -> bytes:
        rng = Random(Stream(key_of(self.seed), index, POLICY).below(2**128))
        game, pack, script = self._game(index), self.rules.pack, b""
        try:
            while not stop[0]:
                if sets := game.find_sets():
                    # With copies, a policy can look ahead without disturbing the game.
                    cards = policy(game.copy(), sets.copy(), rng)
                    table = table_of_sequence(cards, pack)
                    if not (table and cards in sets):
                        table = Table(matching_set(cards, sets, index))
                    game.claim(table)
                    script += ids_of(table)
                elif game.undealt:
                    game.deal_more()
                else:
                    break
        except StopIteration as error:  # which a loop over results would take for their end
            raise RuntimeError(f"the policy raised StopIteration in game {index}") from error
        except Exception as error:
            error.add_note(f"This was game {index} of seed {shown(self.seed)}.")
            raise
        return script


def _ask_for_cards(game: Game) -> None:
    while game.undealt and not game.first_set():
        game.deal_more()
