"""Lesson 08: what only draws or counts."""

import math

import matplotlib.pyplot as plt

from chase import FIELD, Maze, World
from chase.bots import Autopilot, CautiousBot
from chase.course.drawing import draw_field
from chase.fields import flee_field
from chase.search import astar
from chase.view import plot_field, plot_search
from .._kit import Any, picture
from .given import classic, count_steps, looks_by_crowd


def two_searches_for_one_player() -> None:
    _, axes = plt.subplots(1, 2, figsize=(9, 3.8), layout="constrained")
    for ax, hunter in zip(axes, [(11, 1), (7, 3)], strict=True):
        plot_search(classic, astar, hunter, classic.player_start, ax=ax)
    plt.show()


def work_by_number_of_hunters() -> None:
    searching, sharing = looks_by_crowd(), len(classic.playground)
    _, ax = plt.subplots(figsize=(7, 2.8), layout="constrained")
    ax.plot(list(searching), list(searching.values()), label="an A* search each")
    ax.plot([1, 64], [sharing, sharing], "--", label="one shared field")
    ax.set(xlabel="hunters", ylabel="cells looked at", xlim=(0, 64), ylim=(0, None))
    ax.legend()
    plt.show()
    for n in (1, 2, 4, 8, 16, 32, 64):
        print(f"{n:2} hunting: A* looks at {searching[n]:4.0f} cells, the field at {sharing}")


def fields_built_in_half_a_minute() -> None:
    world, pilot = World(classic, FIELD), Autopilot(CautiousBot())
    counts, blue = [], []
    while world.ticks < 30 * 60 and not world.ended:
        if way := pilot.advise(world):
            world.steer(way)
        world.tick()
        counts.append(dict(world.fields.builds, reused=world.fields.cache_hits))
        blue.append(any(ghost.is_frightened for ghost in world.ghosts))
    print(counts[-1])
    _, ax = plt.subplots(figsize=(8, 3), layout="constrained")
    seconds = [tick / 60 for tick in range(len(counts))]
    for kind, style in {"player": "-", "flee": "--", "target": "-.", "reused": ":"}.items():
        ax.plot(seconds, [count.get(kind, 0) for count in counts], style, label=kind)
    top = counts[-1]["player"]
    ax.fill_between(seconds, 0, top, where=blue, alpha=0.15, label="a ghost is blue")
    ax.set(xlabel="seconds", ylabel="fields so far")
    ax.legend(loc="upper left")
    plt.show()


def numbers_put_right(bog: Maze) -> None:
    first: dict[Any, float] = {(1, 1): 0}
    waiting = list(first)
    for cell in waiting:
        for neighbor, step in bog.steps(cell):
            if neighbor not in first:
                first[neighbor] = first[cell] + step
                waiting.append(neighbor)
    second, changed = _lowered(bog, first, [(6, 3), (6, 2)])
    third, changed_later = _lowered(bog, second, [(6, 1), (7, 1), (8, 1), (9, 1), (9, 2)])
    panels: Any = [
        ("1. Each cell keeps its first number", first, []),
        ("2. A cheaper way arrives", second, changed),
        ("3. The news is passed on", third, changed_later),
    ]
    _fields(bog, panels, columns=3, size=(9, 2))


def where_blinky_rolls(maze: Maze, field: Any, title: str) -> None:
    cell = maze.ghost_starts["blinky"]
    ax = plot_field(maze, field, title=title)
    ax.plot(*cell, "o", color="red", fillstyle="none", markersize=30, markeredgewidth=3)
    while min(field[to] for to in maze.neighbors(cell)) < field[cell]:
        cell = min(maze.neighbors(cell), key=field.get)
    steps = count_steps(maze, maze.player_start)[cell]
    print(f"From the red ring blinky rolls to {cell}, {steps} steps from the player.")
    plt.show()


def flee_field_in_three_steps() -> None:
    nook = Maze.parse("###########\n#P........#\n##.########\n###########")
    near = count_steps(nook, (1, 1))
    scaled = {cell: -1.2 * steps + 0 for cell, steps in near.items()}  # the + 0 turns -0 into 0
    relaxed = flee_field(nook, near)
    changed = [cell for cell in near if relaxed[cell] < scaled[cell] - 0.01]
    panels = [
        ("1. Steps from the player", near, []),
        ("2. Times −1.2", scaled, []),
        ("3. Relaxed: the framed numbers were lowered", relaxed, changed),
    ]
    _fields(nook, panels, columns=1, size=(6.5, 6))


def four_moments(world: World, ticks: list[int]) -> None:
    _, axes = plt.subplots(2, 2, figsize=(8, 3), layout="constrained")
    for ax, tick in zip(axes.flat, ticks, strict=True):
        world.tick(tick - world.ticks)
        picture(world, ax, title=f"tick {tick}")
    plt.show()


def field_that_steered_blinky(world: Any) -> Any:
    """An overlay. It is empty while blinky is on none of the student's fields."""
    blinky = world.ghost("blinky")
    choice = blinky.last_decision
    if choice is None or choice.measure != "height on your field":
        return {}
    if choice.target is None:  # it was running away
        return blinky.fleeing.get_field(world.maze, world.player.cell)
    return blinky.routing.get_field(world.maze, choice.target)


def _lowered(maze: Maze, field: Any, cells: Any) -> tuple[Any, Any]:
    new = dict(field)
    for cell in cells:
        for neighbor, step in maze.steps(cell):
            new[neighbor] = min(new[neighbor], new[cell] + step)
    changed = [cell for cell in field if new[cell] != field[cell]]
    print(", ".join(f"{cell} goes from {field[cell]:g} to {new[cell]:g}" for cell in changed))
    return new, changed


def _fields(maze: Maze, panels: Any, columns: int, size: tuple[float, float]) -> None:
    """A small picture for each (title, field, framed cells)."""
    _, axes = plt.subplots(len(panels) // columns, columns, figsize=size, layout="constrained")
    for ax, (title, field, framed) in zip(axes, panels, strict=True):
        picture(maze.but(dots=(), player_start=None), ax, overlays=["coordinates"])
        ax.set_title(title, size=10)
        draw_field(ax, field, field | dict.fromkeys(framed, math.nan))
    plt.show()
