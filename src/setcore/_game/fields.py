"""The fields of Rules, and which of their values can be played together."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from .._core.card import Card
from .._core.checks import checked_pack, distinct_ids
from .._core.pack import Pack
from .._core.table import Table
from .._kernel.card_base import scheme_of
from .._kernel.table_base import table_of
from .._support.checks import flag, integer, one_of
from .._support.errors import SetError, listed
from .matches import MATCHES, Match
from .named import USUAL_MAX_TABLE

_MAX_PENALTY: Final = 1_000_000


@dataclass(frozen=True, kw_only=True, init=False, repr=False)
class RulesFields:
    match: Match
    cards: Table
    table_size: int
    max_table: int
    auto_deal: bool
    penalty: int
    chain: int
    puzzle: bool
    pack: Pack
    deal_size: int

    def __init__(
        self,
        *,
        match: Match | None = None,
        cards: Iterable[Card] | int | None = None,
        table_size: int = 12,
        max_table: int = USUAL_MAX_TABLE,
        auto_deal: bool = True,
        penalty: int = 0,
        chain: int = 0,
        puzzle: bool = False,
        pack: Pack | None = None,
        deal_size: int = 3,
    ) -> None:
        pack = checked_pack(pack)
        name, largest_table = _checked_match(match, pack), max(len(pack.cards), USUAL_MAX_TABLE)
        traits = MATCHES[name]
        vars(self).update(
            match=name,
            cards=_checked_cards(pack, cards, traits.size),
            table_size=integer("table_size", table_size, traits.size, largest_table),
            max_table=integer("max_table", max_table, traits.size, largest_table),
            auto_deal=flag("auto_deal", auto_deal),
            penalty=integer("penalty", penalty, 0, _MAX_PENALTY),
            chain=integer(f"with match={name!r}, chain", chain, 0, traits.longest_chain),
            puzzle=flag("puzzle", puzzle),
            pack=pack,
            deal_size=integer("deal_size", deal_size, 1, USUAL_MAX_TABLE),
        )
        if self.max_table < self.table_size:
            raise SetError(f"max_table ({max_table}) cannot be below table_size ({table_size})")
        if puzzle and chain:
            raise SetError("chain must be 0 in a puzzle, whose cards stay on the table")
        largest_puzzle = traits.largest_puzzle.get(len(pack.cards), largest_table)
        if puzzle and self.max_table > largest_puzzle:
            raise SetError(
                f"max_table must be at most {largest_puzzle} in a puzzle with "
                f"match={name!r}, not {max_table}: there would be too many sets to find"
            )


def _checked_match(match: object, pack: Pack) -> str:
    scheme = scheme_of(pack)
    name = scheme.match if match is None else one_of("match", match, MATCHES)
    if MATCHES[name].radix != scheme.radix:
        has = listed(repr(each) for each in MATCHES if MATCHES[each].radix == scheme.radix)
        raise SetError(f"match must be {has} in the {pack.name} pack, not {name!r}")
    return name


def _checked_cards(pack: Pack, cards: Iterable[Card] | int | None, set_size: int) -> Table:
    if cards is None:
        ids = scheme_of(pack).ids
    elif not isinstance(cards, Iterable):
        ids = bytes(range(integer("cards", cards, set_size, len(pack.cards))))
    else:
        try:
            ids = bytes(sorted(distinct_ids(cards, pack)))
        except (SetError, TypeError) as error:
            raise type(error)(f"in cards, {error}") from None
    if len(ids) < set_size:
        raise SetError(f"cards must hold at least {set_size} cards, not {len(ids)}")
    return table_of(pack, ids)
