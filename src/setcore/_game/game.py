"""A game in play."""

from collections.abc import Iterable
from typing import Any, ClassVar, final

from .._core.card import Card
from .._core.checks import checked_card, distinct_ids
from .._core.table import Table
from .._kernel import game_base
from .._kernel.card_base import cards_of
from .._kernel.game_base import Play
from .._kernel.game_state import GameState
from .._kernel.streams import SHUFFLE, Stream, key_of
from .._kernel.table_base import ids_of, table_of
from .._packs.scheme import without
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
from .wording import summary_of

game_base.makes_claims(Claim, Outcome.TAKEN)


@final
@public
class Game(DrawnGame):
    """A game for any number of players. Every method is safe to call from several threads.

    >>> game = Game(seed="room 7")
    >>> while found := game.first_set():
    ...     claim = game.claim(found, player="north")
    >>> game.is_over, game.winners
    (True, ('north',))

    Games are equal when they began alike and have the same history. Selections do not count.
    ``print(game)`` shows the table and the scores.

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

    __slots__ = ("__weakref__",)
    __hash__: ClassVar[None]  # type: ignore[assignment]

    def __init__(
        self,
        rules: str | Rules = "standard",
        *,
        seed: Seed = None,
        index: int = 0,
        deck: Iterable[Card] | None = None,
    ) -> None:
        rules, index = resolve_rules(rules), checked_index(index)
        if deck is None:
            seed = resolve_seed(seed)
            ids = Stream(key_of(seed), index, SHUFFLE).shuffled(ids_of(rules.cards))
        elif seed is None and index == 0:
            ids = distinct_ids(deck, rules.pack)
        else:
            raise SetError("a deck is dealt as it is, so it takes neither a seed nor an index")
        state = GameState.opening(rules, rules.auto_deal, ids)
        self._begin(Play(Opening(rules, seed, index, ids), state))

    @property
    def rules(self) -> Rules:
        """The rules that it is played by."""
        return self._play.opening.rules

    @property
    def seed(self) -> int | str | None:
        """The seed that was given or chosen, or ``None`` for a game made from a deck."""
        return self._play.opening.seed

    @property
    def index(self) -> int:
        """Which of the seed's shuffles it was dealt from."""
        return self._play.opening.stream_index

    @property
    def table(self) -> Table:
        """The cards that are laid out."""
        return table_of(self.rules.pack, self._play.state.table)

    @property
    def deck(self) -> Table:
        """All of its cards, in dealing order. Keep it from the players, as you do the seed."""
        return table_of(self.rules.pack, self._play.opening.deck)

    @property
    def undealt(self) -> int:
        """How many cards the deck still holds."""
        return len(self._play.state.undealt)

    @property
    def is_over(self) -> bool:
        """Whether nothing is undealt and no claim could succeed."""
        return self._play.state.is_over

    @property
    def scores(self) -> dict[str, int]:
        """The points of each player who has a claim in the history. It is a copy."""
        return self._play.copy().scores

    @property
    def winners(self) -> tuple[str, ...]:
        """The players with the highest score, once the game is over."""
        play = self._play.copy()
        return winners_of(play.state, play.scores)

    @property
    def history(self) -> tuple[Claim | Deal, ...]:
        """The moves that :meth:`undo` can reverse, oldest first."""
        return tuple(move for move, _ in self._play.moves())

    @property
    def previous(self) -> tuple[Card, ...]:
        """The last set taken, or ``()``."""
        return self._play.state.previous

    @property
    def found(self) -> tuple[tuple[Card, ...], ...]:
        """The sets found so far on a puzzle's table."""
        return self._play.state.found

    @compiled(game_base.find_sets)
    def find_sets(self) -> list[tuple[Card, ...]]:
        """Every claim that would succeed now, by position, with a chain's previous cards first."""
        return self._play.state.sets()

    @compiled(game_base.first_set)
    def first_set(self) -> tuple[Card, ...] | None:
        """The first of :meth:`find_sets`, or ``None``."""
        return self._play.state.first

    def hint(self, count: int | None = None) -> tuple[Card, ...]:
        """That many cards of :meth:`first_set`, all but one by default; ``()`` if there is none.

        Raises:
            SetError: The count is negative, or more than a set has.
        """
        stop = -1 if count is None else integer("count", count, 0, self.rules.set_size)
        return (self._play.state.first or ())[:stop]

    @compiled(game_base.claim)
    def claim(
        self, cards: Iterable[Card], player: str = "player", *, at: float | None = None
    ) -> Claim:
        """Try to take a set. A wrong or late claim is an :class:`Outcome`, not an error.

        ``at`` is the seconds since the game began, by your clock. Times need not be in order.

        Raises:
            IllegalMoveError: There are too many or too few cards, or one is repeated or undealt.
            SetError: The time is negative or not finite.
            TypeError: A card is not of the game's pack, or the player is not a str.
        """
        ids = judge.claimed_ids(cards, self.rules)
        player, at = text_of("player", player), checked_time(at)
        with self._play as play:
            return _claim(play, ids, player, at)

    def select(
        self, card: Card, player: str = "player", *, at: float | None = None
    ) -> Claim | None:
        """Select a card, or deselect it. A full selection is claimed and cleared.

        Selecting a card that has gone changes nothing.

        Raises:
            IllegalMoveError: The card has not been dealt.
            TypeError: It is not a card of the game's pack, or the player is not a str.
        """
        id = bytes([checked_card("card", card, self.rules.pack).id])
        player, at = text_of("player", player), checked_time(at)
        with self._play as play:
            judge.require_shown(play.state, play.opening, id)
            if id not in play.state.claimable:
                return None
            ids = play.selections.get(player, b"")
            ids = ids.replace(id, b"") if id in ids else ids + id
            if 0 < len(ids) < self.rules.set_size:
                play.selections[player] = ids
                return None
            del play.selections[player]
            return _claim(play, ids, player, at) if ids else None

    def selected(self, player: str = "player") -> tuple[Card, ...]:
        """A player's selection, in the order that it was made."""
        selections = self._play.copy().selections
        return cards_of(self.rules.pack, selections.get(text_of("player", player), b""))

    def clear_selection(self, player: str = "player") -> None:
        """Deselect all of a player's cards."""
        with self._play as play:
            play.selections.pop(text_of("player", player), None)

    def deal_more(self, *, player: str | None = None, at: float | None = None) -> Deal:
        """Raise the table to the next multiple of ``rules.deal_size``, even if a set shows.

        Raises:
            IllegalMoveError: Nothing is undealt, or a set shows and the table would pass the
                rules' ``max_table``.
        """
        player, at = None if player is None else text_of("player", player), checked_time(at)
        with self._play as play:
            judge.require_more_allowed(play.state, self.rules)
            after = play.state.after_dealing()
            deal = Deal(after.dealt, player, at)
            play.deal(deal, after)
            return deal

    def undo(self) -> Claim | Deal:
        """Reverse the last move of :attr:`history`, with its dealing, and return it.

        Raises:
            IllegalMoveError: There is none.
        """
        with self._play as play:
            if (move := play.undo()) is None:
                raise IllegalMoveError("there is no move to undo")
            return move

    @compiled(game_base.copy)
    def copy(self) -> "Game":
        """An independent game in the same state. Its cost does not grow with the history."""
        return game_base.copy(self)

    def reshuffled(self, seed: Seed = None) -> "Game":
        """A game with the same past and table, and the undealt cards in a new order.

        That order owes nothing to the real one, so a player may be shown what follows from it.
        """
        play = self._play.copy()
        deck, undealt = play.opening.deck, bytes(sorted(play.state.undealt))
        undealt = Stream(key_of(resolve_seed(seed)), 0, SHUFFLE).shuffled(undealt)
        other = Game(self.rules, deck=table_of(self.rules.pack, without(deck, undealt) + undealt))
        for move, _ in play.moves():
            replay_move(other, move)
        other._play.selections.update(play.selections)
        return other

    def view(self) -> GameView:
        """What every player may see, ready for JSON: no deck, no seed and no selections."""
        play = self._play.copy()
        return view_of(play.opening, play.state, play.scores)

    def to_json(self) -> str:
        """The game as a record. It holds the deck's order, so keep it from the players.

        Raises:
            RecordError: The record would pass its limits, and so could not be read back.
        """
        return record.to_text(record.to_record(self._play.opening, self.history))

    @classmethod
    def from_json(cls, text: str | bytes) -> "Game":
        """Replay a record of any pack, through the same checks as live play.

        Raises:
            RecordError: It is damaged, illegal, too large, or from a newer setcore.
        """
        return game_of_record(record.from_text(text))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self._play.opening == other._play.opening and self.history == other.history

    def __str__(self) -> str:
        play = self._play.copy()
        return summary_of(self.rules, play.state, play.scores)

    def __repr__(self) -> str:
        state, name = self._play.state, self.rules.name or "house rules"
        stage = "over" if state.is_over else f"{len(state.undealt)} undealt"
        return f"<Game: {name}, {counted(len(state.table), 'card')} on the table, {stage}>"

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        play = self._play.copy()
        saved = record.to_record(play.opening, (move for move, _ in play.moves()))
        return object.__new__, (Game,), {"record": saved, "selections": play.selections}

    def __setstate__(self, state: dict[str, Any]) -> None:
        replay(self, state["record"])
        self._play.selections.update(state["selections"])


def game_of_record(saved: object) -> Game:
    game = Game.__new__(Game)
    replay(game, saved)
    return game


def _claim(play: Play, ids: bytes, player: str, at: float | None) -> Claim:
    claim, rules = play.take(ids, player, at), play.opening.rules
    if claim is None:
        outcome, reason = judge.refusal(play.state, play.opening, ids)
        claim = Claim(player, cards_of(rules.pack, ids), outcome, reason, at=at)
        if outcome is Outcome.WRONG:
            play.penalize(claim, player, rules.penalty)
    return claim
