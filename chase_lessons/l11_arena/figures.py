"""Lesson 11: what only draws or counts."""

from itertools import cycle

import matplotlib.pyplot as plt

from chase import Maze
from chase.course.league import League, seconds_free
from chase.course.stats import mean_interval
from .._kit import Any, picture


def a_dot_for_each_game(games: Any) -> None:
    _, ax = plt.subplots(figsize=(7.5, 2), layout="constrained")
    for game in games:
        ax.plot(seconds_free(game), game.contestant, "o", color="C0", alpha=0.3)
    ax.set(xlabel="seconds free (a dot for each game)", xlim=(0, 31))
    ax.margins(y=0.25)
    ax.invert_yaxis()
    plt.show()


def games_and_intervals(rows: dict[str, list[float]]) -> None:
    _, ax = plt.subplots(figsize=(7.5, 0.9 + 0.6 * len(rows)), layout="constrained")
    for y, numbers in enumerate(rows.values()):
        interval = mean_interval(numbers)
        ax.plot(numbers, [y - 0.15] * len(numbers), "o", color="C0")
        ax.errorbar(interval.value, y + 0.15, 0, interval.high - interval.value, "ks", capsize=4)
    ax.axvline(0, color="gray", linestyle="--")
    ax.set_yticks(range(len(rows)), list(rows))
    ax.set_ylim(len(rows) - 0.5, -0.5)
    ax.set_xlabel("seconds (dots are games; the bar is the mean, with its interval)")
    plt.show()


def intervals_round_the_truth(intervals: Any, truth: float) -> None:
    _, ax = plt.subplots(figsize=(7.5, 2.6), layout="constrained")
    for n, interval in enumerate(intervals):
        hit = interval.low <= truth <= interval.high
        ax.vlines(n, interval.low, interval.high, "C0" if hit else "C1", lw=1 if hit else 3)
    ax.axhline(truth, color="black")
    ax.set(xlabel="experiment (a thick one misses the true mean)", ylabel="seconds free")
    plt.show()


def first_three(mazes: list[Maze]) -> None:
    _, axes = plt.subplots(1, 3, figsize=(9, 2.5), layout="constrained")
    for ax, maze in zip(axes, mazes, strict=False):
        picture(maze, ax)
    plt.show()


def thrills_against_danger(thrills: League, danger: League) -> None:
    _, ax = plt.subplots(figsize=(7.5, 3), layout="constrained")
    for name, marker in zip(danger.means, cycle("osD^")):
        x, y = danger.means[name], thrills.means[name]
        ax.errorbar(x.value, y.value, y.high - y.value, x.high - x.value, marker, label=name)
    ax.set(xlabel="seconds free (deadlier to the left)", ylabel="near misses in a life")
    ax.legend()
    plt.show()
