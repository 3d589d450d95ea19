"""`Rules.why_not` and `Rules.pairs`, against the rules as a player would state them."""

from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from setcore import Game, Rules, SetError, Table, packs

from support import cards

ULTRA, GHOST = Rules.named("ultra"), Rules.named("ghost")


def claims(rules):
    """Sets in any order, and cards at random."""
    sets = st.integers(0, 10**6).map(lambda seed: Game(rules, seed=seed).first_set())
    deck = Game(rules, seed=1).deck
    hands = st.lists(
        st.sampled_from(list(deck)), min_size=rules.set_size, max_size=rules.set_size, unique=True
    )
    return sets.flatmap(st.permutations) | hands


def third(a, b):
    return tuple(x if x == y else 3 - x - y for x, y in zip(a.vector, b.vector))


@pytest.mark.parametrize(
    "rules", [Rules(), *map(packs.rules, ["mega", "quads", "big-quads"])], ids=lambda r: r.name
)
@given(data=st.data())
def test_every_failing_attribute_is_a_reason(rules, data):
    hand = data.draw(claims(rules))
    failing = set()
    for name in {"number", "color", "shading", "shape", "border"} & hand[0].to_dict().keys():
        values = [card.to_dict()[name] for card in hand]
        if sorted(map(values.count, set(values))) not in ([3], [4], [1] * len(hand), [2, 2]):
            failing.add(name)
    assert sorted(reason.partition(":")[0] for reason in rules.why_not(hand)) == sorted(failing)
    assert rules.pairs(hand) == ()


@given(claims(ULTRA))
def test_ultra_pairs_share_their_third_card(hand):
    is_set = any(third(a, b) == third(c, d) for a, b, c, d in permutations(hand))
    (a, b, first), (c, d, second) = ULTRA.pairs(hand)
    assert (first.vector, second.vector) == (third(a, b), third(c, d))
    assert (first == second) == is_set == (not ULTRA.why_not(hand))
    assert {a, b, c, d} == set(hand)
    assert is_set or [a, b, c, d] == hand


@given(claims(GHOST))
def test_ghost_cards_balance_where_their_third_cards_pass(hand):
    pairs = GHOST.pairs(hand)
    assert [card for pair in pairs for card in pair[:2]] == list(hand)
    assert all(needed.vector == third(a, b) for a, b, needed in pairs)
    for name in "number", "color", "shading", "shape":
        fails = len({getattr(needed, name) for *_, needed in pairs}) == 2
        assert (name in "".join(GHOST.why_not(hand))) == fails


def test_reasons_are_in_the_palettes_words():
    hand = Table.parse("1RSO 2RHO 3GEO")
    assert Rules().why_not(iter(hand)) == ("color: two are red and one is green",)
    assert Rules().why_not(hand, "colorblind") == ("color: two are orange and one is black",)


@pytest.mark.parametrize("method", [ULTRA.why_not, ULTRA.pairs], ids=["why_not", "pairs"])
def test_what_is_no_claim_is_refused(method):
    for ids in [], [0, 1, 2], [0, 1, 2, 3, 4], [0, 1, 2, 2]:
        with pytest.raises(SetError):
            method(cards(ids))
    with pytest.raises(TypeError):
        method(packs.QUADS.cards[:4])
