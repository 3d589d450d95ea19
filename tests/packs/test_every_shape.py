"""Every shape of pack, under every match that applies to it, against the plain rule."""

import random
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from math import comb

import pytest

from setcore import (
    DuplicateCardError,
    Game,
    Rules,
    SetError,
    Table,
    batch,
    explain,
    find_positions,
    find_sets,
    is_set,
    kind,
    packs,
    third_card,
)

from support import oracle
from support.model import Model, cards_of
from support.own_packs import ALL_PACKS, EVERY_MATCH, FARM, OWN_PACKS, ZOO, name_of, twists_of

every_pack = pytest.mark.parametrize("pack", ALL_PACKS, ids=str)
every_match = pytest.mark.parametrize("rules", EVERY_MATCH, ids=name_of)


def ids_of(cards):
    return tuple(card.id for card in cards)


def hands(pack, *sizes):
    rng = random.Random(1)
    return [rng.sample(pack.cards, min(size, len(pack.cards))) for size in sizes]


def plain_positions(rules, row):
    is_match = oracle.matcher(rules)
    present = [n for n, card in enumerate(row) if card is not None]
    subsets = {at: {row[n].id for n in at} for at in combinations(present, rules.set_size)}
    return [at for at, ids in subsets.items() if len(ids) == len(at) and is_match(*ids)]


def plain_sets(rules, cards):
    return [tuple(cards[n] for n in at) for at in plain_positions(rules, cards)]


@every_pack
def test_a_tables_searches(pack):
    rules = packs.rules(pack)
    for cards in hands(pack, *range(14), 12, 12, 12, 16, 20):
        table, sets = packs.PackTable(pack, cards), plain_sets(rules, cards)
        assert table.find_sets() == find_sets(cards) == find_sets(iter(cards)) == sets
        assert table.find_positions() == find_positions(cards) == plain_positions(rules, cards)
        assert (table.count_sets(), table.has_set()) == (len(sets), bool(sets))
        assert table.first_set() == next(iter(sets), None)


@every_pack
def test_all_of_a_set_but_one_card_has_one_completion(pack):
    size, cards = packs.rules(pack).set_size, len(pack.cards)
    assert Table(pack.cards).count_sets() == comb(cards, size - 1) // size


@every_pack
def test_positions_with_gaps_and_repeats(pack):
    rules, rng = packs.rules(pack), random.Random(1)
    for _ in range(6):
        pool = rng.sample(pack.cards[-16:], min(len(pack.cards), 9))
        row = rng.choices([None, None, *pool], k=15)
        assert find_positions(row, allow_repeats=True) == plain_positions(rules, row)
        gapped = [card if row.index(card) == n else None for n, card in enumerate(row)]
        assert find_positions(iter(gapped)) == plain_positions(rules, gapped)
    with pytest.raises(DuplicateCardError, match="allow_repeats"):
        find_positions([pack.cards[0], None, pack.cards[0]])


@every_pack
def test_is_set_and_explain(pack):
    rules, rng = packs.rules(pack), random.Random(1)
    size, passes = rules.set_size, oracle.PASSES[rules.match]
    sets = [rng.sample(each, size) for each in plain_sets(rules, *hands(pack, 18))[:20]]
    repeats = [[pack.cards[id] for id in ids[:size]] for ids in ([0] * 4, [0, 0, 1, 1], [0, 1] * 2)]
    assert sets
    for cards in *sets, *repeats, *(rng.choices(pack.cards, k=size) for _ in range(60)):
        why, expected = explain(*cards), bool(plain_sets(rules, cards))
        columns = list(zip(*(oracle.digits_in(pack, card.id) for card in cards)))
        assert is_set(*cards) is rules.is_set(cards) is bool(why) is expected
        assert why.failing == tuple(n for n, c in zip(pack.attributes, columns) if not passes(c))
        assert all(f"{name}: " in str(why) for name in pack.attributes)
        assert ("repeated" in str(why)) == (len(set(cards)) < size)
        assert not expected or kind(cards) == sum(len(set(each)) > 1 for each in columns)
        if expected and size == 3:
            assert third_card(*cards[:2]) is cards[2]


def test_an_explanation_puts_no_grammar_on_a_packs_words():
    pack = packs.Pack("odd", {"number": ("few", "some", "many"), "shape": ("oval", "egg", "box")})
    assert str(explain(*Table.from_ids([0, 1, 3], pack=pack))).splitlines() == [
        "number: two are few and one is some",
        "shape: two are oval and one is egg",
    ]


def test_too_many_or_too_few_cards_for_a_set():
    for call in is_set, explain:
        with pytest.raises(SetError, match="is 3 cards, not 4"):
            call(*ZOO.cards[:4])
        with pytest.raises(SetError, match="is 4 cards, not 3"):
            call(*FARM.cards[:3])
    with pytest.raises(SetError, match="complete"):
        third_card(*FARM.cards[:2])
    for cards in ZOO.cards[:1], ZOO.cards[:3]:
        with pytest.raises(SetError, match=f"completed from 2, not {len(cards)}"):
            packs.rules(ZOO).complete(cards)
    with pytest.raises(DuplicateCardError):
        packs.rules(ZOO).complete(ZOO.cards[:1] * 2)


@every_match
def test_the_rules_search_and_judge(rules):
    for cards in hands(rules.pack, 0, 5, 12, 13):
        sets = plain_sets(rules, cards)
        assert rules.find_sets(cards) == sets
        for some in [*sets[:5], *list(combinations(cards, rules.set_size))[:20]]:
            assert rules.is_set(some[::-1]) == (some in sets) == (not rules.why_not(some))


@every_match
def test_complete(rules):
    is_match = oracle.matcher(rules)
    for cards in hands(rules.pack, *[rules.set_size - 1] * 8):
        others = (card for card in rules.pack.cards if card not in cards)
        assert rules.complete(iter(cards)) == [c for c in others if is_match(*ids_of(cards), c.id)]


@every_match
def test_games_are_those_of_the_model(rules):
    rng = random.Random(1)
    for twist in twists_of(rules):
        game, games = Game(twist, seed=1), batch.Games(1, twist, seed=1)
        model = Model(twist, game.deck.ids)
        for _ in range(8):
            assert list(game.table.ids) == model.table
            assert list(map(ids_of, game.find_sets())) == model.sets
            assert [id for id in games.tables[0].tolist() if id >= 0] == model.table
            assert list(map(tuple, games.find_sets().cards.tolist())) == model.sets
            assert game.is_over == games.is_over[0] == model.is_over
            if game.is_over:
                break
            ids = rng.sample(rng.choice(model.sets), rules.set_size)
            assert game.claim(cards_of(rules, ids))
            assert games.claim([ids]).all()
            model.take(ids)
        assert Game.from_json(game.to_json()) == game


@pytest.mark.parametrize("pack", OWN_PACKS, ids=str)
def test_plain_rules_deal_the_smallest_table_with_two_and_a_half_sets(pack):
    rules, cards = packs.rules(pack), len(pack.cards)
    chance = Fraction(Table(pack.cards).count_sets(), comb(cards, rules.set_size))
    enough = [size for size in range(cards) if comb(size, rules.set_size) * chance >= 2.5]
    assert rules.table_size == min(enough, default=cards)
    assert rules.table_size == {81: 12, 27: 9}.get(cards, rules.table_size)
    assert (rules.name, rules.cards) == (None, Table(pack.cards))


@pytest.mark.parametrize(("deal_size", "sizes"), [(1, [13, 14]), (4, [16, 20]), (5, [15, 20])])
def test_a_table_grows_to_the_next_multiple_of_deal_size(deal_size, sizes):
    game = Game(replace(Rules.named("official"), deal_size=deal_size), seed=1)
    assert [game.deal_more().dealt[-1][1] + 1 for _ in sizes] == sizes
    assert game.view()["rules"]["deal_size"] == deal_size


@pytest.mark.parametrize("match", ["ultra", "ghost"])
def test_a_table_of_243_cards_under_the_longer_matches(match):
    rules = Rules(pack=packs.MEGA, match=match, table_size=243, max_table=243)
    game, is_match = Game(rules, seed=1), oracle.matcher(rules)
    first = next(ids for ids in combinations(game.table.ids, rules.set_size) if is_match(*ids))
    assert ids_of(game.first_set()) == first
