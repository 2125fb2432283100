"""What the sittings of lesson 01 are given."""

from collections.abc import Callable, Mapping

from chase import Cell, Direction, Maze
from chase.grid import XY

Exits = Callable[[Maze, XY], Mapping[Direction, XY]]

TEXT = """\
###########
#o...#...b#
#.##...##.#
....#.#....
#.#..P..#.#
###########
"""


class WiredMaze(Maze):
    exits_function: Exits

    def exits(self, cell: XY, doors: bool = False) -> Mapping[Direction, Cell]:
        found = self.exits_function(self, cell)
        return {direction: Cell(x, y) for direction, (x, y) in found.items()}


def wired(maze: Maze, exits_function: Exits) -> Maze:
    """The same maze, but with its exits worked out by `exits_function`. It has no doors."""
    copy = WiredMaze(
        width=maze.width,
        height=maze.height,
        walls=maze.walls,
        dots=maze.dots,
        pellets=maze.pellets,
        player_start=maze.player_start,
        ghost_starts=maze.ghost_starts,
    )
    copy.exits_function = exits_function
    return copy
