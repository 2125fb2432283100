"""The searches done so far on a maze, by any world. Without it, `FIELD` runs at half the speed."""

from functools import lru_cache, partial
from math import dist

from chase.fields import Field, distance_field, flee_field
from chase.grid import Cell, Point, reading_order
from chase.maze import Maze

CACHE_CELLS = 250_000  # how many numbers the fields in one cache may hold between them


class Atlas:
    """Its fields are shared: take a copy of one that a student's code can reach."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.outdoors = sorted(maze.playground, key=reading_order)
        self.anywhere = sorted(maze.playground | maze.house | maze.doors, key=reading_order)
        self.to = lru_cache(room_for_fields(maze))(self._to)
        self.away_from = lru_cache(room_for_fields(maze))(self._away_from)
        self.nearest = lru_cache(4096)(self._nearest)

    def _to(self, source: Cell, doors: bool) -> Field:
        return distance_field(self.maze, [source], doors)

    def _away_from(self, source: Cell) -> Field:
        return flee_field(self.maze, self.to(source, False))

    def _nearest(self, target: Point, doors: bool) -> Cell:
        """The nearest cell within reach; of equals, the first in reading order."""
        if target in self.maze.playground:
            return Cell(int(target[0]), int(target[1]))
        return min(self.anywhere if doors else self.outdoors, key=partial(dist, target))


atlas_of = lru_cache(maxsize=2)(Atlas)


def room_for_fields(maze: Maze) -> int:
    return max(8, CACHE_CELLS // len(maze.floor))
