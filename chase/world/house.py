"""The ghost house: where each ghost's home is, and the way out."""

from __future__ import annotations

from functools import lru_cache

from chase.engine.copying import Unchanging
from chase.fields import distance_field
from chase.grid import Cell, reading_order
from chase.maze import Maze


class House(Unchanging):
    """What follows from a maze's doors. It never changes."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        outside = maze.playground if maze.doors else ()
        self.way_out = distance_field(maze, outside, doors=True)  # the cost of getting outside

    def home_of(self, start: Cell) -> Cell:
        """The start if that is in the house or there is none; else the cell just inside it."""
        rooms = [cell for cell in self.maze.house if cell in self.way_out]
        if start in self.maze.house or not rooms:
            return start
        return min(rooms, key=lambda cell: (self.way_out[cell], reading_order(cell)))


@lru_cache(maxsize=8)
def house_of(maze: Maze) -> House:
    return House(maze)
