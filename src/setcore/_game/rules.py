"""How a game is played."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields
from functools import cache
from itertools import islice
from typing import IO, Any, final

import setcore

from .._core.card import Card
from .._core.card_dicts import check_pack
from .._core.checks import card_iterable, checked_card, checked_table
from .._core.pack import Pack
from .._core.reading import parsed_table, table_in_file
from .._core.table import Table
from .._drawing import resolve_palette
from .._kernel.card_base import scheme_of
from .._kernel.table_base import ids_of
from .._kernel.table_search import completions, sets_of_match
from .._support.checks import one_of
from .._support.errors import SetError, wrong_type
from .._support.names import public
from .._support.pickles import pickled_by_name
from .._support.schemas import field_schema
from .fields import RulesFields
from .matches import MATCHES
from .named import NAMED
from .rules_json import RulesDict, dict_of, fields_of, saved_rules
from .wording import description_of


@final
@public
@pickled_by_name(
    *("match", "cards", "table_size", "max_table", "auto_deal"),
    *("penalty", "chain", "puzzle", "pack", "deal_size"),
)
@dataclass(frozen=True, init=False, repr=False)
class Rules(RulesFields):
    """How a game is played. Make house rules with :func:`dataclasses.replace`.

    >>> from dataclasses import replace
    >>> harsh = replace(Rules.named("ultra"), penalty=2)
    >>> harsh.set_size, harsh.name
    (4, None)

    Attributes:
        match: What a set is: ``"set"``, ``"ultra"``, ``"ghost"`` or ``"quad"``. By default, it is
            the pack's own.
        cards: The cards that a seed shuffles, kept in id order. Pass ``n`` for the first ``n`` ids.
            By default, they are the whole pack.
        table_size: How many cards are dealt, and what a larger table shrinks back to.
        max_table: The size that :meth:`Game.deal_more` may not pass while a set shows.
        auto_deal: Whether more cards come by themselves while no set shows.
        penalty: The points that a wrong claim costs.
        chain: How many cards of the previous set each later set must use.
        puzzle: Whether cards stay on the table until all of its sets are found.
        pack: One of :mod:`setcore.packs`, or your own. By default, it is the standard pack.
        deal_size: A table grows to the next multiple of this.

    Raises:
        SetError: The rules could not be played. The message names the field.
        TypeError: A field is of the wrong type.
    """

    @staticmethod
    def names() -> tuple[str, ...]:
        """The names of the 15 rule sets."""
        return tuple(NAMED)

    @staticmethod
    def named(name: str) -> "Rules":
        """One of the rule sets in :meth:`names`.

        Raises:
            SetError: There is none of that name.
        """
        return _named(one_of("rules", name, NAMED))

    @staticmethod
    def from_dict(mapping: Mapping[str, object]) -> "Rules":
        """The rules in what :meth:`to_dict` gives, or in the JSON of ``--rules FILE.json``.

        A key that is left out is as in :func:`packs.rules(pack) <setcore.packs.rules>`.

        >>> Rules.from_dict({"pack": "quads", "puzzle": True}).name
        'quads-puzzle'

        Raises:
            SetError: A key is unknown, or the rules or their pack could not be played.
            TypeError: A value is of the wrong type.
        """
        return Rules(**fields_of(mapping))

    def to_dict(self) -> RulesDict:
        """Every field, ready for JSON. Cards are ids.

        A pack of your own is spelled out, with an ``order`` that outlasts any sorting of the keys.
        """
        return dict_of(self)

    @property
    def name(self) -> str | None:
        """The name of the rule set that these equal, or ``None`` for house rules."""
        return next((name for name in NAMED if _named(name) == self), None)

    @property
    def set_size(self) -> int:
        """How many cards make a set, which is 3, 4 or 6."""
        return MATCHES[self.match].size

    @property
    def description(self) -> str:
        """The rules in a few sentences, for a player."""
        return description_of(self, len(self.cards))

    def parse(
        self,
        text: str,
        notation: "str | setcore.Notation | None" = None,
        *,
        strict: bool = False,
        on_skip: Callable[[int, str], object] | None = None,
    ) -> Table:
        """Their cards in a text, read as by :meth:`Table.parse`.

        A value that all of their cards share may be left out, and any other card is refused.

        >>> Rules.named("junior").parse("1 red oval, 2 green diamonds").format("code")
        '1RSO 2GSD'
        """
        return parsed_table(text, notation, self.pack, strict, on_skip, ids_of(self.cards))

    def read(
        self,
        source: str | os.PathLike[str] | IO[bytes],
        notation: "str | setcore.Notation | None" = None,
        *,
        strict: bool = False,
        on_skip: Callable[[int, str], object] | None = None,
    ) -> Table:
        """Their cards in a file, given as a path or opened in binary mode. See :meth:`parse`."""
        return table_in_file(source, notation, self.pack, strict, on_skip, ids_of(self.cards))

    def is_set(self, cards: Iterable[Card]) -> bool:
        """Whether the cards, in any order, are one set of the rules' match, and no more.

        Raises:
            TypeError: An item is not a card of the rules' pack.
        """
        items = islice(card_iterable(cards), self.set_size + 1)
        given = [checked_card(f"position {n}", item, self.pack) for n, item in enumerate(items)]
        return len(set(given)) == len(given) == self.set_size and bool(self.find_sets(given))

    def find_sets(self, cards: Iterable[Card]) -> list[tuple[Card, ...]]:
        """Every set of the rules' match, in the order of :func:`itertools.combinations`.

        >>> len(Rules.named("ultra").find_sets(Deck()[:9]))
        54

        Raises:
            DuplicateCardError: A card is repeated.
            TypeError: An item is not a card of the rules' pack.
        """
        return sets_of_match(checked_table(cards, self.pack), self.match)

    def complete(self, cards: Iterable[Card]) -> list[Card]:
        """Each card of the pack that makes a set with these, which are one too few. By id.

        >>> Table(Rules.named("ultra").complete(Table.parse("1RSO 2GSO 3RSO"))).format("code")
        '2PSO 1GSO 3GSO'

        Raises:
            SetError: There are too many or too few cards, or one is repeated.
            TypeError: An item is not a card of the rules' pack.
        """
        return completions(self._table_of(cards, missing=1), self.match)

    def why_not(
        self, cards: Iterable[Card], palette: "str | setcore.Palette" = "classic"
    ) -> tuple[str, ...]:
        """The reasons that cards are not a set of the rules' match, in a palette's words.

        >>> Rules().why_not(Table.parse("1RSO 2RHO 3GEO"), "colorblind")
        ('color: two are orange and one is black',)

        Raises:
            SetError: There are too many or too few cards for a set, or one is repeated.
            TypeError: An item is not a card of the rules' pack.
        """
        given, palette = self._table_of(cards), resolve_palette(palette)
        if self.find_sets(given):
            return ()
        return MATCHES[self.match].why_not(scheme_of(self.pack), ids_of(given), palette)

    def pairs(self, cards: Iterable[Card]) -> tuple[tuple[Card, Card, Card], ...]:
        """The pairs of an ultra or a ghost set, each with its third card. Other matches have none.

        Cards that are not a set are paired in the order given.

        >>> pairs = Rules.named("ultra").pairs(Table.parse("1RSO 2GSO 3RSO 2PSO"))
        >>> [Table(pair).format("code") for pair in pairs]
        ['1RSO 3RSO 2RSO', '2GSO 2PSO 2RSO']

        Raises:
            SetError: There are too many or too few cards for a set, or one is repeated.
            TypeError: An item is not a card of the rules' pack.
        """
        return MATCHES[self.match].pairs(tuple(self._table_of(cards)))

    def _table_of(self, cards: Iterable[Card], missing: int = 0) -> Table:
        table, size = checked_table(cards, self.pack), self.set_size
        if len(table) != size - missing:
            completed = f", so it is completed from {size - missing}" * missing
            raise SetError(f"a set is {size} cards{completed}, not {len(table)}")
        return table

    def __repr__(self) -> str:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        if self.cards.ids == tuple(range(len(self.cards))):
            values["cards"] = len(self.cards)
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in values.items())})"

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, handler: object) -> object:
        def load(value: Any, *_: object) -> Rules:
            return cls.named(value) if isinstance(value, str) else cls.from_dict(value)

        return field_schema(cls, handler, RulesDict, saved_rules, load, check_pack, takes_text=True)


@cache
def _named(name: str) -> Rules:
    return Rules(**NAMED[name])


def resolve_rules(rules: str | Rules) -> Rules:
    if isinstance(rules, Rules):
        return rules
    if not isinstance(rules, str):
        advice = "; packs.rules(...) gives a pack's" * isinstance(rules, Pack)
        raise TypeError(f"{wrong_type('rules', 'a name or a Rules', rules)}{advice}")
    return Rules.named(rules)
