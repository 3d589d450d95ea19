"""How a simulated player picks a set. The named policies are in the kernel."""

from collections.abc import Callable, Iterable
from itertools import islice
from pickle import PicklingError
from random import Random
from typing import Final, TypeAlias

from .._core.card import Card
from .._game import Game
from .._kernel.simulator import POLICY_NAMES
from .._support.checks import one_of
from .._support.errors import SetError, shown, wrong_type

Policy: TypeAlias = Callable[[Game, list[tuple[Card, ...]], Random], Iterable[Card]]

# What pickle raises for a lambda, a local function, or an object that holds a lock or the like.
PICKLING_ERRORS: Final = PicklingError, AttributeError, TypeError


def checked_policy(policy: str | Policy) -> str | Policy:
    if isinstance(policy, str):
        return one_of("policy", policy, POLICY_NAMES)
    if not callable(policy):
        raise wrong_type("policy", "a name or a function", policy)
    return policy


def policy_name(policy: str | Policy) -> str:
    return policy if isinstance(policy, str) else getattr(policy, "__name__", type(policy).__name__)


def matching_set(choice: object, sets: list[tuple[Card, ...]], index: int) -> tuple[Card, ...]:
    """The one of the sets that has the cards which a user's policy returned, in any order."""
    items = list(islice(choice, len(sets[0]) + 1)) if isinstance(choice, Iterable) else []
    chosen = sorted(map(id, items))  # equal cards are one object
    for cards in sets:
        if chosen == sorted(map(id, cards)):
            return cards
    raise SetError(f"in game {index}, the policy returned {shown(choice)}, not one of its sets")
