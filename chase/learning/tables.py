"""Learning with a table: a row for each cell of a rink, and in it a number for each way."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from chase.errors import bad_answer
from chase.grid import Cell, Direction
from chase.guard.outdated import say_if_outdated
from chase.learning.rink import Rink

MOST_STEPS = 200  # in one episode, or a learner that walks in circles would never stop

Row = dict[Direction, float]
Choose = Callable[[Row, float, Random], Direction]
Update = Callable[[Row, Direction, float, Row, float, float], object]


class Step(NamedTuple):
    episode: int
    cell: Cell
    way: Direction
    to: Cell
    reward: float
    row: Row  # that of `cell`, once it has been updated


@dataclass(repr=False)
class Practice:
    """What was learnt, the total reward of each episode, and every step on the way."""

    rink: Rink
    table: dict[Cell, Row]
    scores: list[float] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    made_with: tuple[object, ...] = ()  # so that a plot can tell if any has been replaced

    def __repr__(self) -> str:
        return f"<Practice of {len(self.scores):,} episodes, in {len(self.steps):,} steps>"


def practise(
    rink: Rink,
    choose: Choose,
    update: Update,
    episodes: int,
    *,
    epsilon: float = 1,
    rate: float = 0.5,
    discount: float = 1,
    seed: int = 0,
) -> Practice:
    """Play on a rink with `choose(row, epsilon, dice)`, from a table of zeros. After each step,
    call `update(row, way, reward, next_row, rate, discount)`."""
    check_terms(episodes, epsilon=epsilon, rate=rate, discount=discount)
    say_if_outdated(choose, update)
    table: dict[Cell, Row] = {cell: dict.fromkeys(rink.ways(cell), 0) for cell in rink.cells}
    practice, dice = Practice(rink, table, made_with=(choose, update)), Random(seed)
    for episode in range(1, episodes + 1):
        cell, score = rink.start, 0
        for _ in range(MOST_STEPS):
            way = checked_way(choose, table[cell], epsilon, dice)
            to, reward = rink.step(cell, way, dice)
            update(table[cell], way, reward, table[to], rate, discount)
            practice.steps.append(Step(episode, cell, way, to, reward, dict(table[cell])))
            cell, score = to, score + reward
            if cell in rink.ends:
                break
        practice.scores.append(score)
    return practice


def checked_way(choose: Choose, row: Row, epsilon: float, dice: Random) -> Direction:
    way = choose(row, epsilon, dice)
    if not isinstance(way, Direction) or way not in row:
        raise bad_answer(choose, way, f"one of the ways in its row: {list(row)}")
    return way


def check_terms(episodes: int, **shares: float) -> None:
    if not isinstance(episodes, int) or episodes < 1:
        raise ValueError(f"episodes is {episodes!r}; it must be a whole number, 1 or more")
    for name, share in shares.items():
        if not 0 <= share <= 1:
            raise ValueError(f"{name} is {share}; it must be from 0 to 1")
