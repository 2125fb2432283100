"""Fields: one search outward gives every cell a number, and any number of ghosts can read it."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Mapping
from heapq import heappop, heappush
from itertools import count
from math import inf

from chase.grid import XY, Cell
from chase.maze import Maze

__all__ = ["Field", "distance_field", "flee_field"]

Field = dict[Cell, float]

FLEE_FACTOR = -1.2  # beyond -1, so that a far, safe place is worth first going nearer for


def distance_field(maze: Maze, sources: Iterable[XY], doors: bool = False) -> Field:
    """For each cell that can be reached, the cost of the cheapest way to the nearest source."""
    field: Field = {Cell(*source): 0 for source in sources if not maze.is_wall(source)}
    if maze.mud or maze.diagonals:
        return _relax(maze, field, doors)

    # Every step costs 1, so the first way that reaches a cell is its cheapest.
    frontier, graph = deque(field), maze.graph(doors)
    while frontier:
        cell = frontier.popleft()
        for neighbor in graph[cell]:
            if neighbor not in field:
                field[neighbor] = field[cell] + 1
                frontier.append(neighbor)
    return field


def flee_field(maze: Maze, field: Mapping[Cell, float], doors: bool = False) -> Field:
    """A field on which downhill leads away from the sources of `field`, and out of pockets."""
    upside_down = {cell: cost * FLEE_FACTOR + 0 for cell, cost in field.items()}  # + 0: no -0.0
    return _relax(maze, upside_down, doors)


def _relax(maze: Maze, field: Field, doors: bool) -> Field:
    """Lower values until no cell is more than one step's cost above a neighbour (Dijkstra)."""
    graph, turn = maze.weighted_graph(doors), count()  # of equals, the first to be queued is first
    frontier = sorted((value, next(turn), cell) for cell, value in field.items())
    while frontier:
        value, _, cell = heappop(frontier)
        if value > field[cell]:
            continue  # it was lowered again after it was queued
        for neighbor, step in graph.get(cell, ()):
            if value + step < field.get(neighbor, inf):
                field[neighbor] = value + step
                heappush(frontier, (value + step, next(turn), neighbor))
    return field
