"""Two small convolutional networks, run in NumPy. `tools/vision` trains them."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from typing import Final, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import as_strided
from threadpoolctl import ThreadpoolController

from .._support.locks import ModuleLock
from ._outlines import Floats


class Layer(NamedTuple):
    """A 3 x 3 convolution that is padded with zeros, and then a ReLU."""

    channels: int
    stride: int = 1
    dilation: int = 1


# Each ends in dense layers: the finder's work on each cell, and the reader's on the whole crop.
LAYERS: Final = {
    "finder": (
        *(Layer(12, 2), Layer(24, 2), Layer(48, 2)),
        *(Layer(48), Layer(48, dilation=2), Layer(48, dilation=3), Layer(48)),
    ),
    "reader": (Layer(16, 2), Layer(32, 2), Layer(32), Layer(64, 2), Layer(64), Layer(96, 2)),
}
WEIGHTS: Final = "weights.npz"

_THREAD_POOLS: Final = ThreadpoolController()
_LIMIT_LOCK: Final = ModuleLock()  # the limit is the whole process's, and must be put back


@contextmanager
def on_one_thread() -> Iterator[None]:
    """The products are small, and on busy cores BLAS's threads spend seconds on waiting."""
    with _LIMIT_LOCK.current, _THREAD_POOLS.limit(limits=1, user_api="blas"):
        yield


def convolved(network: str, pictures: Floats) -> Floats:
    """Pictures and features are both (count, height, width, channels)."""
    for number, (_, stride, dilation) in enumerate(LAYERS[network]):
        pictures = dense(f"{network}.{number}", _patches(pictures, stride, dilation))
        np.maximum(pictures, 0, out=pictures)
    return pictures


def dense(name: str, features: Floats) -> Floats:
    weights = _weights()
    results = features.reshape(-1, features.shape[-1]) @ weights[f"{name}.weight"]
    results += weights[f"{name}.bias"]
    return results.reshape(*features.shape[:-1], -1)


def _patches(pictures: Floats, stride: int, dilation: int) -> Floats:
    """The 3 x 3 pixels around each place, as one row, which makes a convolution a product."""
    count, height, width, channels = pictures.shape
    padded = np.zeros((count, height + 2 * dilation, width + 2 * dilation, channels), np.float32)
    padded[:, dilation:-dilation, dilation:-dilation] = pictures
    places = count, -(-height // stride), -(-width // stride)
    each, down, across, deep = padded.strides
    steps = each, down * stride, across * stride, down * dilation, across * dilation, deep
    return as_strided(padded, (*places, 3, 3, channels), steps).reshape(*places, -1)


@cache
def _weights() -> dict[str, Floats]:
    with files(__package__).joinpath(WEIGHTS).open("rb") as file, np.load(file) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}
