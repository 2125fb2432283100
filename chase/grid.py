"""The vocabulary of the course: cells, directions and ticks."""

from __future__ import annotations

from enum import Enum
from functools import cached_property
from typing import NamedTuple

__all__ = ["XY", "Cell", "Direction", "Point", "ahead"]

TICKS_PER_SECOND = 60


class Cell(NamedTuple):
    """A square of the maze: x counts from the left, y from the top."""

    x: int
    y: int

    def __repr__(self) -> str:
        return f"({self.x}, {self.y})"


XY = tuple[int, int]  # a Cell, or a plain pair that stands for one
Point = tuple[float, float]  # a place that may lie between cells
Path = list[Cell]  # the cells after a start, up to a goal


class Direction(Enum):
    """The four ways to go, in the order that settles ties."""

    UP = (0, -1)
    LEFT = (-1, 0)
    DOWN = (0, 1)
    RIGHT = (1, 0)

    def __init__(self, dx: int, dy: int) -> None:
        self.dx = dx
        self.dy = dy
        self._place = len(type(self).__members__)  # how many came before it

    @cached_property
    def opposite(self) -> Direction:
        return DIRECTIONS[(self._place + 2) % 4]

    def __repr__(self) -> str:
        return f"Direction.{self.name}"

    def __str__(self) -> str:
        return self.name.lower()

    def __hash__(self) -> int:
        return self._place  # so that a set of directions has the same order in every run


DIRECTIONS = tuple(Direction)


def ahead(cell: XY, direction: Direction, steps: int = 1) -> Cell:
    """The cell some steps away in a straight line. It may be a wall, or off the maze."""
    x, y = cell
    return Cell(x + direction.dx * steps, y + direction.dy * steps)


def reading_order(cell: XY) -> XY:
    """A sort key: row by row, and from left to right."""
    return cell[1], cell[0]


def to_ticks(seconds: float) -> int:
    """The whole number of ticks nearest to a time in seconds."""
    return round(seconds * TICKS_PER_SECOND)
