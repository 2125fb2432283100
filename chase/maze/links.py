"""Working out what is next to what. A maze never changes, so each answer is kept."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from chase.grid import DIRECTIONS, XY, Cell, Direction

if TYPE_CHECKING:
    from chase.maze.maze import Maze, Step


class Links:
    """The ways between a maze's cells, with its doors either open or shut."""

    def __init__(self, maze: Maze, doors: bool) -> None:
        self.maze = maze
        # Each cell under itself, so that the tables share one Cell object for each place.
        self.open: dict[XY, Cell] = {c: c for c in maze.floor if doors or c not in maze.doors}
        self.exits = cache(self._exits)

    def _exits(self, cell: XY) -> Mapping[Direction, Cell]:
        exits = {way: to for way in DIRECTIONS if (to := self.beside(cell, way.dx, way.dy))}
        return MappingProxyType(exits)  # a dict that can only be read

    @cached_property
    def graph(self) -> dict[Any, tuple[Cell, ...]]:
        moves = [(way.dx, way.dy) for way in DIRECTIONS]
        if self.maze.diagonals:
            moves += [(-1, -1), (1, -1), (-1, 1), (1, 1)]
        return {
            cell: tuple([to for dx, dy in moves if (to := self.beside(cell, dx, dy))])
            for cell in sorted(self.maze.floor)
        }

    @cached_property
    def weighted_graph(self) -> dict[Any, tuple[Step, ...]]:
        cost = self.maze.cost
        return {a: tuple([(b, cost(a, b)) for b in cells]) for a, cells in self.graph.items()}

    def beside(self, cell: XY, dx: int, dy: int) -> Cell | None:
        """The cell that a step of (dx, dy) leads to, if it is open and cuts no corner."""
        maze = self.maze
        if cell not in maze.floor:
            return None
        if dx and dy and not (self.beside(cell, dx, 0) and self.beside(cell, 0, dy)):
            return None
        x, y = cell[0] + dx, cell[1] + dy
        if maze.wraps:  # with only two cells to a row, its ends are neighbours already
            x = x % maze.width if maze.width > 2 else x
            y = y % maze.height if maze.height > 2 else y
        return self.open.get((x, y))
