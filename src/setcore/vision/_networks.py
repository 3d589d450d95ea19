"""Two small convolutional networks, run in NumPy. `tools/vision` trains them."""

from functools import cache
from importlib.resources import files
from typing import Final, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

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


def convolved(network: str, pictures: Floats) -> Floats:
    """Pictures and features are both (count, height, width, channels)."""
    for number, (_, stride, dilation) in enumerate(LAYERS[network]):
        padded = np.pad(pictures, [(0, 0), (dilation, dilation), (dilation, dilation), (0, 0)])
        windows = sliding_window_view(padded, (2 * dilation + 1,) * 2, axis=(1, 2))
        patches = windows[:, ::stride, ::stride, :, ::dilation, ::dilation].transpose(
            0, 1, 2, 4, 5, 3
        )
        pictures = dense(f"{network}.{number}", patches.reshape(*patches.shape[:3], -1))
        np.maximum(pictures, 0, out=pictures)
    return pictures


def dense(name: str, features: Floats) -> Floats:
    weights = _weights()
    results = features.reshape(-1, features.shape[-1]) @ weights[f"{name}.weight"]
    results += weights[f"{name}.bias"]
    return results.reshape(*features.shape[:-1], -1)


@cache
def _weights() -> dict[str, Floats]:
    with files(__package__).joinpath(WEIGHTS).open("rb") as file, np.load(file) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}
