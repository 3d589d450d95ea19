import numpy as np
import pandas as pd
import pytest

from setcore import Card, SetError, batch

from support import library, oracle

IDS = np.arange(-1, 81, dtype=np.int8)


def test_third_card_of_every_pair():
    expected = [[oracle.THIRD.get((a, b), -1) for b in range(-1, 81)] for a in range(-1, 81)]
    assert batch.third_card(IDS[:, None], IDS).tolist() == expected
    assert batch.third_card(0, 1) == 2


def test_is_set_of_every_triple():
    found = np.argwhere(batch.is_set(IDS[:, None, None], IDS[:, None], IDS)) - 1
    assert len(found) == 6 * 1080
    assert set(map(frozenset, found.tolist())) == oracle.SETS


def test_kind_of_every_pair():
    def kind(a, b):
        if (a, b) not in oracle.THIRD:
            return 0
        digits = map(oracle.digits, (a, b, oracle.THIRD[a, b]))
        return sum(len(set(values)) == 3 for values in zip(*digits))

    expected = [[kind(a, b) for b in range(-1, 81)] for a in range(-1, 81)]
    assert batch.kind(IDS[:, None], IDS).tolist() == expected
    assert batch.kind([1, None], 0).tolist() == [1, 0]


def test_attributes_fill_a_data_frame():
    gap = {"id": -1, "number": 0, "color": "", "shading": "", "shape": ""}
    expected = [gap] + [Card.from_id(id).to_dict() for id in range(81)]
    columns = {"id": IDS} | batch.attributes([None, *range(81)])
    assert list(columns) == list(expected[1])
    assert pd.DataFrame(columns).to_dict("records") == expected
    assert library("polars").DataFrame(columns).to_dicts() == expected


@pytest.mark.parametrize("shape", [(), (0,), (2, 40_000)])
def test_attributes_keep_the_shape(shape):
    shadings = batch.attributes(np.full(shape, 46))["shading"]
    assert shadings.tolist() == np.full(shape, "striped").tolist()


@pytest.mark.parametrize("dtype", ["u1", "u8", ">u8"])
def test_unsigned_ids(dtype):
    ids = np.array([46], dtype)
    assert batch.to_vectors(ids).tolist() == [[1, 2, 0, 1]]
    assert batch.attributes(ids)["number"].tolist() == [2]
    assert batch.kind(ids, 0).tolist() == [3]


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
        (lambda: batch.kind(0, [1, -2]), SetError, r"b\[1\] is -2"),
        (lambda: batch.attributes([0, 81]), SetError, r"ids\[1\] is 81"),
        (lambda: batch.attributes(np.broadcast_to(0, 10**15)), MemoryError, "attributes"),
        (lambda: batch.to_vectors(81), SetError, "81"),
        (lambda: batch.from_vectors([[0, 0, 0, 0], [0, 3, 0, 0]]), SetError, "row 1, digit 1 is 3"),
        (lambda: batch.from_vectors([0, -1, 0, 0]), SetError, "-1"),
        (lambda: batch.from_vectors([0, 1, 2]), SetError, "4 digits"),
    ],
)
def test_bad_input(call, error, message):
    with pytest.raises(error, match=message):
        call()
