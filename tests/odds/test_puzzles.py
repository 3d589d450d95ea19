import json
from collections import Counter
from itertools import combinations

import pytest

from setcore import SetError, make_puzzle, odds
from setcore._kernel import canonical_form
from setcore.odds._classes import hand_classes
from setcore.odds._layers import example

from support import FIXTURES, counted_sizes, oracle
from support.seeds_port import Stream


def sets_in(table):
    return len(oracle.positions(table.ids))


@pytest.mark.parametrize("size", counted_sizes(0))
def test_every_request_is_met_or_impossible(size):
    for cards in size, 81 - size:
        possible = list(odds.distribution(cards, workers=2))
        for sets in range(max(possible[0] - 2, 0), possible[-1] + 3):
            if sets in possible:
                table = make_puzzle(cards, sets, seed=size)
                assert (len(table), table.count_sets()) == (cards, sets)
            else:
                reason = f" {possible[-1]}$" if size <= 18 else ""
                with pytest.raises(SetError, match=f"impossible.*{reason}"):
                    make_puzzle(cards, sets)


@pytest.mark.parametrize("size", [14, *counted_sizes(18)])
def test_the_count_finds_a_table_for_each_number_of_sets(size):
    for sets in odds.distribution(size, workers=2):
        ids = example(size, sets)
        assert (len(set(ids)), len(oracle.positions(ids))) == (size, sets)


@pytest.mark.parametrize(
    ("size", "sets"),
    [(13, 16), (15, 23), (18, 3), (20, 0), (21, 3), (27, 117), (61, 470), (72, 744)],
)
def test_larger_puzzle(size, sets):
    table = make_puzzle(size, sets, seed=1)
    assert (len(table), sets_in(table)) == (size, sets)
    assert table == make_puzzle(size, sets, seed=1) != make_puzzle(size, sets, seed=2)


@pytest.mark.parametrize(
    ("size", "sets"), [(21, 2), (22, 2), (41, 0), (13, 27), (80, 1039), (50, 1), (12, 10**30)]
)
def test_provably_impossible(size, sets):
    with pytest.raises(SetError, match="impossible"):
        make_puzzle(size, sets)


def test_refusal_names_the_counts_that_occur():
    with pytest.raises(SetError, match="only 0 to 6, 8 or 12$"):
        make_puzzle(9, 7)


@pytest.mark.slow
def test_giving_up_is_not_called_impossible():
    with pytest.raises(SetError, match="gave up") as caught:
        make_puzzle(22, 77)
    assert "impossible" not in str(caught.value)


@pytest.mark.parametrize("case", json.loads((FIXTURES / "puzzles.json").read_text()), ids=str)
def test_seeded_puzzles_never_change(case):
    assert list(make_puzzle(case["size"], case["sets"], seed=case["seed"]).ids) == case["ids"]


def translate(id, start, end):
    return sum(
        3 ** (3 - n) * ((x - a + b) % 3)
        for n, (x, a, b) in enumerate(zip(*map(oracle.digits, (id, start, end))))
    )


def ported_puzzle(size, sets, seed, only_class):
    """The manual's steps, for requests that have a single class."""
    for index in range(1024):
        ids = Stream(seed, index, 2).shuffled(range(81), size)
        if len(oracle.positions(ids)) == sets:
            return ids
    stream, span = Stream(seed, 1024, 2), []
    stream.below(odds.distribution(size)[sets])
    for _ in range(5):
        outside = [id for id in range(81) if id not in span]
        image = outside[stream.below(len(outside))]
        once = [translate(id, span[0], image) for id in span] or [image]
        span += once + [translate(id, span[0], image) for id in once if span]
    return stream.shuffled([span[id] for id in only_class])


@pytest.mark.parametrize(("size", "sets"), [(12, 6), (9, 12), (8, 8)])
def test_port_of_the_manual(size, sets):
    assert list(make_puzzle(size, sets, seed=5).ids) == ported_puzzle(size, sets, 5, range(size))


def test_rare_classes_come_in_proportion_to_their_hands():
    hands = {
        canonical_form.first_member(ids): count
        for ids, count in hand_classes(81, 10).items()
        if len(oracle.positions(ids)) == 7
    }
    draws = [make_puzzle(10, 7, seed=seed) for seed in range(1500)]
    seen = Counter(canonical_form.first_member(bytes(table.ids)) for table in draws)
    assert len(hands) > 1
    for member, count in hands.items():
        expected = len(draws) * count / sum(hands.values())
        assert abs(seen[member] - expected) < 4 * expected**0.5 + 1
    first_cards = Counter(table[0] for table in draws)
    assert sum((n - 1500 / 81) ** 2 / (1500 / 81) for n in first_cards.values()) < 130


def test_order_is_shuffled():
    firsts = {make_puzzle(6, 3, seed=seed).find_positions()[0] for seed in range(200)}
    assert firsts == {(0, *rest) for rest in combinations(range(1, 6), 2)}
