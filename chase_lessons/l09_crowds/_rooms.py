"""Open rooms for the cases of lesson 09, and a way to draw them."""

from chase import Maze
from chase.view.drawing.walls import maze_box, maze_shapes
from chase.view.painters.still import paint
from chase.view.shapes import Scene
from .._kit import Axes, Random


def room(rng: Random, width: int, height: int, pillars: int) -> Maze:
    """A walled room with single cells of wall here and there."""
    inside = [(x, y) for x in range(1, width - 1) for y in range(1, height - 1)]
    floor = rng.sample(inside, len(inside) - pillars)
    everywhere = {(x, y) for x in range(width) for y in range(height)}
    return Maze(width, height, everywhere.difference(floor))


def draw_room(ax: Axes, maze: Maze) -> None:
    """The walls at their true size, which is the size that a walker feels."""
    paint(Scene(maze_box(maze).grown(0.1), [maze_shapes(maze, 0)]), ax)
