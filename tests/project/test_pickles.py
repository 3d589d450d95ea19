import inspect
import pickle
import pickletools
import re
from collections import Counter
from typing import is_typeddict

import numpy as np
import pytest

from setcore import Game, Simulation, batch, vision
from setcore._simulation.simulation import simulation_of

from support import FIXTURES, api
from support.pickled import PLAYERS, SAMPLES_OF

RELEASES = {release: samples() for release, samples in SAMPLES_OF.items()}
*_, SAMPLES = RELEASES.values()


def whole(thing):
    """The thing, with whatever its equality leaves out."""
    if isinstance(thing, Game):
        return thing, thing.view(), [thing.selected(player) for player in PLAYERS]
    if isinstance(thing, Simulation):
        return thing, str(thing)
    if isinstance(thing, batch.Games):
        games = thing.copy()
        games.restart(np.arange(len(games)) == 1)
        arrays = games.indexes, games.tables, games.previous, games.undealt, *games.find_sets()
        return games.rules, games.seed, whole(arrays)
    if isinstance(thing, batch.PackArray):
        return thing.tolist(), thing.dtype, dict(thing.dtype.metadata)
    if isinstance(thing, vision.Photo):
        picture = thing._contents
        return list(thing), picture if isinstance(picture, bytes) else picture.tolist()
    if isinstance(thing, Exception):
        return thing.args
    return list(map(np.ndarray.tolist, thing)) if isinstance(thing, tuple) else thing


def drawn_as(loaded, fresh):
    """The fresh run, played again with its sets numbered as the loaded one's release did."""
    plan = fresh._plan._replace(numbering=loaded._plan.numbering)
    runs = [simulation_of(plan, [held], plan.tally(bytearray(1), held)) for held in fresh.indexes]
    return sum(runs[1:], runs[0])


def assert_same(loaded, fresh):
    assert list(map(type, loaded)) == list(map(type, fresh))
    fresh = [
        drawn_as(*pair) if type(pair[0]) is Simulation else pair[1] for pair in zip(loaded, fresh)
    ]
    assert list(map(whole, loaded)) == list(map(whole, fresh))


def released(release, name):
    return pickle.loads((FIXTURES / "pickles" / release / f"{name}.pickle").read_bytes())


@pytest.mark.parametrize(
    ("release", "name"), [(release, name) for release in RELEASES for name in RELEASES[release]]
)
def test_released_pickle_equals_a_fresh_one(release, name):
    assert_same(released(release, name), RELEASES[release][name])


def test_every_public_type_has_a_sample():
    public = {thing for _, thing in api.public_objects() if inspect.isclass(thing)}
    public -= set(filter(is_typeddict, public))  # no pickle names these
    samples = [thing for things in SAMPLES.values() for thing in things]
    assert public == set(map(type, samples))


@pytest.mark.parametrize("release", RELEASES)
def test_released_simulation_replays_its_own_games(release):
    for sim in released(release, "simulations"):
        games = [sim.replay(index) for held in sim.indexes for index in held]
        assert Counter(len(game.table) for game in games) == sim.leftover


@pytest.mark.parametrize("protocol", [0, 2, pickle.HIGHEST_PROTOCOL])
@pytest.mark.parametrize("name", SAMPLES)
def test_pickle_names_no_private_module(name, protocol):
    data = pickle.dumps(SAMPLES[name], protocol)
    assert not [text for _, text, _ in pickletools.genops(data) if "setcore._" in str(text)]
    assert_same(pickle.loads(data), SAMPLES[name])


@pytest.mark.parametrize("protocol", [2, pickle.HIGHEST_PROTOCOL])
def test_functions_and_methods_name_no_private_module(protocol):
    for name, thing in api.public_objects():
        if inspect.isroutine(thing):
            data = pickle.dumps(thing, protocol)
            assert not re.search(rb"setcore[\w.]*\._", data), name
            assert pickle.loads(data) == thing


def test_released_pickle_of_the_oldest_protocol():
    loaded = released("1.1", "protocol-0")
    assert loaded.keys() == RELEASES["1.1"].keys()
    for name, things in loaded.items():
        assert_same(things, RELEASES["1.1"][name][:2])
