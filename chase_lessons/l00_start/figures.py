"""The pictures of lesson 00."""

import matplotlib.pyplot as plt

from chase import Direction, Maze, World
from chase.view import picture
from .._hall import new_axes
from .given import HUNT


def a_ghost_choosing() -> None:
    maze = Maze.parse("#########\n#..b....#\n#.#.###.#\n#.#.###P#\n#.......#\n#########")
    world = World(maze, HUNT)
    world.ghost("blinky").place((3, 1), Direction.RIGHT)
    world.tick()
    picture(world, new_axes(6.5, 4.2), overlays=["coordinates"], why="blinky")
    plt.show()
