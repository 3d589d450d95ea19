"""How a simulated player picks a set."""

from collections.abc import Callable, Iterable
from itertools import islice
from pickle import PicklingError
from random import Random
from typing import Final, TypeAlias

from .._core.card import Card, cards_of
from .._game import Game, Rules
from .._game.game import state_of
from .._kernel.streams import Stream
from .._support.attributes import VECTORS
from .._support.checks import one_of
from .._support.errors import SetError, shown, wrong_type

Policy: TypeAlias = Callable[[Game, list[tuple[Card, ...]], Random], Iterable[Card]]
Picker: TypeAlias = Callable[[Game, list[bytes]], bytes]

# What pickle raises for a lambda, a local function, or an object that holds a lock or the like.
PICKLING_ERRORS: Final = PicklingError, AttributeError, TypeError

NAMES: Final = ("random", "first", "most-alike")


def checked_policy(policy: str | Policy) -> str | Policy:
    if isinstance(policy, str):
        return one_of("policy", policy, NAMES)
    if not callable(policy):
        raise wrong_type("policy", "a name or a function", policy)
    return policy


def policy_name(policy: str | Policy) -> str:
    return policy if isinstance(policy, str) else getattr(policy, "__name__", type(policy).__name__)


def runs_in_kernel(rules: Rules, policy: str | Policy) -> bool:
    plain = rules.match == "set" and not rules.chain and not rules.puzzle
    return plain and isinstance(policy, str)


def picker(rules: Rules, policy: str | Policy, draws: Stream) -> Picker:
    """The policy for one game. A named one picks just as the kernel does."""
    if not isinstance(policy, str):
        return _users_picker(policy, Random(draws.below(2**128)))
    if policy == "first":
        return lambda game, sets: sets[0]
    in_kernel_order = runs_in_kernel(rules, policy)

    def pick(game: Game, sets: list[bytes]) -> bytes:
        if policy == "most-alike":
            alike = list(map(_alike_attributes, sets))
            most = max(alike)
            sets = [ids for ids, count in zip(sets, alike) if count == most]
        if in_kernel_order:
            position = state_of(game).table.index
            sets = sorted(sets, key=lambda ids: (position(ids[2]), position(ids[1])))
        return sets[draws.below(len(sets))]

    return pick


def _alike_attributes(ids: bytes) -> int:
    return sum(len(set(digits)) == 1 for digits in zip(*(VECTORS[id] for id in ids)))


def _users_picker(policy: Policy, rng: Random) -> Picker:
    def pick(game: Game, sets: list[bytes]) -> bytes:
        try:
            # With a copy, a policy can look ahead without disturbing the game.
            choice = policy(game.copy(), list(map(cards_of, sets)), rng)
        except StopIteration as error:  # which a loop over results would take for their end
            raise RuntimeError("the policy raised StopIteration") from error
        items = list(islice(choice, len(sets[0]) + 1)) if isinstance(choice, Iterable) else []
        chosen = sorted(card.id if type(card) is Card else -1 for card in items)
        for ids in sets:
            if sorted(ids) == chosen:
                return ids
        raise SetError(
            f"in game {game.index}, the policy returned {shown(choice)}, not one of its sets"
        )

    return pick
