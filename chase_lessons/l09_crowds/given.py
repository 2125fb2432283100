"""Lesson 09: what several sittings need."""

from chase import Maze
from chase.walkers import fits
from .._kit import Any

rooms = Maze.load("lessons/rooms")
bay = Maze.parse("""
    #############
    #           #
    #    ####   #
    #G      #   #
    #       #  P#
    #    ####   #
    #           #
    #############
""")


def all_or_nothing(maze: Maze, position: Any, step: Any, radius: float) -> Any:
    x, y = position
    dx, dy = step
    if fits(maze, (x + dx, y + dy), radius):
        return x + dx, y + dy
    return x, y


def any_diagonal(maze: Maze, cell: Any) -> list[Any]:
    x, y = cell
    found: list[Any] = list(maze.neighbors(cell))  # up, left, down and right
    for dx, dy in [(-1, -1), (1, -1), (-1, 1), (1, 1)]:
        if not maze.is_wall((x + dx, y + dy)):
            found.append((x + dx, y + dy))
    return found


def follow(came_from: Any, cell: Any) -> list[Any]:
    path = []
    while came_from.get(cell, cell) != cell:  # until the goal, which leads to itself
        cell = came_from[cell]
        path.append(cell)
    return path
