"""The pictures of lesson 03."""

import math

import matplotlib.pyplot as plt

from chase import CLASSIC, Cell, Maze, World
from chase.course.drawing import draw_arrow, draw_cells
from chase.course.modes import EnumGhost
from chase.view import picture, plot_states
from .._hall import LETTERS
from .given import blinky_at, inkys_wait, run_right


def a_ghosts_life() -> None:
    life = run_right(CLASSIC.but(make_ghost=EnumGhost), 180)
    _, axes = plt.subplots(2, 2, figsize=(8.6, 4.2), layout="constrained")
    for number, (ax, tick) in enumerate(zip(axes.flat, [0, 40, 116, 140], strict=True), 1):
        picture(life.at(tick), ax)
        ax.set_title(f"{number}. {blinky_at(life, tick).mode}", size=LETTERS + 2)
    plt.show()


def straight_lines(maze: Maze, start: Cell) -> None:
    """From each neighbour of `start` to the player."""
    world = World(maze)
    world.ghost("blinky").place(start)
    ax, player = picture(world, overlays=["coordinates"]), world.player.cell
    for cell in maze.exits(start).values():
        draw_arrow(ax, cell, player)
        draw_cells(ax, [cell])
        x, y = (cell.x + 0.2, 2.2) if cell.x == player.x else (cell.x, 2.4)
        length = f"{math.dist(cell, player):.2f}"
        ax.text(x, y, length, color="white", weight="bold", size=12, zorder=100)
    plt.show()


def the_schedule(tick: int) -> None:
    _, ax = plt.subplots(figsize=(7, 1.3), layout="constrained")
    ends = [0]
    for name, seconds in [("scatter", 7), ("chase", 20), ("scatter", 7), ("chase, for good", 10)]:
        start, end = ends[-1], ends[-1] + seconds * 60
        ax.barh(0, end - start, left=start, color="#9ad0f5" if name == "scatter" else "#f5b78a")
        ax.text((start + end) / 2, 0, name, ha="center", va="center")
        if len(ends) <= 3:
            sum_ = f"{start} + {seconds} × 60 = {end}"
            print(f"{name} ends at {sum_}. Is {tick} before that? {end > tick}")
        ends.append(end)
    ax.axvline(tick, ymax=0.3, color="black")
    ax.set(xticks=ends[:-1], yticks=[], xlim=(0, ends[-1]))
    ax.set_xlabel(f"tick (the black mark is {tick})")
    plt.show()


def inky_coming_out(*ghost_classes: type) -> None:
    _, axes = plt.subplots(2, figsize=(8, 3.4), layout="constrained")
    for ax, ghost_class in zip(axes, ghost_classes, strict=True):
        timeline = inkys_wait(ghost_class)
        out = next(moment.tick for moment in timeline.moments if moment.before == "in house")
        print(f"{ghost_class.__name__}: inky comes out on tick {out}")
        plot_states(timeline, ax, title=ghost_class.__name__)
        ax.get_legend().remove()
        ax.set(xlim=(0, 8), xlabel="")
    axes[1].set_xlabel("seconds (dot: the pellet; cross: the player is caught)")
    plt.show()
