"""Trains one network."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Final, NamedTuple

import numpy as np
import torch

from . import examples
from .networks import Finder, Network, Reader
from .paints import Array, Random
from .scenes import Scene

_REPORTS: Final = 25
_MIXED_BATCHES: Final = 8  # so that a batch draws on many scenes


class Course(NamedTuple):
    network: type[Network]
    examples: Callable[[Scene, Random], Iterable[tuple[Any, ...]]]
    batch: int
    steps: int
    rate: float


COURSES: Final = (
    Course(Finder, examples.tiles, batch=12, steps=8_000, rate=5e-3),
    Course(Reader, examples.crops, batch=48, steps=11_000, rate=3e-3),
)


def trained(
    course: Course, usual: Sequence[Scene], hard: Sequence[Scene], seed: int, effort: float
) -> dict[str, Array]:
    """A first round on the usual scenes, and a shorter and gentler one with the hard ones too."""
    torch.manual_seed(seed)
    network = course.network().to(memory_format=torch.channels_last)
    _run(network, course, usual, seed, effort)
    network.fuse()
    finish(network, course, usual, hard, seed, effort)
    return network.weights()


def finish(
    network: Network,
    course: Course,
    usual: Sequence[Scene],
    hard: Sequence[Scene],
    seed: int,
    effort: float,
) -> None:
    scenes = [*usual, *hard, *hard]
    _run(network, course._replace(rate=course.rate / 8), scenes, seed + 1, effort * 0.45)


def _run(
    network: Network, course: Course, scenes: Sequence[Scene], seed: int, effort: float
) -> None:
    steps = max(3, round(course.steps * effort))
    optimiser = torch.optim.AdamW(network.parameters(), course.rate, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, course.rate, steps, pct_start=0.1)
    recent = defaultdict(list)
    for step, batch in zip(
        range(1, steps + 1), _batches(course, scenes, np.random.default_rng(seed))
    ):
        losses = network.losses(*batch)
        optimiser.zero_grad()
        sum(losses.values()).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 3)
        optimiser.step()
        schedule.step()
        for name, loss in losses.items():
            recent[name].append(loss.item())
        if step % max(1, steps // _REPORTS) == 0:
            means = "  ".join(f"{name} {np.mean(each):.3f}" for name, each in recent.items())
            print(f"{network.name}, step {step:,} of {steps:,}:  {means}", flush=True)
            recent.clear()


def _batches(
    course: Course, scenes: Sequence[Scene], random: Random
) -> Iterator[list[torch.Tensor]]:
    waiting: list[tuple[Any, ...]] = []
    while True:
        for index in random.permutation(len(scenes)):
            waiting += course.examples(scenes[index], random)
            while len(waiting) >= _MIXED_BATCHES * course.batch:
                chosen = [waiting.pop(random.integers(len(waiting))) for _ in range(course.batch)]
                yield [torch.from_numpy(np.stack(column)) for column in zip(*chosen)]
