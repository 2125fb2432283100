"""Lesson 00: the cell one step away."""

from chase import Maze
from chase.course import Case, Cases, Edit, Exercise, brief, mistake
from chase.course.answers import as_cell
from chase.course.drawing import SECOND, draw_arrow, draw_cells
from chase.grid import Cell
from .._handing_on import giving
from .._kit import Axes, Random, picture

WAYS = ["up", "left", "down", "right"]


def next_cell(cell: tuple[int, int], direction: str) -> tuple[int, int]:
    """The cell one step away. The direction is "up", "left", "down" or "right"."""
    x, y = cell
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
        for way in WAYS:
            yield Case(f"Going {way} from {start}", maze=room, cell=start, direction=way)


def judge(case: Case, got: Cell, right: Cell) -> str | None:
    return None if got == right else f"You end on {brief(got)}, but should end on {brief(right)}."


def draw(ax: Axes, case: Case, cell: Cell) -> None:
    picture(case.maze, ax=ax)
    draw_cells(ax, [case.cell], SECOND)
    draw_cells(ax, [cell])
    draw_arrow(ax, case.cell, cell)


EXERCISE = Exercise(
    title="One step",
    starter='''
        def next_cell(cell, direction):
            """The cell one step away. The direction is "up", "left", "down" or "right"."""
            x, y = cell
            ...  # your code goes here, in place of the three dots
    ''',
    run=lambda answer, case: as_cell(answer(case.cell, case.direction)),
    hand_on=giving(as_cell),
    hints=[
        "A step changes one of `x` and `y` by 1, and leaves the other alone.",
        "The top row is row 0, and the row under it is row 1. So which way does `y` go for up?",
        'Start with `if direction == "up": return (x, y - 1)`, and write three more like it.',
    ],
    mistakes=[
        mistake("y counted upwards", Edit("y - 1)  #", "y + 1)  #", "y + 1)\n", "y - 1)\n")).says(
            "Up and down are swapped. On a graph y grows upwards, but rows of a maze are counted "
            "from the top, like lines of text. Which row lies above row 2?"
        ),
        mistake("left and right swapped", Edit('== "left"', '== "right"')).says(
            "Left and right are swapped. Column 0 is at the left, so x grows to the right."
        ),
        mistake(
            "x and y swapped", lambda cell, direction: next_cell(cell[::-1], direction)[::-1]
        ).says(
            "Going up or down changes your first number. A cell is `(x, y)`: the column comes "
            "first, and the row second."
        ),
        mistake("the step alone", lambda cell, direction: next_cell((0, 0), direction)).says(
            "That is the step, not the place where it ends. Add it to the cell you started on."
        ),
    ],
)
