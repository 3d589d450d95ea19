"""An array that was made for another pack is never read as standard cards."""

import copy
import gc
import pickle
import weakref

import numpy as np
import pandas as pd
import pytest

from setcore import Card, Game, SetError, Table, batch, packs


def quads():
    return batch.Games(4, "quads", seed=1).tables


def unpickled(array, protocol=None):
    return pickle.loads(pickle.dumps(array, protocol))


def tables_of(array):
    return [Table.from_ids(row[:9], pack=packs.QUADS) for row in array]


DERIVED = {
    "itself": lambda t: t,
    "slice": lambda t: t[::2, 1:],
    "copy": lambda t: copy.deepcopy(np.copy(t.copy())),
    "fancy index": lambda t: t[[2, 0]][[True, False]],
    "reshape": lambda t: t.ravel().reshape(4, -1),
    "astype": lambda t: t.astype(float).astype(">i8").astype(np.int8, copy=False),
    "asarray": np.asarray,
    "ascontiguousarray": lambda t: np.ascontiguousarray(t[:, :9]),
    "concatenate": lambda t: np.concatenate([np.full((1, 21), -1), t]),
    "concatenate by keyword": lambda t: np.append(arr=t, values=t, axis=0),
    "stack": lambda t: np.vstack([np.stack(list(t)), np.column_stack(list(t.T))]),
    "block": lambda t: np.block([[t], [t]]),
    "where": lambda t: np.where(t > 9, t, -1),
    "select": lambda t: np.select([t > 9], [t], -1),
    "pad": lambda t: np.pad(t, 1, constant_values=-1).astype(int),
    "sort": np.sort,
    "arithmetic": lambda t: np.maximum(t, np.full(21, -1, np.int64)),
    "pickle": lambda t: np.concatenate([unpickled(t, 2), unpickled(t, 5)]),
    "pickle of a plain view": lambda t: unpickled(np.asarray(t)),
    "rows": list,
    "ragged rows": lambda t: [[0, 1], t[0, :5], None],
    "plain rows": lambda t: [np.arange(3), *np.asarray(t)],
    "array of rows": lambda t: np.array([t[0], quads()[1], unpickled(t[2])]),
    "masked": lambda t: np.ma.masked_less(t, 0),
    "frame": pd.DataFrame,
    "column of rows": lambda t: pd.Series(list(t)),
    "array of a Table": lambda t: np.asarray(tables_of(t)[0])[None],
    "array of Tables": lambda t: np.array(tables_of(t)),
    "stack of Tables": lambda t: np.stack(tables_of(t)),
    "deal": lambda t: batch.deal(2, rules="quads", dtype=np.int8),
    "previous": lambda t: batch.Games(2, "quads").previous,
    "sets": lambda t: batch.Games(2, "quads").find_sets().cards,
    "from_vectors": lambda t: batch.from_vectors([[[0, 1, 2]]], rules="quads"),
}


@pytest.mark.parametrize("derive", DERIVED.values(), ids=DERIVED)
@pytest.mark.parametrize("read", [batch.count_sets, batch.one_hot])
def test_what_comes_from_it_is_refused_without_its_rules(derive, read):
    tables = derive(quads())
    for rules in None, "standard", "big-quads":
        with pytest.raises(SetError, match=r"the quads pack.*rules="):
            read(tables, rules=rules)
    assert len(read(tables, rules="quads-chain")) == len(tables)


@pytest.mark.parametrize(
    "read",
    [
        *(batch.has_set, batch.first_positions, batch.find_positions),
        *(batch.attributes, batch.to_vectors),
        lambda t: batch.is_set(0, 1, t),
        lambda t: batch.kind(t, 0),
        lambda t: batch.third_card(0, t),
        lambda t: batch.Games(4).claim(t[:, :3]),
        lambda t: batch.from_vectors(batch.to_vectors([0], rules="big-quads")),
        lambda t: batch.to_vectors(batch.third_card(0, 1, rules="mega")),
    ],
)
def test_every_function_refuses_it(read):
    with pytest.raises(SetError, match="rules="):
        read(quads())


def test_cards_and_tables_need_its_pack():
    table = Game("big-quads", deck=packs.BIG_QUADS.cards).table
    ids = np.asarray(table)
    vector = batch.to_vectors(ids, rules="big-quads")[1]
    for make, value, made in [
        (Table.from_ids, ids, table),
        (Card.from_id, ids[1, ...], table[1]),
        (Card.from_vector, vector, table[1]),
    ]:
        with pytest.raises(SetError, match=r"big-quads.*pack="):
            make(value)
        assert make(value, pack=table.pack) == made
    with pytest.raises(TypeError, match="rules="):
        batch.count_sets([table])


def test_two_packs_cannot_be_joined():
    with pytest.raises(TypeError, match="mega and quads"):
        np.vstack([quads(), batch.Games(1, "mega").tables])


def test_it_is_otherwise_an_ordinary_array():
    tables = quads()
    assert [type(each) for each in (tables.max(), tables[0, 0])] == [np.int32] * 2
    assert type(tables > 0) is type(tables.astype(bool)) is np.ndarray
    assert type(batch.Games(1, "ultra").tables) is np.ndarray
    assert np.where(tables, 1, 0).dtype.metadata is None
    assert batch.one_hot(np.array(tables, int)).shape == (4, 81)
    same = tables
    tables += 0
    assert tables is same
    out = np.empty((8, 21), np.int32)
    assert np.concatenate([tables, tables], out=out) is out


def test_arrays_do_not_keep_a_pack_alive():
    pack = packs.Pack("passing", {"hue": ("tan", "teal", "pink"), "mood": ("sad", "mad", "glad")})
    rules = packs.rules(pack)
    tables = unpickled(batch.deal(2, rules=rules))
    batch.is_set(*tables.T[:3], rules=rules)
    reference = weakref.ref(pack)
    del pack, rules
    gc.collect()
    assert reference() is None
    namesake = packs.Pack("passing", {"hue": ("tan", "teal", "pink"), "n": (1, 2, 3)})
    with pytest.raises(SetError, match="passing pack, not of another of that name"):
        Table.from_ids(tables[0], pack=namesake)
