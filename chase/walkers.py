"""Off the rails: a round body that slides along walls, and the cells that guide it."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable, Iterable
from functools import lru_cache

from chase.grid import XY, Cell, Point
from chase.maze import Maze

__all__ = ["Walker", "cell_of", "eight_neighbors", "fits", "next_steps", "slide"]

Slide = Callable[[Maze, Point, Point, float], Point]
Neighbors = Callable[[Maze, Cell], Iterable[XY]]

TRAIL_POINTS = 200
TRAIL_GAP = 0.25  # cells between two points of a trail


class Walker:
    """A disc that can be anywhere. Its `cell` follows from its `position`."""

    def __init__(self, name: str, position: Point, radius: float) -> None:
        self.name = name
        self.position = position
        self.radius = radius
        self.aim = position  # the point that it is walking at
        self.lost = False  # has it found that there is no way to the player?
        self.trail = deque([position], maxlen=TRAIL_POINTS)

    @property
    def cell(self) -> Cell:
        return cell_of(self.position)

    @property
    def inside_cell(self) -> bool:
        """Is its whole body within one cell?"""
        (x, y), cell = self.position, self.cell
        return max(abs(x - cell.x), abs(y - cell.y)) + self.radius <= 0.5

    def step(self, length: float) -> Point:
        """A step towards its aim that is `length` long, or shorter if that would overshoot."""
        (x, y), (aim_x, aim_y) = self.position, self.aim
        share = length / max(length, math.dist(self.position, self.aim))
        return (aim_x - x) * share, (aim_y - y) * share

    def move_to(self, position: Point) -> None:
        self.position = position
        if math.dist(position, self.trail[-1]) >= TRAIL_GAP:
            self.trail.append(position)

    def __hash__(self) -> int:
        return 0  # as for an actor: a set of walkers has the same order in every run

    def __repr__(self) -> str:
        return f"<{self.name} at ({self.position[0]:.2f}, {self.position[1]:.2f})>"


def cell_of(point: Point) -> Cell:
    """The cell that a point lies in. A cell reaches half a unit each way from its centre."""
    return Cell(math.floor(point[0] + 0.5), math.floor(point[1] + 0.5))


def fits(maze: Maze, position: Point, radius: float) -> bool:
    """Is a disc at this position clear of every wall?"""
    x, y = position
    left, top = cell_of((x - radius, y - radius))
    right, bottom = cell_of((x + radius, y + radius))
    for column in range(left, right + 1):
        for row in range(top, bottom + 1):
            if maze.is_wall((column, row)):
                gap = math.hypot(max(0, abs(x - column) - 0.5), max(0, abs(y - row) - 0.5))
                if gap < radius or gap == 0:
                    return False
    return True


def slide(maze: Maze, position: Point, step: Point, radius: float) -> Point:
    """Where a step ends. Its x and y parts are tried in turn, so a wall stops only one of them."""
    (x, y), (dx, dy) = position, step
    if fits(maze, (x + dx, y), radius):
        x += dx
    if fits(maze, (x, y + dy), radius):
        y += dy
    return x, y


_with_diagonals = lru_cache(maxsize=8)(Maze.with_diagonals)


def eight_neighbors(maze: Maze, cell: XY) -> tuple[Cell, ...]:
    """The cells one step away, with each diagonal that cuts no corner."""
    return _with_diagonals(maze).neighbors(cell)


def next_steps(maze: Maze, goal: XY, neighbors: Neighbors = eight_neighbors) -> dict[Cell, Cell]:
    """For each cell with a way to the goal, the next cell on it. The goal leads to itself.

    The search spreads outward from the goal, so the cell that it came from is the way to go.
    """
    goal = Cell(*goal)
    came_from = {goal: goal}
    frontier = deque([goal])
    while frontier:
        cell = frontier.popleft()
        for neighbor in neighbors(maze, cell):
            if neighbor not in came_from:
                neighbor = Cell(*neighbor)
                came_from[neighbor] = cell
                frontier.append(neighbor)
    return came_from
