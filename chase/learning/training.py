"""Learning weights in the real game, where the learner is asked just as any other bot is."""

from __future__ import annotations

import math
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from chase.bots import Autopilot
from chase.grid import Cell, Direction, to_ticks
from chase.guard.outdated import say_if_outdated
from chase.learning.environment import read_maze, read_rules
from chase.learning.features import Describe, FeatureBot, Numbers, Weigh, described, weighed
from chase.learning.tables import Choose, check_terms, checked_way
from chase.maze import Maze
from chase.replay.history import rolling
from chase.rules import CLASSIC, Rules
from chase.world import World

RUNAWAY = 1e9  # no weight that is being learnt gets this large

Adjust = Callable[[Numbers, Numbers, float, float], object]


@dataclass(repr=False)
class Training:
    """The `bot` that came of it, and the score and the weights after each episode."""

    bot: FeatureBot
    scores: list[float] = field(default_factory=list)
    history: list[Numbers] = field(default_factory=list)
    made_with: tuple[object, ...] = ()  # so that a plot can tell if any has been replaced

    @property
    def weights(self) -> Numbers:
        return self.bot.weights

    def __repr__(self) -> str:
        return f"<Training of {len(self.scores):,} episodes>"


def train(
    maze: Maze | str | os.PathLike[str],
    describe: Describe,
    weigh: Weigh,
    choose: Choose,
    adjust: Adjust,
    episodes: int = 30,
    *,
    rules: Rules | str = CLASSIC,
    epsilon: float = 0.05,
    rate: float = 0.01,
    discount: float = 0.8,
    caught: float = -500,
    max_seconds: float = 30,
    seed: int = 0,
    quiet: bool = False,
) -> Training:
    """Learn weights from zero, a life at a time. `adjust(weights, features, gap, rate)` is
    called for each choice. The reward is the points scored, plus `caught` for being caught.

    If it is interrupted, it returns what it had learnt in the episodes that it finished.

    It does not use `ChaseEnv`, which asks on a cell: a bot is asked one cell early, and should
    learn from the view that it will play with.
    """
    from tqdm.auto import tqdm  # here, since in a notebook it loads a widget library

    check_terms(episodes, epsilon=epsilon, rate=rate, discount=discount)
    if not 0 < max_seconds < math.inf:
        raise ValueError(f"max_seconds is {max_seconds}; it must be a time above 0")
    maze, rules = read_maze(maze), read_rules(rules)
    say_if_outdated(describe, weigh, choose, adjust, rules)
    learner = _Learner(describe, weigh, choose, adjust, epsilon, rate, discount, Random(seed))
    training = Training(FeatureBot(describe, weigh, {}), made_with=(choose, adjust, rules))
    luck = Random(f"training {seed}")
    # A notebook keeps the bar's first text, so the counts and times are added only after that.
    label = f"{episodes:,} episodes"
    with (
        suppress(KeyboardInterrupt),
        tqdm(total=episodes, desc=label, bar_format="{desc}", disable=quiet or None) as bar,
    ):
        bar.bar_format = "{desc} {bar} {n_fmt} played{postfix}, {remaining} to go"
        for _ in range(episodes):
            with rolling(luck):  # for a ghost or a feature that uses the `random` module
                world = World(maze, rules, learner.dice.randrange(2**31))
                learner.live(world, to_ticks(max_seconds), caught)
            training.history.append(dict(learner.weights))
            training.scores.append(world.score)
            bar.set_postfix_str(f"latest score {world.score}", refresh=False)
            bar.update()
    done = len(training.scores)
    if done < episodes:
        print(f"Interrupted after {done:,} of {label}. What was learnt in those is kept.")
    del training.history[done:]
    training.bot.weights = dict(training.history[-1]) if done else {}
    return training


class _Choice(NamedTuple):
    features: Numbers  # of the way that was taken
    best: float  # the highest value of any way from there


@dataclass
class _Learner:
    """A bot is asked one cell early: at B, while it still walks from A. So a choice is paid
    what is scored between the next two questions, for that is when its own walk takes place."""

    describe: Describe
    weigh: Weigh
    choose: Choose
    adjust: Adjust
    epsilon: float
    rate: float
    discount: float
    dice: Random
    weights: Numbers = field(default_factory=dict)
    _unpaid: list[_Choice] = field(default_factory=list)
    _paid: float = 0  # how much of the score has been given out as rewards

    def live(self, world: World, max_ticks: int, caught: float) -> None:
        pilot, self._unpaid, self._paid = Autopilot(self), [], 0
        while not world.ended and world.ticks < max_ticks:
            if way := pilot.advise(world):
                world.steer(way)
            world.tick()
        if world.ended:  # nothing follows, as it would have if time had merely run out
            self._learn(world.score - self._paid + (caught if world.caught else 0))

    def choose_direction(self, world: World, cell: Cell) -> Direction:
        ways = described(self.describe, world, cell)
        for features in ways.values():
            self.weights |= {name: 0 for name in features if name not in self.weights}
        if len(self._unpaid) == 2:
            self._learn(world.score - self._paid + self.discount * self._unpaid[1].best)
            self._paid = world.score
        if not world.player.moving:  # stopped by a wall, it is asked again about the same cell
            self._unpaid.clear()
        row = {way: weighed(self.weigh, self.weights, ways[way]) for way in ways}
        way = checked_way(self.choose, row, self.epsilon, self.dice)
        self._unpaid.append(_Choice(ways[way], max(row.values())))
        return way

    def _learn(self, target: float) -> None:
        features = self._unpaid.pop(0).features
        gap = target - weighed(self.weigh, self.weights, features)
        self.adjust(self.weights, features, gap, self.rate)
        for name, weight in self.weights.items():
            if not abs(weight) < RUNAWAY:
                raise ValueError(
                    f'the weight of "{name}" has run away, to {weight:.3g}: each change '
                    "overshoots. Lower the rate, or keep every feature between 0 and 1"
                )
