"""The pictures and tables of lesson 06. Panels are stacked, so that they read on a telephone."""

import math
from collections.abc import Callable, Mapping, Sequence
from heapq import heappop, heappush
from statistics import mean
from types import SimpleNamespace
from typing import Any

import matplotlib.pyplot as plt
from matplotlib.axes import Axes

from chase import Cell, Maze, Rules, World
from chase.course.drawing import draw_cells, overlay
from chase.course.experiments import run_games
from chase.fields import distance_field
from chase.routing import Route
from chase.search import astar, bfs
from chase.view import picture, record_search
from chase.view.shapes import Text
from .._hall import LETTERS, new_axes
from ..l00_start.given import HUNT
from ..l05_strategy.figures import spread
from ..l05_strategy.given import ONE_LIFE, mazes_without_pellets
from .given import at_the_fork, lost_cells

Heuristic = Callable[[Maze, Cell, Cell], float]
Numbers = Mapping[Cell, float]
NARROW = 4  # inches


def the_greedy_choice() -> None:
    world = at_the_fork(HUNT)
    world.tick()
    picture(world, new_axes(5.5, 3), why="blinky")
    plt.show()


def steps_on(maze: Maze, steps: Numbers) -> None:
    ax = new_axes(5.5, 3)
    _draw_numbers(ax, maze, steps, [World(maze).player.cell])
    ax.set_title("Steps from Blinky. The player's cell is framed.", size=LETTERS)
    plt.show()


def where_eyes_are_lost(route: Route, *mazes: Maze) -> None:
    _, axes = plt.subplots(len(mazes), figsize=(NARROW, 3.2 * len(mazes)), layout="constrained")
    for ax, maze in zip(axes, mazes, strict=True):
        lost = lost_cells(maze, route)
        print(f"{len(lost)} of {len(maze.playground)} cells are lost")
        picture(maze.but(dots=()), ax)
        ax.plot(*zip(*lost, strict=True), "x", color="orange", markeredgewidth=2)
    plt.show()


def dijkstra_step_by_step() -> None:
    row, start, goal = Maze.parse("#####\n.~...\n#####"), Cell(2, 1), Cell(0, 1)
    cost_to, heap = {start: 0.0}, [(0.0, start)]
    panels: dict[str, tuple[Numbers, list[Cell]]] = {}
    while (cell := heappop(heap)[1]) != goal:
        for neighbor, step in row.steps(cell):
            if cost_to[cell] + step < cost_to.get(neighbor, math.inf):
                cost_to[neighbor] = cost_to[cell] + step
                heappush(heap, (cost_to[neighbor], neighbor))
        title = f"{len(panels) + 1}. Take {cell}"
        panels[title] = dict(cost_to), [cell]
        print(f"{title}. The heap now holds", *(f"({c:g}, {to})" for c, to in sorted(heap)))
    print(f"{len(panels) + 1}. Take {cell}. It is the goal, and it costs {cost_to[cell]:g}.")
    _stack(row, panels, columns=2)


def priorities(maze: Maze, start: Cell, goal: Cell, heuristic: Heuristic) -> None:
    """The costs are those of a search that has not tried the tunnel."""
    so_far = distance_field(maze.but(wraps=False), [start])
    rest = {cell: heuristic(maze, cell, goal) for cell in so_far}
    both = {cell: so_far[cell] + rest[cell] for cell in so_far}
    titled = {"cost so far": so_far, "estimate of the rest": rest, "their sum: the priority": both}
    _stack(maze, {title: (numbers, [start, goal]) for title, numbers in titled.items()})


def weighted_searches(maze: Maze, heuristic: Heuristic, weights: Sequence[float]) -> None:
    cells = sorted(maze.playground)
    trips = list(zip(cells[::3], cells[100::7] + cells[::5], strict=False))
    least = [record_search(astar, maze, *trip).cost for trip in trips]
    print(f"weight  cells looked at  dear paths, of {len(trips)}")
    for weight in weights:
        runs = [record_search(_weighted(heuristic, weight), maze, *trip) for trip in trips]
        dear = sum((run.cost or 0) > (best or 0) for run, best in zip(runs, least, strict=True))
        print(f"{weight:6}  {mean(len(run.cells) for run in runs):15.0f}  {dear:10}")


def blunders_and_catches(teams: Mapping[str, Rules]) -> None:
    mazes, measures = mazes_without_pellets(), {"blunders": _blunders, "spread": spread}
    ax = new_axes(NARROW, 1.8)
    print("searching  blunders a minute  spread  caught")
    for name, rules in teams.items():
        games = run_games({name: rules}, mazes, 2, measures=measures, max_seconds=25, **ONE_LIFE)
        ticks = sum(game.ticks for game in games)
        rate, apart = (sum(game.measures[each] for game in games) / ticks for each in measures)
        caught = sum(game.ending == "caught" for game in games)
        print(f"{name:9}  {3600 * rate:17.0f}  {apart:6.1f}  {caught:3} of {len(games)}")
        ax.plot([game.seconds for game in games], [name] * len(games), "o", alpha=0.5, ms=10)
    ax.set(xlabel="seconds that the bot lasted, up to 25", ylabel="who searches", xlim=0)
    ax.margins(y=0.25)
    plt.show()


def _weighted(heuristic: Heuristic, weight: float) -> Callable[..., list[Cell] | None]:
    def search(maze: Maze, start: Cell, goal: Cell) -> list[Cell] | None:
        guide: Any = SimpleNamespace(
            weighted_graph=maze.weighted_graph, estimate=lambda a, b: weight * heuristic(maze, a, b)
        )
        return astar(guide, start, goal)

    return search


def _blunders(world: World) -> float:
    """How many ghosts have just taken a turn that is on no shortest way."""
    count = 0
    for ghost in world.ghosts:
        turn = ghost.last_decision
        if ghost.mode == "chase" and turn and turn.tick == world.ticks and len(turn.options) > 1:
            assert turn.target and turn.chosen
            exits = world.maze.exits(turn.cell)
            left = {w: len(bfs(world.maze, exits[w], turn.target) or ()) for w in turn.options}
            count += left[turn.chosen] > min(left.values())
    return count


def _stack(maze: Maze, panels: Mapping[str, tuple[Numbers, list[Cell]]], columns: int = 1) -> None:
    rows = len(panels) // columns
    _, axes = plt.subplots(rows, columns, figsize=(NARROW, 1.7 * rows), layout="constrained")
    for ax, (title, (numbers, framed)) in zip(axes.flat, panels.items(), strict=True):
        _draw_numbers(ax, maze, numbers, framed)
        ax.set_title(title, size=13)
    plt.show()


def _draw_numbers(ax: Axes, maze: Maze, numbers: Numbers, framed: Sequence[Cell]) -> None:
    picture(maze.but(dots=(), player_start=None, ghost_starts={}), ax, overlays=["coordinates"])
    draw_cells(ax, framed)
    overlay(ax, [Text(x, y, f"{number:g}", size=0.62) for (x, y), number in numbers.items()])
