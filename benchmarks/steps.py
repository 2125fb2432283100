"""The Gymnasium environment, beside Gymnasium's own Ms. Pac-Man."""

from collections.abc import Iterator
from functools import partial
from random import Random

import ale_py
import gymnasium

import chase.learning  # noqa: F401 (it registers the environment)
from benchmarks.timing import Row, seconds
from chase.engine.atlas import atlas_of

STEPS, PEER_STEPS = 3_000, 1_000
RULES = ["classic", "arcade", "field"]


def play(env: gymnasium.Env, steps: int) -> None:
    """Random actions, and a reset whenever an episode ends."""
    atlas_of.cache_clear()  # so that each round pays for its own searches
    actions = Random(0)
    for _ in range(steps):
        _, _, ended, out_of_time, _ = env.step(actions.randrange(env.action_space.n))
        if ended or out_of_time:
            env.reset()


def rows() -> Iterator[Row]:
    ale_py.ALEInterface.setLoggerMode(ale_py.LoggerMode.Error)
    atari = gymnasium.make("ALE/MsPacman-v5")
    envs = [gymnasium.make("chase/Chase-v0", rules=rules) for rules in RULES]
    for env in (atari, *envs):
        env.reset(seed=0)  # not timed: with a seed, the emulator loads its cartridge again
    emulated, *times = seconds(
        partial(play, atari, PEER_STEPS), *(partial(play, env, STEPS) for env in envs)
    )
    for rules, time in zip(RULES, times, strict=True):
        ours, peer = STEPS / time, PEER_STEPS / emulated
        rates = f"{ours:,.0f} steps/s", f"{peer:,.0f} steps/s"
        yield Row(
            f"`chase/Chase-v0`, `{rules.upper()}`", *rates, ours / peer, "≥ 2", ours >= 2 * peer
        )
