"""Lesson 16: what only draws or counts."""

from statistics import fmean

import matplotlib.pyplot as plt

from chase.learning import Rink, practise
from chase.view import plot_learning, plot_values
from .._kit import LEFT, RIGHT, Any
from .given import corridor


def three_sweeps() -> None:
    guesses: Any = dict.fromkeys(corridor.cells, 0)
    _, axes = plt.subplots(2, 2, figsize=(7.5, 3.4), layout="constrained")
    for number, ax in enumerate(axes.flat):
        plot_values(corridor, guesses, ax, title=f"After sweep {number}" if number else "The guess")
        guesses = {c: max(corridor.row(guesses, c).values(), default=0) for c in corridor.cells}
    plt.show()


def guesses_at_two_rates(guesses_with: Any) -> None:
    figure, ax = plt.subplots(figsize=(7.5, 2.8), layout="constrained")
    ax.plot(guesses_with(0.3), color="#e69f00", lw=0.7, label="rate 0.3")
    ax.plot(guesses_with(0.01), color="#0072b2", lw=2, label="rate 0.01")
    ax.axhline(-3, color="black", ls="--", lw=1, label="the true worth")
    ax.set(xlabel="tries", ylabel="guess")
    figure.legend(loc="outside upper center", ncols=3)
    plt.show()


def a_table_half_learnt() -> None:
    so_far: Any = {(1, 1): {RIGHT: -1}, (2, 1): {LEFT: -1, RIGHT: 1}, (3, 1): {LEFT: -1, RIGHT: 6}}
    plot_values(Rink(corridor.maze.but(player_start=(2, 1))), so_far)
    plt.show()


def a_curve_for_each_epsilon(fork: Rink, choose: Any, update: Any) -> None:
    curves = {}
    for epsilon in [0, 0.3, 0.6, 1]:
        runs = [practise(fork, choose, update, 200, epsilon=epsilon, seed=n) for n in range(20)]
        curve = [fmean(run.scores[n] for run in runs) for n in range(200)]
        found = sum(run.table[fork.start][RIGHT] > run.table[fork.start][LEFT] for run in runs)
        mean = fmean(curve)
        print(f"epsilon {epsilon:3}: {found:2} of 20 prefer the pellet; mean score {mean:.0f}")
        curves[f"epsilon {epsilon}"] = curve
    plot_learning(curves)
    plt.show()


def scores_and_weights(training: Any) -> None:
    _, (left, right) = plt.subplots(1, 2, figsize=(9, 3.2), layout="constrained")
    plot_learning(training, left, title="The learning curve")
    for n, name in enumerate(training.weights):
        course = [0] + [weights[name] for weights in training.history]
        right.plot(course, ["-", "--", "-.", ":"][n % 4], lw=2, label=name)
    right.set(xlabel="episode", title="The weights")
    right.legend()
    plt.show()
    print(training.bot)
    print("the first five lives:", training.scores[:5], "and the last five:", training.scores[-5:])
