"""A game in play."""

from collections.abc import Iterable
from typing import Any, ClassVar, Generic, TypeAlias, final, overload

from .._core.card import Card
from .._core.kit import CardT, TableT
from .._core.pack import PackCard, PackCardDict
from .._core.table import Table
from .._kernel import game_moves
from .._kernel.game_state import GameState
from .._kernel.streams import SHUFFLE, Stream, key_of
from .._support.attributes import CardDict, without
from .._support.checks import integer, text_of
from .._support.compiled import compiled
from .._support.errors import IllegalMoveError, SetError, counted
from .._support.names import public
from .._support.seeds import Seed, checked_index, resolve_seed
from . import judge, record
from .drawing import DrawnGame
from .events import Claim, Deal, Outcome, checked_time
from .record import Opening
from .replay import replay, replay_move
from .rules import Rules, resolve_rules
from .view import GameView, view_of, winners_of

# A move, and what undoes it: the state and the player's score before it, and the step before.
# Copies of a game share their earlier steps.
_Step: TypeAlias = "tuple[Claim[Any] | Deal[Any], GameState[Any], int | None, _Step | None]"

game_moves.makes_claims(Claim, Outcome.TAKEN)


@final
@public
class Game(DrawnGame[CardT], Generic[CardT, TableT]):
    """A game for any number of players. Every method is safe to call from several threads.

    >>> game = Game(seed="room 7")
    >>> while found := game.first_set():
    ...     claim = game.claim(found, player="north")
    >>> game.is_over, game.winners
    (True, ('north',))

    Games are equal when they began alike and have the same history. Selections do not count.

    Args:
        rules: A :class:`Rules`, or one of :meth:`Rules.names`.
        seed: Shuffles the rules' cards. One is chosen if there is neither a seed nor a deck.
        index: Which of the seed's shuffles.
        deck: Any distinct cards, in dealing order, in place of a seed. They are copied.

    Raises:
        SetError: The rules' name is unknown, the seed or the index is out of range, or a deck is
            given as well as either.
        DuplicateCardError: The deck repeats a card.
        TypeError: An argument is of the wrong type.
    """

    __slots__ = ("__weakref__", "_kit", "_last", "_lock", "_scores", "_selections")
    __hash__: ClassVar[None]  # type: ignore[assignment]

    def __init__(
        self,
        rules: str | Rules[CardT, TableT] = "standard",
        *,
        seed: Seed = None,
        index: int = 0,
        deck: Iterable[CardT] | None = None,
    ) -> None:
        rules, index = resolve_rules(rules), checked_index(index)
        self._kit = kit = rules._kit
        if deck is None:
            seed = resolve_seed(seed)
            ids = Stream(key_of(seed), index, SHUFFLE).shuffled(rules.cards._ids)
        elif seed is None and index == 0:
            ids = kit.distinct_ids(deck)
        else:
            raise SetError("a deck is dealt as it is, so it takes neither a seed nor an index")
        self._opening = Opening(rules, seed, index, ids)
        self._state = GameState.opening(rules, rules.auto_deal, kit.cards, ids)
        self._last: _Step | None = None
        self._scores: dict[str, int] = {}
        self._selections: dict[str, bytes] = {}
        self._lock = game_moves.Lock()

    @property
    def rules(self) -> Rules[CardT, TableT]:
        """The rules that it is played by."""
        return self._opening.rules

    @property
    def seed(self) -> int | str | None:
        """The seed that was given or chosen, or ``None`` for a game made from a deck."""
        return self._opening.seed

    @property
    def index(self) -> int:
        """Which of the seed's shuffles it was dealt from."""
        return self._opening.stream_index

    @property
    def table(self) -> TableT:
        """The cards that are laid out."""
        return self._kit.table_of(self._state.table)

    @property
    def deck(self) -> TableT:
        """All of its cards, in dealing order. Keep it from the players, as you do the seed."""
        return self._kit.table_of(self._opening.deck)

    @property
    def undealt(self) -> int:
        """How many cards the deck still holds."""
        return len(self._state.undealt)

    @property
    def is_over(self) -> bool:
        """Whether nothing is undealt and no claim could succeed."""
        return self._state.is_over

    @property
    def scores(self) -> dict[str, int]:
        """The points of each player who has a claim in the history. It is a copy."""
        with self._lock:
            return dict(self._scores)

    @property
    def winners(self) -> tuple[str, ...]:
        """The players with the highest score, once the game is over."""
        with self._lock:
            return winners_of(self._state, self._scores)

    @property
    def history(self) -> tuple[Claim[CardT] | Deal[CardT], ...]:
        """The moves that :meth:`undo` can reverse, oldest first."""
        return tuple(move for move, _ in moves_of(self))

    @property
    def previous(self) -> tuple[CardT, ...]:
        """The last set taken, or ``()``."""
        return self._state.previous

    @property
    def found(self) -> tuple[tuple[CardT, ...], ...]:
        """The sets found so far on a puzzle's table."""
        return self._state.found

    def find_sets(self) -> list[tuple[CardT, ...]]:
        """Every claim that would succeed now, by position, with a chain's previous cards first."""
        return self._state.sets()

    def first_set(self) -> tuple[CardT, ...] | None:
        """The first of :meth:`find_sets`, or ``None``."""
        return self._state.first

    def hint(self, count: int | None = None) -> tuple[CardT, ...]:
        """That many cards of :meth:`first_set`, all but one by default; ``()`` if there is none.

        Raises:
            SetError: The count is negative, or more than a set has.
        """
        stop = -1 if count is None else integer("count", count, 0, self.rules.set_size)
        return (self._state.first or ())[:stop]

    @compiled(game_moves.claim)
    def claim(
        self, cards: Iterable[CardT], player: str = "player", *, at: float | None = None
    ) -> Claim[CardT]:
        """Try to take a set. A wrong or late claim is an :class:`Outcome`, not an error.

        ``at`` is the seconds since the game began, by your clock. Times need not be in order.

        Raises:
            IllegalMoveError: There are too many or too few cards, or one is repeated or undealt.
            SetError: The time is negative or not finite.
            TypeError: A card is not of the game's pack, or the player is not a str.
        """
        ids = judge.claimed_ids(cards, self.rules)
        player, at = text_of("player", player), checked_time(at)
        with self._lock:
            return self._claim(ids, player, at)

    def select(
        self, card: CardT, player: str = "player", *, at: float | None = None
    ) -> Claim[CardT] | None:
        """Select a card, or deselect it. A full selection is claimed and cleared.

        Selecting a card that has gone changes nothing.

        Raises:
            IllegalMoveError: The card has not been dealt.
            TypeError: It is not a card of the game's pack, or the player is not a str.
        """
        id, player = bytes([self._kit.checked_card("card", card).id]), text_of("player", player)
        at = checked_time(at)
        with self._lock:
            judge.require_shown(self._state, self._opening, id)
            if id not in self._state.claimable:
                return None
            ids = self._selections.pop(player, b"")
            ids = ids.replace(id, b"") if id in ids else ids + id
            if len(ids) == self.rules.set_size:
                return self._claim(ids, player, at)
            if ids:
                self._selections[player] = ids
            return None

    def selected(self, player: str = "player") -> tuple[CardT, ...]:
        """A player's selection, in the order that it was made."""
        with self._lock:
            return self._kit.cards_of(self._selections.get(text_of("player", player), b""))

    def clear_selection(self, player: str = "player") -> None:
        """Deselect all of a player's cards."""
        with self._lock:
            self._selections.pop(text_of("player", player), None)

    def deal_more(self, *, player: str | None = None, at: float | None = None) -> Deal[CardT]:
        """Raise the table to the next multiple of three cards, whether or not a set shows.

        Raises:
            IllegalMoveError: Nothing is undealt, or a set shows and the table would pass the
                rules' ``max_table``.
        """
        player, at = None if player is None else text_of("player", player), checked_time(at)
        with self._lock:
            before = self._state
            judge.require_more_allowed(before, self.rules)
            after = before.after_dealing()
            deal = Deal(after.dealt, player, at)
            self._last = deal, before, None, self._last
            self._state = after
            self._trim_selections()  # the last cards may end the game
            return deal

    def undo(self) -> Claim[CardT] | Deal[CardT]:
        """Reverse the last move of :attr:`history`, with its dealing, and return it.

        Raises:
            IllegalMoveError: There is none.
        """
        with self._lock:
            if self._last is None:
                raise IllegalMoveError("there is no move to undo")
            event, self._state, score, self._last = self._last
            if isinstance(event, Claim):
                if score is None:
                    del self._scores[event.player]
                else:
                    self._scores[event.player] = score
            self._trim_selections()
            return event

    @compiled(game_moves.copy)
    def copy(self) -> "Game[CardT, TableT]":
        """An independent game in the same state. Its cost does not grow with the history."""
        return game_moves.copy(self)

    def reshuffled(self, seed: Seed = None) -> "Game[CardT, TableT]":
        """A game with the same past and table, and the undealt cards in a new order.

        That order owes nothing to the real one, so a player may be shown what follows from it.
        """
        game = self.copy()
        deck, undealt = game._opening.deck, bytes(sorted(game._state.undealt))
        undealt = Stream(key_of(resolve_seed(seed)), 0, SHUFFLE).shuffled(undealt)
        other = Game(self.rules, deck=self._kit.cards_of(without(deck, undealt) + undealt))
        for move in game.history:
            replay_move(other, move)
        other._selections = game._selections
        return other

    @overload
    def view(self: "Game[Card, Any]") -> GameView[CardDict]: ...
    @overload
    def view(self: "Game[PackCard, Any]") -> GameView[PackCardDict]: ...
    def view(self) -> GameView[Any]:
        """What every player may see, ready for JSON: no deck, no seed and no selections."""
        with self._lock:
            return view_of(self._opening, self._state, self._scores)

    def to_json(self) -> str:
        """The game as a record. It holds the deck's order, so keep it from the players.

        Raises:
            RecordError: The record would pass its limits, and so could not be read back.
        """
        return record.to_text(record.to_record(self._opening, self.history))

    @classmethod
    def from_json(cls, text: str | bytes) -> "Game[Card, Table]":
        """Replay a record, through the same checks as live play.

        Raises:
            RecordError: It is damaged, illegal, too large, from a newer setcore, or of another
                pack, which :func:`setcore.packs.from_json` opens.
        """
        return game_of_record(record.from_text(text), any_pack=False)

    def _claim(self, ids: bytes, player: str, at: float | None) -> Claim[CardT]:
        claim: Claim[CardT] | None = game_moves.take(self, ids, player, at)
        if claim is None:
            outcome, reason = judge.refusal(self._state, self._opening, ids)
            claim = Claim(player, self._kit.cards_of(ids), outcome, reason, at=at)
            if outcome is Outcome.WRONG:
                game_moves.note_claim(self, claim, self._state, player, -self.rules.penalty)
        return claim

    def _trim_selections(self, taken: bytes = b"") -> None:
        allowed = without(self._state.claimable, taken)
        self._selections = {
            player: kept
            for player, ids in self._selections.items()
            if (kept := bytes(id for id in ids if id in allowed))
        }

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self._opening == other._opening and self.history == other.history

    def __repr__(self) -> str:
        state, name = self._state, self.rules.name or "house rules"
        stage = "over" if state.is_over else f"{len(state.undealt)} undealt"
        return f"<Game: {name}, {counted(len(state.table), 'card')} on the table, {stage}>"

    def __copy__(self) -> "Game[CardT, TableT]":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game[CardT, TableT]":
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        game = self.copy()
        saved = record.to_record(game._opening, game.history)
        return {"record": saved, "selections": game._selections}

    def __setstate__(self, state: dict[str, Any]) -> None:
        replay(self, state["record"], any_pack=True)
        self._selections = dict(state["selections"])


def game_of_record(saved: object, *, any_pack: bool) -> Game[Any, Any]:
    game: Game[Any, Any] = object.__new__(Game)
    replay(game, saved, any_pack=any_pack)
    return game


def moves_of(game: Game[CardT, Any]) -> "list[tuple[Claim[CardT] | Deal[CardT], GameState[CardT]]]":
    """Each move of the history, oldest first, with the state before it."""
    moves, step = [], game._last
    while step:
        move, before, _, step = step
        moves.append((move, before))
    return moves[::-1]
