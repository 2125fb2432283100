"""Lesson 10: what only draws or counts."""

import matplotlib.pyplot as plt

from chase.course.clinic import work_per_tick
from .._kit import Any


def turns_taken_and_missed(turn_works: Any) -> None:
    _, ax = plt.subplots(figsize=(8, 2.2))
    for row, speed in enumerate([7.5, 5, 3]):
        for early in range(1, round(3 * 60 / speed) + 1):
            works = turn_works(speed, early)
            ax.plot(early, row, "o" if works else "x", color="tab:blue" if works else "tab:red")
    ax.set_yticks([0, 1, 2], ["7.5 cells a second", "5", "3"])
    ax.set(xlabel="ticks early", ylim=(2.5, -0.5), title="● the turn is taken     × it is missed")
    plt.show()


def lines_run_on_each_tick() -> None:
    _, ax = plt.subplots(figsize=(7.5, 2.2), layout="constrained")
    ax.bar(range(1, 41), work_per_tick())
    ax.set(xlabel="tick", ylabel="lines of Python")
    plt.show()
