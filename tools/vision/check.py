"""Checks that new weights fit the package, and that NumPy runs the networks as PyTorch does."""

import sys
from unittest import mock

import numpy as np
import torch

from setcore.vision import _networks, _reader
from setcore.vision._networks import convolved, dense

from .networks import Finder, Network, Reader
from .paints import Array


def in_numpy(name: str, pixels: Array) -> Array:
    features = convolved(name, pixels)
    if name == "reader":
        features = np.maximum(dense("reader.hidden", features.reshape(len(pixels), -1)), 0)
    return dense(f"{name}.out", features)


def check_agreement(network: Network) -> None:
    pixels = torch.randn(4, *_reader.CROP[::-1], 3)
    with torch.no_grad():
        for _ in range(40):  # so that the statistics which are folded into the weights settle
            network(pixels)
        expected = network.eval()(pixels).numpy()
    network.fuse()
    weights = {name: each.astype(np.float32) for name, each in network.weights().items()}
    with mock.patch.object(_networks, "_weights", return_value=weights):
        np.testing.assert_allclose(in_numpy(network.name, pixels.numpy()), expected, atol=0.01)


def check_fit(path: str) -> None:
    with np.load(path) as new:
        shapes = {name: new[name].shape for name in new if np.isfinite(new[name]).all()}
    assert shapes == {name: each.shape for name, each in _networks._weights().items()}


if __name__ == "__main__":
    torch.manual_seed(1)
    check_agreement(Finder())
    check_agreement(Reader())
    check_fit(sys.argv[1])
