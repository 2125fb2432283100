"""The pictures of lesson 01."""

from collections.abc import Callable, Sequence

import matplotlib.pyplot as plt

from chase import Direction, Maze, World
from chase.course.drawing import MARK, SECOND, draw_arrow, draw_cells
from chase.grid import XY, Point
from chase.view import picture
from chase.view.shapes import Lines

Side = tuple[XY, Direction]


def the_wrap(maze: Maze) -> None:
    ax = picture(maze.but(dots=[]), margin=1, title="Left from (0, 3): column -1 is column 10")
    draw_cells(ax, [(-1, 3)], SECOND, label="-1")
    draw_cells(ax, [(0, 3)], label="0")
    draw_cells(ax, [(10, 3)], SECOND, label="10")
    draw_arrow(ax, (0.2, 2.3), (-1.2, 2.3))
    plt.show()


def sides(found: Sequence[Side]) -> None:
    _, ax = plt.subplots(figsize=(5, 2.8))
    for (x0, y0), (x1, y1) in map(_ends, found):
        ax.plot([x0, x1], [y0, y1], color="royalblue", linewidth=3)
    ax.set(aspect="equal", title=f"{len(found)} sides")
    ax.invert_yaxis()  # row 0 belongs at the top
    plt.show()


def in_gold(found: Sequence[Side]) -> Callable[[World], list[Lines]]:
    """An overlay for `play`."""
    gold = Lines([_ends(side) for side in found], MARK, 0.04)
    return lambda world: [gold]


def _ends(side: Side) -> tuple[Point, Point]:
    """The middle of cell (x, y) is the point (x, y)."""
    cell, way = side
    x, y = cell[0] + way.dx / 2, cell[1] + way.dy / 2
    return (x - way.dy / 2, y - way.dx / 2), (x + way.dy / 2, y + way.dx / 2)
