"""Each move of a game, with what the players saw before it."""

from collections.abc import Sequence
from typing import Any, NamedTuple, final

import setcore

from .._core.card import Card
from .._core.sets import kind
from .._core.table import Table
from .._game import Claim, Deal, Game
from .._game.drawing import picture_of
from .._kernel.game_base import play_of
from .._kernel.table_base import table_of
from ._traits import ShownSets


class Step(NamedTuple):
    """All that is known of a turn. A :class:`Turn` shows users part of it."""

    game: Game
    number: int  # from 1
    move: Claim | Deal
    shown: ShownSets
    seconds: float | None
    table_seconds: float | None
    ever_taken: frozenset[frozenset[Card]]  # the whole game's, shared by its steps

    @property
    def outcome(self) -> str:
        return self.move.outcome.value if isinstance(self.move, Claim) else "deal_more"

    @property
    def claimed(self) -> tuple[Card, ...]:
        return self.move.cards if isinstance(self.move, Claim) else ()

    @property
    def kind(self) -> int | None:
        return kind(self.claimed) if self.outcome == "taken" else None

    def missed(self) -> list[tuple[Card, ...]]:
        return [each for each in self.shown.state.sets() if frozenset(each) not in self.ever_taken]

    def to_svg(self, palette: "str | setcore.Palette") -> str:
        state = self.shown.state
        marked = [card for card in self.claimed if card.id in state.claimable]
        return picture_of(self.game.rules, state, palette, True, marked, None).to_svg()


def steps_of(game: Game) -> tuple[Step, ...]:
    moves, steps, shown = play_of(game).moves(), [], None
    taken = frozenset(
        frozenset(move.cards) for move, _ in moves if isinstance(move, Claim) and move
    )
    laid_at: float | None = 0.0
    moved_at = laid_at
    for number, (move, state) in enumerate(moves, 1):
        if shown is None or shown.state is not state:
            shown = ShownSets(game.rules.pack, state)
        times = _between(moved_at, move.at), _between(laid_at, move.at)
        steps.append(Step(game, number, move, shown, *times, taken))
        if isinstance(move, Deal) or move:
            laid_at = moved_at = move.at
        elif move.at is not None:
            moved_at = max(move.at, moved_at or 0.0)
    return tuple(steps)


def _between(start: float | None, end: float | None) -> float | None:
    return None if start is None or end is None else max(0.0, end - start)


@final
class Turn:
    """One move of a :class:`Review`, and the game as it stood before it. A notebook draws it."""

    __slots__ = ("_review", "_step")
    _review: Sequence["Turn"]
    _step: Step

    @property
    def move(self) -> Claim | Deal:
        """The claim, right or wrong, or the request for cards."""
        return self._step.move

    @property
    def table(self) -> Table:
        """The cards that were laid out."""
        return table_of(self._step.shown.pack, self._step.shown.state.table)

    @property
    def undealt(self) -> int:
        """How many cards the deck still held."""
        return len(self._step.shown.state.undealt)

    @property
    def sets(self) -> list[tuple[Card, ...]]:
        """What :meth:`Game.find_sets` gave. They are found anew each time, and not kept."""
        return self._step.shown.state.sets()

    @property
    def missed(self) -> list[tuple[Card, ...]]:
        """Those of :attr:`sets` that nobody took, on this turn or a later one."""
        return self._step.missed()

    @property
    def kind(self) -> int | None:
        """The :func:`setcore.kind` of the set that was taken, or ``None`` if none was."""
        return self._step.kind

    @property
    def seconds(self) -> float | None:
        """The time since the start or the last move, so that the turns add up to the game.

        It is ``None`` if either time is missing, and 0 if they are out of order.
        """
        return self._step.seconds

    @property
    def table_seconds(self) -> float | None:
        """How long the table had been searched: :attr:`seconds`, with those of its wrong claims."""
        return self._step.table_seconds

    def _repr_svg_(self) -> str:
        return self._step.to_svg("classic")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Turn):
            return NotImplemented
        return self._facts() == other._facts()

    def _facts(self) -> tuple[object, ...]:
        """All that it shows. To compare the games would go over every move for each turn."""
        step, state = self._step, self._step.shown.state
        position = step.game.rules, state.table, state.undealt, state.previous, state.found
        return step.number, step.move, step.seconds, step.table_seconds, position, step.ever_taken

    def __hash__(self) -> int:
        return hash((self._step.number, self.move))

    def __repr__(self) -> str:
        return f"<Turn {self._step.number}: {self._step.outcome}>"

    def __getstate__(self) -> dict[str, Any]:
        # A pickle holds the review once, however many of its turns it has.
        return {"review": self._review, "number": self._step.number}

    def __setstate__(self, state: dict[str, Any]) -> None:
        # The pickles of 1.1 hold the game.
        review = setcore.analysis.review(state["game"]) if "game" in state else state["review"]
        self._review, self._step = review, review[state["number"] - 1]._step


def turn_of(review: Sequence[Turn], step: Step) -> Turn:
    turn = Turn()
    turn._review, turn._step = review, step
    return turn
