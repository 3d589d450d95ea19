import numpy as np
import pytest

from setcore import SetError, batch

from support import oracle

IDS = np.arange(-1, 81, dtype=np.int8)


def test_third_card_of_every_pair():
    expected = [[oracle.THIRD.get((a, b), -1) for b in range(-1, 81)] for a in range(-1, 81)]
    assert batch.third_card(IDS[:, None], IDS).tolist() == expected
    assert batch.third_card(0, 1) == 2


def test_is_set_of_every_triple():
    found = np.argwhere(batch.is_set(IDS[:, None, None], IDS[:, None], IDS)) - 1
    assert len(found) == 6 * 1080
    assert set(map(frozenset, found.tolist())) == oracle.SETS


def test_vectors_round_trip():
    vectors = batch.to_vectors(IDS.reshape(2, 41))
    assert vectors.reshape(-1, 4)[1:].tolist() == [list(oracle.digits(i)) for i in range(81)]
    assert (batch.from_vectors(vectors) == IDS.reshape(2, 41)).all()
    assert batch.from_vectors(np.array([1, 2, 0, 1], "u8")) == 46
    assert batch.from_vectors(batch.to_vectors([])).shape == (0,)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: batch.third_card([[0], [1]], [0, 256]), SetError, r"b\[1\] is 256"),
        (lambda: batch.is_set(0, 1, [[2, -2]]), SetError, "c, row 0, position 1 is -2"),
        (lambda: batch.is_set([0, 1], [0, 1, 2], 3), SetError, "broadcast"),
        (lambda: batch.third_card(True, 1), TypeError, "bool"),
        (lambda: batch.to_vectors(81), SetError, "81"),
        (lambda: batch.from_vectors([[0, 0, 0, 0], [0, 3, 0, 0]]), SetError, "row 1, digit 1 is 3"),
        (lambda: batch.from_vectors([0, -1, 0, 0]), SetError, "-1"),
        (lambda: batch.from_vectors([0, 1, 2]), SetError, "4 digits"),
    ],
)
def test_bad_input(call, error, message):
    with pytest.raises(error, match=message):
        call()
