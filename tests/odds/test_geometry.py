from fractions import Fraction
from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from setcore import DuplicateCardError, SetError, geometry
from setcore._support import arrays

from support import interrupted, interrupted_in, measures_memory, memory_growth, posix_only
from support.oracle import no_attribute_has_two_alike


@pytest.mark.parametrize("attributes", range(1, 33))
@settings(max_examples=6)
@given(st.randoms(use_true_random=True), st.integers(0, 9))
def test_equals_the_plain_rule(attributes, random, thirds):
    points = {tuple(random.choices(range(3), k=attributes)) for _ in range(12)}
    for _ in range(thirds):
        points.add(tuple(-(a + b) % 3 for a, b in zip(*random.choices(sorted(points), k=2))))
    points = random.sample(sorted(points), len(points))
    triples = combinations(range(len(points)), 3)
    expected = [list(t) for t in triples if no_attribute_has_two_alike(*(points[i] for i in t))]
    assert geometry.find_positions(points).tolist() == expected
    assert geometry.count_sets(np.array(points, np.uint16, order="F")) == len(expected)
    assert geometry.is_cap(points) == (not expected)


@pytest.mark.parametrize("repeats", [1, 5])
def test_whole_space(repeats):
    points = np.tile(list(product(range(3), repeat=6)), repeats)
    assert geometry.count_sets(points) == len(geometry.find_positions(points)) == 729 * 728 // 6


def test_no_points():
    assert geometry.is_cap([])
    assert geometry.find_positions(np.empty((0, 4), int)).shape == (0, 3)


@pytest.fixture(params=[2, 1000], ids=["in pieces", "whole"])
def rows_in_a_piece(request, monkeypatch):
    monkeypatch.setattr(arrays, "_ROWS_IN_A_PIECE", request.param)


@pytest.mark.usefixtures("rows_in_a_piece")
@given(
    st.integers(1, 5),
    st.randoms(use_true_random=True),
    st.sampled_from([float, Fraction, np.uint8]),
)
@settings(max_examples=20)
def test_greedy_cap_equals_the_plain_method(attributes, random, kind):
    points = list(product(range(3), repeat=attributes))
    priorities, cap = [kind(random.randrange(4)) for _ in points], []
    for _, point in sorted(zip(priorities, points), key=lambda pair: -float(pair[0])):
        if not any(no_attribute_has_two_alike(a, b, point) for a, b in combinations(cap, 2)):
            cap.append(point)
    assert geometry.greedy_cap(priorities).tolist() == list(map(list, cap))


@pytest.mark.usefixtures("rows_in_a_piece")
@pytest.mark.parametrize("last", [0, 0.5, Fraction(1, 2), -(2**70)])
@pytest.mark.parametrize("large", [2**53, 2**63])
def test_large_ints_do_not_tie(large, last):
    assert geometry.greedy_cap([large, large + 1, last]).tolist() == [[1], [0]]


@pytest.mark.slow
def test_greedy_cap_at_its_limit():
    cap = geometry.greedy_cap(np.zeros(3**14))
    assert cap.tolist() == list(map(list, product(range(2), repeat=14)))


@pytest.mark.usefixtures("rows_in_a_piece")
@pytest.mark.parametrize(
    ("function", "argument", "error", "words"),
    [
        (geometry.is_cap, [[0, 1], [0, 3]], SetError, "row 1, attribute 1 is 3"),
        (geometry.is_cap, [[0, 1], [256, 0]], SetError, "row 1"),
        (geometry.is_cap, [[0, 1], [2, 2], [0, 1]], DuplicateCardError, "row 2 repeats row 0"),
        (geometry.is_cap, [[0, 1], [2]], SetError, "ragged: row 1"),
        (geometry.is_cap, [[0, 1.5]], TypeError, "row 0, attribute 1"),
        (geometry.is_cap, [[0, 1], [0, 2], [0, 3]], SetError, "row 2, attribute 1 is 3"),
        (geometry.is_cap, [[0, 1], [0, 2], [2]], SetError, "ragged: row 2"),
        (geometry.is_cap, [[0, 1], [0, 2], [1, True]], TypeError, "row 2, attribute 1"),
        (geometry.greedy_cap, [0, 1, float("nan")], SetError, "row 2 is NaN"),
        (geometry.is_cap, {(0, 1)}, TypeError, "list"),
        (geometry.is_cap, [[0] * 33], SetError, "32"),
        (geometry.is_cap, [0, 1, 2], SetError, "shape"),
        (geometry.greedy_cap, [0, float("nan"), 1], SetError, "row 1 is NaN"),
        (geometry.greedy_cap, [0, 1, "2"], TypeError, "row 2"),
        (geometry.greedy_cap, [0] * 8, SetError, "3 \\*\\* attributes"),
        (geometry.greedy_cap, np.broadcast_to(0, 3**15), SetError, "14"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input(function, argument, error, words):
    with pytest.raises(error, match=words):
        function(argument)


RANDOM_POINTS = (
    "import numpy as np; from setcore import geometry\n"
    "points = np.random.default_rng(1).integers(3, size=({}, 32), dtype=np.int8)"
)


@posix_only
def test_ctrl_c():
    setup = RANDOM_POINTS.format(10**6)
    assert interrupted(setup, "geometry.count_sets(points)", "print('stopped')") == "stopped\n"


@posix_only
def test_ctrl_c_while_the_points_are_indexed():
    setup = RANDOM_POINTS.format(2 * 10**6)
    assert interrupted_in(setup, "geometry.Points(points)") == "point_search.pyx"


@posix_only
def test_ctrl_c_while_positions_are_listed():
    setup = RANDOM_POINTS.format(10**5) + "; indexed = geometry.Points(points)"
    call = "indexed.write_positions(np.empty((10**4, 3), np.int64))"
    assert interrupted_in(setup, call) == "point_search.pyx"


@pytest.mark.parametrize("step", ["asarray", "argsort"])
def test_numpy_gets_short_pieces_since_it_ignores_ctrl_c(step, monkeypatch):
    lengths, original = [], getattr(np, step)

    def watched(values, *arguments, **options):
        lengths.append(len(values))
        return original(values, *arguments, **options)

    monkeypatch.setattr(np, step, watched)
    cap = geometry.greedy_cap([2**70] * 3**11)
    assert cap.tolist() == list(map(list, product(range(2), repeat=11)))
    assert max(lengths) <= 2**16


@measures_memory
def test_memory_follows_the_points():
    assert memory_growth(RANDOM_POINTS.format(10**4), "geometry.is_cap(points)") < 4_000_000


@pytest.mark.parametrize("share", [1, 3])
def test_hopeless_result_is_refused_before_it_is_counted(share, monkeypatch):
    monkeypatch.setattr("setcore._support.checks._memory_size", lambda: 2**34)
    ids = np.random.default_rng(1).permutation(3**12)[::share]
    with pytest.raises(MemoryError, match="about"):
        geometry.find_positions(ids[:, None] // 3 ** np.arange(12) % 3)
