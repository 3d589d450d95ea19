"""The named rule sets, and which house rules can be played."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from itertools import islice, permutations
from typing import Any, Final, Generic, NotRequired, TypedDict, cast, final, overload

import setcore

from .._core.card import Card, card_iterable
from .._core.kit import KITS, CardT, Kit, TableT
from .._core.pack import BIG_QUADS, MEGA, PACKS, QUADS, Pack, PackCard, PackTable, checked_pack
from .._core.sets import third_card
from .._core.table import Table
from .._drawing import resolve_palette
from .._kernel.game_state import sets_among
from .._support.attributes import DECK_SIZE
from .._support.checks import flag, integer, one_of
from .._support.errors import SetError, counted, listed, wrong_type
from .._support.names import public
from .._support.pickles import pickled_by_name
from .._support.schemas import field_schema, json_dict
from .matches import MATCHES, Match

_MAX_PENALTY: Final = 1_000_000


class _WholePack(int):
    """The default for `cards`: the standard pack's 81, or all of another pack."""


_WHOLE_PACK: Final = _WholePack(DECK_SIZE)


@json_dict
class RulesRecord(TypedDict):
    """Rules, as a record holds them. Frozen: docs/records.md is the specification."""

    match: Match
    cards: list[int]
    table_size: int
    max_table: int
    auto_deal: bool
    penalty: int
    chain: int
    puzzle: bool
    pack: NotRequired[str | None]


@final
@public
@pickled_by_name(
    "match", "cards", "table_size", "max_table", "auto_deal", "penalty", "chain", "puzzle", "pack"
)
@dataclass(frozen=True, kw_only=True, init=False, repr=False)
class Rules(Generic[CardT, TableT]):
    """How a game is played. Make house rules with :func:`dataclasses.replace`.

    >>> from dataclasses import replace
    >>> harsh = replace(Rules.named("ultra"), penalty=2)
    >>> harsh.set_size, harsh.name
    (4, None)

    Attributes:
        match: What a set is: ``"set"``, ``"ultra"``, ``"ghost"`` or ``"quad"``.
        cards: The cards that a seed shuffles, kept in id order. Pass ``n`` for the first ``n`` ids.
        table_size: How many cards are dealt, and what a larger table shrinks back to.
        max_table: The size that :meth:`Game.deal_more` may not pass while a set shows.
        auto_deal: Whether more cards come by themselves while no set shows.
        penalty: The points that a wrong claim costs.
        chain: How many cards of the previous set each later set must use.
        puzzle: Whether cards stay on the table until all of its sets are found.
        pack: One of :mod:`setcore.packs`, or ``None`` for the standard pack.

    Raises:
        SetError: The rules could not be played. The message names the field.
        TypeError: A field is of the wrong type.
    """

    match: Match
    cards: TableT
    table_size: int
    max_table: int
    auto_deal: bool
    penalty: int
    chain: int
    puzzle: bool
    pack: Pack | None

    @overload
    def __init__(
        self: "Rules[Card, Table]",
        *,
        match: Match = ...,
        cards: Iterable[Card] | int = ...,
        table_size: int = ...,
        max_table: int = ...,
        auto_deal: bool = ...,
        penalty: int = ...,
        chain: int = ...,
        puzzle: bool = ...,
        pack: None = ...,
    ) -> None: ...
    @overload
    def __init__(
        self: "Rules[PackCard, PackTable]",
        *,
        match: Match = ...,
        cards: Iterable[PackCard] | int = ...,
        table_size: int = ...,
        max_table: int = ...,
        auto_deal: bool = ...,
        penalty: int = ...,
        chain: int = ...,
        puzzle: bool = ...,
        pack: Pack,
    ) -> None: ...
    def __init__(
        self,
        *,
        match: Match = "set",
        cards: Iterable[Card | PackCard] | int = _WHOLE_PACK,
        table_size: int = 12,
        max_table: int = 21,
        auto_deal: bool = True,
        penalty: int = 0,
        chain: int = 0,
        puzzle: bool = False,
        pack: Pack | None = None,
    ) -> None:
        name = one_of("match", match, MATCHES)
        traits, kit = MATCHES[name], KITS[None if pack is None else checked_pack(pack)]
        if kit.scheme not in traits.largest_puzzle:
            has = listed(
                repr(n) for n, each in MATCHES.items() if kit.scheme in each.largest_puzzle
            )
            raise SetError(f"match must be {has} in the {kit.scheme.name} pack, not {name!r}")
        vars(self).update(
            match=name,
            cards=_checked_cards(kit, cards, traits.size),
            table_size=integer("table_size", table_size, traits.size, len(kit.cards)),
            max_table=integer("max_table", max_table, traits.size, len(kit.cards)),
            auto_deal=flag("auto_deal", auto_deal),
            penalty=integer("penalty", penalty, 0, _MAX_PENALTY),
            chain=integer(f"with match={match!r}, chain", chain, 0, traits.longest_chain),
            puzzle=flag("puzzle", puzzle),
            pack=pack,
        )
        if self.max_table < self.table_size:
            raise SetError(f"max_table ({max_table}) cannot be below table_size ({table_size})")
        if puzzle and chain:
            raise SetError("chain must be 0 in a puzzle, whose cards stay on the table")
        if puzzle and self.max_table > (largest := traits.largest_puzzle[kit.scheme]):
            raise SetError(
                f"max_table must be at most {largest} in a puzzle with "
                f"match={match!r}, not {max_table}: there would be too many sets to find"
            )

    @staticmethod
    def names() -> tuple[str, ...]:
        """The names of the ten rule sets."""
        return tuple(_NAMED)

    @staticmethod
    def named(name: str) -> "Rules[Card, Table]":
        """One of the rule sets in :meth:`names`.

        Raises:
            SetError: There is none of that name.
        """
        if isinstance(name, str) and name in NAMED_FOR_PACKS:
            raise SetError(f"{name!r} has other cards, so it comes from packs.rules({name!r})")
        return _NAMED[one_of("rules", name, _NAMED)]

    @property
    def name(self) -> str | None:
        """The name of the rule set that these equal, or ``None`` for house rules."""
        return next((name for name, rules in _ALL_NAMED.items() if rules == self), None)

    @property
    def set_size(self) -> int:
        """How many cards make a set, which is 3, 4 or 6."""
        return MATCHES[self.match].size

    @property
    def description(self) -> str:
        """The rules in a few sentences, for a player."""
        return self._describe(len(self.cards))

    def is_set(self, cards: Iterable[CardT]) -> bool:
        """Whether the cards, in any order, are one set of the rules' match, and no more.

        Raises:
            TypeError: An item is not a card of the rules' pack.
        """
        items = islice(card_iterable(cards), self.set_size + 1)
        given = [self._kit.checked_card(f"position {n}", item) for n, item in enumerate(items)]
        return len(set(given)) == len(given) == self.set_size and bool(self.find_sets(given))

    def find_sets(self, cards: Iterable[CardT]) -> list[tuple[CardT, ...]]:
        """Every set of the rules' match, in the order of :func:`itertools.combinations`.

        >>> len(Rules.named("ultra").find_sets(Deck()[:9]))
        54

        Raises:
            DuplicateCardError: A card is repeated.
            TypeError: An item is not a card of the rules' pack.
        """
        return sets_among(self.match, self._kit.cards, self._kit.distinct_ids(cards))

    def why_not(
        self, cards: Iterable[CardT], palette: "str | setcore.Palette" = "classic"
    ) -> tuple[str, ...]:
        """The reasons that cards are not a set of the rules' match, in a palette's words.

        >>> Rules().why_not(Table.parse("1RSO 2RHO 3GEO"), "colorblind")
        ('color: two are orange and one is black',)

        Raises:
            SetError: There are too many or too few cards for a set, or one is repeated.
            TypeError: An item is not a card of the rules' pack.
        """
        given, scheme = self._of_set_size(cards), self._kit.scheme
        colors = tuple(map(resolve_palette(palette).word, scheme.words["color"]))
        ids = self._kit.distinct_ids(given)
        return () if self.is_set(given) else MATCHES[self.match].why_not(scheme, ids, colors)

    def pairs(self, cards: Iterable[CardT]) -> tuple[tuple[Card, Card, Card], ...]:
        """The pairs of an ultra or a ghost set, each with its third card. Other matches have none.

        Cards that are not a set are paired in the order given.

        >>> pairs = Rules.named("ultra").pairs(Table.parse("1RSO 2GSO 3RSO 2PSO"))
        >>> [Table(pair).format("code") for pair in pairs]
        ['1RSO 3RSO 2RSO', '2GSO 2PSO 2RSO']

        Raises:
            SetError: There are too many or too few cards for a set, or one is repeated.
            TypeError: An item is not a card of the rules' pack.
        """
        given: tuple[Any, ...] = self._of_set_size(cards)
        if self.match == "ultra":
            splits = (s for s in permutations(given) if third_card(*s[:2]) == third_card(*s[2:]))
            given = next(splits, given)
        elif self.match != "ghost":  # for which any pairing will do
            return ()
        return tuple((a, b, third_card(a, b)) for a, b in zip(given[::2], given[1::2]))

    def _of_set_size(self, cards: Iterable[CardT]) -> tuple[CardT, ...]:
        ids = self._kit.distinct_ids(cards)
        if len(ids) != self.set_size:
            raise SetError(f"a set is {self.set_size} cards, not {len(ids)}")
        return self._kit.cards_of(ids)

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, handler: object) -> object:
        return field_schema(cls, handler, RulesRecord, record_of_rules, rules_of_record, cls.named)

    @property
    def _kit(self) -> Kit[CardT, TableT]:
        return KITS[self.pack]

    def _describe(self, deck_size: int) -> str:
        return " ".join(self._sentences(deck_size))

    def _sentences(self, deck_size: int) -> Iterable[str]:
        yield f"A set is {MATCHES[self.match].definition}."
        if deck_size < DECK_SIZE or self.pack:
            yield f"The deck has {counted(deck_size, 'card')}."
        more = "by themselves when there is no set" if self.auto_deal else "only when you ask"
        yield f"The table has {self.table_size} cards, and more come {more}."
        if self.chain:
            yield f"After the first, each set uses exactly {self.chain} of the last set's cards."
        if self.puzzle:
            yield "Cards stay until you have found every set on the table."
        if self.penalty:
            yield f"A wrong claim costs {counted(self.penalty, 'point')}."

    def __repr__(self) -> str:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        if self.cards.ids == tuple(range(len(self.cards))):
            values["cards"] = len(self.cards)
        if self.pack is None:
            del values["pack"]
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in values.items())})"


def _checked_cards(kit: Kit[Any, TableT], cards: Iterable[object] | int, set_size: int) -> TableT:
    if not isinstance(cards, Iterable):
        most = len(kit.cards)
        count = most if cards is _WHOLE_PACK else integer("cards", cards, set_size, most)
        return kit.table_of(bytes(range(count)))
    try:
        ids = kit.distinct_ids(cards)
    except (SetError, TypeError) as error:
        raise type(error)(f"in cards, {error}") from None
    if len(ids) < set_size:
        raise SetError(f"cards must hold at least {set_size} cards, not {len(ids)}")
    return kit.table_of(bytes(sorted(ids)))


_NAMED: Final = {
    "standard": Rules(),
    "official": Rules(auto_deal=False, penalty=1),
    "junior": Rules(cards=27, table_size=9),
    "ultra": Rules(match="ultra"),
    "ultra9": Rules(match="ultra", table_size=9),
    "ghost": Rules(match="ghost", table_size=10),
    "chain": Rules(chain=1),
    "ultra-chain": Rules(match="ultra", chain=2),
    "puzzle": Rules(puzzle=True),
    "ultra9-puzzle": Rules(match="ultra", table_size=9, puzzle=True),
}
NAMED_FOR_PACKS: Final = {
    "mega": Rules(pack=MEGA, table_size=16),
    "quads": Rules(pack=QUADS, match="quad", table_size=11),
    "quads-chain": Rules(pack=QUADS, match="quad", table_size=11, chain=2),
    "quads-puzzle": Rules(pack=QUADS, match="quad", table_size=11, puzzle=True),
    "big-quads": Rules(pack=BIG_QUADS, match="quad", table_size=15),
}
_ALL_NAMED: Final[dict[str, object]] = {**_NAMED, **NAMED_FOR_PACKS}


def record_of_rules(rules: Rules[Any, Any]) -> dict[str, object]:
    values = {name: getattr(rules, name) for name in RulesRecord.__annotations__ if name != "pack"}
    return (
        values
        | {"cards": list(rules.cards.ids)}
        | ({"pack": rules.pack.name} if rules.pack else {})
    )


def rules_of_record(values: dict[str, Any]) -> Rules[Any, Any]:
    name = values.get("pack")
    pack = None if name is None else PACKS[one_of("pack", name, PACKS)]
    values = dict(values, pack=pack, cards=list(map(KITS[pack].card_of, values["cards"])))
    return Rules(**values)


def resolve_rules(rules: str | Rules[CardT, TableT]) -> Rules[CardT, TableT]:
    if isinstance(rules, Rules):
        return rules
    if not isinstance(rules, str):
        raise wrong_type("rules", "a name or a Rules", rules)
    return cast("Rules[CardT, TableT]", Rules.named(rules))
