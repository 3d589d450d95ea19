"""Trains both networks from nothing but a seed, and writes their weights into the package."""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

# Each network trains on one core, in its own process.
os.environ |= dict.fromkeys(
    ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"], "1"
)

import numpy as np

from setcore import vision
from setcore.vision._networks import WEIGHTS

from .scenes import training_scene
from .training import COURSES, trained


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.vision", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scenes", type=int, default=9_000)
    parser.add_argument("--effort", type=float, default=1, help="a share of the usual steps")
    parser.add_argument("--out", type=Path, default=Path(vision.__file__).with_name(WEIGHTS))
    arguments = parser.parse_args()

    with ProcessPoolExecutor(len(COURSES), get_context("spawn")) as pool:
        drawing, count = partial(training_scene, arguments.seed), arguments.scenes
        usual = list(pool.map(drawing, range(count), chunksize=50))
        indexes = range(count, count * 4 // 3)
        hard = list(pool.map(partial(drawing, is_hard=True), indexes, chunksize=50))
        training = partial(
            trained, usual=usual, hard=hard, seed=arguments.seed, effort=arguments.effort
        )
        weights = {
            name: array for each in pool.map(training, COURSES) for name, array in each.items()
        }
    np.savez_compressed(arguments.out, **weights)


if __name__ == "__main__":
    main()
