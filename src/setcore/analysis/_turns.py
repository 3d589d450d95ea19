"""Each move of a game, with what the players saw before it."""

from typing import Any, NamedTuple, final

import setcore

from .._core.card import Card
from .._core.sets import kind
from .._core.table import Table
from .._game import Claim, Deal, Game
from .._game.drawing import picture_of
from .._kernel.game_base import play_of
from .._kernel.table_base import table_of
from ._shown_sets import ShownSets


class Step(NamedTuple):
    """All that is known of a turn. A :class:`Turn` shows users part of it."""

    game: Game
    number: int  # from 1
    move: Claim | Deal
    shown: ShownSets
    seconds: float | None

    @property
    def outcome(self) -> str:
        return self.move.outcome.value if isinstance(self.move, Claim) else "deal_more"

    @property
    def claimed(self) -> tuple[Card, ...]:
        return self.move.cards if isinstance(self.move, Claim) else ()

    @property
    def kind(self) -> int | None:
        return kind(self.claimed) if self.outcome == "taken" else None

    def to_svg(self, palette: "str | setcore.Palette") -> str:
        state = self.shown.state
        marked = [card for card in self.claimed if card.id in state.claimable]
        return picture_of(self.game.rules, state, palette, True, marked, None).to_svg()


def steps_of(game: Game) -> tuple[Step, ...]:
    steps = []
    shown = None
    since: float | None = 0.0
    for number, (move, state) in enumerate(play_of(game).moves(), 1):
        if shown is None or shown.state is not state:
            shown = ShownSets(game.rules.pack, state)
        seconds = None if move.at is None or since is None else max(0.0, move.at - since)
        steps.append(Step(game, number, move, shown, seconds))
        if isinstance(move, Deal) or move:
            since = move.at
    return tuple(steps)


@final
class Turn:
    """One move of a :class:`Review`, and the game as it stood before it. A notebook draws it."""

    __slots__ = ("_step",)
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
    def kind(self) -> int | None:
        """The :func:`setcore.kind` of the set that was taken, or ``None`` if none was."""
        return self._step.kind

    @property
    def seconds(self) -> float | None:
        """The time since the start, the last set taken or the last request for cards.

        It is ``None`` if either time is missing, and 0 if they are out of order.
        """
        return self._step.seconds

    def _repr_svg_(self) -> str:
        return self._step.to_svg("classic")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Turn):
            return NotImplemented
        return self._step.number == other._step.number and self._step.game == other._step.game

    def __hash__(self) -> int:
        return hash((self._step.number, self.move))

    def __repr__(self) -> str:
        return f"<Turn {self._step.number}: {self._step.outcome}>"

    def __getstate__(self) -> dict[str, Any]:
        return {"game": self._step.game, "number": self._step.number}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._step = steps_of(state["game"])[state["number"] - 1]


def turn_of(step: Step) -> Turn:
    turn = Turn()
    turn._step = step
    return turn
