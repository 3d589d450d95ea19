from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box, MultiDiscrete
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from setcore import Game, batch

WIDTH = 21  # no standard table grows past this
Array = NDArray[Any]
Info = dict[str, Any]


def observed(ids: Array) -> tuple[Array, Info]:
    """Four digits for each position; which positions hold a card, and which of the 81 show."""
    return batch.to_vectors(ids), {"action_mask": ids >= 0, "showing": batch.one_hot(ids)}


class SetEnv(gymnasium.Env[Array, Array]):
    """An action is three positions. A set earns 1, and anything else costs 0.1."""

    def __init__(self) -> None:
        self.observation_space = Box(-1, 2, (WIDTH, 4), np.int8)
        self.action_space = MultiDiscrete([WIDTH] * 3)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        super().reset(seed=seed)
        self.game = Game(seed=self.np_random)
        return self.observe()

    def step(self, action: Array) -> tuple[Array, float, bool, bool, Info]:
        table = self.game.table
        is_claim = len(set(action)) == 3 and max(action) < len(table)
        scored = is_claim and self.game.claim(table[list(action)])
        observation, info = self.observe()
        return observation, 1.0 if scored else -0.1, self.game.is_over, False, info

    def observe(self) -> tuple[Array, Info]:
        ids = self.game.table.ids
        return observed(np.array(ids + (-1,) * (WIDTH - len(ids))))


class SetVectorEnv(VectorEnv[Array, Array, Array]):
    """The same, for many games. One that has ended starts again on the next step."""

    def __init__(self, num_envs: int) -> None:
        single = SetEnv()
        self.num_envs, self.metadata = num_envs, {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.single_observation_space = single.observation_space
        self.single_action_space = single.action_space
        self.observation_space = batch_space(single.observation_space, num_envs)
        self.action_space = batch_space(single.action_space, num_envs)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        super().reset(seed=seed)
        self.games = batch.Games(self.num_envs, seed=self.np_random)
        return observed(self.games.tables)

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Info]:
        ended = self.games.is_over
        scored = self.games.claim(np.take_along_axis(self.games.tables, actions, axis=1))
        self.games.restart(ended)
        observations, info = observed(self.games.tables)
        rewards = np.select([ended, scored], [0.0, 1.0], -0.1)
        return observations, rewards, self.games.is_over, np.zeros_like(ended), info


check_env(SetEnv(), skip_render_check=True)

envs = SetVectorEnv(1000)
observations, info = envs.reset(seed=1)
points = endings = 0
for _ in range(30):  # an agent that always sees a set
    actions = batch.first_positions(batch.from_vectors(observations)).clip(0)
    observations, rewards, terminated, truncated, info = envs.step(actions)
    points, endings = points + rewards.sum(), endings + terminated.sum()

assert observations in envs.observation_space
assert (points, endings) == (29 * 1000, 1000)
