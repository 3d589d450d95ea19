"""A game as the manual words it, on lists, trying every subset. It shares no code with setcore."""

from itertools import combinations

from hypothesis import strategies as st

from setcore import Rules, SetError, packs

from . import cards
from .oracle import matcher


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
        self.size += 3 - self.size % 3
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
        optional={"chain": st.integers(1, 4), "puzzle": st.booleans()},
    )
    .map(_rules_or_none)
    .filter(bool)
)
named_for_packs = st.sampled_from(packs.names()).map(packs.rules)
pack_rules = (
    st.sampled_from([(packs.MEGA, "set"), (packs.QUADS, "quad"), (packs.BIG_QUADS, "quad")])
    .flatmap(
        lambda chosen: st.fixed_dictionaries(
            {
                "pack": st.just(chosen[0]),
                "match": st.just(chosen[1]),
                "cards": st.sets(st.sampled_from(chosen[0].cards), min_size=4, max_size=40),
                "table_size": st.integers(4, 11),
                "max_table": st.integers(11, 13),
                "auto_deal": st.booleans(),
            },
            optional={"chain": st.integers(1, 2), "puzzle": st.booleans()},
        )
    )
    .map(_rules_or_none)
    .filter(bool)
)
standard_rules = st.sampled_from(Rules.names()).map(Rules.named) | house_rules
any_rules = st.one_of(standard_rules, standard_rules, named_for_packs, pack_rules)


def cards_of(rules, ids):
    return [rules.pack.cards[id] for id in ids] if rules.pack else cards(ids)
