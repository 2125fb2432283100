"""Open rooms for the cases of lesson 09, and a way to draw them."""

from chase import Maze
from chase.course.drawing import overlay
from chase.view.shapes import Rect
from .._kit import Axes, Random, picture


def room(rng: Random, width: int, height: int, pillars: int) -> Maze:
    """A walled room with single cells of wall here and there."""
    inside = [(x, y) for x in range(1, width - 1) for y in range(1, height - 1)]
    floor = rng.sample(inside, len(inside) - pillars)
    everywhere = {(x, y) for x in range(width) for y in range(height)}
    return Maze(width, height, everywhere.difference(floor))


def draw_room(ax: Axes, maze: Maze) -> None:
    """The walls at their true size, which is the size that a walker feels."""
    picture(Maze(maze.width, maze.height), ax=ax)
    overlay(ax, [Rect(x - 0.5, y - 0.5, 1, 1, "#26358c") for x, y in sorted(maze.walls)])
