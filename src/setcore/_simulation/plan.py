"""Plays a range of games: in the kernel where it can, and otherwise by stepping a Game."""

from collections.abc import Iterator
from threading import Event
from typing import Final, NamedTuple

from .._core.card import cards_of
from .._game import Game, Rules
from .._game.game import state_of
from .._kernel import simulator
from .._kernel.streams import POLICY, Stream
from .._support.errors import shown
from .._support.seeds import key_of
from .policies import Policy, picker, runs_in_kernel
from .tally import Tally

_KERNEL_CHUNK: Final = 1 << 15
_STEPPED_CHUNK: Final = 32


class Plan(NamedTuple):
    """Everything that decides a game, given its index."""

    rules: Rules
    policy: str | Policy
    seed: int | str

    @property
    def chunk_size(self) -> int:
        """About a hundredth of a second of games."""
        if not runs_in_kernel(self.rules, self.policy):
            return _STEPPED_CHUNK
        return _KERNEL_CHUNK >> max(0, self.rules.table_size - 8) // 8

    def tally(self, indexes: range, stopped: Event | None = None) -> Tally:
        """Once `stopped` is set, it returns early, with a tally that is of no use."""
        rules, policy = self.rules, self.policy
        if isinstance(policy, str) and runs_in_kernel(rules, policy):
            key, cards = key_of(self.seed), bytes(rules.cards.ids)
            return Tally.of(
                simulator.play(key, indexes.start, len(indexes), cards, rules.table_size, policy)
            )
        tally = Tally.empty()
        for index in indexes:
            tables = []
            for new_tables in self._steps(Game(rules, seed=self.seed, index=index)):
                if stopped and stopped.is_set():
                    return tally
                tables += new_tables
            tally.add_game(tables)
        return tally

    def replay(self, index: int) -> Game:
        game = Game(self.rules, seed=self.seed, index=index)
        for _ in self._steps(game):
            pass
        return game

    def _steps(self, game: Game) -> Iterator[list[tuple[int, int, int]]]:
        """Plays the game out. Before each move, yields the (size, undealt, sets) of new tables."""
        pick = picker(self.rules, self.policy, Stream(key_of(self.seed), game.index, POLICY))
        while True:
            state = state_of(game)
            sets = state.sets()
            tables = [(size, len(state.cards) - size, 0) for size in state.passed]
            yield [] if state.found else [*tables, (len(state.table), state.undealt, len(sets))]
            if state.is_over:
                return
            if not sets:
                game.deal_more()
                continue
            try:
                game.claim(cards_of(pick(game, sets)))
            except Exception as error:
                error.add_note(f"This was game {game.index} of seed {shown(self.seed)}.")
                raise
