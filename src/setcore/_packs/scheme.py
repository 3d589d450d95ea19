"""The one description of a pack: what its ids mean, and what its cards are called."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache, partial, wraps
from itertools import product
from typing import Any, Final, Literal, TypeAlias, TypeVar, cast

Value: TypeAlias = int | str
Words: TypeAlias = Mapping[str, Sequence[str]]
# A card's code is a symbol for each attribute, or else its id plus this number.
Code: TypeAlias = Words | int
# A pack's name, and each attribute with its values. Frozen: the pickles of arrays hold it.
Key: TypeAlias = tuple[str, tuple[tuple[str, tuple[Value, ...]], ...]]

LARGEST_PACK: Final = 256

_Function = TypeVar("_Function", bound=Callable[..., Any])


class Scheme:
    """An id has a digit for each attribute, the first the highest. Schemes are equal by value.

    `words` lists the attributes in the order that they are spoken. A scheme without them is a
    user's: its cards are called by their values alone, and no grammar is applied to those.
    The default scheme is the one that calls, reprs and JSON mean when they name none.
    """

    def __init__(
        self,
        name: str,
        values: Mapping[str, Sequence[Value]],
        words: Words | None = None,
        codes: Mapping[str, Code] = {"id": 0},
        is_default: bool = False,
    ) -> None:
        self.name, self.attributes, self.codes = name, tuple(values), codes
        self.is_built_in, self.is_default = words is not None, is_default
        self.words = {name: tuple(map(str, each)) for name, each in (words or values).items()}
        # The standard pack's are members of enums, and `values` are always plain.
        self._members = {name: tuple(values[name]) for name in self.words}
        self.values = {name: tuple(map(_plain, each)) for name, each in self._members.items()}
        self.radix = len(values[self.attributes[0]])
        self.match: Literal["set", "quad"] = "set" if self.radix == 3 else "quad"
        self.vectors = tuple(product(range(self.radix), repeat=len(values)))
        self.size = len(self.vectors)
        self.ids = bytes(range(self.size))
        self.places: dict[str, int] = {
            name: self.radix ** (len(values) - n) for n, name in enumerate(values, 1)
        }
        self.key: Key = name, tuple((name, self.values[name]) for name in self.attributes)
        self._hash = hash(self.key)
        self.caches: dict[object, Callable[..., Any]] = {}

    @cached_property
    def members_by_id(self) -> dict[str, list[Value]]:
        """For each attribute, the value of each card."""
        return {
            name: [members[self.digit(id, name)] for id in self.ids]
            for name, members in self._members.items()
        }

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(map(self.words_of, self.ids))

    @cached_property
    def tokens(self) -> dict[str, tuple[str, ...]]:
        """For each named notation, the code of each card."""
        return {name: self.tokens_in(code) for name, code in self.codes.items()}

    def tokens_in(self, code: Code) -> tuple[str, ...]:
        if isinstance(code, int):
            return tuple(str(code + id) for id in self.ids)
        return tuple("".join(code[name][self.digit(id, name)] for name in code) for id in self.ids)

    def digit(self, id: int, attribute: str) -> int:
        return id // self.places[attribute] % self.radix

    def digits(self, id: int) -> dict[str, int]:
        return dict(zip(self.attributes, self.vectors[id]))

    def id_of(self, digits: Mapping[str, int]) -> int:
        return sum(place * digits[attribute] for attribute, place in self.places.items())

    def values_of(self, id: int) -> Mapping[str, Value]:
        """In the order that they are spoken."""
        return self._values_by_id[id]

    @cached_property
    def _values_by_id(self) -> list[Mapping[str, Value]]:
        values = self.values.items()
        return [{name: each[self.digit(id, name)] for name, each in values} for id in self.ids]

    def words_of(self, id: int, words: Words | None = None) -> str:
        """What a card is called, in the pack's words or in others for the same values."""
        spoken = " ".join(each[self.digit(id, n)] for n, each in (words or self.words).items())
        return spoken + "s" if self.is_built_in and self.digit(id, "number") else spoken

    def __eq__(self, other: object) -> bool:
        return self.key == other.key if isinstance(other, Scheme) else NotImplemented

    def __hash__(self) -> int:
        return self._hash


def cached_in_scheme(size: int) -> Callable[[_Function], _Function]:
    """An ``lru_cache`` that is kept by the first argument, a scheme, and so is freed with it."""

    def decorate(function: _Function) -> _Function:
        @wraps(function)
        def recall(scheme: Scheme, /, *arguments: object) -> object:
            if function not in scheme.caches:
                scheme.caches[function] = lru_cache(size)(partial(function, scheme))
            return scheme.caches[function](*arguments)

        return cast("_Function", recall)

    return decorate


def _plain(value: Value) -> Value:
    return str(value) if isinstance(value, str) else value


def without(ids: bytes, unwanted: bytes) -> bytes:
    """The other ids, in their order."""
    return ids.translate(None, unwanted)
