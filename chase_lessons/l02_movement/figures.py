"""The pictures of lesson 02."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import matplotlib.pyplot as plt

from chase import CLASSIC, Maze, World
from chase.actors import Player
from chase.course.drawing import SECOND, draw_arrow, draw_cells
from chase.grid import Point
from chase.view import picture
from .._hall import enlarge, new_axes
from .given import TRACK, maze

BARE = maze.but(dots=[], player_start=None)


def cell_and_position() -> None:
    world, cells, positions = World(TRACK), [], []
    for _ in range(25):
        cells.append(world.player.cell.x)
        positions.append(world.player.position[0])
        world.tick()
    ax = new_axes(8, 3.4)
    ax.plot(cells, drawstyle="steps-post", linewidth=3, label="cell: for the rules")
    ax.plot(positions, "o", label="position: for the eye")
    ax.set(xlabel="tick", ylabel="x", xticks=range(0, 25, 8), yticks=sorted(set(cells)))
    ax.legend()
    enlarge(ax)
    plt.show()


def strides(corridor: Maze, wasteful: type[Player]) -> None:
    _, axes = plt.subplots(2, 1, figsize=(6, 4.4), layout="constrained")
    titles = {wasteful: "thrown away: tick 3 stops short", Player: "carried over: even strides"}
    for ax, (player_class, title) in zip(axes, titles.items(), strict=True):
        picture(corridor.but(dots=[], player_start=None), ax=ax, title=title)
        draw_cells(ax, [(4, 1), (3, 1), (2, 1)], SECOND)
        runner = World(corridor, CLASSIC.but(make_player=player_class, player_speed=24))
        for tick in range(6):
            x, y = runner.player.position
            ax.plot(x, y, "o", color="gold", markersize=11, zorder=99)
            ax.text(x, y, tick, color="black", size=8, ha="center", va="center", zorder=100)
            runner.tick()
    plt.show()


def real_speeds(measure: Callable[[type, float], float], steady: type, wasteful: type) -> None:
    speeds = [n / 4 for n in range(20, 100)]
    _, ax = plt.subplots(figsize=(6, 3))
    ax.plot(speeds, [measure(steady, speed) for speed in speeds], label="carried over")
    ax.plot(speeds, [measure(wasteful, speed) for speed in speeds], "--", label="thrown away")
    ax.set(xlabel="speed asked for, in cells a second", ylabel="speed measured")
    ax.legend()
    plt.show()


def two_arrivals() -> None:
    ax = picture(TRACK.but(dots=[], player_start=None), title="Up is wanted: shut at 1, open at 2")
    draw_arrow(ax, (5, 3.6), (5, 2.6))
    draw_cells(ax, [(6, 4)], SECOND, label="1")
    draw_cells(ax, [(5, 4)], SECOND, label="2")
    plt.show()


def missed_taps(taps: Sequence[int], missed: Mapping[str, Sequence[int]]) -> None:
    _, axes = plt.subplots(1, 2, figsize=(8, 2.8), sharey=True, layout="constrained")
    bins = [tick - 0.5 for tick in range(min(taps), max(taps) + 2)]
    for ax, name in zip(axes, missed, strict=True):
        ax.hist(taps, bins, rwidth=0.9, color="#0072b2", label="made")
        ax.hist(missed[name], bins, rwidth=0.9, color="#e69f00", hatch="//", label="missed")
        ax.axvline(47.5, color="black", linestyle=":", label="arrival")
        ax.set(title=name, xlabel="tick of the tap")
    axes[0].set_ylabel("taps")
    axes[1].legend()
    plt.show()


def the_seam() -> None:
    ax = picture(BARE, margin=1, title="-0.75 + 11 = 10.25")
    draw_cells(ax, [(0, 3), (10, 3)], SECOND)
    draw_arrow(ax, (0, 3), (-0.65, 3))
    ax.plot(-0.75, 3, "o", markeredgecolor="gold", markerfacecolor="none", markersize=10, zorder=99)
    ax.plot(10.25, 3, "o", color="gold", markersize=10, zorder=99)
    plt.show()


def a_tunnel_step(glide: Callable[..., Point], between: Callable[..., Point]) -> None:
    _, axes = plt.subplots(1, 2, figsize=(9, 3), layout="constrained")
    functions: dict[str, Callable[..., Point]] = {"glide": glide, "between": partial(between, maze)}
    for ax, (title, function) in zip(axes, functions.items(), strict=True):
        picture(BARE, ax=ax, title=title)
        for tick in range(9):
            ax.plot(*function((0, 3), (10, 3), tick / 8), "o", color="gold", markersize=5)
    plt.show()
