"""The pictures and tables of lesson 05."""

import math
from collections.abc import Mapping, Sequence
from itertools import combinations, groupby
from statistics import mean

import matplotlib.pyplot as plt

from chase import CLASSIC, Cell, Direction, Maze, Rules, World
from chase.course.drawing import MODE_COLORS, SECOND, THIRD, draw_cells
from chase.course.experiments import run_games
from chase.replay import Timeline
from chase.targeting import Targeting
from chase.view import picture, plot_visits
from .._hall import LETTERS, draw_pattern, enlarge, new_axes
from ..l00_start.given import HUNT
from .given import ONE_LIFE, a_bots_life, classic, mazes_without_pellets


def state_beside_strategy() -> None:
    _, (above, below) = plt.subplots(2, figsize=(9, 4.8), layout="constrained")
    states = ["ChaseState", "FrightenedState", "FrozenState"]
    draw_pattern(above, "state", "any state:\non_touch(), ...", states)
    draw_pattern(
        below, "targeting", "any strategy:\nchoose_target()", ["Direct", "Hover", "Ambush"]
    )
    for ax, name in [(above, "State"), (below, "Strategy")]:
        ax.text(0, -0.1, name, size=LETTERS + 5, weight="bold")
    plt.show()


def what_pinky_holds(strategy: Targeting) -> None:
    life = a_bots_life(CLASSIC.but(pinky=strategy), "classic")
    modes, strategies = [], []
    for world in life.replay():
        assert isinstance(world, World)
        modes.append(str(world.ghost("pinky").mode))
        strategies.append(type(world.ghost("pinky").targeting).__name__)
    ax = new_axes(9, 3.4)
    for y, held in enumerate([modes, strategies]):
        start = 0.0
        for name, ticks in groupby(held):
            seconds, color = len(list(ticks)) / 60, MODE_COLORS.get(name, THIRD)
            ax.barh(y, seconds, 0.7, start, color=color, edgecolor="black", label=name * (y == 0))
            start += seconds
    ax.text(start / 2, 1, strategy.__class__.__name__, ha="center", va="center")
    ax.set(xlabel="seconds", xlim=(0, start), ylim=(1.5, -0.5))
    ax.set_yticks([0, 1], ["its state", "its strategy"])
    bars, names = ax.get_legend_handles_labels()
    key = dict(zip(names, bars, strict=True))
    ax.legend(key.values(), key, ncols=3, loc="lower center", bbox_to_anchor=(0.5, 1), fontsize=14)
    enlarge(ax)
    plt.show()


def inkys_arrows(maze: Maze) -> None:
    world = World(maze, HUNT)
    world.player.place((7, 3), Direction.RIGHT)
    world.ghost("inky").place((2, 5))
    world.tick()  # so that each ghost makes a choice
    picture(world, overlays=["coordinates"], why="inky", margin=1)
    plt.show()


def clydes_circle() -> None:
    world = World(classic, HUNT)
    world.ghost("clyde").place((17, 11), Direction.DOWN)
    world.tick()
    picture(world, why="clyde", margin=2)
    plt.show()


def spread(world: World) -> float:
    return mean(math.dist(a.cell, b.cell) for a, b in combinations(world.ghosts, 2))


def how_they_hunt(teams: Mapping[str, Rules]) -> None:
    mazes, measures = mazes_without_pellets(), {"spread": spread}
    for name, rules in teams.items():
        games = run_games({name: rules}, mazes, 3, measures=measures, max_seconds=30, **ONE_LIFE)
        if any(game.error for game in games):
            continue  # the error is shown, and a game that crashed is no result
        caught = sum(game.ending == "caught" for game in games)
        apart = mean(game.measures["spread"] / game.ticks for game in games)
        print(f"{name}: spread {apart:.1f} cells; caught the bot in {caught} of {len(games)} games")
        print(f"    the bot lasted {mean(game.seconds for game in games):.0f} s on average, of 30")


def where_each_ghost_went(timeline: Timeline) -> None:
    _, axes = plt.subplots(2, 2, figsize=(8, 5.4), layout="constrained")
    for ax, name in zip(axes.flat, classic.ghost_starts, strict=True):
        plot_visits(timeline, name, ax, title=name)
        ax.plot(15, 7, ">", color="white", markeredgecolor="black", markersize=11)
    plt.show()


def two_targets(room: Maze, direct: Targeting, muddled: Targeting, cells: Sequence[Cell]) -> None:
    _, axes = plt.subplots(1, len(cells), figsize=(7, 3), layout="constrained")
    for ax, cell in zip(axes, cells, strict=True):
        world = World(room)
        world.player.place(cell)
        right, wrong = (each.choose_target(world.ghosts[0], world) for each in (direct, muddled))
        picture(world, ax, overlays=["coordinates"], title=f"Direct {right}, Muddled {wrong}")
        draw_cells(ax, [right], SECOND)
        draw_cells(ax, [wrong], label="M")
    plt.show()
