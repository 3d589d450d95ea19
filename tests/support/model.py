"""A game as the manual words it, on lists, trying every subset. It shares no code with setcore."""

from itertools import combinations

from hypothesis import strategies as st

from setcore import Rules, SetError

from . import cards
from .oracle import matcher
from .own_packs import ALL_PACKS, matches_of


class Model:
    def __init__(self, rules, deck):
        self.rules, self.cards, self.size = rules, list(deck), rules.table_size
        self.previous, self.found, self.taken, self.scores = [], [], [], {}
        self.tables = []  # the (size, undealt, sets) of each table, as a simulation counts them
        self.grow()

    @property
    def table(self):
        return self.cards[: self.size]

    @property
    def grown_size(self):
        return self.size + self.rules.deal_size - self.size % self.rules.deal_size

    @property
    def is_over(self):
        return self.size >= len(self.cards) and not self.sets

    def search(self):
        chain = self.rules.chain if self.previous else 0
        claims = [
            old + new
            for old in combinations(self.previous, chain)
            for new in combinations(self.table, self.rules.set_size - chain)
        ]
        is_match = matcher(self.rules)
        self.sets = [ids for ids in claims if is_match(*ids) and set(ids) not in self.found]

    def grow(self):
        self.search()
        self.tables.append((len(self.table), len(self.cards) - len(self.table), len(self.sets)))
        if self.rules.auto_deal and not self.sets and self.size < len(self.cards):
            self.deal_more()

    def deal_more(self):
        self.size = self.grown_size
        self.grow()

    def take(self, ids):
        self.previous = list(ids)
        if self.rules.puzzle and len(self.sets) > 1:
            self.found.append(set(ids))
            self.search()
            return
        gone = [id for id in self.table if id in ids or self.rules.puzzle]
        cut = min(len(self.cards) - len(gone), self.rules.table_size)
        rest = [id for id in self.cards[cut:] if id not in gone]
        front = [rest.pop(0) if id in gone else id for id in self.cards[:cut]]
        self.size = max(len(self.table) - len(gone), self.rules.table_size)
        self.cards, self.found = front + rest, []
        self.taken += gone
        self.grow()


def _rules_or_none(fields):
    try:
        return Rules(**fields)
    except SetError:
        return None


_TWISTS = {"chain": st.integers(1, 4), "puzzle": st.booleans(), "deal_size": st.integers(1, 5)}
house_rules = (
    st.fixed_dictionaries(
        {
            "match": st.sampled_from(["set", "set", "ultra", "ghost"]),
            "cards": st.sets(st.integers(0, 80), min_size=6, max_size=40).map(cards) | st.just(81),
            "table_size": st.integers(3, 11),
            "max_table": st.integers(11, 13),
            "auto_deal": st.booleans(),
            "penalty": st.integers(0, 2),
        },
        optional=_TWISTS,
    )
    .map(_rules_or_none)
    .filter(bool)
)


def _fields_for(pack):
    some = st.sets(st.sampled_from(pack.cards), min_size=3, max_size=40)
    return st.fixed_dictionaries(
        {
            "pack": st.just(pack),
            "match": st.sampled_from(matches_of(pack)),
            "cards": some | st.none() if len(pack.cards) < 81 else some,
            "table_size": st.integers(4, 11),
            "max_table": st.integers(11, 13),
            "auto_deal": st.booleans(),
        },
        optional=_TWISTS,
    )


pack_rules = st.sampled_from(ALL_PACKS[1:]).flatmap(_fields_for).map(_rules_or_none).filter(bool)
named_rules = st.sampled_from(Rules.names()).map(Rules.named)
any_rules = st.one_of(named_rules, house_rules, pack_rules)


def cards_of(rules, ids):
    return [rules.pack.cards[id] for id in ids]
