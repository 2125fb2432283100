"""The pictures of lesson 07."""

from collections.abc import Iterable

import matplotlib.pyplot as plt

from chase import Cell, Maze
from chase.course.drawing import draw_cells
from chase.view import picture
from .._hall import box, join, new_axes


def the_games_machine() -> None:
    ax = new_axes(9, 3)
    ax.set(xlim=(-0.4, 4.5), ylim=(-0.3, 1.3))
    ax.set_axis_off()
    places = {"title": (0, 1), "ready": (1.5, 1), "play": (3.9, 1), "dying": (2.7, 0)}
    title, ready, play, dying = (box(ax, x, y, name) for name, (x, y) in places.items())
    join(ax, title, ready, "Start")
    join(ax, ready, play, "two seconds pass")
    join(ax, play, dying, "caught")
    join(ax, dying, ready, "lives left")
    join(ax, dying, box(ax, 0.3, 0, "game over"), "no lives left")
    plt.show()


def marked_cells(maze: Maze, cells: Iterable[Cell]) -> None:
    draw_cells(picture(maze), cells)
    plt.show()
