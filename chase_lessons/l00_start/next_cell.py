"""Lesson 00: the cell one step away."""

from chase import Maze
from chase.course import Case, Cases, brief, function, mistake
from chase.course.answers import as_cell
from chase.course.drawing import SECOND, draw_arrow, draw_cells
from chase.grid import Cell
from .._kit import Axes, Random, picture


def next_cell(cell: tuple[int, int], direction: str) -> tuple[int, int]:
    """The cell one step away. The direction is "up", "left", "down" or "right"."""
    x, y = cell
    # answer: your code goes here, in place of the three dots
    if direction == "up":
        return (x, y - 1)  # row 0 is the top row
    if direction == "down":
        return (x, y + 1)
    if direction == "left":
        return (x - 1, y)
    return (x + 1, y)


def cases(rng: Random) -> Cases:
    starts = [(3, 2), *((rng.randint(2, 4), rng.randint(2, 3)) for _ in range(2))]
    room = Maze.parse("#######\n" + "#     #\n" * 4 + "#######")
    for start in starts:
        for way in ["up", "left", "down", "right"]:
            yield Case(f"Going {way} from {start}", maze=room, cell=start, direction=way)


def judge(case: Case, got: Cell, right: Cell) -> str | None:
    return None if got == right else f"You end on {brief(got)}, but should end on {brief(right)}."


def draw(ax: Axes, case: Case, cell: Cell) -> None:
    picture(case.maze, ax=ax)
    draw_cells(ax, [case.cell], SECOND)
    draw_cells(ax, [cell])
    draw_arrow(ax, case.cell, cell)


EXERCISE = function(
    "One step",
    next_cell,
    gives=as_cell,
    hints=[
        "A step changes one of `x` and `y` by 1, and leaves the other alone.",
        "The top row is row 0, and the row under it is row 1. So which way does `y` go for up?",
        'Start with `if direction == "up": return (x, y - 1)`, and write three more like it.',
    ],
    mistakes={
        "y counted upwards | y - 1)  # -> y + 1)  # | y + 1)\n -> y - 1)\n": """
            Up and down are swapped. On a graph y grows upwards, but rows of a maze are counted from
            the top, like lines of text. Which row lies above row 2?""",
        'left and right swapped | == "left" -> == "right"': """
            Left and right are swapped. Column 0 is at the left, so x grows to the right.""",
        mistake("x and y swapped", lambda cell, way: next_cell(cell[::-1], way)[::-1]): """
            Going up or down changes your first number. A cell is `(x, y)`: the column comes first,
            and the row second.""",
        "the step alone | x, y = cell -> x, y = 0, 0": """
            That is the step, not the place where it ends. Add it to the cell you started on.""",
    },
)
