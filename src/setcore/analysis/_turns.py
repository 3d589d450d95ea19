"""Each move of a game, with what the players saw before it."""

from typing import Any, Generic, final

import setcore

from .._core.kit import CardT, TableT
from .._game import Claim, Deal, Game
from .._game.drawing import picture_of
from .._game.game import moves_of
from ._shown_sets import ShownSets, kind_of


@final
class Turn(Generic[CardT, TableT]):
    """One move of a :class:`Review`, and the game as it stood before it. A notebook draws it."""

    __slots__ = ("_game", "_move", "_number", "_seconds", "_shown")
    _game: Game[CardT, TableT]
    _move: Claim[CardT] | Deal[CardT]
    _number: int
    _seconds: float | None
    _shown: ShownSets

    @property
    def move(self) -> Claim[CardT] | Deal[CardT]:
        """The claim, right or wrong, or the request for cards."""
        return self._move

    @property
    def table(self) -> TableT:
        """The cards that were laid out."""
        return self._game._kit.table_of(self._shown.state.table)

    @property
    def undealt(self) -> int:
        """How many cards the deck still held."""
        return len(self._shown.state.undealt)

    @property
    def sets(self) -> list[tuple[CardT, ...]]:
        """What :meth:`Game.find_sets` gave. They are found anew each time, and not kept."""
        return self._shown.state.sets()

    @property
    def kind(self) -> int | None:
        """The :func:`setcore.kind` of the set that was taken, or ``None`` if none was."""
        move = self._move
        return kind_of(self._shown.kit, move.cards) if isinstance(move, Claim) and move else None

    @property
    def seconds(self) -> float | None:
        """The time since the start, the last set taken or the last request for cards.

        It is ``None`` if either time is missing, and 0 if they are out of order.
        """
        return self._seconds

    def _repr_svg_(self) -> str:
        return drawing_of(self, "classic")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Turn):
            return NotImplemented
        return self._number == other._number and self._game == other._game

    def __hash__(self) -> int:
        return hash((self._number, self._move))

    def __repr__(self) -> str:
        return f"<Turn {self._number}: {outcome_of(self)}>"

    def __getstate__(self) -> dict[str, Any]:
        return {"game": self._game, "number": self._number}

    def __setstate__(self, state: dict[str, Any]) -> None:
        replayed = turns_of(state["game"])[state["number"] - 1]
        for name in self.__slots__:
            setattr(self, name, getattr(replayed, name))


def turns_of(game: Game[CardT, TableT]) -> tuple[Turn[CardT, TableT], ...]:
    turns = []
    shown = None
    since: float | None = 0.0
    for number, (move, state) in enumerate(moves_of(game), 1):
        if shown is None or shown.state is not state:
            shown = ShownSets(game._kit, state)
        turn: Turn[CardT, TableT] = Turn()
        turn._game, turn._move, turn._number, turn._shown = game, move, number, shown
        turn._seconds = None if move.at is None or since is None else max(0.0, move.at - since)
        turns.append(turn)
        if isinstance(move, Deal) or move:
            since = move.at
    return tuple(turns)


def outcome_of(turn: Turn[Any, Any]) -> str:
    return turn.move.outcome.value if isinstance(turn.move, Claim) else "deal_more"


def claimed_in(turn: Turn[CardT, Any]) -> tuple[CardT, ...]:
    return turn.move.cards if isinstance(turn.move, Claim) else ()


def drawing_of(turn: Turn[Any, Any], palette: "str | setcore.Palette") -> str:
    state = turn._shown.state
    marked = [card for card in claimed_in(turn) if card.id in state.claimable]
    return picture_of(turn._game.rules, state, palette, True, marked, None).to_svg()
